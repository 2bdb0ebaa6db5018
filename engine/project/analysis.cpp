#include "engine/project/analysis.h"

#include "engine/catalog/model_sheet.h"
#include "engine/core/names.h"
#include "engine/fleet/fleet_sheets.h"
#include "engine/project/items.h"
#include "engine/project/resource_sheets.h"
#include "engine/serving/measurements_sheet.h"

#include <set>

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

} // namespace

Analysis::Analysis(const Project& project, const Job& job)
    : m_project(project), m_job(job), m_curves(curvesOf(project)) {
    for (int index = 0;
         index < countOf(project.fleets) && job.proceed(index, countOf(project.fleets)); ++index) {
        m_fleets.push_back(
            {project, m_curves, index, planFleet(project, project.fleets[index], m_curves, job)});
    }
}

std::vector<Finding> Analysis::problems() const {
    std::vector<Finding> all;
    for (const PlannedFleet& planned : m_fleets) {
        std::ranges::copy(fleetProblems(planned), std::back_inserter(all));
    }
    for (const ItemId& item : itemsOf(m_project, ItemKind::Measurements)) {
        if (const std::optional<Finding> problem = measurementsProblem(m_project, item.index)) {
            all.push_back(*problem);
        }
    }
    return all;
}

Sheet Analysis::sheet(const ItemId& item) const {
    if (!exists(m_project, item) || m_fleets.size() < m_project.fleets.size()) {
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
    }
    removeRepeats(sheet.assumptions);
    return sheet;
}

std::vector<Sheet> Analysis::report() const {
    std::vector<ItemId> items = allItems(m_project);
    // Beside a fleet, what it is built from is summed up in one sheet of inputs.
    const bool hasFleets = !m_project.fleets.empty();
    std::erase_if(items, [&](const ItemId& item) {
        return hasFleets && infoOf(item.kind).reference != Reference::None;
    });
    std::vector<Sheet> sheets;
    for (const ItemId& item : items) {
        if (!m_job.proceed(countOf(sheets), countOf(items))) {
            break;
        }
        sheets.push_back(shortened(sheet(item), item.kind));
    }
    if (hasFleets) {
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
    return Json::object()
        .add("fleets", fleets)
        .add("models", models)
        .add("measurements", measurements);
}

} // namespace loadline
