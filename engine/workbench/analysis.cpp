#include "engine/workbench/analysis.h"

#include "engine/catalog/model_sheet.h"
#include "engine/core/names.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/feeder/feeder_sheet.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/pilot/pilot_sheet.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/what_ifs.h"
#include "engine/rl/evidence.h"
#include "engine/rl/sheets/sheets.h"
#include "engine/serving/measurements_sheet.h"
#include "engine/site/sheets/site_sheets.h"
#include "engine/site/site_edits.h"
#include "engine/study/cells.h"
#include "engine/study/checks.h"
#include "engine/study/sheets/sheets.h"
#include "engine/training/sheets/sheets.h"
#include "engine/workbench/resource_sheets.h"

#include <set>
#include <stdexcept>

namespace loadline {
namespace {

void removeRepeats(std::vector<Text>& texts) {
    std::set<std::string> seen;
    std::erase_if(texts, [&](const Text& text) { return !seen.insert(text.render()).second; });
}

Sheet modelPage(const Model& model) {
    Sheet sheet = modelSheet(model);
    sheet.findings.front().fixes = {
        {phrase("Plan its training"), {}, {{ItemKind::TrainingJob, model.name}}},
        {phrase("Plan RL on it"), {}, {{ItemKind::RlJob, model.name}}},
        {phrase("Serve it"), {}, {{ItemKind::Deployment, model.name}}}};
    return sheet;
}

Sheet feederPage(const Project& project, int index) {
    const Feeder& feeder = project.feeders[index];
    Sheet sheet = feederSheet(feeder, solvePowerFlow(*feeder.network));
    if (referencesTo(project, {ItemKind::Feeder, index}).empty()) {
        sheet.findings.push_back(
            {Tone::Plain, phrase("No site is on this feeder yet."), movesTo(project, feeder)});
    }
    return sheet;
}

} // namespace

Analysis::Analysis(const Project& project, const Monitor& monitor, ensemble::Device* device,
                   Cache* cache)
    : m_project(project),
      m_monitor(monitor),
      m_curves(curvesOf(project)),
      m_ownRuns(project),
      m_device(device),
      m_cache(cache) {
    for (int index = 0;
         index < countOf(project.fleets) && monitor.proceed(index, countOf(project.fleets));
         ++index) {
        m_fleets.push_back({project, m_curves, index,
                            planFleet(project, project.fleets[index], m_curves, monitor)});
    }
    for (int index = 0; index < countOf(project.sites) && !monitor.stop.stop_requested(); ++index) {
        const auto fleet =
            findNamed(project.fleets, project.sites[index].fleet) - project.fleets.data();
        m_scenarios.push_back(scenarioOf(project, index, m_fleets[fleet].plan));
    }
    for (int index = 0; index < countOf(project.trainingJobs) && isComplete(); ++index) {
        m_jobs.push_back(training::planJob(project, index, std::cref(m_ownRuns), monitor));
    }
    if (!project.rlJobs.empty() || !project.rlRunSets.empty() || !project.studies.empty()) {
        m_predictors = rl::predictorsFor(project);
    }
    for (int index = 0; index < countOf(project.studies) && isComplete(); ++index) {
        m_studies.push_back(
            study::planStudy(project, index, {*m_predictors, std::cref(m_ownRuns)}, monitor));
    }
}

SiteAnswer Analysis::simulate(int site, const std::function<void(Sheet)>& onPartial) const {
    const Scenario& scenario = m_scenarios[site];
    if (!scenario.canRun()) {
        return {scenario};
    }
    SimulationOptions options;
    if (onPartial) {
        options.onPartial = [&](const SiteAnswer& partial) { onPartial(siteSheet(partial)); };
    }
    ensemble::CpuDevice cpu;
    Cache own;
    Result<SiteAnswer> found = loadline::simulate(scenario, m_device ? *m_device : cpu,
                                                  m_cache ? *m_cache : own, m_monitor, options);
    if (!found) {
        throw std::runtime_error(found.error().front().describe().render());
    }
    return m_monitor.stop.stop_requested() ? SiteAnswer{scenario} : std::move(*found);
}

std::optional<Sheet> Analysis::pendingSheet(const ItemId& item) const {
    if (!exists(m_project, item) || !isComplete() || item.owner().kind != ItemKind::Site) {
        return std::nullopt;
    }
    const Scenario& scenario = m_scenarios[item.index];
    const bool isAtHand =
        !scenario.canRun() || (m_cache != nullptr && recall(scenario, *m_cache).hasAllTrials());
    return isAtHand ? std::nullopt : std::optional(siteSheet({scenario}));
}

Overview Analysis::overview() const {
    std::vector<Commitment> all;
    all.reserve(m_fleets.size() + m_jobs.size() + m_project.rlJobs.size() + m_studies.size());
    for (const PlannedFleet& planned : m_fleets) {
        all.push_back(commitmentOf(planned));
    }
    for (const training::Plan& plan : m_jobs) {
        all.push_back(commitmentOf(m_project, plan));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::RlJob)) {
        all.push_back(commitmentOf(m_project, item.index, *m_predictors));
    }
    for (const study::Plan& plan : m_studies) {
        if (!plan.pairs.empty()) {
            all.push_back(commitmentOf(plan));
        } else if (study::jobOf(m_project, plan.study())) {
            // It cannot be planned, but is meant to run all the same.
            all.push_back({plan.id()});
        }
    }
    return overviewOf(m_project, std::move(all));
}

