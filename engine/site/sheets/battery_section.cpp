#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/site/sheets/parts.h"

namespace loadline {
namespace {

using enum kernel::BatteryMetric;
using enum kernel::BatteryChannel;

Table batteryTable(const Scenario& scenario, const Outcome& outcome) {
    const Site& site = scenario.site();
    Table table{{},
                {phrase("Battery"), phrase("Mode"), phrase("Peak\nkW"), phrase("Peak\nkvar"),
                 phrase("Discharged\nkWh"), phrase("Lowest charge\n%"), phrase("Final charge\n%")}};
    for (int i = 0; i < countOf(site.batteries); ++i) {
        const Battery& battery = site.batteries[i];
        const auto typical = [&](kernel::BatteryMetric which) {
            return outcome.ofPart(scenario.parts().batteryMetric(i, which)).value;
        };
        const auto charge = [&](kernel::BatteryMetric which) {
            return numberCell(std::round(1e3 * battery.chargeAfter(typical(which))) / 10 + 0.0);
        };
        table.rows.push_back({.cells = {{battery.name},
                                        {labelOf(battery.mode)},
                                        numberCell(typical(MostKw)),
                                        numberCell(typical(MostKvar)),
                                        numberCell(typical(Discharged) / 3600),
                                        charge(LeastStored),
                                        charge(Stored)},
                              .colour = i,
                              .link = ItemId{kindOf<Battery>(), scenario.index, i}});
    }
    return table;
}

std::vector<Chart> batteryCharts(const Scenario& scenario, const Outcome& outcome) {
    const Site& site = scenario.site();
    Chart output = timeChart("battery_output", phrase("Power fed in"),
                             {.label = phrase("kW or kvar"), .fromZero = false});
    Chart charge = timeChart("battery_charge", phrase("State of charge"), {"%"});
    for (int i = 0; i < countOf(site.batteries); ++i) {
        const Battery& battery = site.batteries[i];
        const auto line = [&](kernel::BatteryChannel which) {
            return Series{
                battery.name, Mark::Line, i,
                overTime(site, outcome, scenario.parts().batteryChannel(i, which)).points};
        };
        output.series.push_back(line(BinOutput));
        for (ChartPoint& point : charge.series.emplace_back(line(BinStored)).points) {
            point.y = {100 * battery.chargeAfter(point.y.value),
                       100 * battery.chargeAfter(point.y.low),
                       100 * battery.chargeAfter(point.y.high)};
        }
    }
    return {output, charge};
}

void addSize(Section& section, const Scenario& scenario, const BatterySize& size) {
    const Site& site = scenario.site();
    if (size.verdict != BatterySize::Verdict::Found) {
        section.notes = {size.verdict == BatterySize::Verdict::NotNeeded
                             ? phrase("The site stays within its limits without batteries.")
                             : phrase("In these modes and at these buses, no size up to %1 times "
                                      "the present power keeps the site within its limits.",
                                      plain(BatterySize::mostPower))};
        return;
    }
    Fix fix{phrase("Use these sizes")};
    double kw = 0;
    double kwh = 0;
    for (int i = 0; i < countOf(site.batteries); ++i) {
        const Battery sized = size.applyTo(site.batteries[i]);
        const ItemId item{kindOf<Battery>(), scenario.index, i};
        fix.edits.insert(fix.edits.end(), {{item, "kw", sized.kw}, {item, "kwh", sized.kwh}});
        if (sized.kva) {
            fix.edits.push_back({item, "kva", *sized.kva});
        }
        kw += sized.kw;
        kwh += sized.kwh;
    }
    fix.edits.push_back({scenario.id(), "battery_search", false});
    section.notes = {phrase("The smallest storage that keeps the site within its limits in %1 of "
                            "%2 trials has %3 and %4 kWh in all.",
                            percent(1 - site.hosting.risk), site.hosting.trials, watts(1e3 * kw),
                            significant(kwh))};
    section.action = fix;
}

} // namespace

Section batterySection(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Outcome& own = *study.outcomeOf(scenario.site().controller);
    Section section{.key = batteriesKey,
                    .title = phrase("Batteries"),
                    .tables = {batteryTable(scenario, own)},
                    .chartColumns = 2};
    if (study.hasRecords()) {
        section.charts = batteryCharts(scenario, own);
    }
    if (study.sweeps.batterySize) {
        addSize(section, scenario, *study.sweeps.batterySize);
    } else if (!scenario.site().sweeps.battery) {
        section.action =
            Fix{phrase("Find the smallest size"), {{scenario.id(), "battery_search", true}}};
    }
    return section;
}

} // namespace loadline
