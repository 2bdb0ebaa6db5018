#include "engine/rl/setup.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"

#include <array>
#include <cmath>

namespace loadline::rl {
namespace {

constexpr double driverMib = 512;

/// Returns rows plus columns, summed over the matrices of all layers. Fused matrices share their
/// input.
double adaptedWidth(const Model& model) {
    constexpr std::array<std::string_view, 5> fusedQkv{"phi3", "chatglm", "internlm2", "gpt2",
                                                       "gpt_neox"};
    constexpr std::array<std::string_view, 5> fusedGate{"phi3", "chatglm", "glm", "glm4",
                                                        "granitemoe"};
    const Shape& shape = model.shape;
    const double hidden = shape.hiddenSize;
    const double queries = 1.0 * shape.heads * shape.headSize;
    const double expanded = shape.headSize - shape.ropeHeadSize + shape.valueHeadSize;
    const double attention = shape.hasLatentAttention()
                                 ? 3 * hidden + 2.0 * (shape.queryRank + shape.kvRank) +
                                       shape.ropeHeadSize + queries +
                                       shape.heads * (expanded + shape.valueHeadSize)
                                 : (holds(fusedQkv, model.family) ? 2 : 4) * hidden + 2 * queries +
                                       2.0 * shape.kvHeads * shape.headSize;
    const double widths = shape.gatedMlp ? 3 : 2;
    const double inputs = holds(fusedGate, model.family) ? 2 : widths;
    const auto mlp = [&](double width) { return width > 0 ? inputs * hidden + widths * width : 0; };
    const double recurrent = 2 * hidden + 3.0 * shape.recurrentHeads * shape.recurrentHeadSize;
    return shape.attentionLayers() * attention + shape.recurrentLayers * recurrent +
           shape.plainMlpLayers() * mlp(shape.mlpSize) +
           shape.moeLayers() * (shape.experts * mlp(shape.expertSize) +
                                mlp(shape.sharedExpertSize) + hidden + shape.experts);
}

} // namespace

double Setup::cudaMib() const {
    return capacityMib - driverMib;
}

Label Setup::labelOf(double peakMib) const {
    if (peakMib > capacityMib) {
        return Label::MemoryFailure;
    }
    return peakMib > limitMib ? Label::AboveMargin : Label::WithinMargin;
}

Setup setupOf(const Model& model, const Gpu& gpu, const Settings& settings, double margin) {
    const double capacity = 256 * std::round((1024 * gpu.memoryGib + driverMib) / 256);
    return {model, gpu, {}, settings, {}, capacity, std::round(capacity * (1 - margin))};
}

Sizes sizesOf(const Model& model, int loraRank) {
    const Shape& shape = model.shape;
    const ParameterCounts counts = countParameters(shape);
    const double outside =
        counts.embedding + counts.head + (shape.normBias ? 2.0 : 1.0) * shape.hiddenSize;
    const double experts = counts.routedExperts + counts.sharedExperts + counts.routers;
    const double feedForward = std::max(counts.mlp / std::max(1, shape.plainMlpLayers()),
                                        experts / std::max(1, shape.moeLayers()));
    return {counts.total(), loraRank * adaptedWidth(model),
            (counts.total() - outside - counts.mlp - experts) / shape.layers + feedForward, outside,
            1.0 * shape.hiddenSize * std::max(shape.vocabulary, shape.mlpSize)};
}

} // namespace loadline::rl
