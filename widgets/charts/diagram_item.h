#pragma once

#include "engine/sheet/chart.h"
#include "widgets/theme.h"

class QCustomPlot;

namespace loadline {

/// Adds a diagram's wires and nodes. A label is drawn only where it covers no other, so zooming in
/// brings out more of them.
void addDiagram(QCustomPlot& plot, const Chart& chart, const Theme& theme);

} // namespace loadline
