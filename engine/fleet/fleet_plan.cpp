#include "engine/fleet/fleet_plan.h"

#include "engine/core/names.h"

#include <cmath>
#include <set>

namespace loadline {
namespace {

// The step model was checked up to this batch.
constexpr int largestFreeBatch = 4096;
// Under a power cap, sizes this far apart are tried; a finer choice is lost in the error.
constexpr double sizesPerDoubling = 16;

Replica replicaWith(const Replica& like, const ServingSettings& settings) {
    return makeReplica(like.model, like.gpu, like.fabric, settings).value();
}

bool canRun(const DeploymentPlan& plan, int batch) {
    return plan.obstacleAt(plan.at(batch)) == Obstacle::None;
}

void addPoint(DeploymentPlan& plan, const OperatingPoint& point) {
    const auto place =
        std::ranges::lower_bound(plan.points, point.batch, {}, &OperatingPoint::batch);
    if (place == plan.points.end() || place->batch != point.batch) {
        plan.points.insert(place, point);
    }
}

void considerAsBest(DeploymentPlan& plan, const OperatingPoint& point) {
    if (plan.obstacleAt(point) == Obstacle::None &&
        (!plan.best || point.tokensPerSecond.value > plan.best->tokensPerSecond.value)) {
        plan.best = point;
    }
}

/// Sizes count whole sequences on each data-parallel rank, as vLLM's limit does. Throughput rises
/// with the batch, except where it was measured to fall.
void searchAllSizes(DeploymentPlan& plan) {
    const int ranks = plan.curve.replica().layout.dp;
    const int beyond = std::max(1, largestFreeBatch / ranks) + 1;
    int runs = 0;
    int fails = beyond;
    while (fails - runs > 1) {
        const int middle = runs == 0 ? 1 : std::min(2 * runs, (runs + fails) / 2);
        (canRun(plan, middle * ranks) ? runs : fails) = middle;
    }
    const int configured = plan.deployment.batch / ranks;
    for (const int sequences :
         powersOfTwo(std::min(beyond - 1, std::max({2 * runs, configured, 8})))) {
        addPoint(plan, plan.at(sequences * ranks));
    }
    addPoint(plan, plan.configured);
    for (const OperatingPoint& point : plan.points) {
        considerAsBest(plan, point);
    }
    if (runs > 0) {
        considerAsBest(plan, plan.at(runs * ranks));
    }
    if (const std::optional<MeasuredCurve>& anchor = plan.curve.anchor()) {
        for (const MeasuredPoint& run : anchor->points) {
            considerAsBest(plan, plan.at(std::ceil(run.batch / ranks) * ranks));
        }
    }
    if (plan.best) {
        addPoint(plan, *plan.best);
    }
}

std::vector<OperatingPoint> withSizesBetween(const DeploymentPlan& plan) {
    const int ranks = plan.curve.replica().layout.dp;
    std::set<double> sizes;
    for (int step = 0; std::exp2(step / sizesPerDoubling) * ranks < plan.best->batch; ++step) {
        sizes.insert(std::round(std::exp2(step / sizesPerDoubling)) * ranks);
    }
    std::vector<OperatingPoint> points = plan.points;
    for (const double size : sizes) {
        points.push_back(plan.at(size));
    }
    return points;
}

/// The points among which the joint choice is made; never empty.
std::vector<OperatingPoint> candidatesOf(const DeploymentPlan& plan, bool isCapped) {
    if (!plan.best || plan.deployment.replicas == 0) {
        return {plan.chosen()};
    }
    // Where even the best batch misses the demand, nothing slower is considered.
    const double least = std::min(plan.deployment.demand.value_or(0) / plan.deployment.replicas,
                                  plan.best->tokensPerSecond.value);
    std::vector<OperatingPoint> points =
        isCapped && plan.deployment.feasibleBatches.empty() ? withSizesBetween(plan) : plan.points;
    std::erase_if(points, [&](const OperatingPoint& point) {
        return plan.obstacleAt(point) != Obstacle::None || point.tokensPerSecond.value < least;
    });
    return points;
}

void chooseJointly(FleetPlan& plan, const Monitor& monitor) {
    std::vector<std::vector<OperatingPoint>> candidates;
    std::vector<std::vector<PowerOption>> groups;
    for (const DeploymentPlan& part : plan.deployments) {
        const int replicas = part.deployment.replicas;
        std::vector<PowerOption>& options = groups.emplace_back();
        for (const OperatingPoint& point :
             candidates.emplace_back(candidatesOf(part, plan.powerCap().has_value()))) {
            options.push_back(
                {point.power.value * replicas, point.tokensPerSecond.value * replicas});
        }
    }
    plan.frontier = powerFrontier(groups, monitor);
    if (!plan.powerCap()) {
        return;
    }
    const Combination& choice = bestWithin(plan.frontier, *plan.powerCap());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (plan.deployments[i].best) {
            plan.deployments[i].recommend(candidates[i][choice.choices[i]]);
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

ServingSettings DeploymentPlan::settingsAt(double batch) const {
    ServingSettings settings = deployment.settings;
    if (!settings.maxSequences) {
        settings.maxSequences = static_cast<int>(std::ceil(batch / curve.replica().layout.dp));
    }
    return settings;
}

Replica DeploymentPlan::launchAt(double batch) const {
    return replicaWith(curve.replica(), settingsAt(batch));
}

OperatingPoint DeploymentPlan::at(double batch) const {
    return deployment.settings.maxSequences ? curve.at(batch)
                                            : curve.at(batch, curve.memoryOf(launchAt(batch)));
}

void DeploymentPlan::recommend(const std::optional<OperatingPoint>& point) {
    recommended = point;
    if (point) {
        addPoint(*this, *point);
    }
    curve.relaunch(launchAt(chosen().batch));
}

const Estimate& DeploymentPlan::latency(const OperatingPoint& point) const {
    return deployment.deadlineOn == DeadlineOn::Median ? point.medianItl : point.meanItl;
}

Obstacle DeploymentPlan::obstacleAt(const OperatingPoint& point) const {
    if (!point.starts) {
        return Obstacle::DoesNotStart;
    }
    if (const std::optional<int> most = deployment.settings.maxSequences;
        most && point.batch > 1.0 * *most * curve.replica().layout.dp) {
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
    // The fewest sequences leave the largest cache, so no step that can run is cut short by it.
    ServingSettings roomiest = deployment.settings;
    roomiest.maxSequences = roomiest.maxSequences.value_or(1);
    const Replica launch = replicaWith(replica, roomiest);
    DeploymentPlan plan{deployment,
                        deployment.useMeasurements
                            ? Curve(launch, curves, deployment.ignoredMeasurements)
                            : Curve(launch, {}),
                        price};
    plan.configured = plan.at(deployment.batch);
    if (deployment.feasibleBatches.empty()) {
        searchAllSizes(plan);
    }
    for (const int batch : deployment.feasibleBatches) {
        considerAsBest(plan, plan.points.emplace_back(plan.at(batch)));
    }
    plan.recommend(plan.best);
    return plan;
}

FleetPlan planFleet(const Project& project, const Fleet& fleet,
                    const std::vector<MeasuredCurve>& curves, const Monitor& monitor) {
    FleetPlan plan;
    if (const Caps* caps = findNamed(project.caps, fleet.caps)) {
        plan.caps = *caps;
    }
    for (const Deployment& deployment : fleet.deployments) {
        plan.deployments.push_back(planDeployment(project, deployment, curves));
    }
    chooseJointly(plan, monitor);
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
