#include "engine/sheet/zoom_summary.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/sheet/dense_line.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace loadline {
namespace {

bool isLine(Mark mark) {
    return holds(std::array{Mark::Line, Mark::FaintLine, Mark::DashedLine, Mark::Forecast}, mark);
}

std::vector<double> pointsWithin(const Series& series, const AxisSpan& span) {
    std::vector<double> values;
    for (const ChartPoint& point : series.points) {
        if (point.x >= span.low && point.x <= span.high && std::isfinite(point.y.value)) {
            values.push_back(point.y.value);
        }
    }
    return values;
}

/// An end of the span has the digits that tell it from the other end, and from zero on a log axis.
Numeral endText(double end, const AxisSpan& span, Scale scale) {
    const double width = span.high - span.low;
    const double size = scale == Scale::Linear ? width : std::min(width, end);
    const double decimals = 2 - std::floor(std::log10(size));
    return decimals > 0 ? withDecimals(end, static_cast<int>(std::min(12.0, decimals)))
                        : grouped(end);
}

Text lineName(const Series& series, const Chart& chart) {
    // All forecasts share one entry of the legend, and their points name the run.
    if (series.mark == Mark::Forecast && !series.points.empty()) {
        return Text::join({series.name, series.points.front().label}, " · ");
    }
    return series.name.empty() ? chart.title : series.name;
}

} // namespace

Table zoomSummary(const Chart& chart) {
    if (!chart.zoom.x || chart.isDiagram || !chart.y.categories.empty()) {
        return {};
    }
    const AxisSpan& span = *chart.zoom.x;
    Table table{.title = phrase("%1, zoomed: %2 from %3 to %4", chart.title, chart.x.label,
                                endText(span.low, span, chart.x.scale),
                                endText(span.high, span, chart.x.scale)),
                .columns = {phrase("Series")},
                .isZoomSummary = true};
    for (const Text& heading : {phrase("Lowest"), phrase("Mean"), phrase("Highest")}) {
        table.columns.push_back(Text::join({heading, chart.y.label}, "\n"));
    }
    const auto cellOf = [&chart](double value) {
        return chart.y.decimals ? Cell{withDecimals(value, *chart.y.decimals), value}
                                : numberCell(value);
    };
    for (const Series& series : chart.series) {
        if (!isLine(series.mark)) {
            continue;
        }
        const std::vector<double> own =
            series.dense ? std::vector<double>() : pointsWithin(series, span);
        const std::span<const double> values =
            series.dense ? series.dense->valuesWithin(span) : std::span(own);
        if (values.empty()) {
            continue;
        }
        const auto [lowest, highest] = std::ranges::minmax(values);
        const double mean = std::reduce(values.begin(), values.end()) / countOf(values);
        table.rows.push_back(
            {.cells = {{lineName(series, chart)}, cellOf(lowest), cellOf(mean), cellOf(highest)},
             .colour = series.colour});
    }
    return table;
}

} // namespace loadline
