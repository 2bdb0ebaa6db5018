#pragma once

#include "engine/fleet/fleet_plan.h"

namespace loadline {

/// A deployment on another GPU type or count, at its best batch there.
struct GpuOption {
    std::string gpu;
    int gpus = 0;
    Price price;
    OperatingPoint point;
    Estimate latency;
    Estimate costPerMillionTokens;
    Verdict verdict = Verdict::Fits;
    /// Replicas that meet the demand or, without one, deliver what the deployment does now.
    int replicas = 0;
    bool current = false;
};

/// Every GPU type at 1, 2, 4 and 8 GPUs per replica that starts and keeps the deadline, cheapest
/// first. A type that has an allocation takes its links and price. Options priced in another
/// currency than the deployment come last, as they cannot be ranked against it.
std::vector<GpuOption> compareGpus(const Project& project, const DeploymentPlan& plan,
                                   const std::vector<MeasuredCurve>& curves);

} // namespace loadline
