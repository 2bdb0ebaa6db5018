#pragma once

#include "engine/core/estimate.h"
#include "engine/serving/launch_rules.h"

namespace loadline {

/// The memory that vLLM reserves beyond what the architecture dictates, fitted on its start-up
/// logs.
struct MemoryConstants {
    /// The bytes for each logit of the sampler's profiling run.
    double samplerBytes = 14;
    double earlySamplerBytes = 38;
    /// The memory outside PyTorch's allocator. Tensor parallelism adds the collectives' buffers.
    double runtimeGib = 0.25;
    double parallelRuntimeGib = 2;
    double earlyParallelRuntimeGib = 0.5;
    /// Nine in ten predictions of the KV cache size are within this error.
    double errorGib = 0.5;
};

/// The bytes on one GPU that a logged start-up of the same set-up took beyond the prediction.
struct MemoryCorrection {
    /// The name of the log; empty if there is none.
    std::string source;
    double weights = 0;
    double overhead = 0;
    /// The activations predicted for the log's own settings, if the log gave the KV cache size.
    std::optional<double> loggedActivations;
};

/// Why a start-up that fits on paper may still fail.
enum class Risk { None, LittleSpare, CudaGraphs, Objection, BeyondContext, GuessedSizes };

/// The memory of the GPU that has the least room, in bytes.
struct MemoryPlan {
    double total = 0;
    /// vLLM's share of the total, less any margin that it keeps by itself.
    double budget = 0;
    double weights = 0;
    double activations = 0;
    /// The part of `activations` that the vision tower's profiling run adds.
    double vision = 0;
    double runtime = 0;
    /// The part of the budget that is left for the KV cache; negative if the budget is overdrawn.
    double kvCache = 0;
    double cudaGraphs = 0;
    /// CUDA graphs count against the budget. If false, they are captured after the KV cache is
    /// sized, and their size is an upper estimate.
    bool graphsInBudget = false;
    /// The KV cache that one sequence of the maximum length needs. vLLM does not start with less.
    double longestSequence = 0;
    /// The amount by which the KV cache may turn out smaller than predicted.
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
    /// Returns the spare KV cache, which is negative if the longest sequence does not fit.
    double spare() const { return kvCache - longestSequence; }
};

MemoryPlan planMemory(const Replica& replica, const MemoryConstants& constants,
                      const MemoryCorrection& correction = {});

/// Returns the bytes of weights on the fullest GPU.
double loadedWeights(const Replica& replica);

/// Returns the number of logits in the sampler's profiling run. This part of the activation peak
/// scales with the sampler's constant.
double sampledLogits(const Replica& replica);

} // namespace loadline
