#include "engine/serving/replica.h"

#include "engine/core/numbers.h"
#include "engine/serving/vllm_releases.h"

#include <algorithm>

namespace loadline {
namespace {

bool splitsEvenly(const Shape& shape, int tp) {
    // With more ranks than key-value heads, each head is copied to several ranks.
    const bool kvSplits =
        shape.hasLatentAttention() || shape.kvHeads % tp == 0 || tp % shape.kvHeads == 0;
    return shape.attentionLayers() == 0 || (shape.heads % tp == 0 && kvSplits);
}

Problem unevenHeads(const Shape& shape, int tp, const char* key) {
    std::vector<int> sizes;
    for (int size = 1; size <= std::min(shape.heads, 32); ++size) {
        if (splitsEvenly(shape, size)) {
            sizes.push_back(size);
        }
    }
    const Text heads = shape.heads % tp != 0 ? phrase("%1 attention heads", shape.heads)
                                             : phrase("%1 key-value heads", shape.kvHeads);
    return fieldError(
        key, phrase("The model's %1 do not divide by the tensor-parallel size of %2.", heads, tp),
        phrase("Use one of %1, or add pipeline or data parallelism.", listed(sizes)));
}

Result<Parallelism> splitGpus(const ServingSettings& settings) {
    Parallelism layout{settings.tp.value_or(1), settings.pp.value_or(1), settings.dp.value_or(1)};
    const int ep = settings.ep.value_or(1);
    const double product = static_cast<double>(layout.tp) * layout.pp * layout.dp;
    const int gpus = settings.gpus.value_or(
        floorToCount(std::min(4096.0, std::max(product, 1.0 * ep * layout.pp))));
    // Benchmarks write tp=1 beside ep=N for what vLLM runs as tensor-parallel attention.
    if (!settings.tp || (layout.tp == 1 && ep > 1 && settings.dp)) {
        layout.tp = std::max(1, gpus / (layout.pp * layout.dp));
    } else if (!settings.dp) {
        layout.dp = std::max(1, gpus / (layout.tp * layout.pp));
    }
    if (static_cast<double>(layout.tp) * layout.pp * layout.dp != gpus) {
        return failure(
            fieldError("num_gpus",
                       phrase("Tensor %1 × pipeline %2 × data %3 is not the replica's %4.",
                              layout.tp, layout.pp, layout.dp, gpuCount(gpus)),
                       phrase("Change one of them, or leave the tensor-parallel size empty.")));
    }
    return layout;
}

Result<Parallelism> resolveLayout(const Shape& shape, const ServingSettings& settings) {
    Result<Parallelism> layout = splitGpus(settings);
    if (!layout) {
        return layout;
    }
    if (!splitsEvenly(shape, layout->tp)) {
        return failure(
            unevenHeads(shape, layout->tp, settings.tp == layout->tp ? "tp" : "num_gpus"));
    }
    if (layout->pp > shape.layers) {
        return failure(fieldError(
            "pp", phrase("There are more stages than the model's %1 layers.", shape.layers),
            phrase("Use %1 or less.", shape.layers)));
    }
    const int ranks = layout->gpusPerStage();
    const int ep = settings.ep.value_or(shape.experts % ranks == 0 ? ranks : 1);
    if (shape.experts > 0 && ep > std::min(ranks, shape.experts)) {
        return failure(fieldError(
            "ep",
            phrase("%1 experts on %2 cannot be split %3 ways.", shape.experts, gpuCount(ranks), ep),
            phrase("Use %1 or less.", std::min(ranks, shape.experts))));
    }
    layout->expertParallel = shape.experts > 0 && ep > 1;
    return layout;
}

EngineEra eraOf(const VllmVersion& version, const Gpu& gpu) {
    const bool isBeforeAmpere = gpu.computeCapability.value_or(8) < 8;
    if (version < (isBeforeAmpere ? since::v1EngineOnEveryGpu : since::v1Engine)) {
        return EngineEra::V0;
    }
    return version >= since::leanSampler ? EngineEra::Current : EngineEra::EarlyV1;
}

int defaultSequences(const Replica& replica) {
    const bool isLarge =
        replica.gpu.largeVllmDefaults || replica.version < since::fewerSequencesOnSmallGpus;
    return isLarge && replica.era != EngineEra::V0 ? 1024 : 256;
}

int defaultBatchedTokens(const Replica& replica) {
    if (replica.era == EngineEra::V0) {
        // The old engine took a prompt in one piece, unless it was very long and only text.
        if (replica.model.visionParameters > 0) {
            return std::max(replica.maxModelLength, 5120);
        }
        return replica.maxModelLength > 32768 ? 2048 : std::max(replica.maxModelLength, 2048);
    }
    if (replica.gpu.memoryGib >= 160 && replica.version >= since::largerStepOnLargestGpus) {
        return 16384;
    }
    return replica.gpu.largeVllmDefaults ? 8192 : 2048;
}

void fillInFormats(Replica& replica, const ServingSettings& settings) {
    replica.precision = settings.weightPrecision.value_or(replica.model.checkpoint.precision);
    if (replica.precision == Precision::Bfloat16 && !replica.gpu.hasBfloat16) {
        replica.precision = Precision::Float16;
    }
    if (settings.kvDtype == KvDtype::Fp8 ||
        (settings.kvDtype == KvDtype::Auto && replica.checkpointAsksForFp8Cache())) {
        replica.kvDtype = KvDtype::Fp8;
    }
    if (replica.model.visionParameters > 0) {
        replica.mediaInput = settings.mediaInput;
    }
}

} // namespace

bool Replica::groupsLayers() const {
    return era != EngineEra::V0 && version >= since::layerGroups;
}

bool Replica::loadsTowers() const {
    return mediaInput != MediaInput::None || version < since::unusedTowersSkipped;
}

int Replica::hosts() const {
    // A rack that is one NVLink domain is made of trays with four GPUs each.
    const int most = gpusPerNode() > 16 ? 4 : gpusPerNode();
    const int engine = layout.tp * layout.pp;
    int each = std::min(most, layout.gpus());
    while (layout.gpus() % each != 0 || (engine % each != 0 && each % engine != 0)) {
        --each;
    }
    return layout.gpus() / each;
}

double defaultMemoryShare(const VllmVersion& version) {
    if (version >= since::measuredCache) {
        return 1;
    }
    return version >= since::graphsInShare ? 0.92 : 0.9;
}

bool loadsAlike(const Replica& one, const Replica& other) {
    const bool samePrecision =
        isQuantised(one.precision)
            ? one.precision == other.precision && one.model.checkpoint == other.model.checkpoint
            : !isQuantised(other.precision);
    return one.model.shape == other.model.shape && one.layout == other.layout && samePrecision &&
           sameHardware(one.gpu, other.gpu);
}

Result<Replica> makeReplica(const Model& model, const Gpu& gpu, const Fabric& fabric,
                            const ServingSettings& settings) {
    const Result<Parallelism> layout = resolveLayout(model.shape, settings);
    if (!layout) {
        return failure(layout.error());
    }
    const Result<VllmVersion> version = parseVllmVersion(settings.vllmVersion);
    if (!version) {
        return failure(version.error());
    }
    Replica replica{.model = model,
                    .gpu = gpu,
                    .fabric = fabric,
                    .layout = *layout,
                    .memoryUtilization =
                        settings.memoryUtilization.value_or(defaultMemoryShare(*version)),
                    .maxModelLength = settings.maxModelLength.value_or(model.maxContext),
                    .blockSize = settings.blockSize,
                    .version = *version,
                    .era = eraOf(*version, gpu),
                    .workload = settings.workload};
    replica.layout.expertParallel = layout->expertParallel && *version >= since::expertParallelism;
    fillInFormats(replica, settings);
    replica.maxSequences = settings.maxSequences.value_or(defaultSequences(replica));
    replica.maxBatchedTokens = settings.maxBatchedTokens.value_or(
        std::max(defaultBatchedTokens(replica), replica.maxSequences));
    if (!settings.maxSequences) {
        replica.maxSequences = std::min(replica.maxSequences, replica.maxBatchedTokens);
    }
    return replica;
}

Text describeReplica(const Replica& replica) {
    const Parallelism& layout = replica.layout;
    const Text split = layout.tp == layout.gpus()
                           ? Text()
                           : phrase("TP %1, PP %2, DP %3", layout.tp, layout.pp, layout.dp);
    return Text::join(
        {phrase("%1 × %2", layout.gpus(), replica.gpu.name), split, labelOf(replica.precision)},
        ", ");
}

} // namespace loadline
