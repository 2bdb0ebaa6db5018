#include "engine/training/sizes.h"

#include "engine/catalog/model_size.h"
#include "engine/training/lengths.h"

namespace loadline::training {
namespace {

/// Adds the share of the mean layer that `count` layers with the attention of `kind` have.
void addAttention(const Setup& setup, const Shape& kind, int count, double context, Sizes& sizes) {
    const double share = 1.0 * count / kind.layers;
    const double kvHeads = kind.meanKvHeads > 0 ? kind.meanKvHeads : kind.kvHeads;
    const double valueSize = kind.valueHeadSize > 0 ? kind.valueHeadSize : kind.headSize;
    const double queries = share * kind.heads * kind.headSize;
    const double attended = share * kind.heads * valueSize;
    sizes.queries += queries;
    sizes.attended += attended;
    // Training expands a latent vector into whole heads.
    sizes.keysAndValues += share * kvHeads * (kind.headSize + valueSize);
    sizes.attentionFlops += 2 * context * (queries + attended);
    if (setup.method.attention == Attention::Unfused) {
        sizes.scores += share * kind.heads * setup.batch.sequenceLength;
    }
}

void sizeAttention(const Setup& setup, Sizes& sizes) {
    Shape shape = setup.model.shape;
    if (shape.hasLatentAttention() && shape.compressedEntries == 0) {
        shape.kvHeads = shape.heads;
    }
    const double length = attendedLength(setup.batch);
    const double window = std::min<double>(shape.window, length);
    const double compressed =
        shape.compressedEntries / std::max(1, shape.windowLayers) * length / 2;
    addAttention(setup, shape, shape.fullAttentionLayers(), length / 2, sizes);
    addAttention(setup, asWindowLayer(shape), shape.windowLayers,
                 window * (1 - window / length / 2) + compressed, sizes);
    const double recurrent =
        1.0 * shape.recurrentLayers / shape.layers * shape.recurrentHeads * shape.recurrentHeadSize;
    // A chunked scan does a few GEMMs with its state, at a low rate.
    sizes.attentionFlops += 24 * recurrent * shape.stateSize;
    const double normed =
        shape.qkNorm == QkNorm::None ? 0 : sizes.queries + sizes.keysAndValues / 2;
    sizes.savedSplit =
        2 * (sizes.queries + sizes.keysAndValues + sizes.attended + normed) + 14 * recurrent;
    sizes.savedByAttention = sizes.savedSplit;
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
                           (shape.expertInputSize() + shape.expertSize);
    const double routed = sizes.expertShare * shape.expertsPerToken;
    sizes.adapters = count(targets.query, targets.output) + keys + ups + downs;
    sizes.adapterInputs = inputs + ups * (mlps * sizes.hidden + routed * shape.expertInputSize()) +
                          downs * (mlpWidth + routed * shape.expertSize);
    sizes.adapted = outputs + ups * (mlpWidth + routed * shape.expertSize) +
                    downs * (mlps * sizes.hidden + routed * shape.expertInputSize());
}

} // namespace

Sizes sizesOf(const Setup& setup) {
    const Shape& shape = setup.model.shape;
    const ParameterCounts counts = countParameters(shape);
    const double layers = shape.layers;
    Sizes sizes{setup.layers(), 1.0 * shape.hiddenSize, 1.0 * shape.vocabulary,
                shape.moeLayers() / layers};
    sizes.dense = (counts.total() - counts.embedding - counts.head - counts.routedExperts) / layers;
    sizes.carried = (std::max(0.0, shape.extraEmbedding) + setup.model.visionParameters) / layers;
    sizes.experts = counts.routedExperts / layers;
    sizes.visited = shape.experts > 0 ? sizes.experts * shape.expertsPerToken / shape.experts : 0;
    sizes.dispatched = sizes.expertShare * shape.expertsPerToken * shape.expertInputSize();
    sizeAttention(setup, sizes);
    const double plainShare = shape.plainMlpLayers() / layers;
    const double mlpSize = shape.meanMlpSize > 0 ? shape.meanMlpSize : shape.mlpSize;
    const double mlpWidth = plainShare * mlpSize + sizes.expertShare * shape.sharedExpertSize;
    const double width = mlpWidth + sizes.expertShare * shape.expertsPerToken * shape.expertSize;
    sizes.mlpWidth = width;
    sizes.widestMatrix = sizes.hidden * std::max({sizes.queries, mlpWidth, 1.0 * shape.expertSize});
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
    const double reference = setup.method.objective == Objective::Dpo ? 1 : 0;
    return 2 * ((setup.method.isLora() ? 2 : 3) + reference) * multiplied +
           (3 + reference) * sizes.layers * sizes.attentionFlops;
}

double trainedParameters(const Setup& setup) {
    const Sizes sizes = sizesOf(setup);
    const Method& method = setup.method;
    // PEFT trains a copy of the embedding and one of the head, even where the two are tied.
    const double embeddings = method.tuning.trainableEmbeddings && method.runsTransformers()
                                  ? 2 * sizes.hidden * sizes.vocabulary
                                  : 0;
    return method.isLora()
               ? sizes.layers * (sizes.denseAdapters + sizes.expertAdapters) + embeddings
               : countParameters(setup.model.shape).total() + setup.model.visionParameters;
}

} // namespace loadline::training
