#include "engine/training/cost_model.h"

namespace loadline::training {

/// Returns the activation bytes that a layer saves for a micro batch, if nothing but attention
/// scores is recomputed.
double CostModel::savedByLayer(const Layout& layout) const {
    const double tokens = tokensOf(layout);
    const double split = tokens / layout.tp;
    const double routed =
        m_sizes.dispatched * (2 + m_shared.dispatchBytes) + 3 * m_sizes.visited / m_sizes.hidden;
    const double perToken = m_sizes.savedSplit + m_shared.dispatchBytes * m_sizes.dispatched +
                            (imbalanceOf(layout) - 1) * routed -
                            (m_traits.isStrict ? m_sizes.savedInputs * (1 - m_inputBytes / 2) : 0);
    const double fused =
        m_sizes.savedWhole * (layout.sequenceParallel ? split : tokens) + perToken * split;
    const double scores = layout.recompute == Recompute::Selective
                              ? 0
                              : (m_options.dropout ? 5 : 4) * m_sizes.scores * split;
    return fused * m_stack.activations * (m_isEager ? m_shared.eagerActivations : 1) + scores;
}

void CostModel::addState(const Layout& layout, const StageParameters& holding,
                         StageMemory& memory) const {
    const int zero = holding.denseShards > 1 || holding.expertShards > 1 ? layout.zeroStage : 0;
    const double whole = holding.trained();
    const double shard = holding.shard();
    const double frozen =
        m_isLora ? 2 * holding.ends + m_frozenBytes * (holding.all - holding.ends) : 0;
    const double layerParameters = (holding.all - holding.ends) / std::max(1, memory.layers);
    const bool hasMaster = m_stateBytes >= 8;
    // Without a permanent gradient buffer, the only weights are the FP32 ones, and gradients are
    // FP32 too.
    const bool isNative = !m_traits.keepsGradients && hasMaster && !m_options.optimizerOffload;
    const double weightBytes = isNative ? 4 : 2;
    const double gradientBytes = isNative ? 4 : m_gradientBytes;
    memory.weights = zero == 3 ? weightBytes * shard + frozen / holding.denseShards
                               : weightBytes * whole + frozen;
    memory.gradients = gradientBytes * (zero >= 2 ? shard : whole);
    memory.optimizer = m_options.optimizerOffload
                           ? 0
                           : (m_stateBytes - (isNative ? 4 : 0)) * (zero > 0 ? shard : whole);
    if (m_options.optimizerOffload && layout.zeroStage >= 2) {
        // Each gradient leaves for the host once it is whole.
        memory.gradients =
            std::min(memory.gradients, gradientBytes * (layerParameters + holding.ends / 2));
    }
    if (zero == 2 && isNative) {
        // FSDP's form of stage 2 shards everything, and keeps the gathered weights for a whole
        // step.
        memory.weights = weightBytes * shard + 2 * whole + frozen;
    }
    if (m_inputBytes < 2 && zero < 3) {
        memory.weights += m_inputBytes * (holding.all - holding.ends);
    }
    memory.buffers = stateBuffers(layout, holding, zero, layerParameters);
}

/// Returns the bytes that are gathered, reduced or unpacked at one time, at the ZeRO stage in
/// effect.
double CostModel::stateBuffers(const Layout& layout, const StageParameters& holding, int zero,
                               double layerParameters) const {
    const double whole = holding.trained();
    const double gradientBytes = m_isLora ? 0 : m_gradientBytes;
    double bytes = 0;
    if (zero == 3 && layout.pp > 1) {
        bytes = (2 + gradientBytes) * holding.all;
    } else if (zero >= 2) {
        bytes = (zero == 3 ? 2 * (2 * layerParameters + holding.ends) : 0) +
                gradientBytes * layerParameters;
    } else if (m_frozenBytes < 2) {
        bytes = layerParameters;
    }
    if (zero == 1 || zero == 2) {
        bytes += m_stack.buffers * whole;
    }
    if (m_traits.keepsGradients && !m_traits.splitsModel && !m_options.optimizerOffload) {
        // This adds DeepSpeed's two buckets, and the FP32 copy of the gradients for the step.
        bytes += zero > 0 ? 4 * std::min(whole, 5e8) + 4 * holding.shard() : 4 * whole;
    }
    return bytes;
}

StageMemory CostModel::memory(const Layout& layout, int stage) const {
    if (const TrainerModel* trainer = trainerFor(layout)) {
        return trainer->memory(layout);
    }
    const bool isLast = stage == layout.pp - 1;
    StageMemory memory{layersOf(layout, stage)};
    const StageParameters holding = stageParameters(layout, memory.layers, stage == 0, isLast);
    addState(layout, holding, memory);

    const int count = microBatches(layout);
    // A forward pass that overlaps a backward one starts a chunk earlier.
    const double ahead = m_speedups.overlapsDispatch(layout) ? 2 : 1;
    const double inFlight =
        layout.vp > 1
            ? std::min(2.0 * (layout.pp - stage - 1) + (layout.vp - 1.0) * layout.pp + ahead,
                       1.0 * count * layout.vp) /
                  layout.vp
            : std::min(layout.pp - stage, count);
    const double tokens = tokensOf(layout);
    const double layer = savedByLayer(layout);
    const double input = 2 * m_sizes.hidden * tokens / (layout.sequenceParallel ? layout.tp : 1);
    double kept = layer;
    if (layout.recompute >= Recompute::SelectiveOp) {
        kept = layout.recompute == Recompute::Full
                   ? input
                   : m_shared.keptByOperators * layer / (m_isEager ? m_shared.eagerActivations : 1);
    }
    const double held = inFlight * memory.layers;
    memory.activations = kept * (m_options.activationOffload ? std::min(2.0, held) : held);
    memory.logits = isLast ? m_heads * m_logitBytes * tokens * m_sizes.vocabulary / layout.tp : 0;
    // The logits are freed before a layer is recomputed.
    if (const double working = layout.recompute >= Recompute::SelectiveOp ? layer : 0;
        working > memory.logits) {
        memory.activations += working;
        memory.logits = 0;
    }

    const bool staysEmpty = m_options.optimizerInBackward && count == 1;
    if (!staysEmpty && (m_traits.keepsGradients || count > 1)) {
        return memory;
    }
    // Gradients grow as activations are freed, so the peak is at one end of the backward pass.
    StageMemory atEnd = memory;
    atEnd.activations = layer;
    atEnd.logits = 0;
    memory.gradients = m_isLora ? 0 : std::min(memory.gradients, 4 * holding.ends);
    return !staysEmpty && atEnd.allocated() > memory.allocated() ? atEnd : memory;
}

HostMemory CostModel::hostMemory(const Layout& layout) const {
    if (const TrainerModel* trainer = trainerFor(layout)) {
        return trainer->hostMemory(layout);
    }
    const double ranks = std::min(m_gpus, m_domain);
    const int layers = layersOf(layout, 0);
    HostMemory host{ranks * processBytes};
    if (m_options.optimizerOffload) {
        const StageParameters holding = stageParameters(layout, layers, true, layout.pp == 1);
        host.optimizer = ranks * (m_stateBytes + 4) *
                         (layout.zeroStage > 0 ? holding.shard() : holding.trained());
    }
    if (m_options.activationOffload) {
        host.activations =
            ranks * layers *
            (layout.recompute == Recompute::Full ? 2 * m_sizes.hidden * tokensOf(layout)
                                                 : savedByLayer(layout));
    }
    return host;
}

StageMemory CostModel::fullestStage(const Layout& layout) const {
    // Later middle stages have no more layers than the second, and fewer micro batches in flight.
    StageMemory fullest = memory(layout, layout.pp - 1);
    for (int stage = 0; stage < std::min(2, layout.pp - 1); ++stage) {
        fullest = std::ranges::max(fullest, memory(layout, stage), {}, &StageMemory::allocated);
    }
    return fullest;
}

} // namespace loadline::training
