#pragma once

#include "engine/training/constants.h"
#include "engine/training/costs.h"
#include "engine/training/lengths.h"
#include "engine/training/sizes.h"

namespace loadline::training {

/// Costs data-parallel training of Transformers' models, under DDP, FSDP or DeepSpeed. Their layers
/// are many small kernels, whose bytes are counted here one by one.
class TrainerModel {
public:
    /// The allocator needs this share beyond what is allocated, even after it has freed its cache.
    static constexpr double fragmentation = 0.03;

    /// As far as `stack` departs from its priors, it scales the like constants of `shared.trainer`.
    TrainerModel(const Setup& setup, const Sizes& sizes, const SharedConstants& shared,
                 const StackConstants& stack);

    StepTime stepTime(const Layout& layout) const;
    /// Returns the memory at the fullest moment of a step.
    StageMemory memory(const Layout& layout) const;
    HostMemory hostMemory(const Layout& layout) const;

private:
    /// The bytes of a trained parameter.
    struct Precision {
        double weight = 2;
        double gradient = 2;
        double state = 4;
    };
    /// The activation bytes of a token.
    struct Activations {
        /// What each layer keeps for the backward pass.
        double kept = 0;
        /// What the layer that is being differentiated adds.
        double working = 0;
        double logits = 0;
    };

    void setRates(const Setup& setup, const SharedConstants& shared, const StackConstants& stack);
    void countWeights(const Setup& setup);

    /// Returns the ZeRO stage in effect.
    int zeroOf(const Layout& layout) const {
        return m_isDeepSpeed || layout.dp > 1 || m_tuning.parameterOffload ? layout.zeroStage : 0;
    }
    bool offloadsWeights(const Layout& layout) const {
        return m_tuning.parameterOffload && layout.zeroStage == 3;
    }
    /// Unsloth offloads only the inputs of recomputed layers.
    bool offloadsActivations(const Layout& layout) const {
        return m_options.activationOffload &&
               (m_trainer != Trainer::Unsloth || layout.recompute == Recompute::Full);
    }
    /// Accelerate and DeepSpeed cast the model back to 16 bits when they wrap it.
    bool upcasts(const Layout& layout) const {
        return m_tuning.kbitUpcast && m_isQuantised && !m_isDeepSpeed && zeroOf(layout) < 2;
    }
    bool wrapsAdapters(const Layout& layout) const {
        return m_isLora && !m_isDeepSpeed && m_tuning.sharding == Sharding::Fsdp1 && layout.dp > 1;
    }
    /// While it accumulates, the Trainer turns FSDP's reduction off, so every rank holds whole
    /// gradients.
    bool defersReduction(const Layout& layout) const {
        return !m_isDeepSpeed && zeroOf(layout) >= 2 && microBatches(layout) > 1;
    }
    int sequencesOf(const Layout& layout) const {
        return m_sequencesPerExample * layout.microBatch;
    }
    double microBatches(const Layout& layout) const {
        return 1.0 * m_batchSize / layout.dp / layout.microBatch;
    }
    Precision precisionOf(const Layout& layout) const;

    /// Returns the bytes that a layer saves for a token, without attention scores.
    double savedBytes(const Layout& layout) const;
    double logitBytes() const;
    Activations activationsOf(const Layout& layout) const;
    StageMemory stateOf(const Layout& layout) const;
    double buffersOf(const Layout& layout) const;
    StageMemory atOptimizerStep(const Layout& layout, StageMemory state) const;
    double cacheOf(const StageMemory& state, const Activations& token, double tokens,
                   double kept) const;

    double elementwiseBytes(const Layout& layout) const;
    StepTime layerTime(const Layout& layout, const Lengths::MicroBatch& lengths) const;
    void addHost(const Layout& layout, StepTime& layer) const;
    double gather(double bytes, int ranks) const;
    double exposed(double seconds, double beside) const;
    void addCollectives(const Layout& layout, double passes, StepTime& step) const;
    void addOptimizer(const Layout& layout, StepTime& step) const;

    Sizes m_sizes;
    Lengths m_lengths;
    TrainerConstants m_constants;
    Options m_options;
    Tuning m_tuning;
    FusedKernels m_kernels;
    std::optional<Trainer> m_trainer;
    Optimizer m_optimizer;
    bool m_hasFp32Gradients;
    bool m_isDeepSpeed;
    bool m_isLora;
    bool m_isQuantised;
    int m_sequencesPerExample;
    int m_batchSize;
    int m_cutOff;
    int m_domain;
    int m_experts;
    double m_keptByOperators;
    double m_scoreTraffic;
    /// The factor on the host's time for compilation and for grouped experts.
    double m_launches = 1;

    // These sizes count parameters.
    double m_head = 0;
    double m_parameters = 0;
    double m_trained = 0;
    /// The embedding and the head, if they are trained.
    double m_trainedEnds = 0;
    /// The weights of a layer that each pass dequantises.
    double m_quantised = 0;
    // These sizes are in bytes, as stored if frozen and otherwise in 16 bits.
    double m_layerBytes = 0;
    double m_endBytes = 0;
    /// The weights that are not trained, with those of DPO's reference model.
    double m_frozenBytes = 0;

    // These rates are in FLOP/s or bytes per second.
    double m_wideRate = 0;
    double m_layerRate = 0;
    double m_attentionRate = 0;
    double m_memoryRate = 0;
    double m_elementwiseRate = 0;
    double m_linkRate = 0;
    double m_copyRate = 0;
};

} // namespace loadline::training
