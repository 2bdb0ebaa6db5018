#pragma once

#include "engine/core/problem.h"
#include "engine/sheet/chart.h"
#include "widgets/save_dialogs.h"

#include <QImage>
#include <QStringList>

/// A figure is one chart with its title and legend, at the size at which it will be printed.
namespace loadline {

inline constexpr double centimetresPerInch = 2.54;

struct FigureSize {
    /// What the command line calls it.
    const char* key;
    Text label;
    QSizeF inches;
    double fontPoints;
};

/// The usual sizes, of which the first is the default.
const std::vector<FigureSize>& figureSizes();

struct FigureStyle {
    QSizeF inches = figureSizes().front().inches;
    /// Of the axes and the legend.
    double fontPoints = figureSizes().front().fontPoints;
    /// Only a PNG has a resolution.
    int dpi = 300;
    bool isDark = false;
    bool hasTitle = true;
    bool hasLegend = true;
    bool hasMarkers = true;
};

/// The least and the most that a style may ask for.
inline constexpr AxisSpan figureInches{1, 40};
inline constexpr AxisSpan figureFontPoints{4, 48};
inline constexpr AxisSpan figureDpi{50, 1200};

/// The entries of the chart's legend, however many.
QStringList seriesNamesOf(const Chart& chart);
/// Leaves out the series that have these entries, and with a line its unnamed companions.
Chart withoutSeries(Chart chart, const QStringList& hidden);

/// An error if there is nothing to draw, or the text leaves no room for the plot.
Result<void> checkFigure(const Chart& chart, const FigureStyle& style);

/// The figure at the style's resolution, which the image records.
QImage imageOf(const Chart& chart, const FigureStyle& style);
/// A light figure that is as large as the chart needs, for the clipboard.
QImage roomyImageOf(const Chart& chart);

/// The content of a PDF, SVG or PNG file.
Result<QByteArray> figureFile(const Chart& chart, const FigureStyle& style, FileType type);

} // namespace loadline
