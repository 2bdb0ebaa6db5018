#pragma once

#include "engine/site/device.h"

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

/// Times trials of the reference hour with OFO. A failure is the device's.
Result<Timing> timeReferenceHour(Device& device, int trials);

} // namespace loadline
