#pragma once

#include "engine/io/text_file.h"

namespace loadline {

/// Rewrites the dialects that people save as strict JSON, with every line where it was.
/// Refuses deep nesting, and a key that stands twice in one object, since either could be meant.
Result<std::string> tidyJson(const TextFile& file);

} // namespace loadline
