#pragma once

#include "engine/project/importer.h"

namespace loadline::launch {

std::vector<Importer> launchImporters();

} // namespace loadline::launch
