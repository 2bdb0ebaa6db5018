#include "engine/serving/launch_rules.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/vllm_command.h"
#include "engine/serving/vllm_families.h"
#include "engine/serving/vllm_releases.h"

#include <array>
#include <cmath>

namespace loadline {
namespace {

using Ruling = std::optional<Objection>;

bool isBelow(const Replica& replica, double capability) {
    return replica.gpu.computeCapability.value_or(capability) < capability;
}

Objection tooOld(const Replica& replica, const char* field, const Text& feature, double needed) {
    return {field, phrase("For %1 it needs compute capability %2, and the %3 has %4.", feature,
                          withDecimals(needed, 1), replica.gpu.name,
                          withDecimals(replica.gpu.computeCapability.value_or(0), 1))};
}

Ruling checkScheduler(const Replica& replica) {
    if (replica.maxBatchedTokens < replica.maxSequences) {
        return Objection{"max_num_batched_tokens",
                         phrase("A max_num_batched_tokens of %1 is too small for %2 sequences.",
                                replica.maxBatchedTokens, replica.maxSequences)};
    }
    const int block = replica.blockSize;
    if (replica.version >= since::anyBlockMultiple) {
        return block % 16 == 0
                   ? Ruling()
                   : Objection{"block_size", phrase("The block size must be a multiple of 16.")};
    }
    const bool isOffered = holds(std::array{16, 32, 64, 128}, block) ||
                           (block == 256 && replica.version >= since::blocksOf256);
    return isOffered ? Ruling()
                     : Objection{"block_size", phrase("The block size must be 16, 32, 64 or 128.")};
}

Ruling checkNumberFormats(const Replica& replica) {
    constexpr std::array unstable{"gemma2", "gemma3", "gemma3_text", "shieldgemma2", "glm4"};
    if (replica.computesInFloat16() && holds(unstable, replica.model.family) &&
        replica.version >= since::float16Check) {
        return Objection{
            "weight_precision",
            phrase("It refuses FP16 for %1 models, which overflow in it.", replica.model.family)};
    }
    const bool isFloat =
        holds(std::array{Precision::Fp8, Precision::Nvfp4, Precision::Mxfp4}, replica.precision);
    const double needed =
        replica.precision != Precision::Mxfp4 && replica.version >= since::fp8OnTuring ? 7.5 : 8;
    if (isFloat && isBelow(replica, needed)) {
        return tooOld(replica, "weight_precision", phrase("%1 weights", labelOf(replica.precision)),
                      needed);
    }
    // FlashInfer reads an FP8 cache from Ampere on; latent attention has only Triton's kernel.
    const double forCache = replica.model.shape.hasLatentAttention() ? 8.9 : 8;
    if (replica.kvDtype == KvDtype::Fp8 && replica.era != EngineEra::V0 &&
        isBelow(replica, forCache)) {
        return tooOld(replica, "kv_cache_dtype", phrase("an FP8 KV cache"), forCache);
    }
    if (replica.model.shape.selectedTokens > 0 && isBelow(replica, 9)) {
        return tooOld(replica, "model", phrase("sparse attention"), 9);
    }
    return {};
}

Ruling checkMethod(const Replica& replica) {
    const std::string& method = replica.model.checkpoint.unusualMethod;
    if (method.empty() || needsOtherCheckpoint(replica)) {
        return {};
    }
    // The command has the flag that FBGEMM needs.
    if (method == "fbgemm_fp8" || method == "experts_int8") {
        return isBelow(replica, 8) ? tooOld(replica, "weight_precision", method, 8) : Ruling();
    }
    if (method == "bitsandbytes") {
        if (replica.layout.tp > 1) {
            return Objection{"num_gpus", phrase("It cannot split a bitsandbytes checkpoint by "
                                                "tensor parallelism.")};
        }
        return replica.version < since::bitsAndBytesPlugIn
                   ? Ruling()
                   : Objection{"weight_precision",
                               phrase("From 0.28 on it loads bitsandbytes checkpoints only with "
                                      "vllm-bnb-plugin installed."),
                               false};
    }
    if (method == "torchao") {
        return Objection{"weight_precision",
                         phrase("It loads this checkpoint only with torchao installed."), false};
    }
    constexpr std::array dropped{"aqlm",           "bitblas", "deepspeedfp", "fp_quant", "gguf",
                                 "gptq_marlin_24", "hqq",     "marlin",      "qqq"};
    if (holds(dropped, method)) {
        return Objection{
            "weight_precision",
            phrase("Only some older versions load checkpoints quantised by %1.", method), false};
    }
    return Objection{"weight_precision",
                     phrase("It does not load checkpoints quantised by %1.", method)};
}

Ruling checkLayout(const Replica& replica) {
    const Shape& shape = replica.model.shape;
    const int tp = replica.layout.tp;
    const bool splitsState = shape.recurrentLayers > 0 &&
                             holds(std::array{RecurrentKind::Mamba2, RecurrentKind::GatedDelta,
                                              RecurrentKind::KimiDelta},
                                   shape.recurrentKind);
    const int paddedVocabulary = (shape.vocabulary + 63) / 64 * 64;
    using Size = std::pair<int, Text>;
    for (const auto& [size, name] :
         {Size{shape.plainMlpLayers() > 0 ? shape.mlpSize : 0, phrase("MLP width")},
          {paddedVocabulary, phrase("padded vocabulary")},
          {splitsState ? shape.recurrentHeads : 0, phrase("count of recurrent heads")},
          {splitsState && shape.stateGroups > 1 ? shape.stateGroups : 0,
           phrase("count of state groups")}}) {
        if (size % tp != 0) {
            return Objection{"num_gpus",
                             phrase("The model's %1 of %2 does not divide by the tensor-parallel "
                                    "size of %3.",
                                    name, size, tp)};
        }
    }
    const VllmVersion needed =
        replica.hosts() > 1 ? since::dataParallelismOnRay : since::dataParallelism;
    if (replica.layout.dp > 1 && replica.version < needed) {
        return Objection{"vllm_version",
                         phrase("This version cannot serve with data parallelism.")};
    }
    return {};
}

/// Weights that share a scale cannot be split between GPUs.
Ruling checkScaleBlocks(const Replica& replica) {
    const Shape& shape = replica.model.shape;
    const Checkpoint& checkpoint = replica.model.checkpoint;
    const bool isFp8 = replica.isBlockScaled();
    const bool isGrouped =
        replica.precision == Precision::Int4 && checkpoint.precision == Precision::Int4;
    const int block = isFp8 ? checkpoint.blockSize : checkpoint.groupSize;
    if ((!isFp8 && !isGrouped) || block <= 0) {
        return {};
    }
    struct Shard {
        double width;
        int ways;
        int multiple;
    };
    const auto quantised = [](double width, const std::optional<double>& bits) {
        return bits.value_or(0) < 16 ? width : 0;
    };
    const int tp = replica.layout.tp;
    const double heads =
        1.0 * shape.heads * (shape.valueHeadSize > 0 ? shape.valueHeadSize : shape.headSize);
    const bool hasMlp = shape.plainMlpLayers() > checkpoint.mlpLayers16Bit;
    const bool slicesExperts = isFp8 && shape.experts > 0 && !replica.layout.expertParallel;
    const bool hasAttention = shape.attentionLayers() > 0 && !checkpoint.keepsAttention16Bit;
    for (const auto& [width, ways, multiple] :
         {Shard{quantised(hasMlp ? shape.mlpSize : 0, checkpoint.mlpBits), tp, block},
          {quantised(shape.sharedExpertSize, checkpoint.sharedExpertBits), tp, block},
          {quantised(hasAttention ? heads : 0, checkpoint.attentionBits), tp, block},
          {slicesExperts && checkpoint.expertBits.value_or(8) >= 8 ? 1.0 * shape.expertSize : 0,
           replica.layout.gpusPerStage(),
           replica.version >= since::finerExpertScales ? std::min(block, 32) : block}}) {
        if (ways > 1 && std::fmod(width / ways, multiple) != 0) {
            return Objection{"num_gpus", phrase("A matrix of width %1, split over %2, is not a "
                                                "multiple of the quantisation group size of %3.",
                                                grouped(width), gpuCount(ways), multiple)};
        }
    }
    return {};
}

/// vLLM may still run the model through Transformers, and a plug-in may bring it back.
Ruling checkFamily(const Replica& replica) {
    if (!versionNeededFor(replica.model.family, replica.version)) {
        return {};
    }
    return Objection{
        "vllm_version",
        phrase("This version has no code of its own for %1 models.", replica.model.family), false};
}

Ruling checkVolta(const Replica& replica) {
    if (!isBelow(replica, 7.5)) {
        return {};
    }
    // A build of one's own can still run 16-bit models.
    if (replica.version >= since::cuda13) {
        return Objection{"vllm_version",
                         phrase("From 0.20 on its packages are built for CUDA 13, which has no "
                                "code for the %1.",
                                replica.gpu.name),
                         isQuantised(replica.precision)};
    }
    return isQuantised(replica.precision)
               ? Objection{"weight_precision",
                           phrase("Of quantised checkpoints, only GPTQ ones run on the %1.",
                                  replica.gpu.name),
                           false}
               : Ruling();
}

} // namespace

std::optional<Objection> objectionTo(const Replica& replica) {
    Ruling doubt;
    for (const auto check : {checkScheduler, checkNumberFormats, checkMethod, checkLayout,
                             checkScaleBlocks, checkVolta, checkFamily}) {
        Ruling objection = check(replica);
        if (objection && objection->isCertain) {
            return objection;
        }
        if (!doubt) {
            doubt = std::move(objection);
        }
    }
    return doubt;
}

} // namespace loadline
