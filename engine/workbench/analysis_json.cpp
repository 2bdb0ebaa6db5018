#include "engine/workbench/analysis.h"

#include "engine/catalog/model_sheet.h"
#include "engine/core/names.h"
#include "engine/feeder/feeder_sheet.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/pilot/pilot_sheet.h"
#include "engine/project/items.h"
#include "engine/rl/sheets/sheets.h"
#include "engine/serving/measurements_sheet.h"
#include "engine/site/sheets/site_sheets.h"
#include "engine/study/sheets/sheets.h"
#include "engine/training/sheets/answer_json.h"

namespace loadline {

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
        .add("overview", overviewJson(m_project, overview()))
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
