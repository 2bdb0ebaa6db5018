#pragma once

#include "engine/feeder/feeder.h"
#include "engine/fleet/fleet_plan.h"
#include "engine/sheet/sheet.h"
#include "engine/site/kernel/metrics.h"
#include "engine/site/power_trace.h"
#include "engine/site/site.h"

namespace loadline {

/// One replica's latency, in any unit: a floor and one of two lognormals, by their medians.
struct LatencyMixture {
    double floor = 0;
    double stallShare = 0;
    double steady = 0;
    double steadySigma = 0;
    double stall = 0;
    double stallSigma = 0;

    bool operator==(const LatencyMixture&) const = default;
};

/// One replica at one batch size.
struct SitePoint {
    int batch = 0;
    double watts = 0;
    double latency = 0;
    double tokensPerSecond = 0;
    /// The trace whose ups and downs it follows, if any.
    PowerSamples trace;
    std::optional<LatencyMixture> mixture;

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
    double ratedWatts = 700;
    /// An index into `centresOf`.
    int centre = 0;
    /// The index of the first served model that has the same model on as many GPUs.
    int family = 0;

    const SitePoint& configured() const;
    bool operator==(const SiteModel&) const = default;
};

/// A site with every name looked up. Its trials depend on nothing else.
struct ResolvedSite {
    Site settings;
    std::optional<Feeder> feeder;
    /// Those of each data centre in turn.
    std::vector<SiteModel> models;
    /// The training job's imported trace, if it has one.
    std::optional<PowerTrace> trainingTrace;
    /// By data centre, what the power cap of its fleet's caps leaves the GPUs, and what it counts
    /// for the rest of the servers. Both are for the configured replicas.
    std::map<int, double> gpuCaps;
    std::map<int, double> cappedServerWatts;

    const Site& site() const { return settings; }
    kernel::Parts parts() const;
    /// Whether any cap holds at any time.
    bool hasCap() const;
    /// The most that the whole site may draw outside the timetable's periods, at its usual base
    /// load. The fleet's cap counts too, if there is only one fleet.
    std::optional<double> powerCap() const;
    bool heedsRatings() const { return feeder && site().ratings != RatingUse::Ignored; }
    bool shiftsLoad() const;
    /// Whether the band applies to this bus.
    bool watches(const std::string& bus) const;
    /// The GPUs of a data centre's fleet, with every replica count multiplied by `scale`.
    int gpusAt(double scale, int centre = 0) const;
    /// What the facility draws for one replica whose GPUs draw this.
    double facilityWatts(const SiteModel& model, double gpuWatts) const;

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

/// `planOf` gives the plan of the fleet at an index, which must last for this call.
Scenario scenarioOf(const Project& project, int index,
                    const std::function<const FleetPlan&(int)>& planOf);
Scenario scenarioOf(const Project& project, int index);

} // namespace loadline
