#include "engine/site/site_edits.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"
#include "engine/project/items.h"
#include "engine/site/planning.h"

#include <cmath>

namespace loadline {
namespace {

/// Filled in with what the site has been using, so that adding it changes next to nothing.
Result<OperatingTable> nextTable(const Project& project, int index) {
    const Scenario scenario = scenarioOf(project, index);
    const auto model =
        std::ranges::find_if(scenario.models, [](const SiteModel& one) { return !one.table; });
    if (model == scenario.models.end()) {
        return failure(errorAt({}, phrase("Every served model of this site has a table."),
                               phrase("Edit one of those.")));
    }
    OperatingTable table{model->label, model->label};
    for (const SitePoint& point : model->points) {
        table.batches.push_back(point.batch);
        table.watts.push_back(std::min(1e7, std::round(point.watts)));
        table.latencyMs.push_back(std::clamp(std::round(point.latency * 1e4) / 10, 0.1, 1e6));
    }
    return table;
}

/// What all data centres draw at their configured batches.
double steadyWatts(const Project& project, int index) {
    const Scenario scenario = scenarioOf(project, index);
    double watts = 0;
    for (int centre = 0; centre < scenario.parts().centres; ++centre) {
        watts += budgetOf(scenario, centre).total();
    }
    return watts;
}

/// In whole kW, within the range of any field for power.
double shareInKw(double watts, double share) {
    return std::clamp(std::round(share * watts / 1e3), 1.0, 1e8);
}

/// It has a fifth of the site's power for two hours, and works on the limit that the site has.
Battery nextBattery(const Site& site, double siteWatts) {
    const double kw = shareInKw(siteWatts, 0.2);
    Battery battery{.name = "Battery", .kw = kw, .kwh = 2 * kw};
    if (site.contract.rampLimit || !site.powerCap) {
        battery.mode = site.contract.rampLimit || site.feeder.empty() ? BatteryMode::Smoothing
                                                                      : BatteryMode::RealDroop;
    }
    return battery;
}

/// It takes a fleet that the site does not have yet, if there is one.
DataCentre nextCentre(const Project& project, const Site& site) {
    const std::vector<DataCentre> centres = centresOf(site);
    const std::vector<Fleet>& fleets = project.list<Fleet>();
    const auto unused = std::ranges::find_if(fleets, [&](const Fleet& fleet) {
        return std::ranges::find(centres, fleet.name, &DataCentre::fleet) == centres.end();
    });
    return {"Data centre", unused == fleets.end() ? site.fleet : unused->name, site.bus};
}

} // namespace

void connectSite(Site& site, const Feeder& feeder) {
    const Network& network = *feeder.network;
    site.feeder = feeder.name;
    site.bus = holds(busNames(network, 3), "671") ? "671" : middlingBus(network);
    std::vector<Text> unwatched{network.source.terminal.bus};
    std::vector<std::string> seen{network.source.terminal.bus, site.bus};
    if (!network.regulators.empty()) {
        for (const Winding& winding :
             network.transformers[network.regulators.front().transformer].windings) {
            if (!holds(seen, winding.terminal.bus)) {
                unwatched.emplace_back(seen.emplace_back(winding.terminal.bus));
            }
        }
    }
    site.excludedBuses = site.bus == seen.front() ? "" : Text::join(unwatched, ", ").render();
}

ItemId addSite(Project& project, const ItemId& near) {
    const auto nearest = [&](const Kind* kind) {
        return exists(project, near) && near.owner().kind == kind ? near.index : 0;
    };
    Site site{.name = "Site", .fleet = project.list<Fleet>()[nearest(kindOf<Fleet>())].name};
    site.facility.isCounted = true;
    site.ratings = RatingUse::Held;
    connectSite(site, project.list<Feeder>().empty()
                          ? builtInFeeder()
                          : project.list<Feeder>()[nearest(kindOf<Feeder>())]);
    return {kindOf<Site>(), appendNamed(project.list<Site>(), site)};
}

Result<ItemId> addSitePart(Project& project, const Kind* kind, const ItemId& near) {
    if (project.list<Site>().empty()) {
        addSite(project, near);
    }
    const int index = exists(project, near) && near.owner().is<Site>() ? near.index : 0;
    Site& site = project.list<Site>()[index];
    const double middle = std::floor(site.seconds / 2.0);
    if (kind == kindOf<DataCentre>()) {
        return ItemId{kind, index, appendNamed(site.dataCentres, nextCentre(project, site))};
    }
    if (kind == kindOf<Battery>()) {
        return ItemId{kind, index,
                      appendNamed(site.batteries, nextBattery(site, steadyWatts(project, index)))};
    }
    if (kind == kindOf<TariffPeriod>()) {
        const double usual = 1.1 * steadyWatts(project, index);
        const double cap =
            1e3 * shareInKw(site.powerCap ? std::min(usual, 0.9 * *site.powerCap) : usual, 1);
        return ItemId{kind, index,
                      appendNamed(site.periods, {"Period", middle, std::floor(1.5 * middle), cap})};
    }
    if (kind == kindOf<Ramp>()) {
        return ItemId{kind, index,
                      appendNamed(site.ramps, {"Ramp", {}, middle, std::floor(1.25 * middle)})};
    }
    if (kind == kindOf<TapChange>()) {
        return ItemId{kind, index, appendNamed(site.tapChanges, {"Tap change", middle, site.taps})};
    }
    if (kind == kindOf<Neighbour>()) {
        return ItemId{kind, index,
                      appendNamed(site.neighbours, {.name = "PV plant", .bus = site.bus})};
    }
    return nextTable(project, index).map([&](const OperatingTable& table) {
        return ItemId{kind, index, appendNamed(site.tables, table)};
    });
}

std::vector<Fix> movesTo(const Project& project, const Feeder& feeder) {
    std::vector<Fix> moves;
    for (const ItemId& item : itemsOf(project, kindOf<Site>())) {
        const Site& before = project.list<Site>()[item.index];
        Site site = before;
        connectSite(site, feeder);
        const bool keepsBus = holds(busNames(*feeder.network, 3), lowered(before.bus));
        moves.push_back({phrase("Move “%1” here", site.name),
                         {{item, "feeder", site.feeder},
                          {item, "bus", keepsBus ? before.bus : site.bus},
                          {item, "excluded_buses", site.excludedBuses},
                          {item, "taps", parseTaps(*feeder.network, site.taps) ? site.taps : ""}}});
    }
    return moves;
}

} // namespace loadline
