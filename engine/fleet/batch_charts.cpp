#include "engine/fleet/batch_charts.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>
#include <set>

namespace loadline {
namespace {

enum class Metric { Latency, Throughput, Power, Energy, Cost };
constexpr std::array metrics{Metric::Latency, Metric::Throughput, Metric::Power, Metric::Energy,
                             Metric::Cost};

Estimate valueOf(Metric metric, const DeploymentPlan& plan, const OperatingPoint& point) {
    switch (metric) {
    case Metric::Latency:
        return plan.latency(point) * 1e3;
    case Metric::Throughput:
        return point.tokensPerSecond;
    case Metric::Power:
        return point.power * 1e-3;
    case Metric::Energy:
        return point.joulesPerToken();
    case Metric::Cost:
        break;
    }
    return point.costPerMillionTokens(plan.replicaPricePerHour());
}

Chart emptyChart(Metric metric, const DeploymentPlan& plan, bool placeholderPrices) {
    const Axis batch{phrase("Batch size"), Scale::PowersOfTwo};
    switch (metric) {
    case Metric::Latency:
        return {"latency",
                plan.deployment.deadlineOn == DeadlineOn::Mean ? phrase("Mean TPOT")
                                                               : phrase("Median ITL"),
                batch,
                {phrase("ms per token")}};
    case Metric::Throughput:
        return {"throughput", phrase("Throughput per replica"), batch, {phrase("tokens/s")}};
    case Metric::Power:
        return {"power", phrase("Power per replica"), batch, {phrase("kW")}};
    case Metric::Energy:
        return {"energy", phrase("Energy"), batch, {phrase("J per token"), Scale::Logarithmic}};
    case Metric::Cost:
        break;
    }
    return {"cost",
            placeholderPrices ? phrase("Cost at placeholder prices") : phrase("Cost"),
            batch,
            {phrase("%1 per M output tokens", plan.price.currency),
             plan.price.perGpuHour > 0 ? Scale::Logarithmic : Scale::Linear}};
}

/// A curve sampled finely enough to draw, split where the KV cache ends.
struct Samples {
    std::vector<OperatingPoint> held;
    std::vector<OperatingPoint> beyond;
    std::vector<OperatingPoint> measured;
};

Samples samplesOf(const DeploymentPlan& plan, const FleetPlanner& planner, double perDoubling = 4) {
    const std::vector<int> shown = shownBatches(plan);
    // A single size still gets a curve around it.
    const double first = shown.size() > 1 ? shown.front() : std::ceil(shown.front() / 4.0);
    const double last = shown.size() > 1 ? shown.back() : shown.back() * 4.0;
    std::set<double> batches(shown.begin(), shown.end());
    for (int step = 0; first * std::exp2(step / perDoubling) <= last; ++step) {
        batches.insert(std::round(first * std::exp2(step / perDoubling)));
    }
    batches.insert(std::clamp<double>(plan.curve.memory().sustainableBatch, first, last));
    Samples samples;
    if (plan.curve.isMeasured()) {
        for (const MeasuredPoint& point : plan.curve.anchor()->points) {
            if (point.batch < first || point.batch > last) {
                continue;
            }
            batches.insert(point.batch);
            samples.measured.push_back(plan.at(point.batch));
        }
    }
    const auto points = planner.pointsAt(plan, {batches.begin(), batches.end()});
    for (const OperatingPoint& point : *points) {
        const bool runs = point.sustainable() && plan.obstacleAt(point) != Obstacle::DoesNotStart;
        if (!runs && samples.beyond.empty() && !samples.held.empty()) {
            samples.beyond.push_back(samples.held.back());
        }
        (runs ? samples.held : samples.beyond).push_back(point);
    }
    return samples;
}

using Projection = std::function<ChartPoint(const OperatingPoint&)>;

Projection againstBatch(Metric metric, const DeploymentPlan& plan) {
    return [metric, &plan](const OperatingPoint& point) {
        return ChartPoint{point.batch, valueOf(metric, plan, point), point.batch};
    };
}

void addSeries(Chart& chart, Series series, const std::vector<OperatingPoint>& points,
               const Projection& project) {
    series.points.reserve(points.size());
    std::ranges::transform(points, std::back_inserter(series.points), project);
    if (!points.empty()) {
        chart.series.push_back(std::move(series));
    }
}

void addCurve(Chart& chart, const DeploymentPlan& plan, const Samples& samples, int colour,
              const Projection& project) {
    addSeries(chart, {phrase("Predicted, 90% range"), Mark::Line, colour}, samples.held, project);
    addSeries(chart, {phrase("Exceeds the KV cache"), Mark::DashedLine, colour}, samples.beyond,
              project);
    addSeries(chart, {phrase("Measured"), Mark::Dots, colour}, samples.measured, project);
    if (plan.recommended) {
        addSeries(chart, {phrase("Best batch"), Mark::Ring, inkColour}, {*plan.recommended},
                  project);
    }
}

/// Marks the batch that the KV cache sustains, and the one at which latency reaches the deadline.
void addBatchLimits(Chart& chart, const DeploymentPlan& plan, const Samples& samples,
                    bool withDeadline) {
    const int held = plan.curve.memory().sustainableBatch;
    if (held == 0 || plan.curve.memory().verdict == Verdict::DoesNotFit) {
        return;
    }
    chart.limits.push_back({phrase("KV limit %1", held), 1.0 * held, true, true});
    const auto late = std::ranges::find_if(samples.held, [&](const OperatingPoint& point) {
        return plan.latency(point).value > plan.deployment.deadline;
    });
    if (withDeadline && late != samples.held.end() && late != samples.held.begin()) {
        const OperatingPoint& before = *std::prev(late);
        const double share = (plan.deployment.deadline - plan.latency(before).value) /
                             (plan.latency(*late).value - plan.latency(before).value);
        chart.limits.push_back(
            {phrase("TPOT SLO"), std::lerp(before.batch, late->batch, share), true});
    }
}

Chart frontierChart(const FleetPlan& plan) {
    const bool large = plan.frontier->back().power >= 1e6;
    const double unit = large ? 1e6 : 1e3;
    Chart chart{"frontier",
                phrase("Fleet throughput by power"),
                {large ? phrase("Power (MW)") : phrase("Power (kW)")},
                {phrase("tokens/s")}};
    Series front{{}, Mark::Line, inkColour};
    for (const Combination& combination : *plan.frontier) {
        front.points.push_back({combination.power / unit, exactly(combination.tokensPerSecond)});
    }
    const auto at = [&](const FleetTotals& totals) {
        return ChartPoint{totals.power.value / unit, totals.tokensPerSecond};
    };
    chart.series = {front,
                    {phrase("As configured"), Mark::Dots, inkColour, {at(plan.configured)}},
                    {phrase("Best batch"), Mark::Ring, inkColour, {at(plan.recommended)}}};
    if (plan.powerCap() > 0) {
        chart.limits.push_back({plan.caps->facility.isCounted
                                    ? phrase("Left for the GPUs: %1", watts(*plan.powerCap()))
                                    : phrase("Cap %1", watts(*plan.powerCap())),
                                *plan.powerCap() / unit, true});
    }
    return chart;
}

} // namespace

std::vector<int> shownBatches(const DeploymentPlan& plan) {
    const std::vector<int>& plotted = plan.deployment.plottedBatches;
    std::set<int> batches(plotted.begin(), plotted.end());
    for (const OperatingPoint& point : plan.points) {
        batches.insert(static_cast<int>(point.batch));
    }
    return {batches.begin(), batches.end()};
}

std::vector<Chart> deploymentCharts(const DeploymentPlan& plan, const FleetPlanner& planner,
                                    int colour) {
    const Samples samples = samplesOf(plan, planner);
    const Limit deadline{phrase("TPOT SLO"), plan.deployment.deadline * 1e3};
    std::vector<Chart> charts;
    for (const Metric metric : metrics) {
        Chart& chart = charts.emplace_back(emptyChart(metric, plan, plan.price.placeholder));
        addCurve(chart, plan, samples, colour, againstBatch(metric, plan));
        addBatchLimits(chart, plan, samples, metric != Metric::Latency);
    }
    charts.front().limits.push_back(deadline);
    Chart tradeOff{.key = "trade_off",
                   .title = phrase("TPOT against throughput"),
                   .x = {phrase("tokens/s per replica")},
                   .y = {phrase("ms per token")},
                   .limits = {deadline},
                   .keyLabel = phrase("Batch size")};
    addCurve(tradeOff, plan, samples, colour, [&](const OperatingPoint& point) {
        return ChartPoint{point.tokensPerSecond.value, exactly(1e3 * plan.latency(point).value),
                          point.batch};
    });
    charts.push_back(tradeOff);
    return charts;
}

std::vector<Chart> fleetCharts(const FleetPlan& plan, const FleetPlanner& planner) {
    std::vector<Chart> charts;
    if (plan.deployments.empty()) {
        return charts;
    }
    const DeploymentPlan& first = plan.deployments.front();
    for (const Metric metric : metrics) {
        charts.push_back(emptyChart(metric, first, plan.hasPlaceholderPrices));
    }
    charts.front().title = phrase("TPOT as a share of each SLO");
    charts.front().y.label = phrase("% of the TPOT SLO");
    charts.front().limits.push_back({phrase("TPOT SLO"), 100});
    // Among so many lines, the bends of one cannot be seen.
    const double perDoubling = plan.deployments.size() > 100 ? 1 : 4;
    for (int colour = 0; colour < countOf(plan.deployments); ++colour) {
        const DeploymentPlan& part = plan.deployments[colour];
        const Samples samples = samplesOf(part, planner, perDoubling);
        const Text name = part.recommended ? phrase("%1 (best %2)", part.deployment.name,
                                                    grouped(part.recommended->batch))
                                           : Text(part.deployment.name);
        for (const Metric metric : metrics) {
            if (metric == Metric::Cost && part.price.currency != first.price.currency) {
                continue;
            }
            const double scale = metric == Metric::Latency ? 0.1 / part.deployment.deadline : 1;
            const auto project = [&](const OperatingPoint& point) {
                return ChartPoint{point.batch, exactly(scale * valueOf(metric, part, point).value),
                                  point.batch};
            };
            Chart& chart = charts[static_cast<std::size_t>(metric)];
            addSeries(chart, {name, Mark::Line, colour}, samples.held, project);
            if (part.recommended) {
                addSeries(chart, {{}, Mark::Ring, colour}, {*part.recommended}, project);
            }
        }
    }
    charts.push_back(frontierChart(plan));
    return charts;
}

} // namespace loadline
