#include "engine/serving/remedies.h"

#include "engine/core/numbers.h"
#include "engine/serving/curve.h"

#include <algorithm>

namespace loadline {
namespace {

/// Each list runs from the smallest change to the largest.
std::vector<std::vector<Remedy>> candidatesFor(const Replica& replica) {
    std::vector<Remedy> lengths;
    const double needed = replica.workload.promptTokens + replica.workload.outputTokens;
    for (const int length :
         powersOfTwo(std::min(replica.maxModelLength - 1, replica.model.maxContext))) {
        if (length >= needed) {
            lengths.insert(lengths.begin(), {phrase("Limit sequences to %1 tokens", length),
                                             "max_model_len", 1.0 * length});
        }
    }
    std::vector<Remedy> shares;
    for (const double share : {0.9, 0.95, 0.85}) {
        shares.push_back({phrase("Give vLLM %1 of the memory", percent(share)),
                          "gpu_memory_utilization", share});
    }
    std::vector<Remedy> precisions;
    for (const Precision precision : {Precision::Fp8, Precision::Int4}) {
        if (bytesPerWeight(precision) < 0.75 * bytesPerWeight(replica.precision)) {
            precisions.push_back({phrase("Use %1 weights", labelOf(precision)), "weight_precision",
                                  precisionChoices()[static_cast<std::size_t>(precision)].key});
        }
    }
    std::vector<Remedy> sizes;
    for (const int gpus : powersOfTwo(64)) {
        if (gpus > replica.layout.gpus()) {
            sizes.push_back({phrase("Use %1 GPUs per replica", gpus), "num_gpus", 1.0 * gpus});
        }
    }
    return {lengths,
            shares,
            {{phrase("Use an FP8 KV cache"), "kv_cache_dtype", std::string("fp8")}},
            precisions,
            sizes};
}

} // namespace

std::vector<Remedy> findRemedies(const Replica& replica, const ServingSettings& settings,
                                 const std::function<bool(const Replica&)>& cured) {
    const Schema<ServingSettings>& schema = servingSettingsSchema();
    const auto works = [&](const Remedy& remedy) {
        ServingSettings changed = settings;
        schema.set(changed, indexOfField(schema.specs(), remedy.key), remedy.value);
        const Result<Replica> trial =
            makeReplica(replica.model, replica.gpu, replica.fabric, changed);
        return changed != settings && trial && cured(*trial);
    };
    std::vector<Remedy> remedies;
    for (const std::vector<Remedy>& candidates : candidatesFor(replica)) {
        if (const auto first = std::ranges::find_if(candidates, works); first != candidates.end()) {
            remedies.push_back(*first);
        }
    }
    return remedies;
}

std::vector<Remedy> findMemoryRemedies(const Replica& replica, const ServingSettings& settings) {
    const auto verdictOf = [](const Replica& trial) {
        return planMemory(trial, servingCalibration().memory).verdict;
    };
    if (verdictOf(replica) == Verdict::Fits) {
        return {};
    }
    std::vector<Remedy> remedies = findRemedies(
        replica, settings, [&](const Replica& trial) { return verdictOf(trial) == Verdict::Fits; });
    if (verdictOf(replica) == Verdict::Tight) {
        return remedies;
    }
    for (Remedy& remedy : findRemedies(replica, settings, [&](const Replica& trial) {
             return verdictOf(trial) == Verdict::Tight;
         })) {
        remedy.label = phrase("%1 (tight)", remedy.label);
        if (std::ranges::find(remedies, remedy.key, &Remedy::key) == remedies.end()) {
            remedies.push_back(remedy);
        }
    }
    return remedies;
}

} // namespace loadline
