#pragma once

#include "widgets/charts/legend.h"
#include "widgets/theme.h"

class QCustomPlot;

namespace loadline {

/// How a plot on paper differs from one on the page.
struct Look {
    Markers markers = Markers::WhereColoursRepeat;
    /// A figure has darker lettering, and its title is not the plot's to draw.
    bool isFigure = false;
    int categoryWidth = widestCategory;
};

/// Replaces everything in `plot` by `chart`, unzoomed and without repainting. The plot refers to
/// the chart until it is filled again.
void fillPlot(QCustomPlot& plot, const Chart& chart, const Theme& theme, const Look& look = {});

/// Shows this part of a plot that has just been filled.
void zoomPlot(QCustomPlot& plot, const Zoom& zoom);

/// Says in a corner of the plot that it is zoomed, or else that values run off its top.
void addRemark(QCustomPlot& plot, const Chart& chart, const Zoom& zoom, const Theme& theme);

/// Draws a chart, with its zoom and selection, as vector shapes and real text.
void paintChart(QPainter& painter, const QRect& box, const Chart& chart, const Theme& theme,
                const Look& look);

} // namespace loadline
