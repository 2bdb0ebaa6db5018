#pragma once

#include <string>
#include <string_view>

namespace loadline {

/// Quotes `text` as one Bash word, on one line, that the shell will not expand.
std::string shellWord(std::string_view text);

} // namespace loadline
