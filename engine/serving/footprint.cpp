#include "engine/serving/footprint.h"

#include "engine/catalog/weight_size.h"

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
    return paddedTo(shape.expertInputSize(), 256) / shape.expertInputSize() * paddedTo(width, 128) /
           width;
}

/// Returns the attention parameters on one rank: keys and values are copied where they cannot be
/// split.
double attentionPerRank(const Shape& shape, const ParameterCounts& counts, int tp) {
    const int kvHeads = shape.windowLayers > shape.fullAttentionLayers()
                            ? asWindowLayer(shape).kvHeads
                            : shape.kvHeads;
    const int keyValueWays = shape.hasLatentAttention() ? 1 : std::min(tp, kvHeads);
    return (counts.attention - counts.keyValue) / tp + counts.keyValue / keyValueWays;
}

/// Returns the precision in which GEMMs run on weights of so many bits.
Precision computedIn(const Checkpoint& checkpoint, double bits) {
    const bool isMain = bits < mainBits(checkpoint) + 1;
    const Precision stored = isMain ? checkpoint.precision : Precision::Fp8;
    // Rescaling each block costs vLLM's kernels what FP8 gains.
    const bool gainsNothing = stored == Precision::Fp8 && checkpoint.blockScaled;
    const bool isFloat = checkpoint.precision != Precision::Int4;
    return bits > 12 || gainsNothing || (isMain ? checkpoint.weightOnly : !isFloat)
               ? Precision::Bfloat16
               : stored;
}

/// Returns the bytes of the RoPE cosines and sines of every position, for each kind of layer.
double rotaryTableBytes(const Model& model) {
    const Shape& shape = model.shape;
    if (shape.hasLatentAttention()) {
        return 2.0 * model.maxContext * shape.ropeHeadSize;
    }
    // Positions that also count a video's time may run to four times the context.
    const double positions =
        model.maxContext * (model.vision.takesVideo && shape.windowLayers == 0 ? 4.0 : 1.0);
    return 2 * positions * (shape.headSize * model.rotaryShare + shape.windowHeadSize);
}

} // namespace

Footprint footprintOf(const Replica& replica) {
    const Model& model = replica.model;
    const Shape& shape = model.shape;
    const ParameterCounts counts = countParameters(shape);
    const int tp = replica.layout.tp;
    const Checkpoint checkpoint = checkpointIn(model, replica.precision);
    const StoredBits bits = storedBits(shape, checkpoint);
    const auto add = [&](Matrices& matrices, double parameters, double bitsEach) {
        matrices.bytes += parameters * bitsEach / 8;
        const Precision computed = computedIn(checkpoint, bitsEach);
        // GPUs with FP4 tensor cores multiply MXFP4 weights by 8-bit activations.
        const bool isMixed =
            checkpoint.precision == Precision::Mxfp4 && bitsEach < 6 && replica.gpu.tflopsFp4 > 0;
        const double rate = matrixRate(replica.gpu, isMixed ? Precision::Fp8 : computed);
        const double seconds = 2 * parameters / rate;
        if (seconds > 0) {
            matrices.secondsPerToken += seconds;
            const double weight = seconds / matrices.secondsPerToken;
            const bool isUnpacked =
                bitsEach < 6 && rate == matrixRate(replica.gpu, Precision::Bfloat16);
            matrices.unpackedShare =
                std::lerp(matrices.unpackedShare, isUnpacked ? 1.0 : 0.0, weight);
        }
    };

    Footprint footprint;
    add(footprint.dense, attentionPerRank(shape, counts, tp), bits.attention);
    add(footprint.dense, counts.recurrent / tp, bits.recurrent);
    add(footprint.dense, counts.mlp / tp, bits.mlp);
    add(footprint.dense, counts.sharedExperts / tp, bits.sharedExperts);
    add(footprint.dense, counts.routers + counts.norms + counts.other, 16);
    add(footprint.routedExperts,
        counts.routedExperts * expertPadding(replica) / replica.layout.gpusPerStage(),
        bits.routedExperts);
    add(footprint.head, static_cast<double>(shape.hiddenSize) * shape.vocabulary / tp, bits.head);

    const double embedding = 2 * counts.embedding / tp;
    const double head = counts.head * bits.head / 8 / tp;
    const double ends = replica.layout.pp > 1 ? std::max(embedding, head) : embedding + head;
    footprint.residentBytes =
        (footprint.dense.bytes + footprint.routedExperts.bytes) * largestStageShare(replica) +
        ends + rotaryTableBytes(model) + 2 * model.visionParameters / tp;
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
