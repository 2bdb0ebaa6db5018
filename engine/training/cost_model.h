#pragma once

#include "engine/training/frameworks.h"
#include "engine/training/speedups.h"
#include "engine/training/trainer_model.h"

namespace loadline::training {

/// Costs any layout of one setup, without allocating: a search calls it millions of times.
/// Layouts must keep the rules of `brokenRule`. Those that `TrainerModel` covers go to it.
class CostModel {
public:
    CostModel(const Setup& setup, const SharedConstants& shared, const StackConstants& stack)
        : CostModel(setup, sizesOf(setup), shared, stack) {}
    /// A fit costs the same setup many times, and works out its sizes once.
    CostModel(const Setup& setup, const Sizes& sizes, const SharedConstants& shared,
              const StackConstants& stack);

    StepTime stepTime(const Layout& layout) const;
    StageMemory memory(const Layout& layout, int stage) const;
    StageMemory fullestStage(const Layout& layout) const;
    double peakAllocated(const Layout& layout) const { return fullestStage(layout).allocated(); }
    /// Returns the bytes that the allocator must reserve for so many allocated ones.
    double reservedFor(double allocated) const {
        return allocated * (1 + (m_trainer ? TrainerModel::fragmentation : m_stack.slack));
    }
    /// Returns the bytes that the allocator holds, which on a GPU with room are more.
    double heldFor(const StageMemory& memory) const {
        const double allocated = memory.allocated();
        return std::max(reservedFor(allocated),
                        std::min(allocated + memory.cached, m_capacity - outsideBytes()));
    }
    HostMemory hostMemory(const Layout& layout) const;
    double outsideBytes() const { return outsideBytesFor(m_gpus); }
    /// Middle stages take the layers that are left over first.
    int layersOf(const Layout& layout, int stage) const;

private:
    /// GPUs that take part in one collective.
    struct Group {
        double size = 1;
        /// The number of the group's GPUs in one node.
        double local = 1;
    };
    /// A micro batch's two passes through a layer, or through the head.
    struct Passes {
        StepTime time;
        double compute = 0;
    };
    /// Parameters on one GPU, and over how many GPUs ZeRO shards each kind.
    struct StageParameters {
        double all = 0;
        /// The embedding and the head.
        double ends = 0;
        double dense = 0;
        double experts = 0;
        double denseShards = 1;
        double expertShards = 1;

        double trained() const { return dense + experts; }
        double shard() const { return dense / denseShards + experts / expertShards; }
    };

    int microBatches(const Layout& layout) const {
        return m_batch.size / layout.dp / layout.microBatch;
    }
    double tokensOf(const Layout& layout) const { return tokensAtOnce(m_batch, layout); }
    /// Returns the tokens of the mean micro batch, where `tokensOf` has those of the longest.
    double timedTokensOf(const Layout& layout) const {
        return layout.microBatch * m_lengths.of(layout.microBatch).mean / layout.cp;
    }
    const TrainerModel* trainerFor(const Layout& layout) const {
        return m_trainer && layout.dp == layout.gpus() && layout.ep == 1 ? &*m_trainer : nullptr;
    }
    /// Returns the ratio of the tokens that the busiest GPU's experts get to the mean.
    double imbalanceOf(const Layout& layout) const { return layout.ep > 1 ? m_imbalance : 1; }
    StageParameters stageParameters(const Layout& layout, int layers, bool isFirst,
                                    bool isLast) const;

    Group groupOf(int size, int stride) const;
    double rateOf(const Group& group) const;
    double gather(double bytes, const Group& group) const;
    /// `near` and `far` are the bytes that a GPU sends inside its node and out of it.
    double exchange(double near, double far, const Group& group) const;
    double allToAll(double bytes, const Group& group) const;
    double dispatch(double bytes, const Layout& layout) const;
    double exposed(double seconds, double beside) const;

    Passes layerPasses(const Layout& layout) const;
    Passes headPasses(const Layout& layout) const;
    void addLayerCollectives(const Layout& layout, Passes& layer) const;
    double dataParallelTime(const Layout& layout, const StageParameters& holding,
                            double passSeconds) const;
    double optimizerTime(const Layout& layout, const StageParameters& holding) const;

    double savedByLayer(const Layout& layout) const;
    void addState(const Layout& layout, const StageParameters& holding, StageMemory& memory) const;
    double stateBuffers(const Layout& layout, const StageParameters& holding, int zero,
                        double layerParameters) const;

    Sizes m_sizes;
    Batch m_batch;
    Lengths m_lengths;
    std::optional<TrainerModel> m_trainer;
    Options m_options;
    Traits m_traits;
    Speedups m_speedups;
    SharedConstants m_shared;
    StackConstants m_stack;
    Optimizer m_optimizer;
    bool m_isLora;
    bool m_isTied;
    bool m_isEager;
    int m_gpus;
    int m_domain;
    int m_heads;
    int m_experts;
    int m_expertsPerToken;
    double m_expertWidth;
    double m_imbalance;
    bool m_hasMeshLinks;
    // These rates are in FLOP/s or bytes per second.
    double m_wideRate = 0;
    double m_layerRate = 0;
    double m_attentionRate = 0;
    double m_memoryRate = 0;
    double m_linkRate = 0;
    double m_networkRate = 0;
    double m_exchangeRate = 0;
    double m_hostRate = 0;
    // These sizes are in bytes.
    double m_capacity = 0;
    double m_inputBytes = 2;
    double m_frozenBytes = 2;
    double m_gradientBytes = 2;
    double m_stateBytes = 12;
    double m_logitBytes = 2;
};

} // namespace loadline::training
