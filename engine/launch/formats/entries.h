#pragma once

#include "engine/io/text_file.h"
#include "engine/launch/config.h"

/// Flattens the files that configs are kept in. Lists of anything but scalars are left out.
namespace loadline::launch {

/// No config comes near these limits, but aliases and variables can multiply without bound.
inline constexpr std::size_t largestConfigBytes = 1 << 20;
inline constexpr int mostValues = 10000;
inline constexpr int deepestNesting = 32;

/// Follows aliases and merge keys. Of two entries with one key, the later one counts.
Result<Entries> yamlEntries(const TextFile& file);
Result<Entries> tomlEntries(const TextFile& file);
Result<Entries> jsonEntries(const TextFile& file);

Problem tooManyValues(const std::string& file);

} // namespace loadline::launch
