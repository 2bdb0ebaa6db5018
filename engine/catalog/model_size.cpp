#include "engine/catalog/model_size.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

double linear(double inputs, double outputs, bool bias) {
    return inputs * outputs + (bias ? outputs : 0);
}

double mlp(const Shape& shape, double ends, double width) {
    if (width == 0) {
        return 0;
    }
    const double up = linear(ends, width, shape.mlpBias);
    return (shape.gatedMlp ? 2 : 1) * up + linear(width, ends, shape.mlpBias);
}

double routedExpert(const Shape& shape) {
    return mlp(shape, shape.expertInputSize(), shape.expertSize);
}

double kvHeads(const Shape& shape) {
    return shape.meanKvHeads > 0 ? shape.meanKvHeads : shape.kvHeads;
}

double valueHeadSize(const Shape& shape) {
    return shape.valueHeadSize > 0 ? shape.valueHeadSize : shape.headSize;
}

double keyValueProjections(const Shape& shape) {
    if (shape.hasLatentAttention()) {
        return linear(shape.hiddenSize, shape.kvRank + shape.ropeHeadSize + shape.queryRank,
                      shape.qkvBias);
    }
    return linear(shape.hiddenSize, kvHeads(shape) * (shape.headSize + valueHeadSize(shape)),
                  shape.qkvBias);
}

double queryAndOutputProjections(const Shape& shape) {
    const double heads = shape.heads;
    const double queries = heads * shape.headSize;
    const double attended = heads * valueHeadSize(shape);
    const double output =
        linear(attended, shape.hiddenSize, shape.outputBias) + (shape.attentionSinks ? heads : 0);
    const double gates = shape.attentionGate ? attended : 0;
    if (shape.hasLatentAttention()) {
        const double queryInputs = shape.queryRank > 0 ? shape.queryRank : shape.hiddenSize;
        const double expanded = heads * (shape.headSize - shape.ropeHeadSize) + attended;
        return queryInputs * queries + shape.kvRank * expanded + shape.hiddenSize * gates + output;
    }
    return linear(shape.hiddenSize, queries + gates, shape.qkvBias) + output;
}

/// Every rank holds the whole latent vector, and at least one whole head.
double cachedValues(const Shape& shape, int tp) {
    if (shape.hasLatentAttention()) {
        return shape.kvRank + shape.ropeHeadSize;
    }
    return std::max(1.0, kvHeads(shape) / tp) * (shape.headSize + valueHeadSize(shape));
}

double attentionNorms(const Shape& shape) {
    const double latent = shape.hasLatentAttention() ? shape.kvRank + shape.queryRank : 0;
    if (shape.qkNorm == QkNorm::Full) {
        return latent + static_cast<double>(shape.heads + shape.kvHeads) * shape.headSize;
    }
    return latent + (shape.qkNorm == QkNorm::PerHead ? 2.0 * shape.headSize : 0);
}

double recurrentChannels(const Shape& shape) {
    return static_cast<double>(shape.recurrentHeads) * shape.recurrentHeadSize;
}

double convolvedChannels(const Shape& shape) {
    switch (shape.recurrentKind) {
    case RecurrentKind::Lightning:
        return 0;
    case RecurrentKind::Mamba1:
    case RecurrentKind::Convolution:
        return recurrentChannels(shape);
    default:
        return recurrentChannels(shape) + 2.0 * shape.stateGroups * shape.stateSize;
    }
}

double recurrent(const Shape& shape) {
    const double hidden = shape.hiddenSize;
    const double heads = shape.recurrentHeads;
    const double headSize = shape.recurrentHeadSize;
    const double inner = recurrentChannels(shape);
    const double convolved = convolvedChannels(shape);
    const double common =
        hidden * (inner + convolved) + convolved * shape.convolutionWidth + inner * hidden;
    switch (shape.recurrentKind) {
    case RecurrentKind::Mamba2: // Adds a step projection, conv bias, 3 scalars a head and a norm.
        return common + hidden * heads + convolved + 3 * heads + inner;
    case RecurrentKind::GatedDelta: // Adds two gates and two scalars per head, and a norm.
        return common + 2 * hidden * heads + 2 * heads + headSize;
    case RecurrentKind::KimiDelta: // Has low-rank decay and output gates, not the full gate.
        return common - hidden * inner + 2 * headSize * (hidden + inner) + hidden * heads + heads +
               inner + headSize;
    case RecurrentKind::Lightning: // Adds queries, keys, values and a norm.
        return common + 3 * hidden * inner + inner;
    case RecurrentKind::Convolution: // Adds a second gate.
        return common + hidden * inner;
    default: // Mamba-1 adds a low-rank step, the three state matrices and three vectors.
        return common + inner * (2 * std::ceil(hidden / 16) + 3 * shape.stateSize + 3);
    }
}

} // namespace

