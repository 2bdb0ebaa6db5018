#pragma once

#include <map>
#include <string>
#include <string_view>

namespace loadline::cli {

/// Returns each script of `shells/` by the name of its shell.
const std::map<std::string, std::string_view>& shellScripts();

} // namespace loadline::cli
