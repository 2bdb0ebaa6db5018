#pragma once

#include "engine/feeder/feeder.h"
#include "engine/feeder/power_flow.h"
#include "engine/io/json_output.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// Shows a feeder's steady state with its own loads alone, or why it has none.
Sheet feederSheet(const Feeder& feeder, const Result<PowerFlow>& flow);

Json powerFlowJson(const Feeder& feeder, const Result<PowerFlow>& flow);

/// Returns the feeder's credit for a report, or empty text if its source is not given.
Text creditOf(const Feeder& feeder);

} // namespace loadline
