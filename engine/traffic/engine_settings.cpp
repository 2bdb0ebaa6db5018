#include "engine/traffic/engine_settings.h"

#include "engine/core/numbers.h"
#include "engine/serving/cache_layout.h"
#include "engine/serving/calibration.h"

#include <cmath>

namespace loadline::traffic {
namespace {

// These are SGLang 1.0's defaults, from its memory_hook.py and kv_cache_configurator.py.
constexpr int sglangSequences = 2048;

int sglangChunkTokens(const Gpu& gpu) {
    if (gpu.memoryGib < 60) {
        return gpu.memoryGib < 20 ? 2048 : 4096;
    }
    return gpu.memoryGib < 160 ? 8192 : 16384;
}

/// Returns the default of `--mem-fraction-static`, the share for weights and KV cache, at the
/// default chunk. SGLang's own rule would give most of the cache to a large chunk, so its users set
/// the share.
double sglangStaticShare(const Gpu& gpu, int gpus) {
    constexpr double graphMib = 512;
    const double reservedGib = (512 + 1.5 * sglangChunkTokens(gpu) + 128 * gpus + graphMib) / 1024;
    const double share = 1 - std::max(reservedGib, gpu.memoryGib > 60 ? 10.0 : 0) / gpu.memoryGib;
    return std::max(0.5, std::round(1000 * share) / 1000);
}

// These are the defaults of `trtllm-serve`.
constexpr int trtllmSequences = 2048;
constexpr int trtllmStepTokens = 8192;
constexpr int trtllmBlockTokens = 32;
constexpr double trtllmFreeShare = 0.9;

/// The other engines warm up with a batch of about this size, whatever their limit.
constexpr int warmUpSequences = 256;

bool isOlderThan(const std::string& version, const VllmVersion& release) {
    return parseVllmVersion(version).value_or(release) < release;
}

} // namespace

double Speculation::yield() const {
    // Papers on EAGLE and MTP report 0.6 to 0.8. N-grams are right only where the output repeats.
    const double chance = acceptance.value_or(method == Drafter::Ngram ? 0.3 : 0.6);
    return chance == 1 ? draftTokens + 1 : (1 - std::pow(chance, draftTokens + 1)) / (1 - chance);
}

const Schema<Speculation>& speculationSchema() {
    static const Schema<Speculation> schema = [] {
        Schema<Speculation> s;
        s.beginGroup(phrase("Speculative decoding"));
        s.add("draft_tokens", &Speculation::draftTokens, phrase("Draft tokens"))
            .range(0, 64)
            .explained(phrase("The tokens that are drafted for each sequence in a step. 0 turns "
                              "speculation off."));
        s.add("method", &Speculation::method, phrase("Drafter"))
            .oneOf({{"eagle3", "EAGLE-3"},
                    {"eagle", "EAGLE"},
                    {"mtp", "MTP", {"deepseek_mtp", "nextn"}},
                    {"ngram", phrase("N-grams")}})
            .explained(phrase("A draft model costs one layer and the output head for each token. "
                              "N-grams cost nothing."));
        s.add("acceptance_rate", &Speculation::acceptance, phrase("Acceptance rate"))
            .range(0, 1)
            .shownIn("%", 100)
            .orElse(phrase("60, or 30 for n-grams"))
            .explained(phrase(
                "The chance that a draft token is accepted, given that those before it were."));
        return s;
    }();
    return schema;
}

const Schema<EngineSettings>& engineSettingsSchema() {
    static const Schema<EngineSettings> schema = [] {
        using E = EngineSettings;
        Schema<E> s;
        const Text automatic = phrase("automatic");
        s.beginGroup(phrase("Engine"));
        s.add("engine", &E::server, phrase("Engine"))
            .oneOf(serverChoices())
            .explained(phrase("Each engine has its own scheduler, defaults and launch command."));
        s.add("engine_version", &E::version, phrase("Version"))
            .orElse(phrase("newest"))
            .explained(phrase("The engine's release, such as 0.19."));
        s.add("prefix_caching", &E::cachesPrefixes, phrase("Prefix caching"))
            .explained(phrase("Prompts with a common prefix share its KV cache."));
        s.add("async_scheduling", &E::plansAhead, phrase("Async scheduling"))
            .orElse(automatic)
            .explained(phrase("The engine plans a step while the one before it runs. Steps are "
                              "shorter, but a new request waits for one more."));
        s.add("enforce_eager", &E::isEager, phrase("Eager mode"))
            .explained(
                phrase("The engine runs without CUDA graphs, which makes small steps slow."));
        s.beginGroup(phrase("Fleet"));
        s.add("replicas", &E::replicas, phrase("Replicas"))
            .range(1, mostReplicas)
            .orElse(automatic)
            .explained(phrase("The copies of the model that share the load."));
        s.add("routing", &E::routing, phrase("Routing"))
            .oneOf({{"round_robin", phrase("Round robin")},
                    {"least_load",
                     phrase("Least load"),
                     {"least_connections", "least_requests", "shortest_queue"}},
                    {"prefix_aware",
                     phrase("Prefix-aware"),
                     {"cache_aware", "kv_aware", "llm-d base", "llm-d kvcache"}},
                    {"random", phrase("Random"), {"llm-d no-features"}}})
            .explained(phrase("How the load balancer picks a replica for each request."));
        s.add("prefill_replicas", &E::prefillReplicas, phrase("Prefill replicas"))
            .range(1, mostReplicas)
            .orElse(automatic)
            .explained(
                phrase("These replicas only prefill prompts, and then hand over the KV cache."));
        s.add("decode_replicas", &E::decodeReplicas, phrase("Decode replicas"))
            .range(1, mostReplicas)
            .orElse(automatic)
            .explained(
                phrase("These replicas take the KV cache from prefill replicas, and decode."));
        return s;
    }();
    return schema;
}

Problems checkEngine(const EngineSettings& engine) {
    if (engine.prefillReplicas.has_value() != engine.decodeReplicas.has_value()) {
        return {fieldError(engine.prefillReplicas ? "decode_replicas" : "prefill_replicas",
                           phrase("A disaggregated fleet needs prefill and decode replicas."),
                           phrase("Give both counts, or neither."))};
    }
    if (engine.replicaCount() > mostReplicas ||
        engine.replicas.value_or(engine.replicaCount()) != engine.replicaCount()) {
        return {fieldError(
            "replicas",
            phrase("The prefill and decode replicas add up to %1.", engine.replicaCount()),
            phrase("Leave this empty, and keep their sum within %1.", mostReplicas))};
    }
    return {};
}

Result<Replica> makeReplica(const Model& model, const Gpu& gpu, const Fabric& fabric,
                            ServingSettings settings, const EngineSettings& engine) {
    const auto fillIn = [](auto& setting, const auto& value) { setting = setting.value_or(value); };
    if (engine.server == Server::Vllm && !engine.version.empty()) {
        if (const Result<VllmVersion> version = parseVllmVersion(engine.version); !version) {
            return failure(fieldError("engine_version", version.error().front().message,
                                      version.error().front().fix));
        }
        settings.vllmVersion = engine.version;
    } else if (engine.server == Server::Sglang) {
        fillIn(settings.maxBatchedTokens, sglangChunkTokens(gpu));
        fillIn(settings.maxSequences, std::min(sglangSequences, *settings.maxBatchedTokens));
        fillIn(settings.memoryUtilization,
               sglangStaticShare(gpu, settings.gpus.value_or(settings.tp.value_or(1))));
    } else if (engine.server == Server::Trtllm) {
        fillIn(settings.maxBatchedTokens, trtllmStepTokens);
        fillIn(settings.maxSequences, std::min(trtllmSequences, *settings.maxBatchedTokens));
        fillIn(settings.memoryUtilization, trtllmFreeShare);
        settings.blockSize = settings.blockSize == ServingSettings().blockSize ? trtllmBlockTokens
                                                                               : settings.blockSize;
    }
    return loadline::makeReplica(model, gpu, fabric, settings);
}

Runtime runtimeOf(const Replica& replica, const EngineSettings& engine) {
    Runtime runtime = vllmRuntime(replica);
    if (engine.server != Server::Vllm) {
        // Both engines had their present kernels from the spring and summer of 2025.
        const VllmVersion renewal =
            engine.server == Server::Sglang ? VllmVersion{0, 4, 5} : VllmVersion{1};
        runtime = {.server = engine.server,
                   .isOld = engine.server == Server::Other || isOlderThan(engine.version, renewal),
                   .plansAhead = engine.server != Server::Other,
                   .isSynthetic = runtime.isSynthetic};
    }
    runtime.plansAhead = engine.plansAhead.value_or(runtime.plansAhead);
    runtime.isEager = engine.isEager;
    runtime.draftTokens = engine.speculation.draftTokens;
    runtime.hasDraftLayer = runtime.draftTokens > 0 && engine.speculation.method != Drafter::Ngram;
    return runtime;
}

MemoryPlan memoryOf(const Replica& replica, const EngineSettings& engine,
                    const MemoryCorrection& correction) {
    const MemoryConstants& constants = servingCalibration().memory;
    if (engine.server == Server::Vllm) {
        return planMemory(replica, constants, correction);
    }
    Replica warmedUp = replica;
    warmedUp.maxSequences = std::min(replica.maxSequences, warmUpSequences);
    warmedUp.memoryUtilization = 1;
    MemoryPlan plan = planMemory(warmedUp, constants);
    const double free = plan.total - plan.weights - plan.overheads();
    if (engine.server == Server::Sglang) {
        plan.kvCache =
            std::min(free, replica.memoryUtilization * (plan.total - plan.runtime) - plan.weights);
    } else {
        plan.kvCache = replica.memoryUtilization * free;
    }
    plan.budget = plan.kvCache + plan.weights + plan.overheads();
    // These engines start with any cache, and shorten the longest sequence to fit it.
    const CacheLayout cache(replica);
    plan.longestSequence = cache.runningSequenceBytes();
    plan.risk = plan.spare() < plan.doubt ? Risk::LittleSpare : Risk::None;
    if (plan.spare() < 0 || (plan.objection && plan.objection->isCertain)) {
        plan.verdict = Verdict::DoesNotFit;
    } else {
        plan.verdict = plan.risk == Risk::None ? Verdict::Fits : Verdict::Tight;
    }
    plan.kvTokens =
        Estimate{cache.printedTokens(plan.kvCache), cache.printedTokens(plan.kvCache - plan.doubt),
                 cache.printedTokens(plan.kvCache + plan.doubt)} *
        replica.layout.dp;
    plan.sustainableBatch =
        floorToCount(std::floor(plan.kvCache / cache.runningSequenceBytes()) * replica.layout.dp);
    return plan;
}

} // namespace loadline::traffic
