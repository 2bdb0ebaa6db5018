#pragma once

#include "engine/feeder/feeder.h"
#include "engine/fleet/fleet_plan.h"
#include "engine/sheet/sheet.h"
#include "engine/site/power_trace.h"
#include "engine/site/site.h"

namespace loadline {

/// One replica at one batch size.
struct SitePoint {
    int batch = 0;
    double watts = 0;
    double latency = 0;
    double tokensPerSecond = 0;
    /// The trace whose ups and downs it follows, if any.
    PowerSamples trace;

    bool operator==(const SitePoint&) const = default;
};

struct SiteModel {
    std::string label;
    int replicas = 0;
    int gpusPerReplica = 1;
    int gpusPerServer = 8;
    int batch = 0;
    double deadline = 0;
    /// The sizes that a controller may choose, in rising order.
    std::vector<SitePoint> points;
    /// The deviation of log2 of its power; 0 where that is not predicted.
    double powerSpread = 0;
    std::optional<OperatingTable> table;
    Basis basis = Basis::Measured;
    /// The power limit of each GPU, unless its figures show that it draws more.
    std::optional<double> mostWattsPerGpu;

    const SitePoint& configured() const;
    bool operator==(const SiteModel&) const = default;
};

/// A site with every name looked up. Its trials depend on nothing else.
struct ResolvedSite {
    Site settings;
    std::optional<Feeder> feeder;
    std::vector<SiteModel> models;
    /// The training job's imported trace, if it has one.
    std::optional<PowerTrace> trainingTrace;
    /// The power cap of the fleet's caps, which is on the GPUs alone.
    std::optional<double> gpuCap;

    const Site& site() const { return settings; }
    /// The most that the whole site may draw at its usual base load, by the tighter of both caps.
    std::optional<double> powerCap() const;
    /// Whether the band applies to this bus.
    bool watches(const std::string& bus) const;
    /// The fleet's GPUs with every replica count multiplied by `scale`.
    int gpusAt(double scale) const;

    bool operator==(const ResolvedSite&) const = default;
};

/// A resolved site with its place in the project, which findings and fixes point to.
struct Scenario : ResolvedSite {
    int index = 0;
    int fleetIndex = 0;
    /// The faults of the site, each at its field.
    std::vector<Finding> findings;

    ItemId id() const { return {kindOf<Site>(), index}; }
    bool canRun() const;
    /// Gives `findings`, placed in the project file.
    Problems problems() const;
};

inline constexpr int mostSiteGpus = 2000000;

/// `plan` is that of the site's fleet.
Scenario scenarioOf(const Project& project, int index, const FleetPlan& plan);
Scenario scenarioOf(const Project& project, int index);

} // namespace loadline
