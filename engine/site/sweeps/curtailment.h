#pragma once

#include "engine/site/sweeps/score.h"

namespace loadline {

/// What keeping the timetable's caps costs, under the site's controller or else OFO.
struct Curtailment {
    SiteScore kept;
    /// These are the same trials without those caps.
    SiteScore lifted;
    /// The GPUs that a firm connection at the lowest cap holds with no control, if the site asks
    /// for its hosting capacity.
    std::optional<int> firmGpus;

    double lostTokens(const Site& site) const;
    /// What the lost tokens were worth, less the energy's price. It needs both prices.
    std::optional<double> cost(const Site& site) const;

    static Result<Curtailment> find(const ResolvedSite& scenario, ensemble::Device& device,
                                    const Monitor& monitor);
};

/// The lowest cap of the run, if a period of the timetable sets it.
std::optional<double> lowestTimetableCap(const Site& site);

} // namespace loadline
