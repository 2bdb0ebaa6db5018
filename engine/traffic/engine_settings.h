#pragma once

#include "engine/serving/memory.h"
#include "engine/serving/runtime.h"
#include "engine/traffic/kernel/program.h"

namespace loadline::traffic {

inline constexpr int mostReplicas = 1024;

enum class Drafter { Eagle3, Eagle, Mtp, Ngram };

struct Speculation {
    Drafter method = Drafter::Eagle3;
    /// Without drafts, there is no speculation.
    int draftTokens = 0;
    /// The chance that a draft is accepted, given that those before it were.
    std::optional<double> acceptance;

    /// Returns the mean tokens that a sequence gains in a step.
    double yield() const;

    bool operator==(const Speculation&) const = default;
};

/// The engine and the fleet, beyond the `ServingSettings` of one replica.
struct EngineSettings {
    Server server = Server::Vllm;
    /// An empty version is the newest.
    std::string version;
    std::optional<int> replicas;
    Routing routing = Routing::RoundRobin;
    /// With these two, prefill and decode are disaggregated.
    std::optional<int> prefillReplicas;
    std::optional<int> decodeReplicas;
    bool cachesPrefixes = true;
    std::optional<bool> plansAhead;
    bool isEager = false;
    Speculation speculation;

    int replicaCount() const {
        return prefillReplicas ? *prefillReplicas + decodeReplicas.value_or(0)
                               : replicas.value_or(1);
    }

    bool operator==(const EngineSettings&) const = default;
};

const Schema<Speculation>& speculationSchema();
/// The schema leaves out the speculation, which a request gives as an object of its own.
const Schema<EngineSettings>& engineSettingsSchema();

/// Returns the ways in which settings that are each in range contradict one another.
Problems checkEngine(const EngineSettings& engine);

/// Works like `loadline::makeReplica`, with the defaults of this engine.
Result<Replica> makeReplica(const Model& model, const Gpu& gpu, const Fabric& fabric,
                            ServingSettings settings, const EngineSettings& engine);

Runtime runtimeOf(const Replica& replica, const EngineSettings& engine);

/// Works like `planMemory`, with the KV cache that this engine would make.
MemoryPlan memoryOf(const Replica& replica, const EngineSettings& engine,
                    const MemoryCorrection& correction = {});

} // namespace loadline::traffic
