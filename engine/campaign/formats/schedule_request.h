#pragma once

#include "engine/campaign/work.h"
#include "engine/io/json_input.h"
#include "engine/project/analysis.h"

namespace loadline::campaign {

/// Reads a request of `loadline-cli schedule`. A job that could never be planned is an error.
Result<Work> readScheduleRequest(const JsonView& json, Context& context, Problems& warnings);

} // namespace loadline::campaign
