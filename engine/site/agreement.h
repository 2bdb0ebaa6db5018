#pragma once

#include "engine/site/trials.h"

namespace loadline {

/// Gives a made-up site that runs for this many seconds, with everything varied, caps, batteries, a
/// second data centre and a replayed trace, so that a short run uses every part of the site model.
ResolvedSite agreementScenario(int seconds);

/// How far a device is from the portable CPU kernel on the same trials.
struct Agreement {
    /// The most that any recorded voltage differs without control, in per unit.
    double voltageGap = 0;
    /// The largest relative gap in the mean energy or tokens of any controller. Snapping to batch
    /// sizes amplifies rounding, so controlled trials are not compared one by one.
    double totalGap = 0;

    bool holds() const { return voltageGap <= 1e-4 && totalGap <= 0.01; }
    Text describe() const;
};

/// A failure is the device's.
Result<Agreement> measureAgreement(ensemble::Device& device, int seconds = 120, int trials = 8);

} // namespace loadline
