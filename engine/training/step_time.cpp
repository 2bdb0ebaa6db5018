#include "engine/training/cost_model.h"

#include <cmath>

namespace loadline::training {
namespace {

/// The rate of Adam on the host, in parameters per second for each GPU's share of its cores. No run
/// checks it.
constexpr double hostOptimizerRate = 1e9;

void addScaled(StepTime& sum, const StepTime& part, double times) {
    for (const auto member :
         {&StepTime::matrix, &StepTime::attention, &StepTime::elementwise, &StepTime::host,
          &StepTime::tensorParallel, &StepTime::contextParallel, &StepTime::expertParallel,
          &StepTime::offload}) {
        sum.*member += times * part.*member;
    }
}

} // namespace

CostModel::Group CostModel::groupOf(int size, int stride) const {
    return {1.0 * size, 1.0 * std::clamp(m_domain / stride, 1, size)};
}

double CostModel::rateOf(const Group& group) const {
    // Without a switch, a GPU reaches each peer over a link of its own.
    const double link = m_hasMeshLinks && group.local > 1
                            ? m_linkRate * (group.local - 1) / (m_domain - 1)
                            : m_linkRate;
    // A ring can use the network card of each member in a node.
    return group.local < group.size ? std::min(link, group.local * m_networkRate) : link;
}

/// Returns the seconds of an all-gather or a reduce-scatter of `bytes` in all.
double CostModel::gather(double bytes, const Group& group) const {
    if (group.size <= 1) {
        return 0;
    }
    const double nodes = group.size / group.local;
    return (1 - 1 / group.size) * bytes / rateOf(group) +
           (group.size - nodes) * m_shared.linkLatency + (nodes - 1) * m_shared.networkLatency;
}

double CostModel::exchange(double near, double far, const Group& group) const {
    if (group.size <= 1) {
        return 0;
    }
    return std::max(near / rateOf({group.local, group.local}) / m_shared.allToAll,
                    far / m_exchangeRate) +
           (far > 0 ? m_shared.networkLatency : m_shared.linkLatency);
}

double CostModel::allToAll(double bytes, const Group& group) const {
    return exchange((group.local - 1) / group.size * bytes, (1 - group.local / group.size) * bytes,
                    group);
}

/// Returns the seconds to send tokens one way to their experts. `bytes` counts a copy for each
/// expert.
double CostModel::dispatch(double bytes, const Layout& layout) const {
    const Group group = groupOf(layout.ep, layout.etp);
    if (!m_speedups.fusesDispatch(layout)) {
        return allToAll(bytes, group);
    }
    // A token goes once to each node that has one of its experts, and there once to each such GPU.
    const auto onceTo = [&](double places) {
        return bytes * places * (1 - std::pow(1 - 1 / places, m_expertsPerToken)) /
               m_expertsPerToken;
    };
    const double nodes = group.size / group.local;
    return exchange((1 - 1 / group.local) * onceTo(group.size), (1 - 1 / nodes) * onceTo(nodes),
                    group);
}

double CostModel::exposed(double seconds, double beside) const {
    const double lost = m_shared.interference * seconds;
    return seconds > 0 ? lost + softMax(seconds - lost, beside) - beside : 0;
}

CostModel::Passes CostModel::layerPasses(const Layout& layout) const {
    const double tokens = timedTokensOf(layout);
    const double split = tokens / layout.tp;
    const double routed = split * imbalanceOf(layout);
    const Recompute recompute = layout.recompute;
    const double again = std::array{0.0, 0.0, 0.5, 1.0}.at(static_cast<std::size_t>(recompute));
    const double products = (m_isLora ? 2 : 3) + again;

    const double narrowness = m_shared.halfWidth * (layout.tp / m_sizes.hidden + 1 / tokens);
    double flops = 2 * split * m_sizes.dense * (1 + narrowness);
    if (m_sizes.experts > 0) {
        const double rows = routed * layout.etp * layout.ep * m_sizes.visited / m_sizes.experts;
        flops += 2 * routed * m_sizes.visited *
                 (1 + m_shared.halfWidth * (layout.etp / m_expertWidth + 1 / rows));
    }
    const double weights = m_sizes.dense / layout.tp + m_sizes.experts / layout.ep / layout.etp;
    // Quantised weights are written out in 16 bits first, and gradients are added to in place.
    const double weightBytes = products * (m_frozenBytes < 2 ? 4 + m_frozenBytes : m_inputBytes) +
                               (m_isLora ? 0 : 2 * m_gradientBytes);
    Passes layer;
    StepTime& time = layer.time;
    time.matrix = products * flops / m_layerRate +
                  m_shared.weightTraffic * weights * weightBytes / m_memoryRate;

    const bool attendsAgain =
        recompute == Recompute::Full || (recompute != Recompute::None && m_sizes.scores > 0);
    const Lengths::MicroBatch lengths = m_lengths.of(layout.microBatch);
    time.attention = (attendsAgain ? 4 : 3) * split *
                     (lengths.attention * m_sizes.attentionFlops / m_attentionRate +
                      lengths.mean / m_batch.sequenceLength * m_sizes.scores *
                          m_shared.scoreTraffic / 3 / m_memoryRate);

    const double saved = m_sizes.savedWhole * (layout.sequenceParallel ? split : tokens) +
                         m_sizes.savedSplit * split;
    const double bytes = m_stack.traffic * (m_isEager ? m_shared.eagerTraffic : 1) * saved +
                         m_shared.dispatchTraffic * m_sizes.dispatched * routed +
                         m_shared.adapterTraffic * m_sizes.adapted * split;
    const double repeats = recompute >= Recompute::SelectiveOp ? 4.0 / 3 : 1;
    time.elementwise = repeats * bytes / m_memoryRate;
    layer.compute = time.matrix + time.attention + time.elementwise;
    addLayerCollectives(layout, layer);

    const double host = m_stack.host * repeats *
                        (1 + m_sizes.expertShare * (m_shared.expertHost - 1)) *
                        (m_speedups.savesLaunches(layout) ? m_shared.graphHost : 1) *
                        (layout.pp > 1 && layout.tp > 1 ? 1 + m_stack.pipelineHost * layout.tp : 1);
    // No graph holds the experts, whose sizes change from one micro batch to the next.
    const double experts =
        repeats * m_sizes.expertShare * m_shared.hostPerExpert * m_experts / layout.ep;
    const double busy = time.total();
    time.host = softMax(busy, host + experts) - busy;
    return layer;
}

void CostModel::addLayerCollectives(const Layout& layout, Passes& layer) const {
    StepTime& time = layer.time;
    const double tokens = timedTokensOf(layout);
    const double split = tokens / layout.tp;
    const double passes = layout.recompute == Recompute::Full ? 3 : 2;
    if (layout.tp > 1) {
        // Attention and the MLP each gather and scatter once a pass; routed experts have their own.
        const double seconds = passes * (4 - 2 * m_sizes.expertShare) *
                               gather(2 * m_sizes.hidden * tokens, groupOf(layout.tp, 1));
        time.tensorParallel = m_speedups.overlapsTensorCollectives(layout)
                                  ? seconds / 3 + exposed(2 * seconds / 3, time.matrix)
                                  : seconds;
    }
    if (layout.cp > 1) {
        const Group group = groupOf(layout.cp, layout.tp);
        time.contextParallel =
            m_options.cpAllToAll
                ? passes * (allToAll(2 * split * (m_sizes.queries + m_sizes.keysAndValues), group) +
                            allToAll(2 * split * m_sizes.attended, group))
                : exposed((passes + 1) *
                              gather(2 * split * layout.cp * m_sizes.keysAndValues, group),
                          time.attention);
    }
    if (layout.ep * layout.etp > 1) {
        const double bytes = 2 * m_sizes.dispatched * split * imbalanceOf(layout);
        const double seconds =
            2 * passes *
            (dispatch(bytes, layout) + gather(bytes * layout.etp, groupOf(layout.etp, 1)));
        time.expertParallel = m_speedups.overlapsDispatch(layout)
                                  ? seconds / 3 + exposed(2 * seconds / 3, layer.compute)
                                  : seconds;
    }
    if (m_options.activationOffload) {
        const double bytes = layout.recompute == Recompute::Full ? 2 * m_sizes.hidden * tokens
                                                                 : savedByLayer(layout);
        const double seconds = 2 * bytes / m_hostRate;
        time.offload = softMax(seconds, layer.compute) - layer.compute;
    }
}

CostModel::Passes CostModel::headPasses(const Layout& layout) const {
    const double tokens = timedTokensOf(layout);
    const double logits = m_heads * tokens * m_sizes.vocabulary / layout.tp;
    const double lossBytes = m_options.fusedLoss || m_options.compile ? 4 : m_stack.logits;
    Passes head;
    head.time.matrix = (m_isLora ? 4 : 6) * logits * m_sizes.hidden *
                       (1 + m_shared.halfWidth * (1 / m_sizes.hidden + 1 / tokens)) / m_wideRate;
    head.time.elementwise = m_shared.logitTraffic * lossBytes * logits / m_memoryRate;
    head.time.tensorParallel = 4 * gather(2 * m_sizes.hidden * tokens, groupOf(layout.tp, 1));
    return head;
}

double CostModel::dataParallelTime(const Layout& layout, const StageParameters& holding,
                                   double passSeconds) const {
    if (holding.denseShards <= 1 && holding.expertShards <= 1) {
        return 0;
    }
    const Group dense = groupOf(static_cast<int>(holding.denseShards), layout.tp);
    const Group experts = groupOf(static_cast<int>(holding.expertShards), layout.ep * layout.etp);
    // Sharded weights travel layer by layer, and all else in a few large buckets.
    const double calls = layout.zeroStage == 3 ? 1.0 * m_sizes.layers / layout.pp : 4;
    const double perByte =
        calls * (gather(holding.dense / calls, dense) +
                 (holding.experts > 0 ? gather(holding.experts / calls, experts) : 0));
    const double latency =
        calls * (gather(0, dense) + (holding.experts > 0 ? gather(0, experts) : 0));
    const double reduce = latency + m_gradientBytes * (perByte - latency);
    double share = latency + 2 * (perByte - latency);
    const double count = microBatches(layout);
    if (layout.zeroStage == 3 && m_isLora) {
        share += calls * gather(holding.all * m_frozenBytes / calls, dense);
    }
    // In a pipeline, FSDP keeps a stage's weights and gradients whole until the step ends.
    if (layout.zeroStage >= 2 && layout.pp == 1) {
        return layout.zeroStage == 3
                   ? count * exposed(2 * share + reduce, passSeconds)
                   : count * exposed(reduce, 2 * passSeconds / 3) + exposed(share, passSeconds / 3);
    }
    if (layout.zeroStage == 0) {
        return m_options.gradientOverlap ? exposed(2 * reduce, 2 * passSeconds / 3) : 2 * reduce;
    }
    return (m_options.gradientOverlap ? exposed(reduce, 2 * passSeconds / 3) : reduce) +
           (m_options.commOverlap || layout.zeroStage == 3 ? exposed(share, passSeconds / 3)
                                                           : share);
}

double CostModel::optimizerTime(const Layout& layout, const StageParameters& holding) const {
    const double updated = layout.zeroStage > 0 ? holding.shard() : holding.trained();
    if (m_options.optimizerOffload) {
        return updated * (1 / hostOptimizerRate + (2 + m_gradientBytes) / m_hostRate);
    }
    // Muon runs five Newton–Schulz rounds of three GEMMs, on matrices about as wide as the model.
    const double orthogonalising =
        m_optimizer == Optimizer::Muon ? 25 * updated * m_sizes.hidden / m_wideRate : 0;
    return orthogonalising +
           m_stack.optimizer * updated * (m_stateBytes + 2 + m_gradientBytes) / m_memoryRate;
}

StepTime CostModel::stepTime(const Layout& layout) const {
    if (const TrainerModel* trainer = trainerFor(layout)) {
        return trainer->stepTime(layout);
    }
    const Passes layer = layerPasses(layout);
    const Passes head = headPasses(layout);
    const double perLayer = layer.time.total();
    const double perHead = head.time.total();
    const int lastLayers = layersOf(layout, layout.pp - 1);
    const int mostLayers =
        layout.pp > 1 ? std::max(layersOf(layout, 0), layersOf(layout, 1)) : lastLayers;
    const bool lastIsSlowest = lastLayers * perLayer + perHead >= mostLayers * perLayer;
    const int layers = lastIsSlowest ? lastLayers : mostLayers;
    const double slowest = layers * perLayer + (lastIsSlowest ? perHead : 0);
    const double count = microBatches(layout);

    StepTime time;
    addScaled(time, layer.time, count * layers);
    addScaled(time, head.time, lastIsSlowest ? count : 0);
    if (layout.pp > 1) {
        const double rate = m_gpus > m_domain ? m_networkRate : rateOf({2, 2});
        const double send =
            2 * m_sizes.hidden * timedTokensOf(layout) / layout.tp / rate + m_shared.networkLatency;
        const double sends = 2 * layout.vp * send;
        time.pipeline =
            count * (layout.vp > 1 && m_options.commOverlap ? exposed(sends, slowest) : sends);
        time.bubble = (m_sizes.layers * perLayer + perHead - slowest) / layout.vp +
                      2 * (layout.pp - 1) * send;
    }
    const StageParameters holding =
        stageParameters(layout, layersOf(layout, 0), true, layout.pp == 1);
    time.dataParallel = dataParallelTime(layout, holding, slowest);
    if (m_isTied && layout.pp > 1 && !m_isLora) {
        time.pipeline +=
            2 * gather(m_gradientBytes * holding.ends, {2, m_gpus > m_domain ? 1.0 : 2.0});
    }
    time.optimizer = optimizerTime(layout, holding);
    return time;
}

} // namespace loadline::training
