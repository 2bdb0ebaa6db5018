#pragma once

#include "engine/core/estimate.h"
#include "engine/serving/replica.h"

namespace loadline {

/// What vLLM reserves beyond what the architecture dictates; fitted on its start-up logs.
struct MemoryConstants {
    /// Bytes for each logit of the sampler's trial run.
    double samplerBytes = 14;
    double earlySamplerBytes = 38;
    /// Outside PyTorch's allocator. Collectives' buffers come with tensor parallelism.
    double runtimeGib = 0.25;
    double parallelRuntimeGib = 2;
    double earlyParallelRuntimeGib = 0.5;
    /// Nine in ten predictions of the room for the KV cache are within this.
    double errorGib = 0.5;
};

/// Why a start-up that fits on paper may still fail.
enum class Risk { None, LittleSpare, CudaGraphs, BeyondContext, GuessedSizes };

/// Bytes on the GPU that has least room.
struct MemoryPlan {
    double total = 0;
    /// vLLM's share of the total.
    double budget = 0;
    double weights = 0;
    double activations = 0;
    double runtime = 0;
    /// What the budget leaves; negative if it is overdrawn.
    double kvCache = 0;
    /// Captured after the cache is sized, so outside the budget.
    double cudaGraphs = 0;
    /// What the one longest sequence needs, without which vLLM does not start.
    double longestSequence = 0;

    Risk risk = Risk::None;
    Verdict verdict = Verdict::DoesNotFit;
    /// Tokens of KV cache for the whole replica, as vLLM prints them.
    Estimate kvTokens;
    /// Sequences of the workload's mean context that the replica can hold at once.
    int sustainableBatch = 0;

    double untouched() const { return total - budget - cudaGraphs; }
};

MemoryPlan planMemory(const Replica& replica, const MemoryConstants& constants);

/// The part of the activation peak that scales with the sampler's constant: logits in its trial
/// run.
double sampledLogits(const Replica& replica);

} // namespace loadline
