#pragma once

#include "widgets/theme.h"

#include <QImage>

class QCustomPlot;

namespace loadline {

/// Replaces everything in `plot` by `chart`, without repainting.
void fillPlot(QCustomPlot& plot, const Chart& chart, const Theme& theme);

/// Draws a chart as vector shapes and real text.
void paintChart(QPainter& painter, const QRect& box, const Chart& chart, const Theme& theme);

/// A chart with its legend, at twice the screen's resolution.
QImage chartImage(const Chart& chart, const Theme& theme);

} // namespace loadline
