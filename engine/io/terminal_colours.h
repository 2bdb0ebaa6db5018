#pragma once

#include <string>
#include <string_view>

namespace loadline {

inline bool hasColours(std::string_view text) {
    return text.find('\x1b') != std::string_view::npos;
}

/// Removes the escape codes with which a program colours its output and moves the cursor.
std::string withoutColours(std::string text);

} // namespace loadline
