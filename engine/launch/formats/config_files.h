#pragma once

#include "engine/io/text_file.h"
#include "engine/launch/config.h"

namespace loadline::launch {

/// Whether a config that the files name, and that is not among them, is looked for on the disk.
enum class OtherConfigs { Followed, Ignored };

/// Reads the files of one job, in any order. A command's flags go before the keys of a file.
Result<Config> readConfig(const std::vector<TextFile>& files, OtherConfigs others,
                          Problems& warnings);

} // namespace loadline::launch
