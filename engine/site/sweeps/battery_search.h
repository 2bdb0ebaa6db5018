#pragma once

#include "engine/site/sweeps/score.h"

namespace loadline {

/// The smallest batteries with which a site keeps its limits, at the risk and on the trials of its
/// hosting search. All of its batteries are scaled together.
struct BatterySize {
    enum class Verdict { Found, NotNeeded, OutOfReach };
    /// The search gives up at so many times the present power.
    static constexpr double mostPower = 16;

    Verdict verdict = Verdict::OutOfReach;
    /// Multiples of the present power and energy.
    double power = 0;
    double energy = 0;

    /// Rounds the sizes up to three figures. The search tries them so, too.
    Battery applyTo(Battery battery) const;

    /// Finds the least power with unlimited energy, and then the least energy, each within 4%.
    static Result<BatterySize> find(const ResolvedSite& scenario, ensemble::Device& device,
                                    const Monitor& monitor);
};

} // namespace loadline
