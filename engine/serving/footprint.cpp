#include "engine/serving/footprint.h"

#include "engine/catalog/model_size.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

double paddedTo(double size, double multiple) {
    return std::ceil(size / multiple) * multiple;
}

/// MXFP4 kernels pad the hidden size to 256 and each rank's expert width to 128.
double expertPadding(const Replica& replica) {
    const Shape& shape = replica.model.shape;
    if (replica.precision != Precision::Mxfp4 || shape.experts == 0) {
        return 1;
    }
    const double width = static_cast<double>(shape.expertSize) /
                         (replica.layout.expertParallel ? 1 : replica.layout.gpusPerStage());
    return paddedTo(shape.hiddenSize, 256) / shape.hiddenSize * paddedTo(width, 128) / width;
}

/// Attention parameters on one rank: keys and values are copied where they cannot be split.
double attentionPerRank(const Shape& shape, const ParameterCounts& counts, int tp) {
    const int keyValueWays = shape.hasLatentAttention() ? 1 : std::min(tp, shape.kvHeads);
    return (counts.attention - counts.keyValue) / tp + counts.keyValue / keyValueWays;
}

} // namespace

Footprint footprintOf(const Replica& replica) {
    const Model& model = replica.model;
    const Shape& shape = model.shape;
    const ParameterCounts counts = countParameters(shape);
    const int tp = replica.layout.tp;
    const auto add = [&](Matrices& matrices, double parameters, bool quantised) {
        const Precision precision = quantised ? replica.precision : Precision::Bfloat16;
        matrices.bytes += parameters * bytesPerWeight(precision);
        // Rescaling each block costs vLLM's kernels what FP8 gains.
        matrices.secondsPerToken +=
            2 * parameters /
            matrixRate(replica.gpu, replica.isBlockScaled() ? Precision::Bfloat16 : precision);
    };
    // A checkpoint's exclusions do not carry over to another precision.
    const Checkpoint kept =
        replica.precision == model.checkpoint.precision ? model.checkpoint : Checkpoint();
    const bool expertsOnly = replica.precision == Precision::Mxfp4 && shape.experts > 0;
    const double mlpShare16Bit =
        std::min(1.0, kept.mlpLayers16Bit / std::max(1.0, 1.0 * shape.plainMlpLayers()));

    Footprint footprint;
    add(footprint.dense, attentionPerRank(shape, counts, tp),
        !expertsOnly && !kept.keepsAttention16Bit);
    add(footprint.dense,
        (counts.mlp * (1 - mlpShare16Bit) + counts.sharedExperts + counts.recurrent) / tp,
        !expertsOnly);
    add(footprint.dense, counts.mlp * mlpShare16Bit / tp + counts.routers + counts.norms, false);
    add(footprint.routedExperts,
        counts.routedExperts * expertPadding(replica) / replica.layout.gpusPerStage(), true);
    add(footprint.head, static_cast<double>(shape.hiddenSize) * shape.vocabulary / tp, false);

    const double ends =
        replica.layout.pp > 1 ? footprint.head.bytes : 2 * (counts.embedding + counts.head) / tp;
    const double rotaryTable =
        2.0 * model.maxContext * (shape.hasLatentAttention() ? shape.ropeHeadSize : shape.headSize);
    footprint.residentBytes =
        (footprint.dense.bytes + footprint.routedExperts.bytes) * largestStageShare(replica) +
        ends + rotaryTable + 2 * model.visionParameters / tp;
    return footprint;
}

double kvBytesPerLayer(const Replica& replica) {
    return kvValuesPerLayer(replica.model.shape, replica.layout.tp) * replica.kvBytesPerValue();
}

double kvBytesPerSequence(const Replica& replica, double context, double windowSlack) {
    const Shape& shape = replica.model.shape;
    const double windowed = std::min(context, shape.window + windowSlack);
    return kvBytesPerLayer(replica) *
           (shape.fullAttentionLayers() * context + shape.windowLayers * windowed);
}

double largestStageShare(const Replica& replica) {
    const double layers = replica.model.shape.layers;
    return std::ceil(layers / replica.layout.pp) / layers;
}

} // namespace loadline
