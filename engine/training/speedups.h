#pragma once

#include "engine/training/setup.h"

namespace loadline::training {

/// The speed options of a job that take effect under its framework, GPUs and layout. The cost model
/// and Megatron's command both ask here, so that they cannot differ.
class Speedups {
public:
    explicit Speedups(const Setup& setup);

    /// CUDA graphs or compilation save the host most of its launches.
    bool savesLaunches(const Layout& layout) const;
    bool overlapsTensorCollectives(const Layout& layout) const;
    /// DeepEP or HybridEP send a token once to each node, however many of its experts are there.
    bool fusesDispatch(const Layout& layout) const { return m_fusesDispatch && layout.ep > 1; }
    /// One micro batch's tokens travel while another's are worked on, which takes an interleaved
    /// pipeline whose layers are not recomputed.
    bool overlapsDispatch(const Layout& layout) const {
        return m_overlapsAll && layout.ep > 1 && layout.vp > 1 &&
               layout.recompute != Recompute::Full;
    }

private:
    bool m_isMegatron;
    bool m_overlapsAll;
    bool m_hasDropout;
    bool m_savesLaunches;
    bool m_overlapsTensorCollectives;
    bool m_fusesDispatch;
    int m_domain;
};

} // namespace loadline::training
