#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importers of the project file and of every area.
const std::vector<Importer>& builtInImporters();

} // namespace loadline
