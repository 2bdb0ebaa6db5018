#pragma once

#include <string>
#include <string_view>

namespace loadline {

/// `text` as one word of Bash, on one line, that expands to nothing else.
std::string shellWord(std::string_view text);

} // namespace loadline
