#pragma once

#include "engine/io/headed_table.h"
#include "engine/project/importer.h"
#include "engine/rl/items.h"

namespace loadline {

/// The keys of a configuration, with those of RLVRAMBench's tables that do not bear on memory.
std::vector<std::string> rlConfigurationKeys();

/// Reads the configurations in a table with RLVRAMBench's columns, a row each, each under its id.
Result<std::vector<RlRun>> readRlRows(HeadedTable table, Problems& warnings);

/// The table of this name in the folder of `file`, if it is there and has these columns.
std::optional<HeadedTable> tableBeside(const std::string& file, const std::string& name,
                                       const std::vector<std::string>& columns);

/// A table matches surely if it has both settings and outcomes.
Match recogniseRlRuns(const Source& source);

/// Imports such a table as measured runs. Their outcomes are its own columns, or those of the
/// `outcomes.csv` beside it.
Reading importRlRuns(const Source& source, const ReadContext& context);

} // namespace loadline
