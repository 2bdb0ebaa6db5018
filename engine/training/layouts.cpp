#include "engine/training/layouts.h"

#include <algorithm>
#include <numeric>

namespace loadline::training {
namespace {

std::vector<int> choices(const std::optional<int>& wished, bool isOffered, int count) {
    if (wished) {
        return {*wished};
    }
    return isOffered ? divisorsOf(count) : std::vector{1};
}

} // namespace

std::vector<int> divisorsOf(int count) {
    std::vector<int> divisors;
    for (int small = 1; small <= count / small; ++small) {
        if (count % small == 0) {
            divisors.insert(divisors.end(), {small, count / small});
        }
    }
    std::ranges::sort(divisors);
    divisors.erase(std::ranges::unique(divisors).begin(), divisors.end());
    return divisors;
}

bool hasZeroStage(const Traits& traits, const Setup& setup, const Layout& layout) {
    // Megatron's FSDP has no pipeline, and no measured run has it with experts.
    const bool canShardWeights =
        !traits.isStrict || (layout.pp == 1 && setup.model.shape.experts == 0);
    return (traits.zeroStages >> layout.zeroStage & 1U) != 0 &&
           (layout.zeroStage < 3 || canShardWeights);
}

Layouts::Layouts(const Setup& setup, const PartialLayout& settled, const Traits& traits)
    : m_setup(setup),
      m_settled(settled),
      m_traits(traits),
      m_recomputes{settled.recompute.value_or(Recompute::None)} {
    const Shape& shape = setup.model.shape;
    const int gpus = setup.gpus;
    for (const int tp : choices(settled.tp, traits.splitsModel, std::gcd(gpus, shape.heads))) {
        for (const int pp : choices(settled.pp, traits.splitsModel, gpus / tp)) {
            for (const int cp : choices(settled.cp, traits.splitsFurther, gpus / tp / pp)) {
                for (const int ep : choices(settled.ep, traits.splitsFurther && shape.experts > 0,
                                            std::gcd(gpus / pp, shape.experts))) {
                    m_divisions.push_back(
                        {.tp = tp, .pp = pp, .cp = cp, .ep = ep, .dp = gpus / tp / pp / cp});
                }
            }
        }
    }
    std::erase_if(m_divisions,
                  [&](const Layout& one) { return one.dp == 0 || one.pp > setup.layers() + 2; });
    if (settled.recompute) {
        return;
    }
    if (setup.method.attention == Attention::Unfused) {
        m_recomputes.push_back(Recompute::Selective);
    }
    if (traits.recomputesOperators) {
        m_recomputes.push_back(Recompute::SelectiveOp);
    }
    m_recomputes.push_back(Recompute::Full);
}

std::vector<int> Layouts::chunksOf(const Layout& layout) const {
    if (m_settled.vp || !m_traits.splitsFurther || layout.pp == 1) {
        return {m_settled.vp.value_or(1)};
    }
    // The cost model takes a stage's chunks as equal, which they are only if the layers divide,
    // with or without the embedding and the loss.
    const int layers = m_setup.layers();
    const int perStage = (layers + layout.pp - 1) / layout.pp;
    return divisorsOf(layers % layout.pp != 0 && (layers + 2) % layout.pp == 0
                          ? (layers + 2) / layout.pp
                          : perStage);
}

std::vector<int> Layouts::microBatchesOf(const Layout& layout) const {
    return choices(m_settled.microBatch, true,
                   m_setup.batch.size % layout.dp == 0 ? m_setup.batch.size / layout.dp : 0);
}

std::vector<int> Layouts::expertSplitsOf(const Layout& layout) const {
    const Shape& shape = m_setup.model.shape;
    if (shape.experts == 0 || (!m_settled.etp && !m_traits.splitsFurther)) {
        return {shape.experts > 0 ? layout.tp : 1};
    }
    return choices(m_settled.etp, true,
                   std::gcd(m_setup.gpus / layout.pp / layout.ep, shape.expertSize));
}

bool Layouts::offersSequenceParallel(const Layout& layout) const {
    if (layout.tp == 1) {
        return !layout.sequenceParallel;
    }
    return !m_settled.sequenceParallel ||
           layout.sequenceParallel == (m_settled.sequenceParallel == Switch::On);
}

bool Layouts::offersZero(const Layout& layout) const {
    // With nothing to shard over, all stages are the same.
    if (m_settled.zeroStage || usualZeroStage(m_setup.method) != m_traits.zeroStage ||
        (layout.dp * layout.cp == 1 &&
         (m_setup.model.shape.experts == 0 || layout.tp == layout.ep * layout.etp))) {
        return layout.zeroStage == m_settled.zeroStage.value_or(usualZeroStage(m_setup.method));
    }
    return hasZeroStage(m_traits, m_setup, layout);
}

} // namespace loadline::training
