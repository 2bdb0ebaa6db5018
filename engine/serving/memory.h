#pragma once

#include "engine/core/estimate.h"
#include "engine/serving/launch_rules.h"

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

/// What a logged start-up of the same set-up took beyond the prediction, in bytes on one GPU.
struct MemoryCorrection {
    /// The name of the log; empty if there is none.
    std::string source;
    double weights = 0;
    double overhead = 0;
    /// Those predicted for the log's own settings, if it gave the size of the cache.
    std::optional<double> loggedActivations;
};

/// Why a start-up that fits on paper may still fail.
enum class Risk { None, LittleSpare, CudaGraphs, Objection, BeyondContext, GuessedSizes };

/// Bytes on the GPU that has least room.
struct MemoryPlan {
    double total = 0;
    /// vLLM's share of the total, less any margin that it keeps by itself.
    double budget = 0;
    double weights = 0;
    double activations = 0;
    /// The part of them that the vision tower's trial run adds.
    double vision = 0;
    double runtime = 0;
    /// What the budget leaves; negative if it is overdrawn.
    double kvCache = 0;
    double cudaGraphs = 0;
    /// Otherwise they are captured after the cache is sized, and their size is an upper estimate.
    bool graphsInBudget = false;
    /// What the one longest sequence needs, without which vLLM does not start.
    double longestSequence = 0;
    /// How much smaller the cache may turn out.
    double doubt = 0;

    std::optional<Objection> objection;
    Risk risk = Risk::None;
    Verdict verdict = Verdict::DoesNotFit;
    /// Tokens of KV cache for the whole replica, as vLLM prints them.
    Estimate kvTokens;
    /// Sequences of the workload's mean context that the replica can hold at once.
    int sustainableBatch = 0;

    double overheads() const { return activations + runtime + (graphsInBudget ? cudaGraphs : 0); }
    double untouched() const { return total - budget - (graphsInBudget ? 0 : cudaGraphs); }
    /// Negative if the longest sequence does not fit.
    double spare() const { return kvCache - longestSequence; }
};

MemoryPlan planMemory(const Replica& replica, const MemoryConstants& constants,
                      const MemoryCorrection& correction = {});

/// On the GPU that holds most.
double loadedWeights(const Replica& replica);

/// The part of the activation peak that scales with the sampler's constant: logits in its trial
/// run.
double sampledLogits(const Replica& replica);

} // namespace loadline