double ParameterCounts::total() const {
    return embedding + head + attention + recurrent + mlp + sharedExperts + routedExperts +
           routers + norms + other;
}

bool ParameterCounts::isSound() const {
    return embedding > 0 && attention >= 0 && recurrent >= 0 &&
           total() - embedding - head - routedExperts > 0;
}

Shape asWindowLayer(Shape shape) {
    const auto replace = [](int& size, int own) { size = own > 0 ? own : size; };
    replace(shape.heads, shape.windowHeads);
    replace(shape.kvHeads, shape.windowKvHeads);
    replace(shape.headSize, shape.windowHeadSize);
    replace(shape.kvRank, shape.windowKvRank);
    return shape;
}

ParameterCounts countParameters(const Shape& shape) {
    const double hidden = shape.hiddenSize;
    const double moeLayers = shape.moeLayers();
    const double norm = shape.normBias ? 2 * hidden : hidden;
    const Shape windowed = asWindowLayer(shape);
    const auto overLayers = [&](double (*count)(const Shape&)) {
        return shape.fullAttentionLayers() * count(shape) + shape.windowLayers * count(windowed);
    };
    const double keyValue = overLayers(keyValueProjections);
    const double mlpSize = shape.meanMlpSize > 0 ? shape.meanMlpSize : shape.mlpSize;
    return {
        .embedding =
            hidden * shape.vocabulary + hidden * shape.learnedPositions + shape.extraEmbedding,
        .head = linear(shape.tiedHead ? 0 : hidden, shape.vocabulary, shape.headBias),
        .attention =
            std::round(keyValue + overLayers(queryAndOutputProjections)) + shape.extraAttention,
        .keyValue = keyValue,
        .recurrent = shape.recurrentLayers * recurrent(shape) + shape.extraRecurrent,
        .mlp = std::round(shape.plainMlpLayers() * mlp(shape, hidden, mlpSize)),
        .sharedExperts = moeLayers * mlp(shape, hidden, shape.sharedExpertSize),
        .routedExperts = moeLayers * shape.experts * routedExpert(shape),
        .routers = moeLayers * (linear(hidden, shape.experts, shape.routerBias) +
                                (shape.sharedExpertGate ? hidden : 0)),
        .norms = (shape.layers * shape.normsPerLayer + 1) * norm + overLayers(attentionNorms),
        .other = moeLayers * 2 * hidden * shape.expertLatentSize + shape.extraOther,
    };
}

double activeParameters(const Shape& shape) {
    const double idleExperts =
        shape.moeLayers() * static_cast<double>(shape.experts - shape.expertsPerToken);
    return countParameters(shape).total() - idleExperts * routedExpert(shape);
}

KvCache kvCacheOf(const Shape& shape, int tp, double bytesPerValue) {
    if (shape.hasLatentAttention() && shape.selectedTokens > 0 && bytesPerValue == 1) {
        // Sparse kernels keep the rotary part in 16 bits, and an FP32 scale for 128 values.
        bytesPerValue += (shape.ropeHeadSize + shape.kvRank / 32.0) / cachedValues(shape, tp);
    }
    const double entry = cachedValues(shape, tp) * bytesPerValue;
    const int owners = shape.fullAttentionLayers() - shape.sharingFullLayers;
    const double growing = (owners + shape.compressedEntries) * entry + shape.indexerBytes;
    const int layers = owners == 0 && growing > 0 ? shape.attentionLayers() : owners;
    return {{layers, layers > 0 ? growing / layers : entry},
            {shape.windowLayers - shape.sharingWindowLayers,
             cachedValues(asWindowLayer(shape), tp) * bytesPerValue}};
}

double kvValuesPerLayer(const Shape& shape, int tp) {
    return shape.attentionLayers() > 0
               ? kvCacheOf(shape, tp, 2).tokenBytes() / 2 / shape.attentionLayers()
               : cachedValues(shape, tp);
}

double recurrentStateBytes(const Shape& shape) {
    const double state = shape.recurrentKind == RecurrentKind::Convolution
                             ? 0
                             : recurrentChannels(shape) * shape.stateSize;
    // The convolution's history is always kept in 16 bits.
    const double history = convolvedChannels(shape) * std::max(0, shape.convolutionWidth - 1);
    return shape.recurrentLayers * ((shape.stateIsFloat32 ? 4 : 2) * state + 2 * history);
}

} // namespace loadline
