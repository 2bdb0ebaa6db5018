#pragma once

#include "engine/site/trials.h"

namespace loadline {

/// How one variant of a site fares. The figures are medians over the trials that converged.
struct SiteScore {
    int trials = 0;
    int diverged = 0;
    /// The share of the trials that diverge, break the ramp limit, or are beyond another limit for
    /// longer than is tolerated.
    double risk = 0;
    double secondsBeyond = 0;
    double excursion = 0;
    double lowestVoltage = 0;
    double tokensPerSecond = 0;
    double kwh = 0;
    double energyCost = 0;
    double demandKw = 0;

    bool hasFigures() const { return diverged < trials; }
    /// Fewer diverged trials come first, then less time beyond a limit, then less excursion.
    bool isBetterThan(const SiteScore& other) const;
};

/// The ticks that a trial may spend beyond a limit.
int toleratedTicks(const Site& site);

/// Scores each request, a few at a time. Progress is in requests. If it is stopped, the scores must
/// be dropped.
Result<std::vector<SiteScore>> scoreAll(const ResolvedSite& scenario,
                                        const std::vector<TrialRequest>& requests,
                                        ensemble::Device& device, const Monitor& monitor);

} // namespace loadline
