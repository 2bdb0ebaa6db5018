#include "engine/site/scenario.h"

#include "engine/core/names.h"
#include "engine/feeder/topology.h"
#include "engine/project/items.h"
#include "engine/site/scenario_checks.h"

#include <cmath>
#include <deque>

namespace loadline {
namespace {

/// A normal's 90% range spans this many deviations.
constexpr double deviationsInRange = 3.29;

void takeCurves(SiteModel& model, const DeploymentPlan& plan) {
    for (const OperatingPoint& point : plan.points) {
        const Obstacle obstacle = plan.obstacleAt(point);
        // A deadline is the controller's to weigh; what the engine cannot hold is no choice.
        if (obstacle == Obstacle::None || obstacle == Obstacle::Deadline ||
            point.batch <= model.batch) {
            model.points.push_back({static_cast<int>(point.batch), point.power.value,
                                    plan.latency(point).value, point.tokensPerSecond.value});
        }
    }
    const Estimate& power = plan.configured.power;
    model.powerSpread = std::log2(power.high / power.low) / deviationsInRange;
    model.basis = plan.configured.basis;
}

void takeTable(SiteModel& model, const OperatingTable& table) {
    const std::size_t rows =
        std::min({table.batches.size(), table.watts.size(), table.latencyMs.size()});
    for (std::size_t i = 0; i < rows; ++i) {
        const double latency = table.latencyMs[i] / 1e3;
        model.points.push_back(
            {table.batches[i], table.watts[i], latency, table.batches[i] / latency});
        if (i <
            std::min({table.floorMs.size(), table.stallShare.size(), table.steadyMs.size(),
                      table.steadySigma.size(), table.stallMs.size(), table.stallSigma.size()})) {
            model.points.back().mixture = {table.floorMs[i],  table.stallShare[i],
                                           table.steadyMs[i], table.steadySigma[i],
                                           table.stallMs[i],  table.stallSigma[i]};
        }
    }
    model.table = table;
}

/// Each size follows the trace of the nearest batch, scaled as the curve says that power scales.
void takeTraces(SiteModel& model, std::vector<PowerTrace> traces) {
    std::erase_if(traces, [&](const PowerTrace& trace) { return trace.model != model.label; });
    if (traces.empty()) {
        return;
    }
    const std::vector<SitePoint> curve = model.points;
    const auto apart = [](int batch, int other) { return std::abs(std::log(1.0 * batch / other)); };
    for (SitePoint& point : model.points) {
        const PowerTrace& trace = *std::ranges::min_element(traces, {}, [&](const PowerTrace& one) {
            return apart(one.batch.value_or(model.batch), point.batch);
        });
        const double atTrace = std::ranges::min(curve, {}, [&](const SitePoint& one) {
                                   return apart(trace.batch.value_or(model.batch), one.batch);
                               }).watts;
        point.watts = (atTrace > 0 ? point.watts / atTrace : 1) * trace.samples.mean() *
                      model.gpusPerReplica / trace.gpus.value_or(model.gpusPerReplica);
        point.trace = trace.samples;
    }
    model.powerSpread = 0;
}

SiteModel modelOf(const Project& project, const Site& site, const DeploymentPlan& plan) {
    const Deployment& deployment = plan.deployment;
    const Replica& replica = plan.curve.replica();
    SiteModel model{deployment.name,       deployment.replicas, replica.layout.gpus(),
                    replica.gpusPerNode(), deployment.batch,    deployment.deadline};
    const auto table = std::ranges::find(site.tables, deployment.name, &OperatingTable::model);
    if (table == site.tables.end()) {
        takeCurves(model, plan);
    } else {
        takeTable(model, *table);
    }
    takeTraces(model, project.list<PowerTrace>());
    const double limit = model.ratedWatts = replica.gpu.tdpWatts;
    // A trace, or a table that goes past the limit, is the user's word on what the GPUs draw.
    if (std::ranges::none_of(model.points, [&](const SitePoint& point) {
            return point.trace.values ||
                   (model.table && point.watts > limit * model.gpusPerReplica);
        })) {
        model.mostWattsPerGpu = limit;
    }
    return model;
}

} // namespace

const SitePoint& SiteModel::configured() const {
    return *std::ranges::find(points, batch, &SitePoint::batch);
}

bool Scenario::canRun() const {
    return std::ranges::find(findings, Tone::Bad, &Finding::tone) == findings.end();
}

kernel::Parts ResolvedSite::parts() const {
    return {countOf(models), 1 + countOf(site().dataCentres), countOf(site().batteries)};
}

bool ResolvedSite::hasCap() const {
    return site().powerCap || !gpuCaps.empty() ||
           std::ranges::any_of(site().periods, [](auto& one) { return one.powerCap.has_value(); });
}

std::optional<double> ResolvedSite::powerCap() const {
    if (gpuCaps.empty() || !site().dataCentres.empty()) {
        return site().powerCap;
    }
    double whole =
        kernel::phases * site().baseKw * 1e3 + *centresOf(site()).front().pue * gpuCaps.at(0);
    for (const SiteModel& model : models) {
        whole += model.replicas * facilityWatts(model, 0);
    }
    return std::min(whole, site().powerCap.value_or(whole));
}

bool ResolvedSite::shiftsLoad() const {
    return feeder && site().levers.shiftsLoad && !site().dataCentres.empty();
}

double ResolvedSite::facilityWatts(const SiteModel& model, double gpuWatts) const {
    const double servers = model.gpusPerReplica * site().facility.serverWattsFor(model.ratedWatts);
    return *centresOf(site())[model.centre].pue * (gpuWatts + servers);
}

Problems Scenario::problems() const {
    Problems all;
    for (const Finding& finding : findings) {
        all.push_back({finding.tone == Tone::Bad ? Severity::Error : Severity::Warning,
                       placeOf(finding.item).member(finding.field), finding.text});
    }
    return all;
}

bool ResolvedSite::watches(const std::string& bus) const {
    return !holds(wordsOf(lowered(site().excludedBuses)), bus);
}

int ResolvedSite::gpusAt(double scale, int centre) const {
    double gpus = 0;
    for (const SiteModel& model : models) {
        if (model.centre == centre) {
            gpus += std::nearbyint(model.replicas * scale) * model.gpusPerReplica;
        }
    }
    return static_cast<int>(std::min(gpus, 2e9));
}

Scenario scenarioOf(const Project& project, int index,
                    const std::function<const FleetPlan&(int)>& planOf) {
    const Site& site = project.list<Site>()[index];
    const auto fleetIndex = [&fleets = project.list<Fleet>()](const std::string& name) {
        return static_cast<int>(findNamed(fleets, name) - fleets.data());
    };
    Scenario scenario{{site}, index, fleetIndex(site.fleet)};
    if (const Feeder* feeder = findFeeder(site.feeder, project.list<Feeder>())) {
        scenario.feeder = *feeder;
    }
    if (const PowerTrace* trace = findNamed(project.list<PowerTrace>(), site.training.measured)) {
        scenario.trainingTrace = *trace;
    }
    const std::vector<DataCentre> centres = centresOf(site);
    std::vector<const DeploymentPlan*> plans;
    std::map<std::pair<std::string, int>, int> families;
    for (int centre = 0; centre < countOf(centres); ++centre) {
        const FleetPlan& plan = planOf(fleetIndex(centres[centre].fleet));
        if (const std::optional<double> cap = plan.powerCap()) {
            scenario.gpuCaps[centre] = *cap;
            scenario.cappedServerWatts[centre] = plan.serverWatts;
        }
        for (const DeploymentPlan& deployment : plan.deployments) {
            SiteModel& model = scenario.models.emplace_back(modelOf(project, site, deployment));
            const std::pair family(deployment.deployment.model, model.gpusPerReplica);
            model.centre = centre;
            model.family = families.emplace(family, countOf(plans)).first->second;
            plans.push_back(&deployment);
        }
    }
    scenario.findings = checkScenario(scenario, plans, project.list<PowerTrace>());
    return scenario;
}

Scenario scenarioOf(const Project& project, int index) {
    std::deque<FleetPlan> plans;
    return scenarioOf(project, index, [&](int fleet) -> const FleetPlan& {
        return plans.emplace_back(planFleet(project, project.list<Fleet>()[fleet]));
    });
}

} // namespace loadline
