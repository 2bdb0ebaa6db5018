#pragma once

#include "engine/serving/measurements.h"
#include "engine/traffic/question.h"

/// Lists the kinds of replica that a capacity plan tries. What a question gives stays fixed.
namespace loadline::traffic {

/// What a plan may choose, beyond the settings that are left empty.
struct Freedom {
    bool quantisesWeights = true;
    bool quantisesCache = true;
    bool disaggregates = true;

    bool operator==(const Freedom&) const = default;
};

/// Returns the question with each count of GPUs for a replica that is worth trying.
std::vector<Question> layoutVariants(const Model& model, const Gpu& gpu, const Question& question);

/// Returns the question with each precision of weights and cache, the checkpoint's own first.
std::vector<Question> precisionVariants(const Model& model, const Gpu& gpu,
                                        const Question& question, const Freedom& freedom);

/// Returns the request with each set of batch limits, the usual one first. All have the longest
/// context that starts safely. Fails, saying why, if no such replica starts.
Result<std::vector<TrafficRequest>> limitVariants(const Model& model, const Gpu& gpu,
                                                  const Question& question, const Stream& stream,
                                                  const std::vector<MeasuredCurve>& measured);

} // namespace loadline::traffic
