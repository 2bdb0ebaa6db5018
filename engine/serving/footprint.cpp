#include "engine/serving/footprint.h"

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

KvCache kvCacheOf(const Replica& replica) {
    return kvCacheOf(replica.model.shape, replica.layout.tp, replica.kvBytesPerValue());
}

double kvBytesPerLayer(const Replica& replica) {
    const KvCache cache = kvCacheOf(replica);
    const int layers = replica.model.shape.attentionLayers();
    return layers > 0 ? cache.tokenBytes() / layers : cache.full.layerBytes;
}

double kvBytesPerSequence(const Replica& replica, double context, double windowSlack) {
    const KvCache cache = kvCacheOf(replica);
    return cache.full.tokenBytes() * context +
           cache.window.tokenBytes() * std::min(context, replica.model.shape.window + windowSlack);
}

double kvBytesRead(const Replica& replica, double context) {
    Shape shape = replica.model.shape;
    shape.sharingFullLayers = 0;
    shape.sharingWindowLayers = 0;
    const KvCache cache = kvCacheOf(shape, replica.layout.tp, replica.kvBytesPerValue());
    // An indexer scans its whole cache, and attention then reads the entries that it chose.
    const double scanned = shape.indexerBytes * context;
    double entries = cache.full.tokenBytes() * context - scanned;
    if (shape.selectedTokens > 0) {
        const double reading = cache.full.layers * cache.window.layerBytes;
        entries = std::min(entries, reading * shape.selectedTokens);
    }
    return scanned + entries + cache.window.tokenBytes() * std::min<double>(context, shape.window);
}

double largestStageShare(const Replica& replica) {
    const double layers = replica.model.shape.layers;
    return std::ceil(layers / replica.layout.pp) / layers;
}

} // namespace loadline
