#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/rl/sheets/parts.h"

#include <set>

namespace loadline::rl {
namespace {

std::vector<std::pair<Text, double PhaseMemory::*>> partsOf(const Prediction& prediction) {
    std::vector<std::pair<Text, double PhaseMemory::*>> parts{
        {phrase("Actor"), &PhaseMemory::actor},
        {phrase("Optimizer"), &PhaseMemory::optimizer},
        {phrase("vLLM"), &PhaseMemory::engine},
        {phrase("Activations"), &PhaseMemory::activations},
        {phrase("Copies"), &PhaseMemory::copies},
        {phrase("Runtime"), &PhaseMemory::runtime}};
    if (prediction.at(Phase::StartUp).surplus > 0) {
        parts.emplace_back(phrase("Surplus"), &PhaseMemory::surplus);
    }
    if (prediction.at(Phase::Update).cached > 0) {
        parts.emplace_back(phrase("Cached"), &PhaseMemory::cached);
    }
    return parts;
}

Chart phaseChart(const Plan& plan) {
    Chart chart{"phases", phrase("Peak of each phase"), {phrase("GiB on one GPU")}};
    for (const Phase phase : allPhases) {
        chart.y.categories.push_back(labelOf(phase));
    }
    for (const auto& [name, part] : partsOf(plan.prediction)) {
        Series series{name, Mark::Bars, countOf(chart.series)};
        for (const PhaseMemory& holding : plan.prediction.byPhase) {
            series.points.push_back({holding.*part / 1024, exactly(countOf(series.points))});
        }
        chart.series.push_back(series);
    }
    chart.limits = {{phrase("Safe limit"), plan.setup.limitMib / 1024, true, true},
                    {phrase("Capacity"), plan.setup.gpu.memoryGib, true}};
    return chart;
}

/// `isAsSet` rings the settings of `base`.
Chart mapChart(const Setup& base, const Predictors& predictors, bool isAsSet) {
    constexpr double step = 0.05;
    const Settings& own = base.settings;
    std::set<int, std::greater<>> batches{own.microBatch};
    for (int batch = 1; batch <= std::min(64.0, own.sequencesPerGpu()); batch *= 2) {
        batches.insert(evenBatch(own.ofOneUpdate(), batch));
    }
    Chart chart{isAsSet ? "as_set" : "wider",
                phrase("On %1, with the other settings as they are", gpuCount(own.gpus)),
                {phrase("vLLM fraction")},
                {phrase("Micro batch size")}};
    for (const auto& [verdict, colour] : {std::pair{Verdict::Fits, goodColour},
                                          {Verdict::Tight, warningColour},
                                          {Verdict::DoesNotFit, badColour}}) {
        chart.series.push_back({labelOf(verdict), Mark::Boxes, colour});
    }
    Setup setup = base;
    for (const int batch : batches) {
        const Estimate row = exactly(countOf(chart.y.categories));
        chart.y.categories.emplace_back(batch);
        setup.settings.microBatch = batch;
        for (int column = 2; column < 20; ++column) {
            setup.settings.vllmFraction = column * step;
            const Prediction found = predictors.predict(setup);
            Text why = found.starvesEngine ? phrase("too little for vLLM to start")
                                           : phrase("%1: %2", labelOf(found.decisive),
                                                    inGib(found.at(found.decisive).total()));
            if (found.rejection) {
                why = found.rejection->problem.message;
            }
            chart.series[static_cast<std::size_t>(found.verdict)].points.push_back(
                {(column - 0.5) * step, row, std::nullopt,
                 phrase("Fraction %1, micro batch %2\n%3", plain(column * step), batch, why),
                 step});
        }
        if (isAsSet && batch == own.microBatch) {
            chart.series.push_back(
                {phrase("As set"), Mark::Ring, inkColour, {{own.vllmFraction, row}}});
        }
    }
    return chart;
}

Table phaseTable(const Plan& plan) {
    const auto parts = partsOf(plan.prediction);
    Table table{{}, {phrase("Phase"), phrase("Peak\nGiB")}};
    for (const auto& [name, part] : parts) {
        table.columns.push_back(phrase("%1\nGiB", name));
    }
    for (const Phase phase : allPhases) {
        const PhaseMemory& holding = plan.prediction.at(phase);
        Row row{.cells = {{labelOf(phase)}, gibCell(holding.total())},
                .emphasised = phase == plan.prediction.decisive};
        if (holding.total() > plan.setup.limitMib) {
            row.cells.back().tone =
                holding.total() > plan.setup.capacityMib ? Tone::Bad : Tone::Warning;
        }
        for (const auto& [name, part] : parts) {
            row.cells.push_back(
                gibCell(holding.*part > 0 ? std::optional(holding.*part) : std::nullopt));
        }
        table.rows.push_back(row);
    }
    return table;
}

} // namespace

Text inGib(double mib) {
    return gibibytes(mib * bytesPerMib);
}

Cell gibCell(const std::optional<double>& mib) {
    return numberCell(mib, 1.0 / 1024);
}

Section memorySection(const Plan& plan) {
    return {.key = "memory",
            .title = phrase("Memory"),
            .charts = {phaseChart(plan)},
            .tables = {phaseTable(plan)}};
}

Section mapSection(const Plan& plan, const Predictors& predictors) {
    Section section{.key = "what_fits",
                    .title = phrase("What fits"),
                    .charts = {mapChart(plan.setup, predictors, true)},
                    .chartColumns = 1};
    Setup wider = plan.setup;
    wider.settings.gpus *= 2;
    if (checkSettings(wider.settings).empty()) {
        section.charts.push_back(mapChart(wider, predictors, false));
    }
    return section;
}

} // namespace loadline::rl
