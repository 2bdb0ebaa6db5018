#pragma once

#include "engine/launch/launch.h"

namespace loadline::launch {

/// Writes the files into `folder`, which is made if need be, and returns their paths. It writes
/// nothing if that would replace a file other than an unedited one of an earlier launch.
Result<std::vector<std::string>> saveLaunch(const Launch& launch, const std::string& folder);

} // namespace loadline::launch
