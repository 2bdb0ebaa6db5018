#pragma once

#include "engine/sheet/sheet.h"

namespace loadline {

/// The lowest, mean and highest value of each line over the zoomed part of the x axis. The table
/// has no rows if that axis is not zoomed, or if no line has a point there.
Table zoomSummary(const Chart& chart);

} // namespace loadline
