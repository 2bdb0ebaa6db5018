#pragma once

#include "engine/traffic/traffic.h"

namespace loadline::traffic {

struct LoadStep {
    double rate = 0;
    Tally tally;
};

/// A fleet's latencies from a light load up to nearly all that it sustains.
struct LoadCurve {
    std::vector<LoadStep> steps;
    double sustainedRate = 0;

    /// Returns the highest rate up to which the SLO holds.
    std::optional<double> rateWithin(const Latencies& slo) const;
    /// Returns the rate from which the p99 TTFT climbs faster, if it does.
    std::optional<double> knee() const;
};

/// The request must have a rate or a trace. A failure is the device's.
Result<LoadCurve> loadCurveOf(const TrafficRequest& request, const Anchor& anchor,
                              ensemble::Device& device, const Monitor& monitor);

} // namespace loadline::traffic
