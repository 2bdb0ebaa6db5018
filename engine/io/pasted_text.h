#pragma once

#include "engine/io/text_file.h"

namespace loadline {

/// Removes the wrapping of text that was copied from a terminal, a chat or a web page, and adds a
/// note of any words that it skips. Every line keeps its number. Fails if nothing is left.
Result<TextFile> unwrapPastedText(TextFile file);

/// Reads a file that the user hands over to be imported, and may have pasted from a page.
Result<TextFile> readPastedFile(const std::string& path);

} // namespace loadline
