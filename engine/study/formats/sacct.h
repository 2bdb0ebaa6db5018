#pragma once

#include "engine/project/importer.h"
#include "engine/study/records.h"

namespace loadline {

Match recogniseSacct(const Source& source);

/// Reads the jobs in `sacct --parsable2` output. Steps lie inside their jobs, and are left out, as
/// are jobs that have not begun. Returns nothing if the file is something else.
std::optional<Result<study::Results>> readSacct(const Source& source, Problems& warnings);

} // namespace loadline
