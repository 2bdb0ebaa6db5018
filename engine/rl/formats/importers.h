#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importer of measured RL runs.
std::vector<Importer> rlImporters();

} // namespace loadline
