#pragma once

#include "engine/site/trials.h"

namespace loadline {

struct Timing {
    int trials = 0;
    /// Wall time, with the feeder's reduction and all copies.
    double seconds = 0;
    /// The longest of five times from a stop in mid-run to the return.
    double cancelSeconds = 0;
    /// The median over those trials, to show that the work was done right.
    double violationSeconds = 0;
};

/// Times trials of a scenario with OFO. A failure is the device's.
Result<Timing> timeTrials(ensemble::Device& device, const ResolvedSite& scenario, int trials);

} // namespace loadline
