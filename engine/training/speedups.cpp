#include "engine/training/speedups.h"

namespace loadline::training {

Speedups::Speedups(const Setup& setup)
    : m_isMegatron(setup.method.framework == Framework::Megatron),
      m_overlapsAll(setup.method.options.commOverlap),
      m_hasDropout(setup.method.options.dropout),
      m_savesLaunches(setup.method.options.compile || setup.method.options.commOverlap),
      m_overlapsTensorCollectives(setup.method.options.tpOverlap ||
                                  setup.method.options.commOverlap),
      m_fusesDispatch(setup.method.options.commOverlap && !setup.isOnPcie() &&
                      setup.gpu.generation != Generation::Other),
      m_domain(setup.domain()) {
    const Options& options = setup.method.options;
    if (m_isMegatron) {
        m_savesLaunches = m_savesLaunches && !options.activationOffload;
        // The overlap works through buffers that the GPUs of a node map into one another.
        m_overlapsTensorCollectives =
            m_overlapsTensorCollectives && !options.deterministic && !setup.isOnPcie();
    }
}

bool Speedups::savesLaunches(const Layout& layout) const {
    // Megatron refuses graphs of layers that are recomputed, or of recomputed attention with
    // dropout, and its FSDP moves the weights that a graph would hold.
    const bool allowsGraphs =
        layout.zeroStage < 2 && (layout.recompute == Recompute::None ||
                                 (layout.recompute == Recompute::Selective && !m_hasDropout));
    return m_savesLaunches && (!m_isMegatron || allowsGraphs);
}

bool Speedups::overlapsTensorCollectives(const Layout& layout) const {
    return m_overlapsTensorCollectives &&
           (!m_isMegatron || (layout.sequenceParallel && layout.tp <= m_domain));
}

} // namespace loadline::training
