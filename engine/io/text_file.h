#pragma once

#include "engine/core/problem.h"

#include <iosfwd>
#include <string>
#include <string_view>

namespace loadline {

inline constexpr int largestFileMib = 256;

/// Decoded text and the name that problems cite: UTF-8, with `\n` line ends.
struct TextFile {
    std::string name;
    std::string text;
    /// What was skipped as it was decoded.
    Problems notes;
};

/// Takes UTF-8, UTF-16 of either byte order and Windows-1252, with or without a byte-order mark,
/// and text as it is pasted from a page.
Result<TextFile> decodeText(std::string name, std::string_view bytes);

Result<TextFile> readTextFile(const std::string& path);
Result<TextFile> readText(std::istream& stream, const std::string& name,
                          std::size_t expectedBytes = 0);

} // namespace loadline
