#pragma once

#include <string_view>

namespace loadline {

/// A project file has this value under the key "format".
inline constexpr std::string_view projectFormatName = "loadline-project";

} // namespace loadline
