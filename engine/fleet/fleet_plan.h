#pragma once

#include "engine/core/cache.h"
#include "engine/fleet/deployment_replica.h"
#include "engine/fleet/power_plan.h"
#include "engine/serving/curve.h"

#include <map>

namespace loadline {

/// Why a batch size cannot be recommended.
enum class Obstacle { None, DoesNotStart, SequenceCap, KvCache, Deadline };

struct DeploymentPlan {
    Deployment deployment;
    /// The curve's replica and memory are those of the launch command for the chosen batch.
    Curve curve;
    Price price;
    /// There is a point at each feasible batch size or, if every size is feasible, at powers of two
    /// and the sizes that matter.
    std::vector<OperatingPoint> points;
    OperatingPoint configured;
    /// The point with the highest throughput among those without an obstacle.
    std::optional<OperatingPoint> best;
    /// The recommended point is `best`, unless the fleet's power cap calls for another.
    std::optional<OperatingPoint> recommended;

    /// Unless `max_num_seqs` is given, each batch size has its own launch command, which caps the
    /// batch at that size.
    ServingSettings settingsAt(double batch) const;
    Replica launchAt(double batch) const;
    OperatingPoint at(double batch) const;
    void recommend(const std::optional<OperatingPoint>& point);

    const Estimate& latency(const OperatingPoint& point) const;
    Obstacle obstacleAt(const OperatingPoint& point) const;
    /// Returns the recommended point, or else the configured one.
    const OperatingPoint& chosen() const { return recommended ? *recommended : configured; }
    double gpus() const { return 1.0 * deployment.replicas * curve.replica().layout.gpus(); }
    double replicaPricePerHour() const { return price.perGpuHour * curve.replica().layout.gpus(); }
    /// Returns the replicas that meet the demand at `point`, and at the ends of its prediction
    /// interval.
    Estimate replicasNeeded(const OperatingPoint& point) const;
};

struct FleetTotals {
    Estimate power;
    Estimate tokensPerSecond;
    /// The weakest basis among the deployments.
    Basis basis = Basis::Measured;
};

struct FleetPlan {
    std::vector<DeploymentPlan> deployments;
    std::optional<Caps> caps;
    double gpus = 0;
    /// Costs are kept by currency, as Loadline does not convert them.
    std::map<std::string, double> costPerHour;
    bool hasPlaceholderPrices = false;
    FleetTotals configured;
    FleetTotals recommended;
    /// The Pareto frontier of power and throughput, which shows what each power cap would allow.
    /// Batches keep their deadline, and meet their demand if they can.
    std::shared_ptr<const std::vector<Combination>> frontier;

    /// What the rest of the servers draws, if the caps count it.
    double serverWatts = 0;

    /// Returns all that the power cap counts while the GPUs draw this.
    double cappedPower(double gpuWatts) const {
        return caps ? caps->facility.withCooling(gpuWatts + serverWatts) : gpuWatts;
    }
    /// Returns what the power cap leaves the GPUs, which may be less than nothing.
    std::optional<double> powerCap() const {
        return caps && caps->power
                   ? std::optional(*caps->power / caps->facility.withCooling(1) - serverWatts)
                   : std::nullopt;
    }
};

/// Plans deployments on a project's measurements, and keeps the plans in a cache.
class FleetPlanner {
public:
    /// The project and the cache must outlive the planner.
    FleetPlanner(const Project& project, Cache& cache);

    const std::vector<MeasuredCurve>& curves() const { return m_curves; }

    /// `deployment` must pass `checkDeployment`.
    DeploymentPlan plan(const Deployment& deployment) const;
    /// Plans on the model, GPU and links of `replica`, which the deployment's settings must suit.
    DeploymentPlan plan(const Deployment& deployment, const Replica& replica,
                        const Price& price) const;
    /// Returns `planned.at` each of these batch sizes.
    std::shared_ptr<const std::vector<OperatingPoint>> pointsAt(const DeploymentPlan& planned,
                                                                std::vector<double> batches) const;
    FleetPlan plan(const Fleet& fleet, const Monitor& monitor = {}) const;

private:
    const Project& m_project;
    Cache& m_cache;
    std::vector<MeasuredCurve> m_curves;
};

/// Plans a fleet once, with no cache.
FleetPlan planFleet(const Project& project, const Fleet& fleet);

} // namespace loadline
