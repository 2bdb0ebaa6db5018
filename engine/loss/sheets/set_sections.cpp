#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/sheets/parts.h"
#include "engine/sheet/dense_line.h"

#include <cmath>
#include <fmt/format.h>

namespace loadline::loss {

std::vector<std::pair<const Standing*, Comparison>> comparisonsOf(const Standings& standings) {
    const LossSet& set = standings.set;
    const LossRun* reference = findNamed(set.runs, set.baseline);
    std::vector<std::pair<const Standing*, Comparison>> all;
    for (const Standing& standing : standings.runs) {
        if (reference && standing.run != reference) {
            all.emplace_back(&standing, compare(*standing.run, *reference, set.check, set.shown));
        }
    }
    return all;
}

Section speedSection(const Standings& standings, const std::vector<Series>& styles) {
    constexpr int mostBars = 40;
    std::map<std::string, Chart> byGpu;
    Table table{{},
                {phrase("Run"), phrase("GPU"), phrase("GPUs"), phrase("Step time\ns"),
                 phrase("GPU time per step\ns")}};
    for (std::size_t i = 0; i < styles.size(); ++i) {
        const LossRun& run = *standings.runs[i].run;
        std::vector<GpuTime> times = run.gpuTimes;
        if (const std::optional<Meter> meter = standings.meterOf(run, Measure::Time);
            meter && !run.countsEpochs && (times.empty() || run.stepSeconds)) {
            times = {{settingsOf(run)["gpu"], meter->perStep()}};
        }
        for (const auto& [gpu, seconds] : times) {
            table.rows.push_back(
                {.cells = {{run.name},
                           {gpu.empty() ? "–" : gpu},
                           run.gpus ? countCell(*run.gpus) : numberCell({}, 1),
                           numberCell(seconds),
                           run.gpus ? numberCell(seconds * *run.gpus) : numberCell({}, 1)},
                 .colour = styles[i].colour});
            if (Chart& chart = byGpu[gpu]; countOf(chart.series) < mostBars) {
                chart.series.push_back({{},
                                        Mark::Bars,
                                        styles[i].colour,
                                        {{seconds, exactly(countOf(chart.series))}}});
                chart.y.categories.emplace_back(run.name);
            }
        }
    }
    Section section{.key = "step_time",
                    .title = phrase("Step time"),
                    .tables = {table},
                    .reportRows = 20,
                    .chartColumns = 1};
    for (auto& [gpu, chart] : byGpu) {
        chart.key = "step_time/" + gpu;
        chart.title = gpu.empty() ? phrase("Step time") : phrase("Step time on the %1", gpu);
        chart.x.label = phrase("Seconds");
        section.charts.push_back(chart);
    }
    return table.rows.empty() ? Section() : section;
}

Section baselineSection(const Standings& standings, const std::vector<Series>& styles, int index) {
    const LossSet& set = standings.set;
    Chart chart{"gap",
                phrase("Loss minus that of “%1”", set.baseline),
                {.label = phrase("Step"), .decimals = 0},
                {.label = phrase("Gap"), .fromZero = false}};
    Table table{{},
                {phrase("Run"), phrase("Verdict"), phrase("Steps\ncompared"),
                 phrase("Steps that\ndiffer"), phrase("First to\ndiffer"), phrase("Largest\ngap")}};
    for (const auto& [standing, comparison] : comparisonsOf(standings)) {
        const Series& style = styles[standing - standings.runs.data()];
        if (chart.series.size() < mostDrawn) {
            chart.series.push_back(
                lineThrough(style, comparison.gaps.x, comparison.gaps.y, styles.size() > manyRuns));
        }
        Cell verdict{comparison.keepsTime() ? phrase("Matches") : phrase("Speed differs"),
                     {},
                     comparison.keepsTime() ? Tone::Good : Tone::Warning};
        if (!comparison.matches()) {
            verdict = {comparison.compared > 0 ? phrase("Differs") : phrase("No step in common"),
                       {},
                       Tone::Bad};
        }
        table.rows.push_back(
            {.cells = {{standing->run->name},
                       verdict,
                       countCell(comparison.compared),
                       countCell(comparison.misses),
                       comparison.firstDeparture ? countCell(*comparison.firstDeparture)
                                                 : numberCell({}, 1),
                       {Numeral(fmt::format("{:.3g}", comparison.largestGap)),
                        comparison.largestGap}},
             .colour = style.colour,
             .link = ItemId{kindOf<LossRun>(), index, standing->index}});
    }
    if (set.check.rule == Rule::Tolerance && set.check.relative == 0) {
        chart.limits = {{phrase("Tolerance"), set.check.absolute},
                        {.value = -set.check.absolute, .isFloor = true}};
    }
    return table.rows.empty() ? Section()
                              : Section{.key = "baseline",
                                        .title = phrase("Baseline"),
                                        .charts = {chart},
                                        .tables = {table},
                                        .reportRows = 20};
}

Section batchSection(const Standings& standings) {
    const Result<CriticalBatch> fit = standings.criticalBatch();
    Series runs{phrase("Runs"), Mark::Dots};
    for (const Standing& standing : standings.runs) {
        if (const std::optional<double> tokens = standings.toTarget(standing, Measure::Tokens);
            tokens > 0 && standing.step > 0 && !standing.run->countsEpochs) {
            runs.points.push_back(
                {*tokens / *standing.step, exactly(*tokens), std::nullopt, standing.run->name});
        }
    }
    std::ranges::sort(runs.points, {}, &ChartPoint::x);
    if (runs.points.empty() || runs.points.back().x < 1.05 * runs.points.front().x) {
        return {};
    }
    Chart chart{"tokens",
                phrase("Tokens to a loss of %1", lossText(*standings.target)),
                {phrase("Tokens per step"), Scale::Logarithmic},
                {phrase("Tokens")},
                {runs}};
    if (!fit) {
        return {"batch_size", phrase("Batch size"), {fit.error().front().message}, {chart}};
    }
    Series& line = chart.series.emplace_back(Series{phrase("Fit"), Mark::Line, mutedColour});
    const double least = std::min(runs.points.front().x, fit->batch()) / 2;
    const double most = std::max(runs.points.back().x, fit->batch()) * 2;
    for (int part = 0; part <= 40; ++part) {
        const double batch = least * std::pow(most / least, part / 40.0);
        line.points.push_back({batch, exactly(fit->tokensAt(batch))});
    }
    chart.limits = {{phrase("Critical batch"), fit->batch(), true, true}};
    return {
        "batch_size",
        phrase("Batch size"),
        {phrase("The critical batch is about %1 tokens a step. There, a run takes twice the fewest "
                "steps (%2) and twice the fewest tokens (%3); beyond it, more GPUs buy little "
                "time. This holds only if the runs differ in nothing but a well-tuned batch size.",
                compact(fit->batch()), compact(fit->fewestSteps), compact(fit->fewestTokens))},
        {chart}};
}

} // namespace loadline::loss
