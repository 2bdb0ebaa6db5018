#pragma once

#include "engine/campaign/items.h"
#include "engine/project/importer.h"

namespace loadline::campaign {

/// Returns the jobs of campaigns in sacct's output. The user's other jobs are left out.
Result<std::vector<Record>> readAccounting(const Source& source, Problems& warnings);

Importer accountingImporter();

} // namespace loadline::campaign
