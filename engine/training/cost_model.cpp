#include "engine/training/cost_model.h"

#include "engine/core/numbers.h"
#include "engine/training/layouts.h"
#include "engine/training/rates.h"

#include <cmath>

namespace loadline::training {
namespace {

// No run in the data checks these two.
constexpr double routingImbalance = 1.2;
/// NCCL over PCIe reaches about this share of the link, as GPUs share switches or go through the
/// host.
constexpr double pcieShare = 0.4;

} // namespace

CostModel::CostModel(const Setup& setup, const Sizes& sizes, const SharedConstants& shared,
                     const StackConstants& stack)
    : m_sizes(sizes),
      m_batch(setup.batch),
      m_lengths(setup.batch),
      m_options(setup.method.options),
      m_traits(traitsOf(setup.method.framework)),
      m_speedups(setup),
      m_shared(shared),
      m_stack(stack),
      m_optimizer(setup.method.optimizer),
      m_isLora(setup.method.isLora()),
      m_isTied(setup.model.shape.tiedHead),
      m_isEager(!m_traits.hasFusedKernels && !m_options.compile),
      m_gpus(setup.gpus),
      m_domain(setup.domain()),
      m_heads(1 + m_sizes.layers - setup.model.shape.layers),
      m_experts(setup.model.shape.experts),
      m_expertsPerToken(setup.model.shape.expertsPerToken),
      m_expertWidth(setup.model.shape.expertSize),
      m_imbalance(m_options.balancedRouting || m_options.padToCapacity ? 1 : routingImbalance),
      m_hasMeshLinks(setup.gpu.hasMeshLinks && !setup.isOnPcie()) {
    const Gpu& gpu = setup.gpu;
    const Method& method = setup.method;
    const auto generation = static_cast<std::size_t>(gpu.generation);
    const double matrixShare =
        std::array{shared.matrixOther, shared.matrixHopper, shared.matrixBlackwell}.at(generation);
    const double peak =
        1e12 * gpu.tflops16 * powerLimitFactor(setup) *
        (gpu.reachesMatrixRate ? 1 / matrixShare : powerFactor(gpu, shared.powerExponent));
    const double length = attendedLength(setup.batch);
    m_wideRate = peak * matrixShare / stack.matrix;
    m_layerRate = m_wideRate * numericsFactor(method.numerics, gpu, shared);
    // Unfused attention also computes the half that the causal mask drops.
    m_attentionRate =
        method.attention == Attention::Unfused
            ? m_wideRate / 2
            : peak *
                  std::array{shared.attentionOther, shared.attentionHopper,
                             shared.attentionBlackwell}
                      .at(generation) /
                  stack.attention *
                  (gpu.generation == Generation::Other || m_traits.isStrict
                       ? 1
                       : shared.olderAttention) *
                  length / (length + shared.attentionHalfLength) *
                  std::pow(std::min(1.0, setup.model.shape.headSize / 128.0), shared.narrowHeads) /
                  (m_options.deterministic ? shared.deterministicAttention : 1);
    m_shared.dispatchTraffic += setup.model.shape.mlpBias ? shared.biasTraffic : 0;
    m_memoryRate = 1e9 * gpu.memoryGbPerS;
    m_linkRate =
        setup.isOnPcie() ? pcieShare * pcieRateOf(setup) : 1e9 * stack.link * gpu.nvlinkGbPerS;
    m_networkRate = stack.network * setup.fabric.networkGbitPerS * 1e9 / 8;
    m_exchangeRate = shared.allToAllNetwork * setup.fabric.networkGbitPerS * 1e9 / 8;
    m_hostRate = hostCopyShare * pcieRateOf(setup);
    m_capacity = gpu.memoryGib * bytesPerGib;

    if (method.numerics >= Numerics::Fp8Current) {
        m_inputBytes = method.numerics == Numerics::Nvfp4 ? 0.5625 : 1;
    }
    m_frozenBytes = method.task == Task::Qlora ? 0.52 : 2;
    m_gradientBytes = method.gradients.value_or(m_traits.gradients) == GradientType::Fp32 ? 4 : 2;
    m_stateBytes = std::array{12.0, 4.0, 2.0, 8.0}.at(static_cast<std::size_t>(method.optimizer));
    m_logitBytes = m_options.fusedLoss
                       ? 2
                       : 2 + (stack.logits - 2) * (m_options.chunkedLoss ? shared.chunkedLoss : 1);
    if (method.tuning.fusedLinearLoss) {
        // Liger takes as many tokens at a time as keep their logits as small as the hidden states.
        m_logitBytes = 8 * m_sizes.hidden / m_sizes.vocabulary;
        m_options.fusedLoss = true;
    }
    if (method.runsTransformers()) {
        m_trainer.emplace(setup, m_sizes, shared, stack);
    }
    m_options.gradientOverlap =
        m_options.gradientOverlap || m_options.commOverlap || m_traits.overlapsGradients;
}

int CostModel::layersOf(const Layout& layout, int stage) const {
    int layers = m_sizes.layers;
    int stages = layout.pp;
    if (m_traits.balancesHead && stages > 1) {
        const double head = m_sizes.hidden * m_sizes.vocabulary / (m_sizes.dense + m_sizes.visited);
        const int last = floorToCount((layers + head) / stages - head + 0.5);
        if (stage == stages - 1) {
            return last;
        }
        layers -= last;
        --stages;
    }
    return layersOfPart(layers, stages, stage);
}

CostModel::StageParameters CostModel::stageParameters(const Layout& layout, int layers,
                                                      bool isFirst, bool isLast) const {
    const int matrices = isFirst && isLast && m_isTied ? 1 : (isFirst ? 1 : 0) + (isLast ? 1 : 0);
    const double perDense = 1.0 * layers / layout.tp;
    const double perExpert = 1.0 * layers / layout.ep / layout.etp;
    StageParameters holding{.ends = matrices * m_sizes.hidden * m_sizes.vocabulary / layout.tp};
    const double unrouted = holding.ends + perDense * (m_sizes.dense + m_sizes.carried);
    holding.all = unrouted + perExpert * m_sizes.experts;
    holding.dense = m_isLora ? perDense * m_sizes.denseAdapters : unrouted;
    holding.experts = perExpert * (m_isLora ? m_sizes.expertAdapters : m_sizes.experts);
    holding.denseShards = layout.dp * layout.cp;
    holding.expertShards = holding.denseShards * layout.tp / layout.ep / layout.etp;
    return holding;
}

} // namespace loadline::training
