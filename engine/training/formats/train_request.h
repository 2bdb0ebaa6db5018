#pragma once

#include "engine/io/json_input.h"
#include "engine/io/json_output.h"
#include "engine/training/fit.h"
#include "engine/training/search.h"

namespace loadline {

struct TrainRequest {
    training::Setup setup;
    training::PartialLayout settled;
    std::optional<int> dp;
    /// The token budget, unless the setup's course gives examples or steps.
    double tokens = 1e9;
    /// If the request is the record of a run.
    training::Measured measured;
    /// The price of one GPU.
    std::optional<double> pricePerHour;
};

std::vector<std::string> trainRequestKeys();

/// Returns the `train` request that reproduces this job. It names the model and the GPU.
Json requestJson(const training::Setup& setup, const training::Layout& layout);

/// Reads one request of `loadline-cli train` or `search`. It may name any of `models` and `gpus`.
Result<TrainRequest> readTrainRequest(const JsonView& json, const std::vector<Model>& models,
                                      const std::vector<Gpu>& gpus, Problems& warnings);

/// With each open part at its default. One that cannot run gets its rule and the nearest that can.
Result<training::Layout> layoutOf(const TrainRequest& request);

/// Fails, with the reason, if the request leaves no layout to cost.
Result<training::Search> searchFor(const TrainRequest& request, const training::Tuned& tuned,
                                   training::SearchOptions options, const Monitor& monitor = {});

/// Whether it is `{models, runs}`, or a list of requests with what they came to.
bool isTrainingRunsFile(const JsonView& json);

/// A run must state its GPU count, global batch and sequence length.
/// Runs that are marked suspect or superseded are left out, with a note.
Result<std::vector<training::Run>> readTrainingRuns(const JsonView& json, std::vector<Model> models,
                                                    const std::vector<Gpu>& gpus,
                                                    Problems& warnings);

} // namespace loadline
