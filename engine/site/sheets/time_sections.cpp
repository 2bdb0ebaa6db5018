#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/site/compile.h"
#include "engine/site/sheets/parts.h"

namespace loadline {
namespace {

/// A line for each unbroken stretch of the run that has a cap.
std::vector<Series> capLines(const Site& site, double unit) {
    std::vector<Series> lines;
    std::optional<double> earlier;
    for (int second = 0; second <= site.seconds; ++second) {
        const std::optional<double> cap =
            second < site.seconds ? capAt(site, second) : std::nullopt;
        if (cap != earlier && earlier) {
            lines.back().points.push_back({1.0 * second, exactly(*earlier / unit)});
        }
        if (cap && !earlier) {
            lines.push_back({lines.empty() ? phrase("Cap") : Text(), Mark::DashedLine, badColour});
        }
        if (cap != earlier && cap) {
            lines.back().points.push_back({1.0 * second, exactly(*cap / unit)});
        }
        earlier = cap;
    }
    return lines;
}

Chart powerChart(const Scenario& scenario, const std::vector<const Outcome*>& outcomes) {
    const Site& site = scenario.site();
    const double unit = std::max(1e3, wattsUnit(outcomes.front()->spread("peak_power_w").high));
    Chart chart = timeChart("power", phrase("Peak power of the site"),
                            {.label = unit > 1e3 ? phrase("MW") : phrase("kW"), .fromZero = false});
    for (const Outcome* outcome : outcomes) {
        chart.series.push_back(overTime(site, *outcome, kernel::BinPeakKw, 1e3 / unit));
    }
    if (lowestTimetableCap(site)) {
        std::ranges::copy(capLines(site, unit), std::back_inserter(chart.series));
    } else if (const std::optional<double> cap = scenario.powerCap()) {
        chart.limits.push_back({phrase("Cap"), *cap / unit});
    }
    return chart;
}

Chart voltageChart(const Site& site, const std::vector<const Outcome*>& outcomes) {
    Chart chart = timeChart("voltage", phrase("Lowest and highest voltage"),
                            {.label = phrase("pu"), .fromZero = false, .decimals = 4});
    for (const Outcome* outcome : outcomes) {
        chart.series.push_back(overTime(site, *outcome, kernel::BinLowest));
        chart.series.push_back(overTime(site, *outcome, kernel::BinHighest));
    }
    chart.limits = {{.label = phrase("Lower limit"), .value = site.lowestVoltage, .isFloor = true},
                    {phrase("Upper limit"), site.highestVoltage}};
    return chart;
}

Chart throughputChart(const Site& site, const std::vector<const Outcome*>& outcomes) {
    Chart chart = timeChart("throughput", phrase("Throughput"), {phrase("tokens/s")});
    for (const Outcome* outcome : outcomes) {
        chart.series.push_back(overTime(site, *outcome, kernel::BinTokens));
    }
    return chart;
}

std::vector<Chart> modelCharts(const Scenario& scenario, const Outcome& outcome) {
    const Text name = labelOf(outcome.controller);
    Chart batches = timeChart("batch_size", phrase("Batch size (%1)", name),
                              {phrase("sequences"), Scale::PowersOfTwo});
    Chart latencies =
        timeChart("latency", phrase("TPOT (%1)", name), {phrase("% of the TPOT SLO")});
    for (int i = 0; i < countOf(scenario.models); ++i) {
        const SiteModel& model = scenario.models[i];
        const int channel = kernel::FirstModelChannel + 2 * i;
        batches.series.push_back({labelOf(scenario, model), Mark::Line, i,
                                  overTime(scenario.site(), outcome, channel).points});
        latencies.series.push_back(
            {labelOf(scenario, model), Mark::Line, i,
             overTime(scenario.site(), outcome, channel + 1, 100 / model.deadline).points});
    }
    latencies.limits = {{phrase("TPOT SLO"), 100}};
    return {batches, latencies};
}

/// How many trials are beyond a limit for at least each length of time.
Chart riskChart(const Site& site, const std::vector<const Outcome*>& outcomes,
                const Measure& measure) {
    Chart chart{std::string(measure.key),
                phrase("%1: how likely, and for how long", measure.label),
                {phrase("At least (s)")},
                {phrase("% of trials")}};
    for (const Outcome* outcome : outcomes) {
        Series series{labelOf(outcome->controller),
                      Mark::Line,
                      colourOf(outcome->controller),
                      {{0, exactly(100)}}};
        const std::vector<double>& sorted = outcome->samples.at(measure.key);
        for (int share = 0; share <= 100; ++share) {
            series.points.push_back(
                {sorted[(sorted.size() - 1) * share / 100], exactly(100 - share)});
        }
        chart.series.push_back(series);
    }
    chart.limits = {{phrase("Tolerated"), site.toleratedShare * site.seconds, true}};
    return chart;
}

Table measureTable(const Scenario& scenario, const std::vector<const Outcome*>& outcomes) {
    Table table{{}, {Text()}};
    for (const Outcome* outcome : outcomes) {
        table.columns.push_back(phrase("%1\nmedian", labelOf(outcome->controller)));
    }
    table.columns.push_back(phrase("%1\n5–95%", labelOf(scenario.site().controller)));
    const Outcome& own =
        **std::ranges::find(outcomes, scenario.site().controller, &Outcome::controller);
    for (const Measure& measure : measures()) {
        const bool happens = std::ranges::any_of(outcomes, [&](const Outcome* outcome) {
            return outcome->samples.at(measure.key).back() > 0;
        });
        if (!measure.appliesTo(scenario) || (!happens && !table.rows.empty())) {
            continue;
        }
        Row row{{{measure.label}}};
        for (const Outcome* outcome : outcomes) {
            const double median = outcome->spread(measure.key).value;
            row.cells.push_back({measure.format(median), median});
        }
        const Estimate spread = own.spread(measure.key);
        row.cells.push_back({measure.range(spread), spread.high - spread.low});
        table.rows.push_back(row);
    }
    return table;
}

} // namespace

Series overTime(const Site& site, const Outcome& outcome, int channel, double scale) {
    Series series{labelOf(outcome.controller), Mark::Line, colourOf(outcome.controller)};
    const int step = binSecondsOf(site);
    for (const Estimate& value : outcome.channels.at(channel)) {
        const double end = std::min(site.seconds, (countOf(series.points) + 1) * step);
        series.points.push_back({end, value * scale, end});
    }
    return series;
}

Chart timeChart(const char* key, Text title, Axis y) {
    return {key, std::move(title), {.label = phrase("Time (s)"), .isLinked = true}, std::move(y)};
}

Text labelOf(const Scenario& scenario, const SiteModel& model) {
    return std::ranges::count(scenario.models, model.label, &SiteModel::label) > 1
               ? phrase("%1 (%2)", model.label, centresOf(scenario.site())[model.centre].name)
               : Text(model.label);
}

ItemId centreId(const Scenario& scenario, int centre) {
    return centre == 0 ? scenario.id() : ItemId{kindOf<DataCentre>(), scenario.index, centre - 1};
}

int colourOf(Controller controller) {
    return std::array{6, 7, 5}.at(static_cast<std::size_t>(controller));
}

Section timeSection(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    const std::vector<const Outcome*> outcomes = contrastedOutcomes(study);
    Section section{.key = "over_time", .title = phrase("Over time"), .chartColumns = 2};
    section.charts = {powerChart(study.scenario, outcomes), scenario.feeder
                                                                ? voltageChart(site, outcomes)
                                                                : throughputChart(site, outcomes)};
    std::ranges::copy(modelCharts(scenario, *outcomes.back()), std::back_inserter(section.charts));
    return section;
}

Section controllerSection(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    std::vector<const Outcome*> outcomes;
    for (const Controller controller : allControllers) {
        if (const Outcome* outcome = study.outcomeOf(controller)) {
            outcomes.push_back(outcome);
        }
    }
    Section section{.key = controllersKey,
                    .title = phrase("Controllers"),
                    .tables = {measureTable(scenario, outcomes)},
                    .chartColumns = 2};
    for (const Measure& measure : measures()) {
        if (measure.appliesTo(scenario) &&
            (measure.key == "violation_time_s" || measure.key == "over_cap_time_s")) {
            section.charts.push_back(riskChart(scenario.site(), outcomes, measure));
        }
    }
    if (study.hasRecords()) {
        section.charts.push_back(throughputChart(scenario.site(), outcomes));
    }
    addTuning(section, study);
    return section;
}

} // namespace loadline
