#include "engine/catalog/model_size.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

double linear(double inputs, double outputs, bool bias) {
    return inputs * outputs + (bias ? outputs : 0);
}

double mlp(const Shape& shape, double width) {
    if (width == 0) {
        return 0;
    }
    const double up = linear(shape.hiddenSize, width, shape.mlpBias);
    return (shape.gatedMlp ? 2 : 1) * up + linear(width, shape.hiddenSize, shape.mlpBias);
}

double keyValueProjections(const Shape& shape) {
    if (shape.hasLatentAttention()) {
        return linear(shape.hiddenSize, shape.kvRank + shape.ropeHeadSize + shape.queryRank,
                      shape.qkvBias);
    }
    return linear(shape.hiddenSize, 2.0 * shape.kvHeads * shape.headSize, shape.qkvBias);
}

double attention(const Shape& shape) {
    const double heads = shape.heads;
    const double queries = heads * shape.headSize;
    if (shape.hasLatentAttention()) {
        const double queryInputs = shape.queryRank > 0 ? shape.queryRank : shape.hiddenSize;
        const double expanded = heads * (shape.headSize - shape.ropeHeadSize + shape.valueHeadSize);
        return keyValueProjections(shape) + queryInputs * queries + shape.kvRank * expanded +
               linear(heads * shape.valueHeadSize, shape.hiddenSize, shape.outputBias);
    }
    return keyValueProjections(shape) +
           linear(shape.hiddenSize, queries * (shape.attentionGate ? 2 : 1), shape.qkvBias) +
           linear(queries, shape.hiddenSize, shape.outputBias) + (shape.attentionSinks ? heads : 0);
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
    const double keys = shape.recurrentKind == RecurrentKind::Mamba1
                            ? 0
                            : 2.0 * shape.stateGroups * shape.stateSize;
    return recurrentChannels(shape) + keys;
}

double recurrent(const Shape& shape) {
    const double hidden = shape.hiddenSize;
    const double heads = shape.recurrentHeads;
    const double inner = recurrentChannels(shape);
    const double convolved = convolvedChannels(shape);
    const double common =
        hidden * (inner + convolved) + convolved * shape.convolutionWidth + inner * hidden;
    switch (shape.recurrentKind) {
    case RecurrentKind::Mamba2: // Step projection, convolution bias, three scalars a head, norm.
        return common + hidden * heads + convolved + 3 * heads + inner;
    case RecurrentKind::GatedDelta: // Two gates and two scalars a head, norm.
        return common + 2 * hidden * heads + 2 * heads + shape.recurrentHeadSize;
    default: // Low-rank step, the three state matrices, and three vectors.
        return common + inner * (2 * std::ceil(hidden / 16) + 3 * shape.stateSize + 3);
    }
}

} // namespace

double ParameterCounts::total() const {
    return embedding + head + attention + recurrent + mlp + sharedExperts + routedExperts +
           routers + norms;
}

ParameterCounts countParameters(const Shape& shape) {
    const double hidden = shape.hiddenSize;
    const double moeLayers = shape.moeLayers();
    const double norm = shape.normBias ? 2 * hidden : hidden;
    return {
        .embedding = hidden * shape.vocabulary + hidden * shape.learnedPositions,
        .head = linear(shape.tiedHead ? 0 : hidden, shape.vocabulary, shape.headBias),
        .attention = shape.attentionLayers() * attention(shape),
        .keyValue = shape.attentionLayers() * keyValueProjections(shape),
        .recurrent = shape.recurrentLayers * recurrent(shape),
        .mlp = shape.plainMlpLayers() * mlp(shape, shape.mlpSize),
        .sharedExperts = moeLayers * mlp(shape, shape.sharedExpertSize),
        .routedExperts = moeLayers * shape.experts * mlp(shape, shape.expertSize),
        .routers = moeLayers * (linear(hidden, shape.experts, shape.routerBias) +
                                (shape.sharedExpertGate ? hidden : 0)),
        .norms = (shape.layers * shape.normsPerLayer + 1) * norm +
                 shape.attentionLayers() * attentionNorms(shape),
    };
}

double activeParameters(const Shape& shape) {
    const double idleExperts =
        shape.moeLayers() * static_cast<double>(shape.experts - shape.expertsPerToken);
    return countParameters(shape).total() - idleExperts * mlp(shape, shape.expertSize);
}

double kvValuesPerLayer(const Shape& shape, int tp) {
    // Every rank holds the whole latent vector, and at least one whole head.
    if (shape.hasLatentAttention()) {
        return shape.kvRank + shape.ropeHeadSize;
    }
    return 2 * std::max(1.0, static_cast<double>(shape.kvHeads) / tp) * shape.headSize;
}

double recurrentStateBytes(const Shape& shape) {
    // The state is kept in FP32, and the convolution's history in 16 bits.
    const double history = convolvedChannels(shape) * std::max(0, shape.convolutionWidth - 1);
    return shape.recurrentLayers * (4 * recurrentChannels(shape) * shape.stateSize + 2 * history);
}

} // namespace loadline
