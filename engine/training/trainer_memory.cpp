#include "engine/core/numbers.h"
#include "engine/training/trainer_model.h"
#include "engine/training/trainers.h"

namespace loadline::training {
namespace {

/// The workspaces of cuBLAS, the rotary tables and the like.
constexpr double workspaceBytes = 1e8;
/// FP32 hidden states widen about half of what a layer saves.
constexpr double upcastSaved = 1.6;
/// DPO holds the policy's logits and their softmax while it scores the reference.
constexpr double dpoLogits = 1.4;

} // namespace

double TrainerModel::savedBytes(const Layout& layout) const {
    const Sizes& s = m_sizes;
    // An eager norm saves its input in FP32 and, to train its weight, its 16-bit result.
    const double eagerNorm = m_isLora ? 4 : 6;
    const double norms = 2 * (m_kernels.norm ? 2 : eagerNorm) * s.hidden;
    // A frozen matrix saves no input, but each adapter saves a copy of its own.
    const bool hasWideAdapters = precisionOf(layout).weight > 2 && !m_tuning.autocast;
    const double copies = ((hasWideAdapters ? 4 : 2) + (m_tuning.loraDropout > 0 ? 1 : 0)) *
                          s.adapterInputs * (m_kernels.lora ? 0.5 : 1);
    const double inputs = m_isLora ? copies : 4 * s.hidden + 2 * s.mlpWidth;
    return m_constants.saved * (upcasts(layout) ? upcastSaved : 1) *
           (norms + inputs + s.savedByAttention + (m_kernels.swiglu ? 4 : 6) * s.mlpWidth +
            4 * s.dispatched);
}

double TrainerModel::logitBytes() const {
    if (m_tuning.fusedLinearLoss) {
        return 0;
    }
    if (m_options.fusedLoss || m_options.chunkedLoss) {
        return m_options.fusedLoss ? 2 : 4;
    }
    // A cross-entropy kernel does without one of the FP32 copies.
    return std::max(2.0, m_constants.logits - (m_kernels.crossEntropy ? 4 : 0));
}

TrainerModel::Activations TrainerModel::activationsOf(const Layout& layout) const {
    const Sizes& s = m_sizes;
    const double saved = savedBytes(layout);
    const double scores = 6 * s.scores;
    const double input = (upcasts(layout) ? 4 : 2) * s.hidden;
    // A loop differentiates one expert at a time.
    const double width = m_tuning.expertKernel == ExpertKernel::Loop
                             ? std::min(s.mlpWidth, s.widestMatrix / s.hidden)
                             : s.mlpWidth;
    Activations token{.working = m_constants.working * ((m_kernels.swiglu ? 4 : 8) * width +
                                                        8 * s.hidden + 4 * s.scores)};
    const bool savesMore = m_isQuantised && m_trainer == Trainer::LitGpt;
    const double whole = saved * (savesMore ? m_constants.quantisedSaved : 1);
    switch (layout.recompute) {
    case Recompute::None:
        token.kept = whole + scores;
        break;
    case Recompute::Selective:
        token.kept = whole;
        token.working += scores;
        break;
    case Recompute::SelectiveOp:
    case Recompute::Full:
        token.kept = layout.recompute == Recompute::Full ? input : m_keptByOperators * saved;
        token.working += saved + scores;
        break;
    }
    token.logits = s.vocabulary * logitBytes() * (m_sequencesPerExample > 1 ? dpoLogits : 1);
    return token;
}

/// Returns the bytes that are gathered, reduced or unpacked at one time.
double TrainerModel::buffersOf(const Layout& layout) const {
    const int zero = zeroOf(layout);
    const double allBytes = m_sizes.layers * m_layerBytes + m_endBytes;
    double bytes = workspaceBytes + (m_isQuantised ? 2 * m_sizes.widestMatrix : 0);
    if (m_isDeepSpeed) {
        bytes += zero >= 2 ? std::min(m_constants.buckets, 4 * m_trained) : 0;
        // A gradient that is larger than a bucket is reduced whole.
        bytes += zero == 2 && m_trainedEnds > 0 ? 2 * m_head : 0;
        // ZeRO-3 gathers module by module, so a module that is larger than its budget is whole.
        return bytes +
               (zero == 3
                    ? std::min(std::max(m_constants.gathered, m_layerBytes), allBytes) + 2 * m_head
                    : 0);
    }
    if (zero >= 2) {
        // FSDP keeps its root gathered, and its stage 2 every layer.
        return bytes + (zero == 3 ? 2 * m_layerBytes + m_endBytes : allBytes) +
               (m_isLora ? 0 : m_layerBytes);
    }
    // DDP's buckets are a second copy of the gradients.
    return bytes +
           (layout.dp > 1 && !wrapsAdapters(layout) ? precisionOf(layout).gradient * m_trained : 0);
}

/// Returns what a GPU holds between two micro batches.
StageMemory TrainerModel::stateOf(const Layout& layout) const {
    const int zero = zeroOf(layout);
    const auto shards = [&](int stage) { return zero >= stage ? 1.0 * layout.dp : 1; };
    const Precision each = precisionOf(layout);
    // PEFT leaves its copies of the embedding and the head in 16 bits.
    const bool hasNarrowEnds = m_isLora && each.weight > 2 && m_trainer != Trainer::LlamaFactory;
    const double trained = m_trained - (hasNarrowEnds ? m_trainedEnds / 2 : 0);
    StageMemory state{.layers = m_sizes.layers,
                      .weights =
                          (m_frozenBytes + each.weight * trained) / shards(m_isDeepSpeed ? 3 : 2),
                      .gradients = each.gradient * trained / shards(2),
                      .optimizer = each.state * trained / shards(1),
                      .buffers = buffersOf(layout)};
    if (m_options.optimizerOffload) {
        state.optimizer = 0;
    }
    if ((m_options.optimizerOffload && zero >= 2) ||
        (m_options.optimizerInBackward && microBatches(layout) == 1)) {
        // Each gradient is gone once it is whole.
        state.gradients = std::min(state.gradients, m_layerBytes);
    }
    if (defersReduction(layout)) {
        state.gradients = std::max(state.gradients, 2 * m_trained);
    }
    if (offloadsWeights(layout)) {
        state.weights = 0;
    }
    return state;
}

StageMemory TrainerModel::atOptimizerStep(const Layout& layout, StageMemory state) const {
    if (m_isDeepSpeed) {
        // DeepSpeed steps on an FP32 copy of its share of the gradients. Below stage 3, it first
        // joins them into one tensor.
        const double copies =
            (layout.zeroStage < 3 ? 6 : 4) * m_trained / (layout.zeroStage > 0 ? layout.dp : 1);
        state.optimizer += m_options.optimizerOffload ? 0 : copies;
        return state;
    }
    if (defersReduction(layout)) {
        state.gradients = precisionOf(layout).gradient * m_trained / layout.dp;
    }
    state.buffers = zeroOf(layout) >= 2 ? workspaceBytes : state.buffers;
    const bool hasTemporary = !m_tuning.fusedOptimizer && !m_options.optimizerInBackward &&
                              m_optimizer <= Optimizer::AdamBf16;
    // It is as large as one of Adam's two moments.
    state.optimizer *= hasTemporary ? 1.5 : 1;
    return state;
}

double TrainerModel::cacheOf(const StageMemory& state, const Activations& token, double tokens,
                             double kept) const {
    const TrainerConstants& own = m_constants;
    const double transient = tokens * std::max(token.logits, token.working);
    double cache = own.leastCache + own.activationCache * transient +
                   own.stateCache * (kept + state.optimizer + state.gradients + state.buffers);
    if (m_lengths.vary() && !hasExpandableSegments(m_trainer)) {
        // The blocks of each longest micro batch so far are too small for the next.
        const double large = transient + tokens * 2 * m_sizes.hidden * m_sizes.layers;
        cache +=
            own.varyingCache * bytesPerGib * std::pow(large / bytesPerGib, own.varyingExponent);
    }
    return cache;
}

StageMemory TrainerModel::memory(const Layout& layout) const {
    const int sequences = sequencesOf(layout);
    const double tokens = sequences * m_lengths.of(sequences).longest;
    const Activations token = activationsOf(layout);
    const StageMemory state = stateOf(layout);
    const double layers =
        offloadsActivations(layout) ? std::min(2, m_sizes.layers) : m_sizes.layers;
    const double kept = tokens * token.kept * layers;
    // The first micro batch of a step finds no gradients, unless DeepSpeed keeps their buffer.
    const bool accumulates = microBatches(layout) > 1 || m_isDeepSpeed;
    const double headGradient = m_trainedEnds > 0 ? 2 * m_head : 0;

    const double checkpoints = layout.recompute == Recompute::Full ? kept : 0;

    StageMemory atLoss = state;
    atLoss.checkpoints = checkpoints;
    atLoss.gradients = accumulates ? state.gradients : 0;
    atLoss.activations = kept + tokens * 6 * m_sizes.hidden;
    atLoss.logits = tokens * token.logits;
    atLoss.buffers += m_tuning.fusedLinearLoss ? headGradient : 0;
    if (m_tuning.autocast && zeroOf(layout) < 2 && !m_isLora && precisionOf(layout).weight > 2) {
        // Autocast keeps a 16-bit copy of each trained weight until the forward pass ends.
        atLoss.buffers += 2 * m_trained;
    }

    StageMemory atLastLayer = state;
    atLastLayer.gradients = std::max(atLoss.gradients, std::min(state.gradients, headGradient));
    atLastLayer.checkpoints = checkpoints;
    atLastLayer.activations = kept + tokens * token.working;

    StageMemory atFirstLayer = state;
    atFirstLayer.activations = tokens * (token.kept + token.working);
    atFirstLayer.buffers += microBatches(layout) > 1 ? headGradient : 0;
    if (wrapsAdapters(layout) && zeroOf(layout) >= 2 && layout.recompute == Recompute::Full) {
        // Around frozen layers, FSDP 1 holds each layer's input and its gradient to the end.
        atFirstLayer.checkpoints = 2 * kept;
        atFirstLayer.activations += atFirstLayer.checkpoints;
    }

    StageMemory peak =
        std::ranges::max({atLoss, atLastLayer, atFirstLayer, atOptimizerStep(layout, state)}, {},
                         &StageMemory::allocated);
    peak.cached = cacheOf(state, token, tokens, kept);
    return peak;
}

HostMemory TrainerModel::hostMemory(const Layout& layout) const {
    const double ranks = std::min(layout.dp, m_domain);
    const Precision each = precisionOf(layout);
    HostMemory host{ranks * processBytes};
    if (offloadsWeights(layout)) {
        host.weights = ranks / layout.dp * (m_frozenBytes + each.weight * m_trained);
    }
    if (m_options.optimizerOffload) {
        const double gradient = m_isDeepSpeed && !m_tuning.bf16MasterWeights ? 4 : each.gradient;
        host.optimizer =
            ranks / (zeroOf(layout) > 0 ? layout.dp : 1) * (each.state + gradient) * m_trained;
    }
    if (offloadsActivations(layout)) {
        const int sequences = sequencesOf(layout);
        host.activations = ranks * sequences * m_lengths.of(sequences).longest * m_sizes.layers *
                           activationsOf(layout).kept;
    }
    return host;
}

} // namespace loadline::training
