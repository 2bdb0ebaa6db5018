#pragma once

#include "engine/serving/replica.h"
#include "engine/serving/server.h"

namespace loadline {

/// How an engine runs a replica's steps.
struct Runtime {
    Server server = Server::Vllm;
    /// The engine is of the generation before vLLM's V1, which spent far longer between kernels.
    bool isOld = false;
    /// The host plans a step while the one before it runs.
    bool plansAhead = true;
    /// No step replays a CUDA graph.
    bool isEager = false;
    /// The requests are a benchmark's random tokens, decoded greedily. They cost less to sample
    /// than real ones, and crowd into fewer experts.
    bool isSynthetic = false;
    /// Speculation verifies this many drafts for each sequence in each step.
    int draftTokens = 0;
    /// Each draft takes a pass through one more layer and the output head. N-grams take none.
    bool hasDraftLayer = false;

    bool operator==(const Runtime&) const = default;
};

/// Returns the defaults of the replica's vLLM version.
Runtime vllmRuntime(const Replica& replica);

} // namespace loadline
