#include "engine/serving/remedies.h"

#include "engine/core/numbers.h"
#include "engine/serving/curve.h"
#include "engine/serving/start_ups.h"
#include "engine/serving/vllm_families.h"
#include "engine/serving/vllm_releases.h"

#include <algorithm>

namespace loadline {
namespace {

/// Each list runs from the smallest change to the largest.
using Candidates = std::vector<std::vector<Remedy>>;

Candidates answersTo(const Objection& objection, const Replica& replica) {
    if (objection.field == "block_size") {
        return {{{phrase("Use blocks of 16 tokens"), "block_size", 16.0}}};
    }
    if (objection.field == "max_num_batched_tokens") {
        return {{{phrase("Use the default max batched tokens"), "max_num_batched_tokens", {}}}};
    }
    if (objection.field == "kv_cache_dtype") {
        return {{{phrase("Use a 16-bit KV cache"), "kv_cache_dtype", std::string("bfloat16")}}};
    }
    if (objection.field == "weight_precision") {
        return {{{phrase("Use 16-bit weights"), "weight_precision", std::string("bfloat16")}}};
    }
    if (objection.field == "vllm_version") {
        const VllmVersion beforeCuda13{0, since::cuda13.minor - 1};
        const std::string other =
            versionNeededFor(replica.model.family, replica.version)
                .value_or(replica.version < since::cuda13 ? newestVllm : beforeCuda13)
                .series();
        return {{{phrase("Use vLLM %1", other), "vllm_version", other}}};
    }
    Candidates layouts(2);
    for (const int parts : {2, 4, 8}) {
        const int gpus = replica.layout.gpus() / parts;
        if (gpus > 0) {
            layouts[0].push_back(
                {phrase("Use %1 per replica", gpuCount(gpus)), "num_gpus", 1.0 * gpus});
            layouts[1].push_back({phrase("Use %1 pipeline stages", parts), "pp", 1.0 * parts});
        }
    }
    layouts.push_back(
        {{phrase("Use expert parallelism"), "ep", 1.0 * replica.layout.gpusPerStage()}});
    return layouts;
}

/// Returns the changes that shrink start-up's profiling run.
Candidates smallerTrials(const Replica& replica) {
    Candidates candidates(3);
    if (replica.model.visionParameters > 0 && replica.mediaInput != MediaInput::None) {
        candidates[0] = {{phrase("Disable video input"), "multimodal_input", std::string("images")},
                         {phrase("Accept text only"), "multimodal_input", std::string("none")}};
    }
    for (int sequences = replica.maxSequences / 2; sequences >= 8; sequences /= 2) {
        candidates[1].push_back(
            {phrase("Run at most %1 sequences", sequences), "max_num_seqs", 1.0 * sequences});
    }
    for (int tokens = replica.maxBatchedTokens / 2; tokens >= 2048; tokens /= 2) {
        candidates[2].push_back(
            {phrase("Limit a step to %1 tokens", tokens), "max_num_batched_tokens", 1.0 * tokens});
    }
    return candidates;
}

Candidates candidatesFor(const Replica& replica) {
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
    if (replica.memoryUtilization != defaultMemoryShare(replica.version)) {
        shares.push_back(
            {phrase("Use the default GPU memory utilisation"), "gpu_memory_utilization", {}});
    }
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
    const std::optional<Objection> objection = objectionTo(replica);
    Candidates candidates = objection ? answersTo(*objection, replica) : Candidates();
    candidates.insert(candidates.end(), {lengths, shares});
    std::ranges::move(smallerTrials(replica), std::back_inserter(candidates));
    candidates.insert(candidates.end(),
                      {{{phrase("Use an FP8 KV cache"), "kv_cache_dtype", std::string("fp8")}},
                       precisions,
                       sizes});
    return candidates;
}

} // namespace

std::vector<Remedy> findRemedies(const Replica& replica, const ServingSettings& settings,
                                 const IsFixed& mended) {
    const Schema<ServingSettings>& schema = servingSettingsSchema();
    const auto works = [&](const Remedy& remedy) {
        ServingSettings changed = settings;
        schema.set(changed, indexOfField(schema.specs(), remedy.key), remedy.value);
        const Result<Replica> trial =
            makeReplica(replica.model, replica.gpu, replica.fabric, changed);
        return changed != settings && trial && mended(*trial, changed);
    };
    std::vector<Remedy> remedies;
    for (const std::vector<Remedy>& candidates : candidatesFor(replica)) {
        if (const auto first = std::ranges::find_if(candidates, works); first != candidates.end()) {
            remedies.push_back(*first);
        }
    }
    return remedies;
}

std::vector<Remedy> findMemoryRemedies(const Replica& replica, const ServingSettings& settings,
                                       const std::vector<MeasuredCurve>& measured) {
    const auto verdictOf = [&](const Replica& trial) {
        const MemoryConstants& constants = servingCalibration().memory;
        return planMemory(trial, constants, correctionFor(trial, measured, constants)).verdict;
    };
    const auto leadingTo = [&](Verdict wanted) {
        return findRemedies(replica, settings, [&](const Replica& trial, const ServingSettings&) {
            return verdictOf(trial) == wanted;
        });
    };
    if (verdictOf(replica) == Verdict::Fits) {
        return {};
    }
    std::vector<Remedy> remedies = leadingTo(Verdict::Fits);
    if (verdictOf(replica) == Verdict::Tight) {
        return remedies;
    }
    for (Remedy& remedy : leadingTo(Verdict::Tight)) {
        remedy.label = phrase("%1 (tight)", remedy.label);
        if (std::ranges::find(remedies, remedy.key, &Remedy::key) == remedies.end()) {
            remedies.push_back(remedy);
        }
    }
    return remedies;
}

} // namespace loadline
