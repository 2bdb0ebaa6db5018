#include "engine/core/numbers.h"
#include "engine/traffic/run_model.h"
#include "engine/traffic/sheets/parts.h"
#include "engine/traffic/sheets/sheets.h"

namespace loadline::traffic {
namespace {

struct SimulatedRun {
    Benchmark benchmark;
    Tally plain;
    Tally adjusted;

    double rate() const { return benchmark.requestsPerSecond.value_or(adjusted.rate(Completed)); }
};

/// Asks for the simulations of a set-up's benchmarks.
struct Replay {
    struct Answer {
        Adjustment adjustment;
        std::vector<SimulatedRun> runs;
    };

    std::vector<Benchmark> benchmarks;

    Answer run(const Monitor& monitor) const {
        const StepConstants& constants = servingCalibration().constants;
        Answer answer{adjustmentTo(benchmarks, constants, monitor)};
        for (int i = 0; i < countOf(benchmarks) && monitor.proceed(i, countOf(benchmarks)); ++i) {
            const RunModel model(benchmarks[i]);
            answer.runs.push_back({benchmarks[i], model.simulate(constants),
                                   model.simulate(constants, answer.adjustment)});
        }
        std::ranges::stable_sort(answer.runs, {}, &SimulatedRun::rate);
        return answer;
    }

    bool operator==(const Replay&) const = default;
};

Chart chartOf(const std::vector<SimulatedRun>& runs, Latency latency) {
    // Runs of several lengths lie on no one curve.
    const bool isSweep = runs.size() > 1 && std::ranges::all_of(runs, [&](const SimulatedRun& run) {
                             const auto length = [](const SimulatedRun& one) {
                                 return one.benchmark.request.replica.workload.meanContext();
                             };
                             return std::abs(length(run) / length(runs.front()) - 1) < 0.1;
                         });
    Series plain{phrase("Uncalibrated"), isSweep ? Mark::DashedLine : Mark::Dots, 1};
    Series adjusted{phrase("Calibrated"), isSweep ? Mark::Line : Mark::Ring, 0};
    Series measured{phrase("Measured"), Mark::Dots, 0};
    for (int index = 0; index < countOf(runs); ++index) {
        const SimulatedRun& run = runs[index];
        const auto add = [&](Series& series, double seconds) {
            if (seconds > 0) {
                series.points.push_back({run.rate(), exactly(1e3 * seconds), index});
            }
        };
        add(plain, run.plain.latency(latency, Statistic::Mean));
        add(adjusted, run.adjusted.latency(latency, Statistic::Mean));
        add(measured, run.benchmark.latencies.at(latency, Statistic::Mean).value_or(0));
    }
    return {.key = keyOf(latency, Statistic::Mean),
            .title = phrase("%1 against load", labelOf(latency)),
            .x = {phrase("Load (requests/s)")},
            .y = {phrase("%1 (ms)", labelOf(latency, Statistic::Mean)),
                  latency == Latency::Ttft ? Scale::Logarithmic : Scale::Linear},
            .series = {plain, adjusted, measured},
            .keyLabel = phrase("Run")};
}

} // namespace

Section benchmarkSection(const MeasuredCurve& measured, Cache& cache, const Monitor& monitor) {
    const auto replay = cache.answer(Replay{benchmarksIn(measured)}, monitor);
    Section section{
        .key = "under_traffic", .title = phrase("Against the simulation"), .chartColumns = 2};
    if (replay->runs.empty()) {
        return section;
    }
    Table table{{},
                {phrase("Run"), phrase("Measured TTFT\nms"), phrase("Predicted\nms"),
                 phrase("Calibrated\nms"), phrase("Measured TPOT\nms"), phrase("Predicted\nms"),
                 phrase("Calibrated\nms")}};
    for (const SimulatedRun& run : replay->runs) {
        Row& row = table.rows.emplace_back(
            Row{{{describeLoad(run.benchmark.request.question.demand())}}, countOf(table.rows)});
        for (const Latency latency : {Latency::Ttft, Latency::Tpot}) {
            row.cells.insert(row.cells.end(),
                             {numberCell(run.benchmark.latencies.at(latency, Statistic::Mean), 1e3),
                              numberCell(1e3 * run.plain.latency(latency, Statistic::Mean)),
                              numberCell(1e3 * run.adjusted.latency(latency, Statistic::Mean))});
        }
    }
    const Adjustment& factors = replay->adjustment;
    section.notes = {phrase("These runs calibrate every simulation of this set-up: decode steps "
                            "take %1 times as long as modelled, "
                            "prefill steps %2 times, and the API server %3 times.",
                            significant(factors.decode), significant(factors.prefill),
                            significant(factors.frontEnd))};
    section.charts = {chartOf(replay->runs, Latency::Ttft), chartOf(replay->runs, Latency::Tpot)};
    section.tables = {table};
    return section;
}

} // namespace loadline::traffic
