#include "engine/workbench/analysis.h"

#include "engine/core/names.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/what_ifs.h"
#include "engine/study/sheets/sheets.h"
#include "engine/workbench/resource_sheets.h"

namespace loadline {
namespace {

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
               : !parentOf(item.kind) ||
                     (item.kind == ItemKind::Deployment && !isWhatIf(project, item));
}

} // namespace

std::vector<Sheet> Analysis::report() const {
    std::vector<ItemId> items = allItems(m_project);

    std::erase_if(items, [&](const ItemId& item) { return !hasOwnSheet(m_project, item); });
    std::vector<Sheet> sheets;
    if (overview().commitments.size() > 1) {
        sheets.push_back(sheet(overviewId));
    }
    for (const ItemId& item : items) {
        if (!m_monitor.proceed(countOf(sheets), countOf(items))) {
            break;
        }
        if (item.kind == ItemKind::Study && !m_studies[item.index].pairs.empty() &&
            m_project.studies[item.index].results.empty() && !isWhatIf(m_project, item)) {
            sheets.push_back(requestSheet(m_studies[item.index]));
        }
        sheets.push_back(shortened(sheet(item), item.kind));
    }
    if (hasPlans(m_project)) {
        sheets.push_back(inputsSheet(m_project));
    }
    return sheets;
}

} // namespace loadline
