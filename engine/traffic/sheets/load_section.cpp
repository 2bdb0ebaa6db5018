#include "engine/core/numbers.h"
#include "engine/traffic/service.h"
#include "engine/traffic/sheets/parts.h"

#include <cmath>

namespace loadline::traffic {
namespace {

/// A benchmark's lengths must be within this factor of the request's for it to be drawn.
constexpr double nearLengths = 1.3;
constexpr std::array drawnStatistics{Statistic::P50, Statistic::P90, Statistic::P99};

/// Both charts name their series alike, so that they share the entries of the legend.
Text nameOf(Statistic statistic) {
    return serviceSchema()
        .spec("slo_ttft_on")
        .choices.at(static_cast<std::size_t>(statistic))
        .label;
}

bool hasLengthsOf(const Benchmark& benchmark, const Workload& workload) {
    const auto isNear = [](double one, double other) {
        return std::max(one, other) <= nearLengths * std::min(one, other);
    };
    const Workload& own = benchmark.request.replica.workload;
    return isNear(own.promptTokens, workload.promptTokens) &&
           isNear(own.outputTokens, workload.outputTokens);
}

/// A benchmark's rate is scaled from its own replicas to the request's.
Series measuredSeries(const std::vector<Benchmark>& benchmarks, const TrafficRequest& request,
                      Latency latency, Statistic statistic, int colour) {
    Series series{phrase("Measured %1", nameOf(statistic)), Mark::Dots, colour};
    for (const Benchmark& benchmark : benchmarks) {
        const std::optional<double> seconds = benchmark.latencies.at(latency, statistic);
        if (seconds && benchmark.requestsPerSecond &&
            hasLengthsOf(benchmark, request.replica.workload)) {
            const double scale = 1.0 * request.question.engine.replicaCount() /
                                 benchmark.request.question.engine.replicaCount();
            series.points.push_back(
                {scale * *benchmark.requestsPerSecond, exactly(1e3 * *seconds)});
        }
    }
    return series;
}

Chart loadChart(const LoadCurve& curve, const TrafficRequest& request, const Trust& trust,
                const std::vector<Benchmark>& benchmarks, Latency latency) {
    const auto limit = limitOf(request.question.slo, latency);
    const Statistic judged = limit ? limit->first : Statistic::P99;
    std::vector<Statistic> statistics(drawnStatistics.begin(), drawnStatistics.end());
    if (!holds(statistics, judged)) {
        statistics[1] = judged;
    }
    Chart chart{keyOf(latency, Statistic::Mean),
                phrase("%1 against load", labelOf(latency)),
                {phrase("Load (requests/s)")},
                {phrase("%1 (ms)", labelOf(latency))}};
    const Spread& spread = latency == Latency::Ttft ? trust.spreads.ttft : trust.spreads.tpot;
    for (int colour = 0; colour < countOf(statistics); ++colour) {
        const Statistic statistic = statistics[colour];
        Series line{nameOf(statistic), Mark::Line, colour};
        for (const LoadStep& step : curve.steps) {
            const double ms = 1e3 * step.tally.latency(latency, statistic);
            line.points.push_back({step.rate,
                                   statistic == judged
                                       ? Estimate{ms, ms * spread.low, ms * spread.high}
                                       : exactly(ms),
                                   step.rate});
        }
        chart.series.push_back(line);
        if (const Series dots = measuredSeries(benchmarks, request, latency, statistic, colour);
            !dots.points.empty()) {
            chart.series.push_back(dots);
        }
    }
    chart.limits = {
        {phrase("Peak"), request.question.demand().offeredRate().value_or(0), true, true}};
    if (const std::optional<double> knee = curve.knee(); knee && latency == Latency::Ttft) {
        const LoadStep& step = *std::ranges::find(curve.steps, *knee, &LoadStep::rate);
        chart.series.push_back(
            {phrase("Knee"),
             Mark::Ring,
             inkColour,
             {{*knee, exactly(1e3 * step.tally.latency(latency, Statistic::P99)), knee}}});
    }
    if (limit) {
        chart.limits.push_back({phrase("SLO: %1", labelOf(latency, judged)), 1e3 * limit->second});
        // Latencies soar near saturation, and would flatten all that matters.
        chart.y.ceiling = 2.5e3 * limit->second;
    }
    return chart;
}

Table loadTable(const LoadCurve& curve, const TrafficRequest& request) {
    Table table{{},
                {phrase("Load\nrequests/s"), phrase("Utilisation\n%"), phrase("p50 TTFT\nms"),
                 phrase("p99 TTFT\nms"), phrase("p50 TPOT\nms"), phrase("p99 TPOT\nms"),
                 phrase("p99 E2E\ns"), phrase("SLO")}};
    for (const LoadStep& step : curve.steps) {
        const auto ms = [&](Latency latency, Statistic statistic) {
            return numberCell(1e3 * step.tally.latency(latency, statistic));
        };
        const bool keeps = sloUse(step.tally, request.question.slo) <= 1;
        table.rows.push_back(
            {{numberCell(step.rate),
              countCell(100 * step.rate / curve.sustainedRate),
              ms(Latency::Ttft, Statistic::P50),
              ms(Latency::Ttft, Statistic::P99),
              ms(Latency::Tpot, Statistic::P50),
              ms(Latency::Tpot, Statistic::P99),
              numberCell(step.tally.latency(Latency::E2e, Statistic::P99)),
              {keeps ? phrase("Met") : phrase("Missed"), {}, keeps ? Tone::Good : Tone::Bad}},
             step.rate,
             step.rate == request.question.demand().offeredRate()});
    }
    return table;
}

} // namespace

Section loadSection(const LoadCurve& curve, const TrafficRequest& request, const Trust& trust,
                    const std::vector<Benchmark>& benchmarks) {
    const std::optional<double> kept = curve.rateWithin(request.question.slo);
    const std::optional<double> knee = curve.knee();
    return {
        .notes = {sentences(
            {kept ? phrase("The SLO is met up to %1.", requestRate(*kept)) : Text(),
             knee ? phrase(
                        "The knee of the curve, beyond which the p99 TTFT climbs faster, is at %1.",
                        requestRate(*knee))
                  : Text(),
             phrase("Above %1, the queue grows without bound.",
                    requestRate(curve.sustainedRate))})},
        .charts = {loadChart(curve, request, trust, benchmarks, Latency::Ttft),
                   loadChart(curve, request, trust, benchmarks, Latency::Tpot)},
        .tables = {loadTable(curve, request)},
        .chartColumns = 2};
}

} // namespace loadline::traffic
