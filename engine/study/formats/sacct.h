#pragma once

#include "engine/io/text_file.h"
#include "engine/study/records.h"

namespace loadline {

/// Reads the jobs in `sacct --parsable2` output. Steps lie inside their jobs, and are left out, as
/// are jobs that have not begun. Nothing if the file is something else.
std::optional<Result<study::Results>> readSacct(const TextFile& file, Problems& warnings);

} // namespace loadline
