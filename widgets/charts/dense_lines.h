#pragma once

#include "widgets/theme.h"

class QCustomPlot;

namespace loadline {

/// Adds the chart's dense series, which are thinned anew for each zoom.
void addDenseLines(QCustomPlot& plot, const Chart& chart, const Theme& theme);

/// The pen of a line.
QPen penOf(Mark mark, QColor colour);

} // namespace loadline
