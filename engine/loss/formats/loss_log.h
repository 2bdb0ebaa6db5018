#pragma once

#include "engine/core/monitor.h"
#include "engine/io/text_file.h"
#include "engine/loss/items.h"

namespace loadline {

/// Reads the runs in a log of any format, which need not have a loss. Returns nothing if the text
/// is not a log.
std::optional<Result<LossSet>> readLossLog(const TextFile& file, Problems& warnings);

/// Reads the runs in a file, or in all the logs in and below a folder.
Result<LossSet> readLossLogs(const std::string& path, Problems& warnings,
                             const Monitor& monitor = {});

/// Whether the path is an event file, or a folder with event files, MLflow's runs or a trainer's
/// state in or below it.
bool isSurelyLossLog(const std::string& path);

/// Changes whenever the file, or anything in the folder, does.
std::string fingerprintOf(const std::string& path);

Problem notALog(const std::string& path);

/// Says that a run has no loss, and what it has.
Problem noLossIn(const LossRun& run);

} // namespace loadline
