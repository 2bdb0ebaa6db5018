#pragma once

#include "engine/core/monitor.h"
#include "engine/serving/calibration.h"
#include "engine/traffic/benchmark.h"
#include "engine/traffic/simulator.h"

namespace loadline::traffic {

/// What a set-up's own benchmarks and start-up log say of it.
struct Anchor {
    Adjustment adjustment;
    /// The benchmark runs behind the adjustment.
    int runs = 0;
    MemoryCorrection memory;
};

/// Returns the factors with which the simulation comes closest to some benchmarks of one set-up.
Adjustment adjustmentTo(const std::vector<Benchmark>& benchmarks, const StepConstants& constants,
                        const Monitor& monitor = {});

/// Returns the runs among `measured` that are of this request's set-up.
std::vector<Benchmark> benchmarksFor(const TrafficRequest& request,
                                     const std::vector<MeasuredCurve>& measured);

Anchor anchorFor(const TrafficRequest& request, const std::vector<MeasuredCurve>& measured,
                 const Monitor& monitor);

/// `stream` must be that of the request's demand.
Simulator simulatorOf(const Stream& stream, const TrafficRequest& request, const Anchor& anchor);
Simulator simulatorOf(const TrafficRequest& request, const Anchor& anchor = {});

/// How far a simulation can be trusted.
struct Trust {
    Basis basis = Basis::Extrapolated;
    TrafficSpreads spreads;
};

Trust trustIn(const TrafficRequest& request, const Anchor& anchor);

} // namespace loadline::traffic
