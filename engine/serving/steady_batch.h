#pragma once

#include "engine/serving/step_model.h"

namespace loadline {

struct Performance {
    double medianItl = 0;
    double meanItl = 0;
    /// The power of all GPUs in the replica.
    double power = 0;
};

/// Predicts a replica whose batch stays full, as each request that finishes is replaced at once.
class SteadyBatch {
public:
    /// `kvCacheBytes` is the room on one GPU, which bounds what a step can read. Without a runtime,
    /// the engine is the replica's vLLM.
    SteadyBatch(const Replica& replica, double kvCacheBytes,
                const std::optional<Runtime>& runtime = {});

    Performance predict(double batch, const StepConstants& constants) const;
    /// Times a step that carries no prefill.
    StepParts decodeStep(double batch, const StepConstants& constants) const;

private:
    StepShape shapeAt(double batch, double prefillTokens) const;

    StepModel m_model;
    double m_kvCacheBytes;
    double m_sequenceBytes;
};

} // namespace loadline
