#include "engine/fleet/fleet_plan.h"

#include "engine/core/names.h"

#include <cmath>

namespace loadline {
namespace {

/// The points among which the joint choice is made; never empty.
std::vector<OperatingPoint> candidatesOf(const DeploymentPlan& plan) {
    if (!plan.best || plan.deployment.replicas == 0) {
        return {plan.chosen()};
    }
    // Where even the best batch misses the demand, nothing slower is considered.
    const double least = std::min(plan.deployment.demand.value_or(0) / plan.deployment.replicas,
                                  plan.best->tokensPerSecond.value);
    std::vector<OperatingPoint> points = plan.points;
    std::erase_if(points, [&](const OperatingPoint& point) {
        return plan.obstacleAt(point) != Obstacle::None || point.tokensPerSecond.value < least;
    });
    return points;
}

void chooseJointly(FleetPlan& plan, const Job& job) {
    std::vector<std::vector<OperatingPoint>> candidates;
    std::vector<std::vector<PowerOption>> groups;
    for (const DeploymentPlan& part : plan.deployments) {
        const int replicas = part.deployment.replicas;
        std::vector<PowerOption>& options = groups.emplace_back();
        for (const OperatingPoint& point : candidates.emplace_back(candidatesOf(part))) {
            options.push_back(
                {point.power.value * replicas, point.tokensPerSecond.value * replicas});
        }
    }
    plan.frontier = powerFrontier(groups, job);
    if (!plan.powerCap()) {
        return;
    }
    const Combination& choice = bestWithin(plan.frontier, *plan.powerCap());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (plan.deployments[i].best) {
            plan.deployments[i].recommended = candidates[i][choice.choices[i]];
        }
    }
}

void addTo(FleetTotals& totals, const OperatingPoint& point, int replicas) {
    totals.power += point.power * replicas;
    totals.tokensPerSecond += point.tokensPerSecond * replicas;
    if (replicas > 0) {
        totals.basis = std::max(totals.basis, point.basis);
    }
}

} // namespace

const Estimate& DeploymentPlan::latency(const OperatingPoint& point) const {
    return deployment.deadlineOn == DeadlineOn::Median ? point.medianItl : point.meanItl;
}

Obstacle DeploymentPlan::obstacleAt(const OperatingPoint& point) const {
    if (curve.memory().verdict == Verdict::DoesNotFit) {
        return Obstacle::DoesNotStart;
    }
    if (point.batch > 1.0 * curve.replica().maxSequences * curve.replica().layout.dp) {
        return Obstacle::SequenceCap;
    }
    if (!point.sustainable()) {
        return Obstacle::KvCache;
    }
    return latency(point).value > deployment.deadline ? Obstacle::Deadline : Obstacle::None;
}

Estimate DeploymentPlan::replicasNeeded(const OperatingPoint& point) const {
    const Estimate exact = deployment.demand.value_or(0) / point.tokensPerSecond;
    return {std::ceil(exact.value), std::ceil(exact.low), std::ceil(exact.high)};
}

DeploymentPlan planDeployment(const Project& project, const Deployment& deployment,
                              const std::vector<MeasuredCurve>& curves) {
    const Replica replica = replicaOf(project, deployment).value();
    return planDeployment(
        deployment, replica,
        priceOf(*findNamed(project.allocations, deployment.allocation), replica.gpu), curves);
}

DeploymentPlan planDeployment(const Deployment& deployment, const Replica& replica,
                              const Price& price, const std::vector<MeasuredCurve>& curves) {
    DeploymentPlan plan{deployment,
                        deployment.useMeasurements
                            ? Curve(replica, curves, deployment.ignoredMeasurements)
                            : Curve(replica, {}),
                        price};
    plan.configured = plan.curve.at(deployment.batch);
    for (const int batch : deployment.feasibleBatches) {
        const OperatingPoint& point = plan.points.emplace_back(plan.curve.at(batch));
        if (plan.obstacleAt(point) == Obstacle::None &&
            (!plan.best || point.tokensPerSecond.value > plan.best->tokensPerSecond.value)) {
            plan.best = point;
        }
    }
    plan.recommended = plan.best;
    return plan;
}

FleetPlan planFleet(const Project& project, const Fleet& fleet,
                    const std::vector<MeasuredCurve>& curves, const Job& job) {
    FleetPlan plan;
    if (const Caps* caps = findNamed(project.caps, fleet.caps)) {
        plan.caps = *caps;
    }
    for (const Deployment& deployment : fleet.deployments) {
        plan.deployments.push_back(planDeployment(project, deployment, curves));
    }
    chooseJointly(plan, job);
    for (const DeploymentPlan& part : plan.deployments) {
        plan.gpus += part.gpus();
        plan.costPerHour[part.price.currency] += part.gpus() * part.price.perGpuHour;
        plan.hasPlaceholderPrices = plan.hasPlaceholderPrices || part.price.placeholder;
        addTo(plan.configured, part.configured, part.deployment.replicas);
        addTo(plan.recommended, part.chosen(), part.deployment.replicas);
    }
    return plan;
}

} // namespace loadline
