#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importers of measured training runs, of profiles and of recipe names.
std::vector<Importer> trainingImporters();

} // namespace loadline
