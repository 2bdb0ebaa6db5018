#pragma once

#include "widgets/theme.h"

#include <QImage>

class QCustomPlot;

namespace loadline {

/// Replaces everything in `plot` by `chart`, unzoomed and without repainting. The plot refers to
/// the chart until it is filled again.
void fillPlot(QCustomPlot& plot, const Chart& chart, const Theme& theme);

/// Shows this part of a plot that has just been filled, under a label that says so.
void zoomPlot(QCustomPlot& plot, const Zoom& zoom, const Theme& theme);

/// Draws a chart, with its zoom and selection, as vector shapes and real text.
void paintChart(QPainter& painter, const QRect& box, const Chart& chart, const Theme& theme);

/// A chart with its legend, at twice the screen's resolution.
QImage chartImage(const Chart& chart, const Theme& theme);

} // namespace loadline
