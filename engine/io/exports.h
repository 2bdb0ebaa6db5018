#pragma once

#include "engine/core/problem.h"

#include <string>
#include <string_view>
#include <vector>

/// What an export may replace: never a project, and never what was or could be imported.
namespace loadline {

/// For a path that was only typed, which a shell's pattern may have put in the wrong place. Besides
/// an empty file, `bytes` may replace only an earlier export of their own kind.
Result<void> checkExport(const std::string& path, std::string_view bytes,
                         const std::vector<std::string>& inputs = {});

/// For a file that the user has agreed to replace. That may also be one that Loadline cannot read.
Result<void> writeAgreedExport(const std::string& path, std::string_view bytes,
                               const std::vector<std::string>& inputs = {});

/// Fails if `path` is one of `others` under any name, whether or not it exists yet.
Result<void> checkIsNoneOf(const std::string& path, const std::vector<std::string>& others);

} // namespace loadline
