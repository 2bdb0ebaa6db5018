#pragma once

#include "engine/io/text_file.h"

namespace loadline {

/// Takes off what comes with text that is copied from a terminal, a chat or a web page, and adds a
/// note of any words that it skips. Every line keeps its number.
void unwrapPastedText(TextFile& file);

} // namespace loadline
