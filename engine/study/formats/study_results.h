#pragma once

#include "engine/io/headed_table.h"
#include "engine/study/records.h"

namespace loadline {

/// Reads a launch ledger, or RLVRAMBench's table of runs. The table `isCutShort` if its last line
/// has no line feed.
Result<study::Results> readLedger(const HeadedTable& table, bool isCutShort, Problems& warnings);

/// Reads RLVRAMBench's table of allocations.
Result<study::Results> readAllocationTable(const HeadedTable& table);

} // namespace loadline
