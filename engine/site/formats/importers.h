#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importers of OpenG2G configs and of power traces.
std::vector<Importer> siteImporters();

} // namespace loadline
