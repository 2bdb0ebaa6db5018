#include "widgets/charts/axis_range.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "widgets/charts/outliers.h"

#include <cmath>
#include <fmt/format.h>
#include <map>

namespace loadline {
namespace {

AxisRange padded(std::vector<double> values, Scale scale, bool fromZero) {
    std::erase_if(values, [scale](double value) {
        return !std::isfinite(value) || (scale != Scale::Linear && value <= 0);
    });
    if (values.empty()) {
        return {1, 10};
    }
    const auto [least, most] = std::ranges::minmax(values);
    if (scale != Scale::Linear) {
        const double margin = std::max(1.1, std::pow(most / least, 0.05));
        return {least / margin, most * margin};
    }
    if (least < 0 && !fromZero) {
        const double margin = 0.08 * std::max(most - least, -0.1 * least);
        return {least - margin, most + margin};
    }
    if (fromZero || most <= 0) {
        return {0, most > 0 ? 1.12 * most : 1};
    }
    const double margin = std::max(0.08 * (most - least), 0.01 * most);
    return {std::max(0.0, least - margin), most + margin};
}

/// With room for the labels of the outermost nodes.
AxisRange aroundNodes(const std::vector<double>& values, double share) {
    const auto [least, most] = std::ranges::minmax(values);
    const double margin = most > least ? share * (most - least) : 1;
    return {least - margin, most + margin};
}

std::vector<double> ticksAt(const AxisRange& range, double base, const std::vector<double>& steps,
                            int stride) {
    std::vector<double> ticks;
    const auto power = [base](double value) {
        return static_cast<int>(std::floor(std::log(value) / std::log(base)));
    };
    for (int exponent = power(range.lower); exponent <= power(range.upper); ++exponent) {
        for (const double step : steps) {
            const double tick = step * std::pow(base, exponent);
            if (tick >= range.lower && tick <= range.upper) {
                ticks.push_back(tick);
            }
        }
    }
    std::erase_if(ticks, [stride, index = 0](double) mutable { return index++ % stride != 0; });
    return ticks;
}

AxisRange rangeUnder(const Chart& chart, double ceiling) {
    if (!chart.y.categories.empty()) {
        return {-0.6, countOf(chart.y.categories) - 0.4};
    }
    std::vector<double> values;
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            values.push_back(point.y.value);
            if (series.mark == Mark::Line || series.mark == Mark::Forecast) {
                values.insert(values.end(), {point.y.low, point.y.high});
            }
        }
    }
    if (chart.isDiagram) {
        return aroundNodes(values, 0.15);
    }
    for (double& value : values) {
        value = std::min(value, ceiling);
    }
    const double base = chart.y.fromZero || values.empty() ? 0 : std::ranges::min(values);
    const double top = values.empty() ? 0 : std::ranges::max(values);
    for (const Limit& limit : chart.limits) {
        // With room for its label.
        if (!limit.onX) {
            values.push_back(limit.value + 0.06 * (limit.value - (limit.isFloor ? top : base)));
        }
    }
    return padded(values, chart.y.scale, chart.y.fromZero);
}

} // namespace

AxisRange rangeOfX(const Chart& chart) {
    std::vector<double> values;
    std::map<double, double> stacks;
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            values.push_back(series.mark == Mark::Bars ? stacks[point.y.value] += point.x
                                                       : point.x);
            if (series.mark == Mark::Boxes) {
                values.push_back(point.x + point.width);
            }
        }
    }
    if (chart.isDiagram) {
        return aroundNodes(values, 0.06);
    }
    if (chart.x.isLinked && chart.x.scale == Scale::Linear && !values.empty() &&
        std::ranges::max(values) > 0) {
        return {0, std::ranges::max(values)};
    }
    const bool hasBars = !chart.series.empty() && chart.series.front().mark == Mark::Bars;
    const double reach = values.empty() ? 0 : 2 * std::ranges::max(values);
    for (const Limit& limit : chart.limits) {
        // Bars show how much of a limit is taken, however little that is.
        if (limit.onX && (limit.value <= reach || hasBars)) {
            values.push_back(limit.value);
        }
    }
    return padded(values, chart.x.scale, !stacks.empty());
}

AxisRange wholeRangeOfY(const Chart& chart) {
    return rangeUnder(chart, HUGE_VAL);
}

AxisRange rangeOfY(const Chart& chart) {
    return rangeUnder(chart, std::min(chart.y.ceiling.value_or(HUGE_VAL),
                                      outlierCeiling(chart).value_or(HUGE_VAL)));
}

std::vector<double> logarithmicTicks(const AxisRange& range, Scale scale, int room) {
    if (!(range.lower > 0) || !std::isfinite(range.upper)) {
        return {};
    }
    const double base = scale == Scale::PowersOfTwo ? 2 : 10;
    if (scale == Scale::Logarithmic) {
        for (const std::vector<double>& steps :
             {std::vector<double>{1, 1.5, 2, 3, 4, 5, 6, 8}, {1, 2, 3, 5}, {1, 2, 5}, {1, 3}}) {
            if (std::vector<double> ticks = ticksAt(range, base, steps, 1);
                countOf(ticks) <= room) {
                return ticks;
            }
        }
    }
    const int all = countOf(ticksAt(range, base, {1}, 1));
    return ticksAt(range, base, {1}, std::max(1, (all + room - 1) / room));
}

Numeral tickLabel(double value, Scale scale) {
    const auto shortened = [](double number) { return plain(std::round(number * 1e7) / 1e7); };
    if (scale == Scale::PowersOfTwo) {
        return shortened(value);
    }
    if (std::abs(value) >= 1e15 || (std::abs(value) < 1e-4 && std::abs(value) > 1e-14)) {
        return Numeral(fmt::format("{:.3g}", value));
    }
    for (const auto& [unit, letter] : {std::pair{1e12, "T"}, {1e9, "B"}, {1e6, "M"}, {1e3, "k"}}) {
        if (std::abs(value) >= unit) {
            return Numeral(shortened(value / unit) + letter);
        }
    }
    return shortened(value);
}

int heightOf(const Chart& chart) {
    if (chart.isDiagram) {
        std::size_t nodes = 0;
        for (const Series& series : chart.series) {
            nodes += series.mark == Mark::Nodes ? series.points.size() : 0;
        }
        constexpr std::size_t manyNodes = 60;
        return nodes > manyNodes ? 440 : 300;
    }
    if (chart.isTall) {
        return 320;
    }
    return chart.y.categories.empty() ? 200 : std::max(150, 72 + 22 * countOf(chart.y.categories));
}

} // namespace loadline
