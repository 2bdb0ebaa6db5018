#include "widgets/charts/outliers.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

/// Quartiles of fewer values say little.
constexpr std::size_t fewestOnALine = 30;
constexpr std::size_t fewestDots = 12;

std::vector<double> valuesOf(const Series& series) {
    std::vector<double> values;
    for (const ChartPoint& point : series.points) {
        if (std::isfinite(point.y.value)) {
            values.push_back(point.y.value);
        }
    }
    return values;
}

double quantile(std::vector<double> values, double share) {
    const auto place = values.begin() + std::lround(share * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

/// On a plot over time, or under a limit, the peak is what the reader looks for.
bool arePeaksThePoint(const Chart& chart) {
    return chart.x.isLinked || std::ranges::any_of(chart.limits, [](const Limit& limit) {
               return !limit.onX && !limit.isFloor;
           });
}

/// The values that decide what is usual: those of long curves, or else those of a cloud of dots.
std::vector<double> bulkOf(const Chart& chart) {
    std::vector<double> lines;
    std::vector<double> dots;
    std::size_t longest = 0;
    for (const Series& series : chart.series) {
        if (series.mark == Mark::Line || series.mark == Mark::DashedLine) {
            std::ranges::copy(valuesOf(series), std::back_inserter(lines));
            longest = std::max(longest, series.points.size());
        } else if (series.mark == Mark::Dots) {
            std::ranges::copy(valuesOf(series), std::back_inserter(dots));
        }
    }
    if (longest >= fewestOnALine && !chart.y.fromZero) {
        return lines;
    }
    return lines.empty() && dots.size() >= fewestDots ? dots : std::vector<double>();
}

/// The highest value of a series that must stay in view, however unusual.
double neededBy(const Series& series, const Chart& chart) {
    const std::vector<double> values = valuesOf(series);
    if (values.empty() || series.mark == Mark::FaintLine || series.mark == Mark::Dots) {
        return -HUGE_VAL;
    }
    if (series.mark == Mark::Line || series.mark == Mark::DashedLine) {
        // A logarithmic x axis is there to show the first steps.
        return std::max(quantile(values, 0.5),
                        chart.x.scale == Scale::Linear ? -HUGE_VAL : values.front());
    }
    // The ring on a fault stays at the plot's edge, and so needs no room.
    if (series.mark == Mark::Ring && series.colour == badColour) {
        return -HUGE_VAL;
    }
    double highest = std::ranges::max(values);
    for (const ChartPoint& point : series.points) {
        highest = std::max(highest, point.y.high);
    }
    return highest;
}

} // namespace

std::optional<double> outlierCeiling(const Chart& chart) {
    if (chart.isDiagram || !chart.y.categories.empty() || chart.y.scale != Scale::Linear ||
        arePeaksThePoint(chart)) {
        return std::nullopt;
    }
    const std::vector<double> bulk = bulkOf(chart);
    if (bulk.empty()) {
        return std::nullopt;
    }
    // Tukey's fences: the inner one for curves, whose ends must be told apart, and else the outer.
    const double reach = std::ranges::count(chart.series, Mark::Line, &Series::mark) > 0 ? 1.5 : 3;
    const double upper = quantile(bulk, 0.75);
    double ceiling = upper + reach * (upper - quantile(bulk, 0.25));
    double highest = -HUGE_VAL;
    for (const Series& series : chart.series) {
        ceiling = std::max(ceiling, neededBy(series, chart));
        for (const double value : valuesOf(series)) {
            highest = std::max(highest, value);
        }
    }
    // Nothing is cut off for a small gain, nor to leave a flat line.
    constexpr double mostShareKept = 0.5;
    const double lowest = std::ranges::min(bulk);
    const double base = chart.y.fromZero ? 0 : lowest;
    return ceiling > lowest && ceiling - base < mostShareKept * (highest - base)
               ? std::optional(ceiling)
               : std::nullopt;
}

} // namespace loadline
