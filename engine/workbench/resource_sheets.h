#pragma once

#include "engine/project/registry.h"

namespace loadline {

/// Registers allocations, caps and the user's own GPUs.
void addResources(Registry& registry);

/// Lists the allocations, models and own GPUs in a table each, for the end of a report.
Sheet inputsSheet(const Project& project);

} // namespace loadline
