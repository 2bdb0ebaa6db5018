#include "engine/site/area.h"

#include "engine/fleet/area.h"
#include "engine/fleet/findings.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/registry.h"
#include "engine/site/formats/importers.h"
#include "engine/site/sheets/site_sheets.h"
#include "engine/site/site_edits.h"

#include <stdexcept>

namespace loadline {
namespace {

const Scenario& scenarioAt(Context& context, const ItemId& item) {
    return context.once(item.index, [&] {
        return scenarioOf(context.project, item.index, [&](int fleet) -> const FleetPlan& {
            return plannedFleet(context, fleet).plan;
        });
    });
}

/// A device that fails is no mistake of the user's, so that throws.
SiteAnswer answerOf(Context& context, const ItemId& item, const SimulationOptions& options = {}) {
    const Scenario& scenario = scenarioAt(context, item);
    if (!scenario.canRun() || context.isStopped()) {
        return {scenario};
    }
    Result<SiteAnswer> found =
        simulate(scenario, context.device, context.cache, context.monitor, options);
    if (!found) {
        throw std::runtime_error(found.error().front().describe().render());
    }
    return context.isStopped() ? SiteAnswer{scenario} : std::move(*found);
}

/// The tab that shows each sweep.
std::string_view tabOf(Sweep sweep) {
    return std::array<std::string_view, allSweeps.size()>{connectionKey, connectionKey,
                                                          batteriesKey, controllersKey, sitingKey}
        .at(static_cast<std::size_t>(sweep));
}

Sheet sheetOf(Context& context, const PageRequest& page) {
    const Scenario& scenario = scenarioAt(context, page.item);
    const auto isInView = [&page](std::string_view tab) {
        return !page.view.section || *page.view.section == tab;
    };
    SimulationOptions options;
    std::vector<std::string_view> deferred;
    if (!isInView(hostingKey)) {
        options.hosting = HostingSearch::ForFindings;
        deferred.emplace_back(hostingKey);
    }
    for (const Sweep sweep : allSweeps) {
        if (isInView(tabOf(sweep))) {
            options.sweeps.push_back(sweep);
        } else if (asksFor(scenario, sweep)) {
            deferred.push_back(tabOf(sweep));
        }
    }
    const auto sheetFor = [&](const SiteAnswer& answer) {
        Sheet sheet = siteSheet(answer);
        for (Section& section : sheet.sections) {
            if (holds(deferred, section.key)) {
                section = {.key = section.key, .title = section.title, .isDeferred = true};
            }
        }
        return sheet;
    };
    if (page.onPartial) {
        options.onPartial = [&](const SiteAnswer& partial) { page.onPartial(sheetFor(partial)); };
    }
    return sheetFor(answerOf(context, page.item, options));
}

Summary summaryOf(Context& context, const ItemId& item) {
    const Scenario& scenario = scenarioAt(context, item);
    return {siteProblems(context.heedsOnDemandRuns ? recall(scenario, context.cache)
                                                   : SiteAnswer{scenario})};
}

std::optional<Sheet> pendingSheetOf(Context& context, const ItemId& item) {
    const Scenario& scenario = scenarioAt(context, item);
    const bool isAtHand = !scenario.canRun() || recall(scenario, context.cache).hasAllTrials();
    return isAtHand ? std::nullopt : std::optional(siteSheet({scenario}));
}

void offerToMoveSites(Context& context, const ItemId& item, Sheet& sheet) {
    if (referencesTo(context.project, item).empty()) {
        sheet.findings.push_back(
            {Tone::Plain, phrase("No site is on this feeder yet."),
             movesTo(context.project, context.project.list<Feeder>()[item.index])});
    }
}

} // namespace

void addSiteArea(Registry& registry) {
    registry.add(siteImporters());
    registry.add(Analysis{.kind = kindOf<Site>(),
                          .sheet = sheetOf,
                          .summary = summaryOf,
                          .json =
                              [](Context& context, const ItemId& item) {
                                  return siteJson(
                                      answerOf(context, item,
                                               {.sweeps = {allSweeps.begin(), allSweeps.end()}}));
                              },
                          .pendingSheet = pendingSheetOf});
    registry.add(Analysis{kindOf<PowerTrace>(), [](Context& context, const PageRequest& page) {
                              return traceSheet(context.project, page.item.index);
                          }});
    registry.add(PageAddition{kindOf<Feeder>(), offerToMoveSites});
    const Text submenu = phrase("&To the Site");
    registry.addMenuGroup(
        {{"addSite", phrase("S&ite"), kindOf<Site>()},
         {"addDataCentre", phrase("&Data Centre"), kindOf<DataCentre>(), submenu},
         {"addBattery", phrase("&Battery"), kindOf<Battery>(), submenu},
         {"addTariffPeriod", phrase("T&imetable Period"), kindOf<TariffPeriod>(), submenu},
         {"addRamp", phrase("Replica &Ramp"), kindOf<Ramp>(), submenu},
         {"addTapChange", phrase("&Tap Change"), kindOf<TapChange>(), submenu},
         {"addNeighbour", phrase("&PV Plant or Load"), kindOf<Neighbour>(), submenu},
         {"addTable", phrase("&Operating Table"), kindOf<OperatingTable>(), submenu}});
}

} // namespace loadline
