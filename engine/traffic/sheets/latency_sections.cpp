#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/traffic/sheets/parts.h"

#include <cmath>

namespace loadline::traffic {
namespace {

constexpr std::array<double, statisticKinds> percentileShares{0, 0.5, 0.9, 0.95, 0.99};

struct SampledLatency {
    Latency latency;
    double Sample::* member;
};

constexpr std::array sampledLatencies{SampledLatency{Latency::Ttft, &Sample::ttft},
                                      SampledLatency{Latency::Tpot, &Sample::tpot},
                                      SampledLatency{Latency::E2e, &Sample::e2e}};

std::vector<double> sortedTimes(std::span<const Sample> samples, double Sample::* member) {
    std::vector<double> times;
    for (const Sample& sample : samples) {
        if (sample.*member > 0) {
            times.push_back(sample.*member);
        }
    }
    std::ranges::sort(times);
    return times;
}

std::vector<Text> percentileColumns() {
    return {phrase("Latency"), phrase("Mean\nms"), phrase("p50\nms"),
            phrase("p90\nms"), phrase("p95\nms"),  phrase("p99\nms")};
}

Cell latencyCell(double seconds, std::optional<double> limit) {
    Cell cell = numberCell(1e3 * seconds);
    cell.tone = seconds > limit.value_or(never) ? Tone::Bad : Tone::Plain;
    return cell;
}

void addLimit(Chart& chart, const Latencies& slo, Latency latency, bool onX) {
    if (const auto limit = limitOf(slo, latency)) {
        chart.limits.push_back(
            {phrase("SLO: %1", labelOf(latency, limit->first)), 1e3 * limit->second, onX});
    }
}

Chart distributionChart(const TrafficAnswer& answer, const SampledLatency& kind) {
    const std::vector<double> times = sortedTimes(answer.samples, kind.member);
    Chart chart{keyOf(kind.latency, Statistic::Mean),
                labelOf(kind.latency),
                {phrase("%1 (ms)", labelOf(kind.latency))},
                {phrase("Requests (%)")},
                {{{}, Mark::Line, inkColour}}};
    // The points crowd towards the tail, up to the 99.9th percentile.
    constexpr int points = 120;
    for (int i = 0; i <= points && !times.empty(); ++i) {
        const double share = 0.999 * (1 - std::pow(1 - 1.0 * i / points, 2));
        chart.series.front().points.push_back(
            {1e3 * sortedQuantile(times, share), exactly(100 * share)});
    }
    addLimit(chart, answer.request.question.slo, kind.latency, true);
    return chart;
}

Chart waitChart(const Tally& tally) {
    Chart chart{.key = "wait",
                .title = phrase("TTFT breakdown"),
                .x = {phrase("Mean time (ms)")},
                .y = {.categories = {labelOf(Latency::Ttft)}}};
    using Part = std::pair<Text, Column>;
    for (const auto& [name, column] : {Part{phrase("API server and network"), FrontEndSeconds},
                                       {phrase("Queue and steps in progress"), QueueSeconds},
                                       {phrase("Prefill"), PrefillSeconds},
                                       {phrase("KV transfer"), TransferSeconds}}) {
        if (tally[column] > 0) {
            chart.series.push_back(
                {name, Mark::Bars, column - FrontEndSeconds, {{1e3 * tally.mean(column)}}});
        }
    }
    return chart;
}

/// Returns the samples in runs of equal spans of time.
std::vector<std::span<const Sample>> stretchesOf(std::span<const Sample> samples, int count) {
    std::vector<std::span<const Sample>> stretches;
    const double width = (samples.back().time - samples.front().time) / count;
    while (!samples.empty()) {
        const auto end =
            std::ranges::upper_bound(samples, samples.front().time + width, {}, &Sample::time);
        stretches.emplace_back(samples.begin(), end);
        samples = {end, samples.end()};
    }
    return stretches;
}

/// Draws the largest value in each stretch, so that no burst is lost.
Series peaksOf(const std::vector<std::span<const Sample>>& stretches, double Sample::* member,
               double scale, const Text& name, int colour) {
    Series series{name, Mark::Line, colour};
    for (const std::span<const Sample> stretch : stretches) {
        const Sample& peak = *std::ranges::max_element(stretch, {}, member);
        series.points.push_back({peak.time, exactly(scale * peak.*member)});
    }
    return series;
}

Table stretchTable(std::span<const Sample> samples, const TrafficAnswer& answer,
                   const std::optional<AxisSpan>& span) {
    if (span) {
        samples = {std::ranges::lower_bound(samples, span->low, {}, &Sample::time),
                   std::ranges::upper_bound(samples, span->high, {}, &Sample::time)};
    }
    Table table{span ? phrase("The %1 requests shown that arrived from %2 s to %3 s",
                              grouped(countOf(samples)), significant(std::max(0.0, span->low)),
                              significant(span->high))
                     : phrase("All %1 requests shown", grouped(countOf(samples))),
                percentileColumns()};
    for (const auto& [latency, member] : sampledLatencies) {
        if (const std::vector<double> times = sortedTimes(samples, member); !times.empty()) {
            Row& row = table.rows.emplace_back(Row{{{labelOf(latency)}}});
            for (const Statistic statistic : everyStatistic) {
                const double share = percentileShares.at(static_cast<std::size_t>(statistic));
                row.cells.push_back(
                    latencyCell(share > 0 ? sortedQuantile(times, share) : mean(times),
                                answer.request.question.slo.at(latency, statistic)));
            }
        }
    }
    return table;
}

} // namespace

Table percentileTable(const TrafficAnswer& answer) {
    Table table{{}, percentileColumns()};
    table.columns.insert(table.columns.begin() + 2, phrase("90% range\nms"));
    for (const Latency latency : everyLatency) {
        if (const std::optional<Estimate> average = answer.latency(latency)) {
            Row& row = table.rows.emplace_back(Row{{{labelOf(latency)}}});
            for (const Statistic statistic : everyStatistic) {
                row.cells.push_back(
                    latencyCell(answer.latency(latency, statistic).value_or(Estimate()).value,
                                answer.request.question.slo.at(latency, statistic)));
            }
            row.cells.insert(row.cells.begin() + 2,
                             {rangeText(*average, 1e3), 1e3 * average->high});
        }
    }
    return table;
}

Section latencySection(const TrafficAnswer& answer) {
    Section section{.tables = {percentileTable(answer)}, .chartColumns = 2};
    if (!answer.tally || answer.samples.empty()) {
        return section;
    }
    for (const SampledLatency& kind : sampledLatencies) {
        if (answer.latency(kind.latency)) {
            section.charts.push_back(distributionChart(answer, kind));
        }
    }
    const Tally& tally = *answer.tally;
    // This chart goes first, to stand under the legend.
    section.charts.insert(section.charts.begin(), waitChart(tally));
    section.notes = {phrase("At the peak load, the prefix-cache hit rate is %1, and there are %2 "
                            "preemptions per 100 requests.",
                            percent(tally[CachedTokens] / tally[PromptTokens]),
                            significant(100 * tally.mean(Preemptions)))};
    return section;
}

Section timelineSection(const TrafficAnswer& answer, const View& view) {
    Section section{.key = timelineKey, .chartColumns = 2};
    if (answer.samples.empty()) {
        return section;
    }
    constexpr int pointsInLine = 600;
    const auto stretches = stretchesOf(answer.samples, pointsInLine);
    const Axis time{.label = phrase("Time (s)"), .isLinked = true};
    section.charts = {{"queue",
                       phrase("Queue"),
                       time,
                       {phrase("Requests waiting")},
                       {peaksOf(stretches, &Sample::waiting, 1, {}, 1)}},
                      {"batch",
                       phrase("Batch"),
                       time,
                       {phrase("Requests running")},
                       {peaksOf(stretches, &Sample::running, 1, {}, 2)}},
                      {"cache",
                       phrase("KV cache"),
                       time,
                       {phrase("In use (%)")},
                       {peaksOf(stretches, &Sample::cacheShare, 100, {}, 3)}},
                      {"ttft",
                       phrase("Longest TTFT"),
                       time,
                       {phrase("%1 (ms)", labelOf(Latency::Ttft))},
                       {peaksOf(stretches, &Sample::ttft, 1e3, {}, 0)}}};
    addLimit(section.charts.back(), answer.request.question.slo, Latency::Ttft, false);
    const Table table =
        stretchTable(answer.samples, answer, view.zoomOf(section, section.charts.front()).x);
    // The page puts its own summaries of a zoom before the table, so the tails also stand on top.
    std::vector<Text> tails;
    tails.reserve(table.rows.size());
    for (const Row& row : table.rows) {
        tails.push_back(phrase("p99 %1 %2", row.cells.front().text,
                               latencyText(row.cells.back().number.value_or(0) / 1e3)));
    }
    section.notes = {sentences({phrase("This is one trial of the whole fleet. Drag across a plot "
                                       "to get the percentiles of that time span."),
                                answer.sampleStride > 1
                                    ? phrase("One request in %1 is shown.", answer.sampleStride)
                                    : Text()}),
                     tails.empty() ? phrase("No request arrived in this time.")
                                   : phrase("%1: %2.", table.title, Text::join(tails, ", "))};
    if (!table.rows.empty()) {
        section.tables = {table};
    }
    return section;
}

} // namespace loadline::traffic
