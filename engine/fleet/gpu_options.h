#pragma once

#include "engine/fleet/fleet_plan.h"

namespace loadline {

/// A deployment on another allocation or count of GPUs, at its best batch there.
struct GpuOption {
    std::string allocation;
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
    /// The allocation has the GPUs for one replica.
    bool isHeld = true;
    /// Ranks count from 1, and options within the prediction error of each other share one. An
    /// option whose price cannot be compared, or whose GPUs are not held, has no rank.
    std::optional<int> rank;
};

/// Returns the project's allocations at 1, 2, 4 and 8 GPUs per replica, where that starts and keeps
/// the deadline. The ranked ones come first, cheapest first: those with a real price in the
/// deployment's currency or, if its own price is a placeholder, the counts on its own allocation.
std::vector<GpuOption> compareGpus(const Project& project, const DeploymentPlan& plan,
                                   const FleetPlanner& planner);

} // namespace loadline
