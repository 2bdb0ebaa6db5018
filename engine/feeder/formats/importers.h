#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importer of OpenDSS scripts.
std::vector<Importer> feederImporters();

} // namespace loadline
