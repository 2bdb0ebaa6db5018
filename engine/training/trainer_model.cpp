#include "engine/training/trainer_model.h"

#include "engine/training/rates.h"

namespace loadline::training {
namespace {

TrainerConstants scaled(TrainerConstants constants, const StackConstants& stack) {
    using S = StackConstants;
    using T = TrainerConstants;
    static const S prior = priorOf(Framework::Transformers);
    for (const auto& [own, like] : {std::pair{&T::traffic, &S::traffic},
                                    {&T::adapterTraffic, &S::traffic},
                                    {&T::host, &S::host},
                                    {&T::zeroHost, &S::host},
                                    {&T::expertHost, &S::host},
                                    {&T::link, &S::link},
                                    {&T::pcie, &S::link},
                                    {&T::optimizerTraffic, &S::optimizer},
                                    {&T::saved, &S::activations},
                                    {&T::working, &S::activations},
                                    {&T::logits, &S::logits},
                                    {&T::buckets, &S::buffers},
                                    {&T::leastCache, &S::slack},
                                    {&T::activationCache, &S::slack},
                                    {&T::stateCache, &S::slack},
                                    {&T::varyingCache, &S::slack}}) {
        constants.*own *= stack.*like / prior.*like;
    }
    return constants;
}

/// Ada and the workstation Blackwells have an L2 cache of up to 128 MB beside slow GDDR memory.
bool hasLargeCache(const Gpu& gpu) {
    const double capability = gpu.computeCapability.value_or(0);
    // A GPU that states no capability is known by its ratio of arithmetic to bandwidth.
    constexpr double leastFlopsPerByte = 200;
    return gpu.computeCapability ? (capability > 8.85 && capability < 9) || capability >= 12
                                 : gpu.nvlinkGbPerS <= 0 && gpu.generation == Generation::Other &&
                                       1e3 * gpu.tflops16 / gpu.memoryGbPerS > leastFlopsPerByte;
}

double harmonicSum(double one, double other) {
    return 1 / (1 / one + 1 / other);
}

} // namespace

TrainerModel::TrainerModel(const Setup& setup, const Sizes& sizes, const SharedConstants& shared,
                           const StackConstants& stack)
    : m_sizes(sizes),
      m_lengths(setup.batch),
      m_constants(scaled(shared.trainer, stack)),
      m_options(setup.method.options),
      m_tuning(setup.method.tuning),
      m_kernels(parseFusedKernels(m_tuning.fusedKernels).value_or(FusedKernels())),
      m_trainer(setup.method.trainer),
      m_optimizer(setup.method.optimizer),
      m_hasFp32Gradients(setup.method.gradients == GradientType::Fp32),
      m_isDeepSpeed(setup.method.framework == Framework::DeepSpeed),
      m_isLora(setup.method.isLora()),
      m_isQuantised(setup.method.task == Task::Qlora),
      m_sequencesPerExample(setup.method.sequencesPerExample()),
      m_batchSize(setup.batch.size),
      m_cutOff(setup.batch.sequenceLength),
      m_domain(setup.domain()),
      m_experts(setup.model.shape.experts),
      m_keptByOperators(shared.keptByOperators),
      m_scoreTraffic(shared.scoreTraffic) {
    // The only way to chunk the loss of a Transformers model is to take the head into it. LitGPT
    // has models of its own.
    m_tuning.fusedLinearLoss =
        m_tuning.fusedLinearLoss || (m_options.chunkedLoss && m_trainer != Trainer::LitGpt);
    if (m_options.compile) {
        m_kernels = {true, true, true, true, m_kernels.lora};
        m_launches = shared.graphHost;
    }
    if (!setup.model.shape.gatedMlp) {
        // Such models have PyTorch's own LayerNorm and GELU, which are one kernel each.
        m_kernels.norm = m_kernels.rope = m_kernels.swiglu = true;
    }
    if (m_tuning.expertKernel == ExpertKernel::Grouped) {
        m_launches *= 1 + sizes.expertShare;
    }
    countWeights(setup);
    setRates(setup, shared, stack);
}

void TrainerModel::countWeights(const Setup& setup) {
    constexpr double fourBitBytes = 0.516;
    const double layer = m_sizes.dense + m_sizes.experts + m_sizes.carried;
    m_head = m_sizes.hidden * m_sizes.vocabulary;
    const bool isTied = setup.model.shape.tiedHead && m_trainer != Trainer::LitGpt;
    const double ends = (isTied ? 1 : 2) * m_head;
    m_parameters = m_sizes.layers * layer + ends;
    const double adapters = m_sizes.layers * (m_sizes.denseAdapters + m_sizes.expertAdapters);
    const double copiedEnds = m_tuning.trainableEmbeddings ? 2 * m_head : 0;
    m_trainedEnds = m_isLora ? copiedEnds : ends;
    m_trained = m_isLora ? adapters + m_trainedEnds : m_parameters;
    if (m_isQuantised) {
        // bitsandbytes replaces only linear modules, and grouped experts are none. Unsloth
        // quantises them itself.
        const bool leavesExperts = m_tuning.expertKernel == ExpertKernel::Grouped &&
                                   m_tuning.quantization != Quantization::Gptq4 &&
                                   m_trainer != Trainer::Unsloth;
        m_quantised = m_sizes.dense + (leavesExperts ? 0 : m_sizes.experts);
    }
    const double plainBytes = m_isLora && m_tuning.fp32Weights && !m_isDeepSpeed ? 4 : 2;
    m_layerBytes = plainBytes * (layer - m_quantised) +
                   (m_tuning.quantization == Quantization::Int8 ? 1 : fourBitBytes) * m_quantised;
    m_endBytes = plainBytes * ends;
    // With LoRA, DPO's reference is the model without its adapters.
    if (m_isLora || setup.method.objective == Objective::Dpo) {
        m_frozenBytes = m_sizes.layers * m_layerBytes + m_endBytes;
    }
}

void TrainerModel::setRates(const Setup& setup, const SharedConstants& shared,
                            const StackConstants& stack) {
    constexpr double attentionHalfLength = 300;
    const Gpu& gpu = setup.gpu;
    const TrainerConstants& own = m_constants;
    const double peak = 1e12 * gpu.tflops16 * powerLimitFactor(setup) *
                        (gpu.reachesMatrixRate ? 1 : powerFactor(gpu, shared.powerExponent));
    m_wideRate =
        (gpu.reachesMatrixRate ? peak : harmonicSum(peak, own.matrixCeiling)) / stack.matrix;
    // GeForce cards accumulate at half speed, so whatever else a GEMM does counts half as much.
    m_constants.halfWidth *= gpu.reachesMatrixRate ? 0.5 : 1;
    m_layerRate = m_wideRate * numericsFactor(setup.method.numerics, gpu, shared);
    const double length = attendedLength(setup.batch);
    // Unfused attention also computes the half that the causal mask drops.
    m_attentionRate =
        setup.method.attention == Attention::Unfused
            ? m_wideRate / 2
            : harmonicSum(peak, own.attentionCeiling) / stack.attention * length /
                  (length + attentionHalfLength) *
                  std::pow(std::min(1.0, setup.model.shape.headSize / 128.0), shared.narrowHeads) /
                  (m_options.deterministic ? shared.deterministicAttention : 1);
    m_memoryRate = 1e9 * gpu.memoryGbPerS;
    m_elementwiseRate = m_memoryRate / (hasLargeCache(gpu) ? own.largeCache : 1);

    const double local = std::min(setup.gpus, m_domain);
    // A faster slot comes with a host whose memory is faster too.
    constexpr double usualSlot = 32e9;
    // Boards for more GPUs than this have a second socket, with memory of its own.
    constexpr double gpusPerSocket = 4;
    const double throughHost = own.hostRate * std::max(1.0, pcieRateOf(setup) / usualSlot) /
                               std::min(local, gpusPerSocket);
    m_copyRate = std::min(hostCopyShare * pcieRateOf(setup), throughHost);
    if (setup.isOnPcie()) {
        const bool isDirect =
            setup.host.peerToPeer ? setup.host.peerToPeer == Switch::On : gpu.hasPeerToPeer;
        m_linkRate = own.pcie * pcieRateOf(setup);
        m_linkRate = isDirect ? m_linkRate : std::min(m_linkRate, throughHost);
    } else {
        // Without a switch, a GPU reaches each peer over a link of its own.
        m_linkRate = 1e9 * own.link * gpu.nvlinkGbPerS *
                     (gpu.hasMeshLinks && local > 1 ? (local - 1) / (m_domain - 1) : 1);
    }
    if (setup.gpus > m_domain) {
        m_linkRate =
            std::min(m_linkRate, local * stack.network * setup.fabric.networkGbitPerS * 1e9 / 8);
    }
}

TrainerModel::Precision TrainerModel::precisionOf(const Layout& layout) const {
    const double moments = std::array{8.0, 4.0, 2.0, 4.0}.at(static_cast<std::size_t>(m_optimizer));
    if (m_isDeepSpeed) {
        const double master = m_tuning.bf16MasterWeights ? 2 : 4;
        return {2, m_hasFp32Gradients ? 4.0 : 2.0,
                moments + (m_optimizer == Optimizer::AdamBf16 ? 0 : master)};
    }
    // Accelerate upcasts FSDP's shards for mixed precision, however the model was loaded.
    const bool isUpcast = m_trainer && m_tuning.autocast && zeroOf(layout) >= 2;
    if (m_optimizer == Optimizer::AdamBf16) {
        return isUpcast ? Precision{4, 4, 8} : Precision{2, m_hasFp32Gradients ? 4.0 : 2.0, 4};
    }
    // PEFT's adapters are FP32, and LLaMA-Factory upcasts all that it trains.
    const bool isWide = m_optimizer != Optimizer::Adam8Bit || m_isLora || isUpcast ||
                        (m_trainer == Trainer::LlamaFactory && m_tuning.autocast);
    return isWide ? Precision{4, 4, moments} : Precision{2, 2, moments};
}

} // namespace loadline::training
