#pragma once

#include "engine/loss/curves.h"

namespace loadline::loss {

/// How far a loss has come down, apart from the luck of single batches.
struct Level {
    /// Each new low, after the point before it. It ends on the lowest.
    Line lows;
    /// Where the run ended.
    double last = 0;
    /// The standard error that the averaging leaves; 0 for a curve that is taken as logged.
    double noise = 0;
    /// The usual number of steps from one logged point to the next.
    double interval = 0;

    double lowest() const { return lows.y.back(); }
    /// The first logged step at or below `target`, or where the line to that point crosses it.
    std::optional<double> stepToReach(double target, bool isInterpolated = false) const;
};

/// A centred mean over as many points as the curve's noise calls for, so that a smooth curve stays
/// as it is. The curve must have points.
Level levelOf(const Curve& curve, SeriesKind kind);

/// The run's validation loss, unless it has none or that stops in the first half of the run.
Curve validationOf(const LossRun& run);

} // namespace loadline::loss
