#include "engine/project/analysis.h"

#include "engine/catalog/model_sheet.h"
#include "engine/core/names.h"
#include "engine/feeder/feeder_sheet.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/pilot/pilot_sheet.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/resource_sheets.h"
#include "engine/rl/evidence.h"
#include "engine/rl/sheets/sheets.h"
#include "engine/serving/measurements_sheet.h"
#include "engine/site/cpu/cpu_device.h"
#include "engine/site/sheets/site_sheets.h"
#include "engine/site/site_edits.h"
#include "engine/study/sheets/sheets.h"
#include "engine/training/sheets/answer_json.h"
#include "engine/training/sheets/sheets.h"

#include <set>
#include <stdexcept>

namespace loadline {
namespace {

void removeRepeats(std::vector<Text>& texts) {
    std::set<std::string> seen;
    std::erase_if(texts, [&](const Text& text) { return !seen.insert(text.render()).second; });
}

Sheet shortened(Sheet sheet, ItemKind kind) {
    for (Section& section : sheet.sections) {
        std::erase_if(section.charts, [](const Chart& chart) { return chart.detail; });
        // The sheets of a fleet's models have the same commands.
        if (kind == ItemKind::Fleet) {
            section.snippets.clear();
        }
    }
    std::erase_if(sheet.sections, [](const Section& section) {
        return section.charts.empty() && section.tables.empty() && section.snippets.empty();
    });
    return sheet;
}

bool hasPlans(const Project& project) {
    return !project.fleets.empty() || !project.trainingJobs.empty() || !project.runSets.empty() ||
           !project.rlJobs.empty();
}

/// In a report on the whole project.
bool hasOwnSheet(const Project& project, const ItemId& item) {
    // Beside a plan, what it is built from is summed up in one sheet of inputs.
    if (holds(std::array{ItemKind::Allocation, ItemKind::Caps, ItemKind::Gpu, ItemKind::Model},
              item.kind)) {
        return !hasPlans(project);
    }
    // A site's sheet shows its feeder, and only a fleet's parts have sheets of their own.
    return item.kind == ItemKind::Feeder
               ? referencesTo(project, item).empty()
               : !parentOf(item.kind) || item.kind == ItemKind::Deployment;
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

Analysis::Analysis(const Project& project, const Job& job, Simulator* simulator)
    : m_project(project),
      m_job(job),
      m_curves(curvesOf(project)),
      m_ownRuns(project),
      m_simulator(simulator) {
    for (int index = 0;
         index < countOf(project.fleets) && job.proceed(index, countOf(project.fleets)); ++index) {
        m_fleets.push_back(
            {project, m_curves, index, planFleet(project, project.fleets[index], m_curves, job)});
    }
    for (int index = 0; index < countOf(project.sites) && !job.stop.stop_requested(); ++index) {
        const auto fleet =
            findNamed(project.fleets, project.sites[index].fleet) - project.fleets.data();
        m_scenarios.push_back(scenarioOf(project, index, m_fleets[fleet].plan));
    }
    for (int index = 0; index < countOf(project.trainingJobs) && isComplete(); ++index) {
        m_jobs.push_back(training::planJob(project, index, std::cref(m_ownRuns), job));
    }
    if (!project.rlJobs.empty() || !project.rlRunSets.empty() || !project.studies.empty()) {
        m_predictors = rl::predictorsFor(project);
    }
    for (int index = 0; index < countOf(project.studies) && isComplete(); ++index) {
        m_studies.push_back(
            study::planStudy(project, index, {*m_predictors, std::cref(m_ownRuns)}, job));
    }
}

SiteStudy Analysis::simulate(int site, const std::function<void(Sheet)>& onPartial) const {
    const Scenario& scenario = m_scenarios[site];
    if (!scenario.canRun()) {
        return {scenario};
    }
    StudyOptions options;
    if (onPartial) {
        options.onPartial = [&](const SiteStudy& partial) { onPartial(siteSheet(partial)); };
    }
    CpuDevice cpu;
    Simulator own(cpu);
    Result<SiteStudy> found = (m_simulator ? *m_simulator : own).study(scenario, m_job, options);
    if (!found) {
        throw std::runtime_error(found.error().front().describe().render());
    }
    return m_job.stop.stop_requested() ? SiteStudy{scenario} : std::move(*found);
}

std::optional<Sheet> Analysis::pendingSheet(const ItemId& item) const {
    if (!exists(m_project, item) || !isComplete() || item.owner().kind != ItemKind::Site) {
        return std::nullopt;
    }
    const Scenario& scenario = m_scenarios[item.index];
    const bool isAtHand = !scenario.canRun() ||
                          (m_simulator != nullptr && m_simulator->recall(scenario).hasAllTrials());
    return isAtHand ? std::nullopt : std::optional(siteSheet({scenario}));
}

std::vector<Finding> Analysis::problems() const {
    std::vector<Finding> all;
    for (const PlannedFleet& planned : m_fleets) {
        std::ranges::copy(fleetProblems(planned), std::back_inserter(all));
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
        std::ranges::copy(scenario.findings, std::back_inserter(all));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::Measurements)) {
        if (const std::optional<Finding> problem = measurementsProblem(m_project, item.index)) {
            all.push_back(*problem);
        }
    }
    return all;
}

Sheet Analysis::sheet(const ItemId& item, const std::function<void(Sheet)>& onPartial) const {
    if (!exists(m_project, item) || !isComplete()) {
        return {};
    }
    Sheet sheet;
    switch (item.kind) {
    case ItemKind::Allocation:
        sheet = allocationSheet(m_project, item.index, m_fleets);
        break;
    case ItemKind::Caps:
        sheet = capsSheet(m_project, item.index, m_fleets);
        break;
    case ItemKind::Gpu:
        sheet = gpuSheet(m_project, item.index);
        break;
    case ItemKind::Model:
        sheet = modelSheet(m_project.models[item.index]);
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
        sheet = jobSheet(m_project, m_jobs[item.index], std::cref(m_ownRuns), m_job, onPartial);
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

std::vector<Sheet> Analysis::report() const {
    std::vector<ItemId> items = allItems(m_project);

    std::erase_if(items, [&](const ItemId& item) { return !hasOwnSheet(m_project, item); });
    std::vector<Sheet> sheets;
    for (const ItemId& item : items) {
        if (!m_job.proceed(countOf(sheets), countOf(items))) {
            break;
        }
        if (item.kind == ItemKind::Study && !m_studies[item.index].pairs.empty() &&
            m_project.studies[item.index].results.empty()) {
            sheets.push_back(requestSheet(m_studies[item.index]));
        }
        sheets.push_back(shortened(sheet(item), item.kind));
    }
    if (hasPlans(m_project)) {
        sheets.push_back(inputsSheet(m_project));
    }
    return sheets;
}

Json Analysis::json() const {
    Json fleets = Json::array();
    for (const PlannedFleet& planned : m_fleets) {
        fleets.push(fleetJson(planned));
    }
    Json models = Json::array();
    for (const Model& model : m_project.models) {
        models.push(modelJson(model));
    }
    Json measurements = Json::array();
    for (const ItemId& item : itemsOf(m_project, ItemKind::Measurements)) {
        measurements.push(measurementsAnswerJson(m_project, item.index));
    }
    Json sites = Json::array();
    for (int index = 0; index < countOf(m_scenarios); ++index) {
        sites.push(siteJson(simulate(index)));
    }
    Json feeders = Json::array();
    for (const Feeder& feeder : m_project.feeders) {
        feeders.push(powerFlowJson(feeder, solvePowerFlow(*feeder.network)));
    }
    Json jobs = Json::array();
    for (const training::Plan& plan : m_jobs) {
        jobs.push(jobJson(m_project, plan, std::cref(m_ownRuns)));
    }
    Json runSets = Json::array();
    for (const RunSet& set : m_project.runSets) {
        runSets.push(runSetJson(m_project, set, m_ownRuns));
    }
    Json rlJobs = Json::array();
    for (const ItemId& item : itemsOf(m_project, ItemKind::RlJob)) {
        rlJobs.push(jobJson(m_project, item.index, *m_predictors));
    }
    Json studies = Json::array();
    for (const study::Plan& plan : m_studies) {
        studies.push(studyAnswerJson(plan));
    }
    Json lossSets = Json::array();
    for (const LossSet& set : m_project.lossSets) {
        lossSets.push(loss::setJson(m_project, set));
    }
    Json laws = Json::array();
    for (const ScalingLaw& law : m_project.scalingLaws) {
        laws.push(loss::scalingJson(law));
    }
    Json pilots = Json::array();
    for (const Pilot& pilot : m_project.pilots) {
        pilots.push(
            (pilot.outcome ? outcomeJson(*pilot.outcome) : Json::object()).add("name", pilot.name));
    }
    return Json::object()
        .add("fleets", fleets)
        .add("rl_jobs", rlJobs)
        .add("studies", studies)
        .add("training_jobs", jobs)
        .add("run_sets", runSets)
        .add("loss_sets", lossSets)
        .add("scaling_laws", laws)
        .add("pilots", pilots)
        .add("sites", sites)
        .add("feeders", feeders)
        .add("models", models)
        .add("measurements", measurements);
}

} // namespace loadline
