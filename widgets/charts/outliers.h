#pragma once

#include "engine/sheet/chart.h"

namespace loadline {

/// The highest value that the y axis shows by default, if a few far higher ones would flatten the
/// rest. A chart on which a high value may break a limit has none, and chosen points and forecasts
/// are never above it.
std::optional<double> outlierCeiling(const Chart& chart);

} // namespace loadline