std::vector<Finding> Analysis::problems() const {
    std::vector<Finding> all;
    for (const PlannedFleet& planned : m_fleets) {
        const ItemId fleet{ItemKind::Fleet, planned.index};
        for (Finding problem : fleetProblems(planned)) {
            // The limits that a what-if would break are not broken yet.
            if (problem.item.owner() != fleet && isWhatIf(m_project, fleet)) {
                problem.item = fleet;
                problem.field.clear();
            }
            all.push_back(std::move(problem));
        }
    }
    for (const training::Plan& plan : m_jobs) {
        std::ranges::copy(jobProblems(m_project, plan), std::back_inserter(all));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::RunSet)) {
        std::ranges::copy(training::runSetProblems(m_project, item.index), std::back_inserter(all));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::RlJob)) {
        std::ranges::copy(jobProblems(m_project, item.index, *m_predictors),
                          std::back_inserter(all));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::RlRunSet)) {
        std::ranges::copy(rl::runSetProblems(m_project, item.index), std::back_inserter(all));
    }
    for (const study::Plan& plan : m_studies) {
        std::ranges::copy(studyProblems(plan), std::back_inserter(all));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::LossSet)) {
        std::ranges::copy(loss::setProblems(m_project, item.index), std::back_inserter(all));
    }
    for (const Scenario& scenario : m_scenarios) {
        const SiteAnswer known = m_cache ? recall(scenario, *m_cache) : SiteAnswer{scenario};
        std::ranges::copy(siteProblems(known), std::back_inserter(all));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::Measurements)) {
        if (const std::optional<Finding> problem = measurementsProblem(m_project, item.index)) {
            all.push_back(*problem);
        }
    }
    // What breaks a limit by itself has said so above.
    for (const SharedLimit& limit : overview().limits) {
        if (limit.shares.size() > 1 && limit.together.broken()) {
            all.push_back(excessFinding(limit));
        }
    }
    return all;
}

Sheet Analysis::sheet(const ItemId& item, const std::function<void(Sheet)>& onPartial) const {
    if (!hasPage(m_project, item) || !isComplete()) {
        return {};
    }
    if (item == overviewId) {
        return overviewSheet(m_project, overview(), problems());
    }
    return isWhatIf(m_project, item) ? whatIfSheet(item) : itemSheet(item, onPartial);
}

Sheet Analysis::itemSheet(const ItemId& item, const std::function<void(Sheet)>& onPartial) const {
    Sheet sheet;
    switch (item.kind) {
    case ItemKind::Allocation:
        sheet = allocationSheet(m_project, item.index, overview(), m_fleets);
        break;
    case ItemKind::Caps:
        sheet = capsSheet(m_project, item.index, overview(), m_fleets);
        break;
    case ItemKind::Gpu:
        sheet = gpuSheet(m_project, item.index);
        break;
    case ItemKind::Model:
        sheet = modelPage(m_project.models[item.index]);
        break;
    case ItemKind::Measurements:
        sheet = measurementsSheet(m_project, item.index);
        break;
    case ItemKind::Fleet:
        sheet = fleetSheet(m_fleets[item.index]);
        break;
    case ItemKind::Deployment:
        sheet = deploymentSheet(m_fleets[item.index], item.child);
        break;
    case ItemKind::Site:
    case ItemKind::Ramp:
    case ItemKind::TapChange:
    case ItemKind::Neighbour:
    case ItemKind::OperatingTable:
        sheet = siteSheet(simulate(item.index, onPartial));
        break;
    case ItemKind::Feeder:
        sheet = feederPage(m_project, item.index);
        break;
    case ItemKind::TrainingJob:
        sheet = jobSheet(m_project, m_jobs[item.index], std::cref(m_ownRuns), m_monitor, onPartial);
        break;
    case ItemKind::RunSet:
    case ItemKind::MeasuredRun:
        sheet = runSetSheet(m_project, item.index, item.child, m_ownRuns);
        break;
    case ItemKind::ProfileIndex:
        sheet = training::profileIndexSheet(m_project, item.index);
        break;
    case ItemKind::RecipeList:
        sheet = training::recipeSheet(m_project.recipeLists[item.index], std::cref(m_ownRuns));
        break;
    case ItemKind::RlJob:
        sheet = jobSheet(m_project, item.index, *m_predictors);
        break;
    case ItemKind::RlRunSet:
    case ItemKind::RlRun:
        sheet = runSetSheet(m_project, item.index, item.child, *m_predictors);
        break;
    case ItemKind::Study:
    case ItemKind::Factor:
    case ItemKind::Level:
        sheet = studySheet(m_studies[item.index]);
        break;
    case ItemKind::LossSet:
        sheet = loss::setSheet(m_project, item.index);
        break;
    case ItemKind::LossRun:
        sheet = loss::runSheet(m_project, item);
        break;
    case ItemKind::ScalingLaw:
        sheet = loss::scalingSheet(m_project.scalingLaws[item.index]);
        break;
    case ItemKind::Pilot:
        sheet = pilot::pilotSheet(m_project.pilots[item.index]);
        break;
    case ItemKind::Trace:
        sheet = traceSheet(m_project, item.index);
        break;
    }
    removeRepeats(sheet.assumptions);
    return sheet;
}

} // namespace loadline
