#include "engine/training/trainer_model.h"

#include <numbers>

namespace loadline::training {
namespace {

/// A recomputed layer launches its forward kernels twice, behind checkpointing's own hooks.
constexpr double recomputedLaunches = 1.5;
/// A fused optimizer reads and writes its state once.
constexpr double fusedOptimizerTraffic = 2.5;
/// LLM.int8() splits off outliers in each product. No run checks its cost.
constexpr double int8Traffic = 25;
constexpr double hopSeconds = 1e-5;

/// Returns the share of the layer's products that the backward pass works out again.
double repeatedShare(Recompute recompute) {
    return std::array{0.0, 0.0, 0.5, 1.0}.at(static_cast<std::size_t>(recompute));
}

/// Returns the mean of the largest of so many standard normal draws, to about 3% up to 64.
double expectedLargest(int draws) {
    return std::numbers::inv_sqrtpi * std::pow(std::log2(draws), 0.83);
}

} // namespace

/// Returns the bytes that a layer's element-wise kernels move for a token, in both passes.
double TrainerModel::elementwiseBytes(const Layout& layout) const {
    const Sizes& s = m_sizes;
    const TrainerConstants& own = m_constants;
    // An eager norm is six kernels on FP32 values and twice as many backwards. Two residual sums
    // come with the two norms.
    const double layer = (m_kernels.norm ? 48 : 274) * s.hidden +
                         (m_kernels.rope ? 8 : 45) * (s.queries + s.keysAndValues / 2) +
                         (m_kernels.swiglu ? 16 : 28) * s.mlpWidth + 40 * s.dispatched;
    // An FP32 adapter casts its input up and, under autocast, down again.
    const bool isWide = precisionOf(layout).weight > 2;
    const double adapters = ((m_tuning.loraDropout > 0 ? 54 : 36) * s.adapterInputs +
                             (isWide && !m_tuning.autocast ? 40 : 20) * s.adapted) *
                            (isWide ? 1 : 0.6) * (m_kernels.lora ? own.fusedAdapters : 1);
    // Each matrix casts its FP32 input down and its output up.
    const double casts =
        upcasts(layout) ? 30 * (5 * s.hidden + 2 * s.queries + s.keysAndValues + 3 * s.mlpWidth)
                        : 0;
    return own.traffic * layer + own.adapterTraffic * adapters + own.upcastTraffic * casts;
}

StepTime TrainerModel::layerTime(const Layout& layout, const Lengths::MicroBatch& lengths) const {
    const Sizes& s = m_sizes;
    const TrainerConstants& own = m_constants;
    const double tokens = sequencesOf(layout) * lengths.mean;
    // DPO's reference model takes one more forward pass.
    const double reference = m_sequencesPerExample - 1;
    const double again = repeatedShare(layout.recompute) + reference;
    const double products = (m_isLora ? 2 : 3) + again;
    const auto slowed = [&](double rows) { return 1 + own.halfWidth * (1 / s.hidden + 1 / rows); };
    double multiplied = s.dense * slowed(tokens);
    double adapters = s.denseAdapters;
    if (s.experts > 0) {
        multiplied += s.visited * slowed(tokens * s.visited / s.experts);
        adapters += s.expertAdapters * s.visited / s.experts;
    }
    StepTime layer;
    layer.matrix = 2 * tokens * (products * multiplied + (3 + again) * adapters) / m_layerRate +
                   products * 2 * (s.dense + s.experts) / m_memoryRate;
    layer.dequantising = (2 + again) * m_quantised / m_memoryRate *
                         std::array{own.nf4Traffic, own.gptqTraffic, int8Traffic}.at(
                             static_cast<std::size_t>(m_tuning.quantization));
    const bool attendsAgain = layout.recompute == Recompute::Full ||
                              (layout.recompute != Recompute::None && s.scores > 0);
    layer.attention = ((attendsAgain ? 4 : 3) + reference) * tokens *
                      (lengths.attention * s.attentionFlops / m_attentionRate +
                       lengths.mean / m_cutOff * s.scores * m_scoreTraffic / 3 / m_memoryRate);
    layer.elementwise = (1 + (std::ceil(again - reference) + reference) / 3) * tokens *
                        elementwiseBytes(layout) / m_elementwiseRate;
    if (offloadsActivations(layout)) {
        const double seconds = 2 * tokens * activationsOf(layout).kept / m_copyRate;
        layer.offload = softMax(seconds, layer.computing()) - layer.computing();
    }
    return layer;
}

/// Adds the time for which the GPU has nothing to do, as the host cannot launch its kernels fast
/// enough.
void TrainerModel::addHost(const Layout& layout, StepTime& layer) const {
    const TrainerConstants& own = m_constants;
    const int zero = zeroOf(layout);
    const double passes = (layout.recompute >= Recompute::SelectiveOp ? recomputedLaunches : 1) +
                          (m_sequencesPerExample - 1) / 3.0;
    const double modules = 1 + own.adapterHost * m_sizes.adapters;
    // FSDP 1 makes a unit of each of an adapter's two matrices, unless a kernel fuses them.
    const double units =
        zero >= 2 && !m_isDeepSpeed
            ? 1 + (wrapsAdapters(layout) && !m_kernels.lora ? 2 * m_sizes.adapters : 0)
            : 0;
    const double launching =
        passes * m_launches * own.host * (modules + (m_isQuantised ? own.quantisedHost : 0)) +
        own.unitHost * units + (m_isDeepSpeed && zero == 3 ? own.zeroHost * modules : 0);
    const double busy = layer.total();
    layer.host = softMax(busy, launching) - busy + own.unitStall * units;
    if (m_tuning.expertKernel == ExpertKernel::Loop) {
        // The loop waits for the GPU to tell it each expert's tokens.
        layer.host += passes * m_sizes.expertShare * m_experts * own.expertHost;
    }
}

/// Returns the seconds of a step's all-gathers or reduce-scatters of `bytes` in all.
double TrainerModel::gather(double bytes, int ranks) const {
    return (1 - 1.0 / ranks) * bytes / m_linkRate + m_sizes.layers * (ranks - 1) * hopSeconds;
}

double TrainerModel::exposed(double seconds, double beside) const {
    const double unhidden = std::min(1.0, m_constants.unhidden) * seconds;
    return seconds > 0 ? unhidden + softMax(seconds - unhidden, beside) - beside : 0;
}

void TrainerModel::addCollectives(const Layout& layout, double passes, StepTime& step) const {
    const int zero = zeroOf(layout);
    const double count = microBatches(layout);
    const double backward = 2 * passes / 3;
    const double narrow = gather(2 * m_trained, layout.dp);
    const double reductions = defersReduction(layout) ? 1 : count;
    if (zero == 3) {
        const double bytes =
            (1 + m_sequencesPerExample) * (m_sizes.layers * m_layerBytes + m_endBytes);
        const double sharing = gather(bytes, layout.dp) + narrow * reductions / count;
        const double fetching = offloadsWeights(layout) ? bytes / layout.dp / m_copyRate : 0;
        step.dataParallel = count * exposed(sharing, passes);
        step.offload += count * exposed(sharing + fetching, passes) - step.dataParallel;
    } else if (zero == 2) {
        step.dataParallel = reductions * exposed(narrow, backward) + narrow;
    } else {
        // DDP reduces only in a step's last backward pass.
        step.dataParallel =
            exposed(gather(2 * precisionOf(layout).gradient * m_trained, layout.dp), backward) +
            (zero == 1 ? narrow : 0);
    }
}

void TrainerModel::addOptimizer(const Layout& layout, StepTime& step) const {
    const double updated = m_trained / (zeroOf(layout) > 0 ? layout.dp : 1);
    if (m_options.optimizerOffload) {
        // The ranks of a node share its cores.
        step.optimizer = updated * std::min(layout.dp, m_domain) / m_constants.hostOptimizerRate;
        step.offload +=
            2 * updated * (1 + (zeroOf(layout) >= 2 ? microBatches(layout) : 1)) / m_copyRate;
        return;
    }
    const Precision each = precisionOf(layout);
    const bool isFused = m_tuning.fusedOptimizer || m_optimizer == Optimizer::Adam8Bit;
    step.optimizer = (isFused ? fusedOptimizerTraffic : m_constants.optimizerTraffic) * updated *
                     (each.weight + each.gradient + each.state) / m_memoryRate;
    if (m_optimizer == Optimizer::Muon) {
        // It runs five Newton–Schulz rounds of three GEMMs, on matrices about as wide as the model.
        step.optimizer += 25 * updated * m_sizes.hidden / m_wideRate;
    }
}

StepTime TrainerModel::stepTime(const Layout& layout) const {
    const Lengths::MicroBatch lengths = m_lengths.of(sequencesOf(layout));
    const double tokens = sequencesOf(layout) * lengths.mean;
    const double count = microBatches(layout);
    // Sharded ranks meet at every layer, and others only once a step.
    const double waiting = m_constants.waiting * lengths.spread * expectedLargest(layout.dp) /
                           (zeroOf(layout) >= 2 ? 1 : std::sqrt(count));
    StepTime layer = layerTime(layout, lengths);
    layer.longestRank = waiting * (layer.computing() - layer.dequantising);
    addHost(layout, layer);

    StepTime step;
    for (const auto part :
         {&StepTime::matrix, &StepTime::attention, &StepTime::elementwise, &StepTime::dequantising,
          &StepTime::host, &StepTime::offload, &StepTime::longestRank}) {
        step.*part = count * m_sizes.layers * layer.*part;
    }
    const bool isFused = m_tuning.fusedLinearLoss || m_options.fusedLoss || m_kernels.crossEntropy;
    const double head = count * 2 * tokens * m_head / m_wideRate *
                        ((m_trainedEnds > 0 ? 2 : 1) + m_sequencesPerExample);
    const double loss = count * m_constants.logitTraffic * (isFused ? 4 : 14) * tokens *
                        m_sizes.vocabulary / m_memoryRate;
    step.matrix += head;
    step.elementwise += loss;
    step.longestRank += waiting * (head + loss);
    addCollectives(layout, step.total() / count, step);
    addOptimizer(layout, step);
    return step;
}

} // namespace loadline::training
