#include "engine/training/sizes.h"

#include "engine/catalog/model_size.h"

namespace loadline::training {
namespace {

void sizeAttention(const Setup& setup, Sizes& sizes) {
    const Shape& shape = setup.model.shape;
    const double share = 1.0 * shape.attentionLayers() / shape.layers;
    const double heads = shape.heads;
    const bool isLatent = shape.hasLatentAttention();
    sizes.queries = share * heads * shape.headSize;
    sizes.attended = isLatent ? share * heads * shape.valueHeadSize : sizes.queries;
    sizes.keysAndValues =
        isLatent ? sizes.queries + sizes.attended : 2 * share * shape.kvHeads * shape.headSize;
    const double length = setup.batch.sequenceLength;
    const double window = std::min<double>(shape.window, length);
    const double windowShare = shape.windowLayers / std::max(1.0, 1.0 * shape.attentionLayers());
    const double context =
        (1 - windowShare) * length / 2 + windowShare * window * (1 - window / length / 2);
    const double recurrent =
        1.0 * shape.recurrentLayers / shape.layers * shape.recurrentHeads * shape.recurrentHeadSize;
    // A chunked scan does a few products with its state, at a low rate.
    sizes.attentionFlops =
        2 * context * (sizes.queries + sizes.attended) + 24 * recurrent * shape.stateSize;
    sizes.scores = setup.method.attention == Attention::Unfused ? share * heads * length : 0;
    const double normed =
        shape.qkNorm == QkNorm::None ? 0 : sizes.queries + sizes.keysAndValues / 2;
    sizes.savedSplit =
        2 * (sizes.queries + sizes.keysAndValues + sizes.attended + normed) + 14 * recurrent;
    sizes.savedWhole = (setup.method.options.dropout ? 10 : 8) * sizes.hidden +
                       4.0 * (shape.kvRank + shape.queryRank);
}

void sizeAdapters(const Setup& setup, double mlpWidth, double mlps, Sizes& sizes) {
    const Shape& shape = setup.model.shape;
    const LoraTargets targets = parseLoraTargets(setup.method.loraTargets).value_or(LoraTargets());
    const auto count = [](auto... chosen) { return ((chosen ? 1.0 : 0.0) + ...); };
    const double keys = count(targets.key, targets.value);
    const double ups = count(targets.gate && shape.gatedMlp, targets.up);
    const double downs = count(targets.down);
    const double outputs = count(targets.query) * sizes.queries + keys * sizes.keysAndValues / 2 +
                           count(targets.output) * sizes.hidden;
    const double inputs =
        (count(targets.query) + keys) * sizes.hidden + count(targets.output) * sizes.attended;
    const double rank = setup.method.loraRank;
    sizes.denseAdapters =
        rank * (inputs + outputs + (ups + downs) * (mlps * sizes.hidden + mlpWidth));
    sizes.expertAdapters = rank * sizes.expertShare * shape.experts * (ups + downs) *
                           (sizes.hidden + shape.expertSize);
    const double routed = sizes.expertShare * shape.expertsPerToken;
    sizes.adapted = outputs + ups * (mlpWidth + routed * shape.expertSize) +
                    downs * (mlps + routed) * sizes.hidden;
}

} // namespace

Sizes sizesOf(const Setup& setup) {
    const Shape& shape = setup.model.shape;
    const ParameterCounts counts = countParameters(shape);
    const double layers = shape.layers;
    Sizes sizes{setup.layers(), 1.0 * shape.hiddenSize, 1.0 * shape.vocabulary,
                shape.moeLayers() / layers};
    sizes.dense = (counts.total() - counts.embedding - counts.head - counts.routedExperts) / layers;
    sizes.experts = counts.routedExperts / layers;
    sizes.visited = shape.experts > 0 ? sizes.experts * shape.expertsPerToken / shape.experts : 0;
    sizes.dispatched = sizes.expertShare * shape.expertsPerToken * sizes.hidden;
    sizeAttention(setup, sizes);
    const double plainShare = shape.plainMlpLayers() / layers;
    const double mlpWidth = plainShare * shape.mlpSize + sizes.expertShare * shape.sharedExpertSize;
    const double width = mlpWidth + sizes.expertShare * shape.expertsPerToken * shape.expertSize;
    sizes.savedSplit += (shape.gatedMlp ? 6 : 4) * width + 2 * sizes.dispatched;
    sizes.savedInputs = 2 * (2 * sizes.hidden + width + sizes.dispatched);
    if (setup.method.isLora()) {
        sizeAdapters(setup, mlpWidth,
                     plainShare + (shape.sharedExpertSize > 0 ? sizes.expertShare : 0), sizes);
    }
    return sizes;
}

double modelFlopsPerToken(const Setup& setup) {
    const Sizes sizes = sizesOf(setup);
    const double multiplied =
        sizes.layers * (sizes.dense + sizes.visited) + sizes.hidden * sizes.vocabulary;
    return (setup.method.isLora() ? 4 : 6) * multiplied + 3 * sizes.layers * sizes.attentionFlops;
}

double trainedParameters(const Setup& setup) {
    const Sizes sizes = sizesOf(setup);
    return setup.method.isLora() ? sizes.layers * (sizes.denseAdapters + sizes.expertAdapters)
                                 : countParameters(setup.model.shape).total();
}

} // namespace loadline::training
