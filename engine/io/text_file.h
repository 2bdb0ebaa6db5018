#pragma once

#include "engine/core/problem.h"

#include <iosfwd>
#include <string>
#include <string_view>

namespace loadline {

inline constexpr int largestFileMib = 256;

/// The text is UTF-8, with `\n` line ends. Problems cite the name.
struct TextFile {
    std::string name;
    std::string text;
    /// These say which parts of the file were skipped.
    Problems notes;
    /// The text has been through `unwrapPastedText`, which must not take off a second layer.
    bool isUnwrapped = false;
};

/// Takes UTF-8, UTF-16 of either byte order and Windows-1252, with or without a byte-order mark.
Result<TextFile> decodeText(std::string name, std::string bytes);

/// Refuses a text that has only blanks.
Result<TextFile> checkNotEmpty(TextFile file);

Result<TextFile> readTextFile(const std::string& path);
Result<TextFile> readText(std::istream& stream, const std::string& name,
                          std::size_t expectedBytes = 0);

} // namespace loadline
