#pragma once

#include "engine/serving/load.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// Lists measured runs with their load, their latencies and their throughput.
Table loadTable(const std::vector<LoadPoint>& points);

} // namespace loadline
