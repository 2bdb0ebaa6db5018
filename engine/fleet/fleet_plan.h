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
    /// Its replica and memory are those of the command for the chosen batch.
    Curve curve;
    Price price;
    /// At each feasible batch size or, where any is, at powers of two and the sizes that matter.
    std::vector<OperatingPoint> points;
    OperatingPoint configured;
    /// The most throughput among the points without an obstacle.
    std::optional<OperatingPoint> best;
    /// The same, unless the fleet's power cap calls for another.
    std::optional<OperatingPoint> recommended;

    /// Unless `max_num_seqs` is given, each batch size has a command of its own, which holds it
    /// there.
    ServingSettings settingsAt(double batch) const;
    Replica launchAt(double batch) const;
    OperatingPoint at(double batch) const;
    void recommend(const std::optional<OperatingPoint>& point);

    const Estimate& latency(const OperatingPoint& point) const;
    Obstacle obstacleAt(const OperatingPoint& point) const;
    /// The recommended point, or else the configured one.
    const OperatingPoint& chosen() const { return recommended ? *recommended : configured; }
    double gpus() const { return 1.0 * deployment.replicas * curve.replica().layout.gpus(); }
    double replicaPricePerHour() const { return price.perGpuHour * curve.replica().layout.gpus(); }
    /// Replicas that meet the demand at `point`, or at the ends of its range.
    Estimate replicasNeeded(const OperatingPoint& point) const;
};

struct FleetTotals {
    Estimate power;
    Estimate tokensPerSecond;
    /// The weakest of its parts'.
    Basis basis = Basis::Measured;
};

struct FleetPlan {
    std::vector<DeploymentPlan> deployments;
    std::optional<Caps> caps;
    double gpus = 0;
    /// By currency, as Loadline converts nothing.
    std::map<std::string, double> costPerHour;
    bool hasPlaceholderPrices = false;
    FleetTotals configured;
    FleetTotals recommended;
    /// What each power cap would allow. Batches keep their deadline, and their demand if they can.
    std::shared_ptr<const std::vector<Combination>> frontier;

    std::optional<double> powerCap() const { return caps ? caps->power : std::nullopt; }
};

/// Plans deployments on a project's measurements, and keeps the plans in a cache.
class FleetPlanner {
public:
    /// Both must outlive it.
    FleetPlanner(const Project& project, Cache& cache);

    const std::vector<MeasuredCurve>& curves() const { return m_curves; }

    /// `deployment` must pass `checkDeployment`.
    DeploymentPlan plan(const Deployment& deployment) const;
    /// The same on the model, GPU and links of `replica`, which the deployment's settings must
    /// suit.
    DeploymentPlan plan(const Deployment& deployment, const Replica& replica,
                        const Price& price) const;
    FleetPlan plan(const Fleet& fleet, const Monitor& monitor = {}) const;

private:
    const Project& m_project;
    Cache& m_cache;
    std::vector<MeasuredCurve> m_curves;
};

/// Plans a fleet once, with no cache.
FleetPlan planFleet(const Project& project, const Fleet& fleet);

} // namespace loadline
