#pragma once

#include "engine/site/scenario.h"

namespace loadline {

/// Where a site's served models stand in each second, before any shift.
struct ServerLayout {
    using PhaseCounts = std::array<int, kernel::phases>;

    /// For each second and model, its GPUs on each phase.
    std::vector<PhaseCounts> gpus;
    /// For each model, the phase of its first server.
    std::vector<int> firstPhases;
    /// For each second and data centre, its capacity less the most GPUs that its own fleet will
    /// still need.
    std::vector<int> room;
};

/// The replicas of the site's own fleet are multiplied by `scale`.
ServerLayout layOutServers(const ResolvedSite& scenario, double scale);

} // namespace loadline
