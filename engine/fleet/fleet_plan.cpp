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

/// Asks how a deployment behaves at each batch size. Its name, its price, its demand and its count
/// of replicas change nothing in that.
struct BatchRequest {
    using Answer = DeploymentPlan;
    /// A fleet of this many different models is still quick to undo.
    static constexpr std::size_t spareAnswers = 2048;

    Deployment deployment;
    Model model;
    Gpu gpu;
    Fabric fabric;
    /// Only measurements of this model's shape can anchor its curve or correct its memory.
    std::vector<MeasuredCurve> measured;

    BatchRequest(Deployment asked, const Replica& replica, const std::vector<MeasuredCurve>& curves)
        : deployment(std::move(asked)),
          model(replica.model),
          gpu(replica.gpu),
          fabric(replica.fabric) {
        deployment.name = deployment.model = deployment.allocation = "";
        deployment.replicas = 1;
        deployment.demand.reset();
        std::ranges::copy_if(curves, std::back_inserter(measured), [&](const MeasuredCurve& curve) {
            return deployment.useMeasurements && curve.replica.model.shape == model.shape;
        });
    }

    std::size_t hash() const {
        return hashOf(model.name, gpu.name, deployment.batch, deployment.deadline,
                      deployment.settings.gpus, deployment.settings.workload.promptTokens,
                      deployment.settings.workload.outputTokens);
    }
    bool operator==(const BatchRequest&) const = default;

    DeploymentPlan run(const Monitor& /*monitor*/) const {
        // The fewest sequences leave the largest cache, so no step that can run is cut short by it.
        ServingSettings roomiest = deployment.settings;
        roomiest.maxSequences = roomiest.maxSequences.value_or(1);
        DeploymentPlan plan{deployment, Curve(makeReplica(model, gpu, fabric, roomiest).value(),
                                              measured, deployment.ignoredMeasurements)};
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
};

struct FinerBatchRequest {
    using Answer = std::vector<OperatingPoint>;

    BatchRequest coarse;

    std::size_t hash() const { return coarse.hash(); }
    bool operator==(const FinerBatchRequest&) const = default;
    Answer run(const Monitor& /*monitor*/, Cache& cache) const {
        return withSizesBetween(*cache.answer(coarse));
    }
};

struct PointsRequest {
    using Answer = std::vector<OperatingPoint>;
    static constexpr std::size_t spareAnswers = 1024;

    BatchRequest coarse;
    /// The curve has the limits of the command for this batch.
    double chosenBatch = 0;
    std::vector<double> batches;

    std::size_t hash() const { return coarse.hash(); }
    bool operator==(const PointsRequest&) const = default;
    Answer run(const Monitor& /*monitor*/, Cache& cache) const {
        DeploymentPlan plan = *cache.answer(coarse);
        plan.curve.relaunch(plan.launchAt(chosenBatch));
        Answer points;
        for (const double batch : batches) {
            points.push_back(plan.at(batch));
        }
        return points;
    }
};

struct FrontierRequest {
    using Answer = std::vector<Combination>;
    static constexpr std::size_t spareAnswers = 8;

    std::vector<std::vector<PowerOption>> groups;

    bool operator==(const FrontierRequest&) const = default;
    Answer run(const Monitor& monitor) const { return powerFrontier(groups, monitor); }
};

/// Returns the points among which the fleet's joint choice is made. The list is never empty.
std::vector<OperatingPoint> candidatesOf(const DeploymentPlan& plan, bool isCapped,
                                         const std::vector<MeasuredCurve>& curves, Cache& cache) {
    if (!plan.best || plan.deployment.replicas == 0) {
        return {plan.chosen()};
    }
    // Where even the best batch misses the demand, nothing slower is considered.
    const double least = std::min(plan.deployment.demand.value_or(0) / plan.deployment.replicas,
                                  plan.best->tokensPerSecond.value);
    std::vector<OperatingPoint> points =
        isCapped && plan.deployment.feasibleBatches.empty()
            ? *cache.answer(FinerBatchRequest{{plan.deployment, plan.curve.replica(), curves}})
            : plan.points;
    std::erase_if(points, [&](const OperatingPoint& point) {
        return plan.obstacleAt(point) != Obstacle::None || point.tokensPerSecond.value < least;
    });
    return points;
}

void chooseJointly(FleetPlan& plan, const std::vector<MeasuredCurve>& curves, Cache& cache,
                   const Monitor& monitor) {
    std::vector<std::vector<OperatingPoint>> candidates;
    std::vector<std::vector<PowerOption>> groups;
    for (const DeploymentPlan& part : plan.deployments) {
        const int replicas = part.deployment.replicas;
        std::vector<PowerOption>& options = groups.emplace_back();
        for (const OperatingPoint& point : candidates.emplace_back(
                 candidatesOf(part, plan.powerCap().has_value(), curves, cache))) {
            options.push_back(
                {point.power.value * replicas, point.tokensPerSecond.value * replicas});
        }
    }
    plan.frontier = cache.answer(FrontierRequest{std::move(groups)}, monitor);
    if (!plan.powerCap()) {
        return;
    }
    const Combination& choice = bestWithin(*plan.frontier, *plan.powerCap());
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

FleetPlanner::FleetPlanner(const Project& project, Cache& cache)
    : m_project(project), m_cache(cache), m_curves(curvesOf(project)) {}

DeploymentPlan FleetPlanner::plan(const Deployment& deployment) const {
    const Replica replica = replicaOf(m_project, deployment).value();
    return plan(deployment, replica,
                priceOf(*findNamed(m_project.allocations, deployment.allocation), replica.gpu));
}

DeploymentPlan FleetPlanner::plan(const Deployment& deployment, const Replica& replica,
                                  const Price& price) const {
    DeploymentPlan result = *m_cache.answer(BatchRequest(deployment, replica, m_curves));
    result.deployment = deployment;
    result.price = price;
    return result;
}

std::shared_ptr<const std::vector<OperatingPoint>>
FleetPlanner::pointsAt(const DeploymentPlan& planned, std::vector<double> batches) const {
    return m_cache.answer(PointsRequest{{planned.deployment, planned.curve.replica(), m_curves},
                                        planned.chosen().batch,
                                        std::move(batches)});
}

FleetPlan FleetPlanner::plan(const Fleet& fleet, const Monitor& monitor) const {
    FleetPlan result;
    if (const Caps* caps = findNamed(m_project.caps, fleet.caps)) {
        result.caps = *caps;
    }
    for (const Deployment& deployment : fleet.deployments) {
        const DeploymentPlan& part = result.deployments.emplace_back(plan(deployment));
        if (result.caps) {
            result.serverWatts += part.gpus() * result.caps->facility.serverWattsFor(
                                                    part.curve.replica().gpu.tdpWatts);
        }
    }
    chooseJointly(result, m_curves, m_cache, monitor);
    for (const DeploymentPlan& part : result.deployments) {
        result.gpus += part.gpus();
        result.costPerHour[part.price.currency] += part.gpus() * part.price.perGpuHour;
        result.hasPlaceholderPrices = result.hasPlaceholderPrices || part.price.placeholder;
        addTo(result.configured, part.configured, part.deployment.replicas);
        addTo(result.recommended, part.chosen(), part.deployment.replicas);
    }
    return result;
}

FleetPlan planFleet(const Project& project, const Fleet& fleet) {
    Cache cache;
    return FleetPlanner(project, cache).plan(fleet);
}

} // namespace loadline
