#pragma once

#include "engine/launch/launch.h"

namespace loadline::launch {

/// Writes the files into `folder`, which is made if need be, and returns their paths. The last
/// becomes executable. It writes nothing if that would replace a file other than an unedited one
/// that it wrote earlier.
Result<std::vector<std::string>> saveFiles(std::vector<File> files, const std::string& folder);

/// Saves the launch's files in the same way.
Result<std::vector<std::string>> saveLaunch(const Launch& launch, const std::string& folder);

} // namespace loadline::launch
