#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importers of serving benchmarks and of server logs.
std::vector<Importer> servingImporters();

} // namespace loadline
