#pragma once

#include "engine/io/text_file.h"
#include "engine/study/records.h"

namespace loadline {

/// Reads a launch ledger, `sacct` output, or RLVRAMBench's table of runs or of allocations.
/// Nothing if the file is none of these.
std::optional<Result<study::Results>> readStudyResults(const TextFile& file, Problems& warnings);

} // namespace loadline
