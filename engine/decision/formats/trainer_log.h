#pragma once

#include "engine/loss/items.h"
#include "engine/project/importer.h"

namespace loadline::decision {

/// What the log of a short run says of its speed and its settings.
struct PilotLog {
    int steps = 0;
    /// This leaves out evaluations and, where the log allows it, the first steps' warm-up.
    double stepSeconds = 0;
    std::optional<int> gpus;
    std::optional<int> microBatch;
    /// A figure from the summary's speed counts the last, short batch of each epoch too.
    std::optional<double> globalBatch;
    std::optional<double> allocatedGib;
    std::optional<double> reservedGib;
};

/// `run` is what the loss readers made of `source`. Fails if the log gives no step time.
Result<PilotLog> readPilotLog(const LossRun& run, const Source& source);

} // namespace loadline::decision
