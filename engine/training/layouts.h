#pragma once

#include "engine/training/frameworks.h"
#include "engine/training/megatron_rules.h"

namespace loadline::training {

/// Returns the divisors in rising order.
std::vector<int> divisorsOf(int count);

/// Returns the layers of one of `parts` stages or chunks. Leftover layers go to the middle parts
/// first.
inline int layersOfPart(int layers, int parts, int part) {
    const int place = part == 0 ? parts - 2 : part - (part < parts - 1 ? 1 : 0);
    return layers / parts + (place >= 0 && place < layers % parts ? 1 : 0);
}

/// Returns whether the framework has the layout's ZeRO stage, for this model and pipeline.
bool hasZeroStage(const Traits& traits, const Setup& setup, const Layout& layout);

/// The valid layouts of a setup that agree with the settled parts of a layout.
class Layouts {
public:
    /// `traits` says what the open parts may be.
    Layouts(const Setup& setup, const PartialLayout& settled, const Traits& traits);

    /// Returns the ways to divide the GPUs by tp, pp, cp and ep. Each is one share of a search's
    /// work.
    const std::vector<Layout>& divisions() const { return m_divisions; }

    template <class Visit>
    void forEachOf(Layout layout, const Visit& visit) const {
        const std::vector<int> chunks = chunksOf(layout);
        const std::vector<int> microBatches = microBatchesOf(layout);
        for (const int etp : expertSplitsOf(layout)) {
            layout.etp = etp;
            for (const int vp : chunks) {
                layout.vp = vp;
                for (const int microBatch : microBatches) {
                    layout.microBatch = microBatch;
                    forEachSaving(layout, visit);
                }
            }
        }
    }

private:
    template <class Visit>
    void forEachSaving(Layout& layout, const Visit& visit) const {
        for (const bool sequenceParallel : {true, false}) {
            layout.sequenceParallel = sequenceParallel;
            if (!offersSequenceParallel(layout) ||
                brokenByDivision(m_setup, layout) != Rule::None) {
                continue;
            }
            for (layout.zeroStage = 0; layout.zeroStage <= 3; ++layout.zeroStage) {
                for (std::size_t i = 0; i < m_recomputes.size() && offersZero(layout); ++i) {
                    layout.recompute = m_recomputes[i];
                    if (brokenBySavings(m_setup, layout) == Rule::None) {
                        visit(layout);
                    }
                }
            }
        }
    }

    std::vector<int> chunksOf(const Layout& layout) const;
    std::vector<int> microBatchesOf(const Layout& layout) const;
    std::vector<int> expertSplitsOf(const Layout& layout) const;
    bool offersSequenceParallel(const Layout& layout) const;
    bool offersZero(const Layout& layout) const;

    const Setup& m_setup;
    PartialLayout m_settled;
    Traits m_traits;
    std::vector<Layout> m_divisions;
    std::vector<Recompute> m_recomputes;
};

} // namespace loadline::training
