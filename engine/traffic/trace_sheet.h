#pragma once

#include "engine/io/json_output.h"
#include "engine/sheet/sheet.h"
#include "engine/traffic/trace_profile.h"

namespace loadline {

Sheet traceSheet(const std::string& name, const TraceProfile& profile);
Json traceJson(const std::string& name, const TraceProfile& profile);

} // namespace loadline
