#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/formats/loss_log.h"
#include "engine/loss/sheets/parts.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/sheet/dense_line.h"

namespace loadline::loss {
namespace {

Fix useAsLoss(const LoggedSeries& series, const ItemId& item) {
    return {phrase("Use “%1”", series.name), {{item, "loss_series", series.name}}};
}

Text endOf(const Forecast& forecast, double step) {
    const Estimate end = forecast.at(step);
    return phrase("At step %1 its loss should be %2 (%3 to %4).", grouped(step),
                  withDecimals(end.value, 3), withDecimals(end.low, 3), withDecimals(end.high, 3));
}

Text stepLabel(const LossRun& run) {
    return run.countsEpochs ? phrase("Epoch") : phrase("Step");
}

Section lossSection(const Standings& standings, const LossRun& run, const Forecast* forecast) {
    const std::optional<Meter> asked = chartMeter(standings, run);
    const Meter meter = asked.value_or(Meter());
    Chart chart = lossChart(standings);
    chart.x.label = asked ? chart.x.label : stepLabel(run);
    const LoggedSeries* main = lossOf(run, standings.set.shown);
    int colour = 0;
    for (const LoggedSeries& series : run.series) {
        if (series.kind != SeriesKind::Other || &series == main) {
            const Series style{series.name, Mark::Line, colour++};
            addCurve(chart, style, curveOf(run, series), meter,
                     series.kind == SeriesKind::Validation ? 0 : standings.set.smoothing);
            if (forecast && &series == main) {
                addForecast(chart, style, *forecast, meter);
            }
        }
    }
    return {"loss", phrase("Loss"), {}, {chart}};
}

Section seriesSection(const LossRun& run, const ItemId& item) {
    constexpr int mostCharts = 9;
    Section section{.key = "series", .title = phrase("All series"), .reportRows = 20};
    Table table{{},
                {phrase("Series"), phrase("Points"),
                 run.countsEpochs ? phrase("Last epoch") : phrase("Last step"),
                 phrase("Last value")}};
    for (const LoggedSeries& series : run.series) {
        table.rows.push_back(
            {.cells = {{series.name},
                       countCell(countOf(series.steps)),
                       run.countsEpochs ? numberCell(series.steps.back())
                                        : countCell(series.steps.back()),
                       lossCell(series.values.back())},
             .emphasised = &series == lossOf(run),
             .action = Fix{phrase("Use as the loss"), useAsLoss(series, item).edits}});
        if (series.kind == SeriesKind::Other && countOf(section.charts) < mostCharts) {
            const Curve curve = curveOf(run, series);
            section.charts.push_back({.key = series.name,
                                      .title = series.name,
                                      .x = {stepLabel(run)},
                                      .y = {.fromZero = false},
                                      .series = {lineThrough({}, curve.x, curve.y)},
                                      .detail = true});
        }
    }
    section.tables = {table};
    return section;
}

void addOutlook(Sheet& sheet, const LossRun& run, const ItemId& item,
                const Result<Forecast>& forecast) {
    if (!forecast) {
        const Problem& problem = forecast.error().front();
        sheet.findings.push_back(
            {Tone::Warning, sentences({problem.message, problem.fix}), {}, item});
        return;
    }
    const Estimate end = forecast->at(forecast->lastStep());
    sheet.basis = forecast->basisAt(forecast->lastStep());
    sheet.findings[0].text =
        sentences({sheet.findings[0].text, endOf(*forecast, forecast->lastStep())});
    sheet.findings.push_back(
        {Tone::Plain, sentences({provenanceOf(*forecast), ratesOf(run).assumption})});
    sheet.figures.push_back(
        {"forecast", phrase("Forecast"), withDecimals(end.value, 3), end.value,
         phrase("%1 to %2", withDecimals(end.low, 3), withDecimals(end.high, 3))});
    sheet.assumptions.push_back(forecastCaveat());
}

} // namespace

Finding divergence(const LossRun& run, const Curve& curve) {
    const double from = curve.empty() ? curve.marked.front()
                                      : *std::ranges::upper_bound(curve.marked, curve.x.back());
    return {Tone::Warning, phrase("“%1” has diverged %2: from there its loss is NaN or a spurious "
                                  "zero, which never counts as its lowest.",
                                  run.name, atStep(run, from))};
}

Finding missingLoss(const LossRun& run, const ItemId& item) {
    Finding finding{Tone::Warning,
                    sentences({noLossIn(run).message, phrase("Choose the one to use.")}),
                    {},
                    item,
                    "loss_series",
                    phrase("Choose a series.")};
    for (const LoggedSeries& series :
         std::span(run.series).first(std::min<std::size_t>(4, run.series.size()))) {
        finding.fixes.push_back(useAsLoss(series, item));
    }
    return finding;
}

Text forecastCaveat() {
    return phrase(
        "Forecasts follow the annealing law of Tissue and others. It was checked on single-pass "
        "pre-training of dense models at a fixed batch size, not on fine-tuning or repeated data.");
}

Sheet runSheet(const Project& project, const ItemId& run) {
    LossSet set = project.list<LossSet>()[run.index];
    const LossRun own = set.runs[run.child];
    set.shown = lossOf(own, set.shown) ? set.shown : Shown::Automatic;
    const std::optional<Result<Forecast>> forecast = forecastOf(set, set.runs[run.child]);
    const std::optional<LossRun> reference =
        set.baseline.empty() || set.baseline == own.name
            ? std::nullopt
            : std::optional(*findNamed(set.runs, set.baseline));
    Sheet sheet{own.name, own.settings.empty() ? own.source : own.settings, Basis::Measured};
    const Curve curve = curveOf(own, set.shown);
    if (curve.empty()) {
        sheet.findings = {curve.marked.empty() ? missingLoss(own, run) : divergence(own, curve)};
        sheet.sections = {seriesSection(own, run)};
        return sheet;
    }
    const Level level = levelOf(curve, lossOf(own, set.shown)->kind);
    const Text end = atStep(own, curve.x.back());
    sheet.findings = {
        curve.hasDiverged
            ? divergence(own, curve)
            : Finding{Tone::Plain, phrase("Its loss is %1 %2.", lossText(curve.y.back()), end)}};
    sheet.figures = {
        {"last_loss", phrase("Last loss"), lossText(curve.y.back()), curve.y.back(), end},
        {"lowest_loss", phrase("Lowest loss"), lossText(level.lowest()), level.lowest(),
         atStep(own, level.lows.x.back())}};
    if (const Curve validation = validationOf(own);
        !validation.empty() && validation.y != curve.y) {
        const Level best = levelOf(validation, SeriesKind::Validation);
        sheet.figures.push_back({"lowest_validation_loss", phrase("Lowest validation loss"),
                                 lossText(best.lowest()), best.lowest(),
                                 atStep(own, best.lows.x.back())});
    }
    if (const std::optional<Meter> clock = Meter::of(own, Measure::Time)) {
        sheet.figures.push_back({"wall_time", phrase("Wall time"),
                                 wallTime(clock->at(curve.x.back())), clock->at(curve.x.back()),
                                 own.countsEpochs
                                     ? phrase("%1 per epoch", wallTime(clock->perStep()))
                                     : phrase("%1 per step", duration(clock->perStep()))});
    }
    if (reference) {
        const Comparison comparison = compare(own, *reference, set.check, set.shown);
        sheet.findings.push_back(
            {comparison.passes() ? Tone::Good : Tone::Bad, describe(comparison)});
    }
    if (forecast) {
        addOutlook(sheet, own, run, *forecast);
    } else if (!own.plan.totalSteps && !curve.hasDiverged && !own.countsEpochs) {
        const double twice = parseNumber(significant(2 * curve.x.back() + 2)).value_or(2);
        sheet.findings.push_back(
            {Tone::Plain,
             phrase("For a forecast, enter its planned steps."),
             {{phrase("Forecast to step %1", grouped(twice)), {{run, "total_steps", twice}}}}});
    }
    set.runs = {own};
    set.filter.clear();
    sheet.sections = {lossSection(standingsOf(set, priceOf(project, set)), own,
                                  forecast && *forecast ? &**forecast : nullptr),
                      seriesSection(own, run)};
    return sheet;
}

Sheet forecastSheet(const Forecast& forecast, double step) {
    return {phrase("Forecast"),
            {},
            forecast.basisAt(step),
            {{Tone::Plain, endOf(forecast, step)},
             {Tone::Plain, provenanceOf(forecast)},
             {Tone::Plain, forecastCaveat()}}};
}

} // namespace loadline::loss
