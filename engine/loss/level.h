#pragma once

#include "engine/loss/curves.h"

namespace loadline::loss {

/// The progress of a loss curve, with the noise of single batches averaged out.
struct Level {
    /// Each new low of the loss, preceded by the point before it. The line ends on the lowest.
    Line lows;
    /// The loss at which the run ended.
    double last = 0;
    /// The standard error that the averaging leaves; 0 for a curve that is taken as logged.
    double noise = 0;
    /// The usual number of steps from one logged point to the next.
    double interval = 0;

    double lowest() const { return lows.y.back(); }
    /// Returns the first logged step at or below `target`, or where the line to that point crosses
    /// it.
    std::optional<double> stepToReach(double target, bool isInterpolated = false) const;
};

/// Smooths the curve with a centred mean over as many points as its noise calls for, so that a
/// smooth curve stays as it is. The curve must have points.
Level levelOf(const Curve& curve, SeriesKind kind);

/// Returns the run's validation loss, or an empty curve if it has none or validation stops in the
/// first half of the run.
Curve validationOf(const LossRun& run);

} // namespace loadline::loss
