#pragma once

#include "engine/core/monitor.h"
#include "engine/io/table_input.h"
#include "engine/project/project.h"

namespace loadline {

/// Whether it is LM-SimBench's index, or one of a model's summary tables.
bool isSimBenchTable(const TextFile& file);

/// Reads such a table alone. A summary is taken to belong to the model that its folder is named
/// after.
Result<Project> readSimBenchTable(const TextTable& table, Problems& warnings);

/// Whether it is a model's folder, or holds such folders.
bool isSimBenchFolder(const std::string& path);

/// Reads a few files at a time, and keeps only their sums. A damaged file gets a warning and is
/// skipped. Progress is in files; if it is stopped, the result must be dropped.
Result<Project> readSimBenchFolder(const std::string& path, const Monitor& monitor,
                                   Problems& warnings);

} // namespace loadline
