#pragma once

#include "engine/feeder/feeder.h"
#include "engine/feeder/formats/dss_commands.h"

namespace loadline {

bool beginsCircuit(const TextFile& file);

/// Whether a line begins a circuit or redirects to another script.
bool isDssScript(const TextFile& file);

/// Reads the subset of OpenDSS that docs/feeders.md lists, and refuses the rest by file and line.
Result<Feeder> readDss(const TextFile& file, OtherFiles otherFiles, Problems& warnings);

/// The script that a project holds. What an import would refuse but can be passed over becomes one
/// of the feeder's doubts, so that the project still opens.
Result<Feeder> readSavedDss(const TextFile& script);

bool hasDssFiles(const std::string& folder);

/// Reads the one script in a folder that begins a circuit.
Result<TextFile> mainDssFile(const std::string& folder);

/// Reads the main script if `path` is a folder with .dss files, and otherwise the file at `path`.
Result<TextFile> readFileOrFeederFolder(const std::string& path);

} // namespace loadline
