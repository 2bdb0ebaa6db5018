#pragma once

#include "engine/project/importer.h"

namespace loadline {

/// Returns the importers of training logs and of the tables for a scaling law.
std::vector<Importer> lossImporters();

} // namespace loadline
