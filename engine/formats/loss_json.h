#pragma once

#include "engine/formats/bulk_json.h"
#include "engine/loss/items.h"

namespace loadline {

/// A run as a project holds it. Its numbers are added to `blocks`.
Json lossRunJson(const LossRun& run, std::vector<std::string>& blocks);
LossRun readLossRunJson(const JsonView& json, BlockReader& blocks, Problems& problems);

} // namespace loadline
