#pragma once

#include "engine/loss/items.h"
#include "engine/site/formats/bulk_json.h"

namespace loadline {

/// A run as a project holds it. Its numbers are added to `blocks`.
Json lossRunJson(const LossRun& run, std::vector<std::string>& blocks);
LossRun readLossRunJson(const JsonView& json, BlockReader& blocks, Problems& problems);

} // namespace loadline
