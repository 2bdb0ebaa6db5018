#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/site/planning.h"
#include "engine/site/sheets/parts.h"

namespace loadline {
namespace {

constexpr int mostRankedRows = 200;

void addScoreColumns(Table& table, const Scenario& scenario) {
    table.columns.push_back(phrase("Time beyond\na limit"));
    if (scenario.feeder) {
        table.columns.insert(table.columns.end(),
                             {phrase("Excursion\npu·s"), phrase("Lowest voltage\npu")});
    }
    table.columns.push_back(phrase("Throughput\ntokens/s"));
}

/// A variant with a trial that did not converge shows that, and no figure.
void addScore(Row& row, const Scenario& scenario, const SiteScore& score) {
    const auto add = [&](const Cell& cell) {
        row.cells.push_back(score.diverged > 0 ? numberCell(std::nullopt, 1) : cell);
    };
    const bool fails = score.risk > scenario.site().hosting.risk;
    row.cells.push_back(score.diverged > 0
                            ? Cell{phrase("Does not converge"), 1e9, Tone::Bad}
                            : Cell{duration(score.secondsBeyond), score.secondsBeyond,
                                   fails ? Tone::Bad : Tone::Plain});
    if (scenario.feeder) {
        add(numberCell(score.excursion));
        add({withDecimals(score.lowestVoltage, 4), score.lowestVoltage});
    }
    add(numberCell(score.tokensPerSecond));
}

Table sitingTable(const Scenario& scenario, const Siting& siting) {
    const std::vector<DataCentre> centres = centresOf(scenario.site());
    const std::vector<std::string> present = presentBuses(scenario.site());
    Table table{phrase("Placements, the best first"),
                {centres.size() > 1 ? phrase("Buses") : phrase("Bus")}};
    addScoreColumns(table, scenario);
    for (const auto& [buses, score] : siting.ranking) {
        Row row{.cells = {{joined(buses, ", ")}}, .emphasised = buses == present};
        addScore(row, scenario, score);
        if (!row.emphasised) {
            row.action = Fix{phrase("Move here"), {{scenario.id(), "siting", false}}};
            for (int i = 0; i < countOf(buses); ++i) {
                row.action->edits.push_back({centreId(scenario, i), "bus", buses[i]});
            }
        }
        if (row.emphasised || countOf(table.rows) < mostRankedRows) {
            table.rows.push_back(row);
        }
    }
    return table;
}

Table centreTable(const Scenario& scenario, const Outcome& outcome) {
    const Site& site = scenario.site();
    Table table{phrase("Data centres"),
                {phrase("Data centre"), phrase("Bus"), phrase("GPUs\nat the start"),
                 phrase("GPUs\nat the end"), phrase("Mean\nkW"), phrase("Peak\nkW"),
                 phrase("Throughput\ntokens/s")}};
    for (const DataCentre& centre : centresOf(site)) {
        const int i = countOf(table.rows);
        const auto typical = [&](kernel::CentreMetric which) {
            return outcome.ofPart(kernel::Parts::centreMetric(i, which)).value;
        };
        table.rows.push_back(
            {.cells = {{centre.name},
                       {centre.bus},
                       countCell(scenario.gpusAt(1, i)),
                       countCell(typical(kernel::CentreGpus)),
                       numberCell(typical(kernel::CentreKilojoules) / site.seconds),
                       numberCell(typical(kernel::CentrePeakKw)),
                       numberCell(typical(kernel::CentreTokens) / site.seconds)},
             .colour = i});
    }
    return table;
}

Chart centreChart(const Scenario& scenario, const Outcome& outcome) {
    Chart chart = timeChart("centre_power", phrase("Power of each data centre"),
                            {.label = phrase("kW"), .fromZero = false});
    for (const DataCentre& centre : centresOf(scenario.site())) {
        const int i = countOf(chart.series);
        chart.series.push_back(
            {centre.name, Mark::Line, i,
             overTime(scenario.site(), outcome, scenario.parts().centreChannel(i)).points});
    }
    return chart;
}

Table tuningTable(const Scenario& scenario, const TuningSweep& sweep) {
    Table table{phrase("Tunings of %1, the best first",
                       labelOf(hostingControllers(scenario.site()).back())),
                {phrase("Setting"), phrase("Value")}};
    addScoreColumns(table, scenario);
    for (const auto& [key, value, score] : sweep.ranking) {
        Row row{.cells = {{phrase("As it is")}, {}}, .emphasised = true};
        if (!key.empty()) {
            row = {.cells = {{siteSchema().spec(key).label}, {plain(value), value}},
                   .action = Fix{phrase("Use"), {{scenario.id(), key, value}}}};
        }
        addScore(row, scenario, score);
        table.rows.push_back(row);
    }
    return table;
}

Table flexibilityTable(const Scenario& scenario) {
    Table table{phrase("How far batch sizes can move the power within the TPOT SLOs"),
                {phrase("Served model"), phrase("Batches"), phrase("From\nkW"), phrase("To\nkW"),
                 phrase("Range\nkW"), phrase("Throughput left\n%")}};
    for (const SiteModel& model : scenario.models) {
        const FlexibleRange range = flexibleRangeOf(scenario, model);
        table.rows.push_back({.cells = {{labelOf(scenario, model)},
                                        {phrase("%1–%2", range.smallestBatch, range.largestBatch)},
                                        numberCell(range.leastWatts / 1e3),
                                        numberCell(range.mostWatts / 1e3),
                                        numberCell((range.mostWatts - range.leastWatts) / 1e3),
                                        numberCell(100 * range.tokensLeft)},
                              .colour = countOf(table.rows)});
    }
    return table;
}

} // namespace

Section sitingSection(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    Section section{.key = sitingKey, .title = phrase("Siting"), .reportRows = 12};
    if (const Outcome* own = study.outcomeOf(site.controller); own && !site.dataCentres.empty()) {
        section.tables = {centreTable(scenario, *own)};
        if (study.hasRecords()) {
            section.charts = {centreChart(scenario, *own)};
        }
    }
    if (const Siting* siting = study.sweeps.siting.get()) {
        section.notes = {sentences(
            {phrase("Each placement ran %1, and ranks by its median time beyond a limit, then by "
                    "its excursion.",
                    counted(site.sweeps.trials, "%1 trial", "%1 trials")),
             siting->isExhaustive ? Text()
                                  : phrase("Each data centre tried its zone alone, and the best "
                                           "buses of each were then combined.")})};
        section.tables.insert(section.tables.begin(), sitingTable(scenario, *siting));
    } else if (scenario.feeder && !site.sweeps.siting) {
        section.notes = {phrase("Siting tries each data centre at the buses of its zone, and ranks "
                                "the placements by how well they stay within the limits.")};
        section.action = Fix{phrase("Rank the buses"), {{scenario.id(), "siting", true}}};
    }
    return section;
}

void addTuning(Section& section, const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    if (study.sweeps.tuning) {
        section.tables.insert(section.tables.begin(), tuningTable(scenario, *study.sweeps.tuning));
    } else if (!scenario.site().sweeps.tuning) {
        section.action = Fix{phrase("Sweep the tuning"), {{scenario.id(), "tuning_sweep", true}}};
    }
    if (!scenario.models.empty()) {
        section.tables.push_back(flexibilityTable(scenario));
    }
}

} // namespace loadline
