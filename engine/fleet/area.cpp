#include "engine/fleet/area.h"

#include "engine/fleet/fleet_sheets.h"
#include "engine/fleet/measurement_users.h"
#include "engine/project/items.h"
#include "engine/project/registry.h"
#include "engine/project/what_ifs.h"

namespace loadline {
namespace {

Summary summaryOf(Context& context, const ItemId& item) {
    const PlannedFleet& planned = plannedFleet(context, item.index);
    Summary summary{fleetProblems(planned), commitmentOf(planned)};
    if (planned.plan.deployments.empty()) {
        return summary;
    }
    MarginUse& margin = summary.margin.emplace();
    for (const DeploymentPlan& part : planned.plan.deployments) {
        const MemoryPlan& memory = part.curve.memory();
        margin.share = std::max(margin.share, 1 - memory.untouched() / memory.total);
    }
    std::ranges::copy_if(
        summary.problems, std::back_inserter(margin.findings), [](const Finding& finding) {
            return finding.tone == Tone::Bad && finding.field == "gpu_memory_utilization";
        });
    return summary;
}

Sheet sheetOf(Context& context, const PageRequest& page) {
    const PlannedFleet& planned = plannedFleet(context, page.item.index);
    return page.item.isPart() ? deploymentSheet(planned, page.item.child, page.view)
                              : fleetSheet(planned, page.view);
}

std::vector<Sheet> reportOf(Context& context, const ItemId& item) {
    std::vector<Sheet> sheets{context.reportSheet(item)};
    // The sheets of the fleet's models have the same commands.
    for (Section& section : sheets.front().sections) {
        section.snippets.clear();
    }
    dropEmptySections(sheets.front());
    if (!isWhatIf(context.project, item)) {
        for (const ItemId& part : childrenOf(context.project, item)) {
            sheets.push_back(context.reportSheet(part));
        }
    }
    return sheets;
}

void addUsers(Context& context, const ItemId& item, Sheet& sheet) {
    if (const std::optional<Finding> users = measurementUsers(context.project, item.index)) {
        sheet.findings.push_back(*users);
    }
}

} // namespace

const PlannedFleet& plannedFleet(Context& context, int index) {
    return context.once(index, [&] {
        const Project& project = context.project;
        const FleetPlanner& planner =
            context.once(0, [&] { return FleetPlanner(project, context.cache); });
        return plannedFleet(project, planner, index, context.monitor);
    });
}

void addFleetArea(Registry& registry) {
    registry.add(Analysis{
        .kind = kindOf<Fleet>(),
        .sheet = sheetOf,
        .summary = summaryOf,
        .json = [](Context& context,
                   const ItemId& item) { return fleetJson(plannedFleet(context, item.index)); },
        .report = reportOf,
        .listsInputs = true});
    registry.add(PageAddition{kindOf<Measurements>(), addUsers});
    registry.addMenuGroup({{"addFleet", phrase("&Fleet"), kindOf<Fleet>()},
                           {"addDeployment",
                            phrase("&Served Model"),
                            kindOf<Deployment>(),
                            {},
                            true,
                            "serveCurrent"}});
    registry.add(Starter{30, kindOf<Fleet>(), phrase("Start a New Fleet"), phrase("Add a fleet"),
                         kindOf<Deployment>(), phrase("Serve it")});
}

} // namespace loadline
