#include "engine/site/scenario.h"

#include "engine/core/names.h"
#include "engine/feeder/topology.h"
#include "engine/project/items.h"
#include "engine/site/scenario_checks.h"

#include <cmath>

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
    const double limit = replica.gpu.tdpWatts;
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

std::optional<double> ResolvedSite::powerCap() const {
    if (!gpuCap) {
        return site().powerCap;
    }
    const double whole = *gpuCap + kernel::phases * site().baseKw * 1e3;
    return std::min(whole, site().powerCap.value_or(whole));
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

int ResolvedSite::gpusAt(double scale) const {
    double gpus = 0;
    for (const SiteModel& model : models) {
        gpus += std::nearbyint(model.replicas * scale) * model.gpusPerReplica;
    }
    return static_cast<int>(std::min(gpus, 2e9));
}

Scenario scenarioOf(const Project& project, int index, const FleetPlan& plan) {
    const Site& site = project.list<Site>()[index];
    const std::vector<Fleet>& fleets = project.list<Fleet>();
    Scenario scenario{
        {site}, index, static_cast<int>(findNamed(fleets, site.fleet) - fleets.data())};
    if (const Feeder* feeder = findFeeder(site.feeder, project.list<Feeder>())) {
        scenario.feeder = *feeder;
    }
    if (const PowerTrace* trace = findNamed(project.list<PowerTrace>(), site.training.measured)) {
        scenario.trainingTrace = *trace;
    }
    scenario.gpuCap = plan.powerCap();
    for (const DeploymentPlan& deployment : plan.deployments) {
        scenario.models.push_back(modelOf(project, site, deployment));
    }
    scenario.findings = checkScenario(scenario, plan, project.list<PowerTrace>());
    return scenario;
}

Scenario scenarioOf(const Project& project, int index) {
    return scenarioOf(
        project, index,
        planFleet(project, *findNamed(project.list<Fleet>(), project.list<Site>()[index].fleet)));
}

} // namespace loadline
