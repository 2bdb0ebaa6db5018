#pragma once

#include "engine/study/records.h"

/// How people write a factor's levels and a named level's settings.
namespace loadline::study {

/// Each level's label and value. Semicolons, spaces or commas part them, and a number may hold a
/// comma of its own. Where that leaves two readings, it fails and says how to write each.
Result<std::vector<std::pair<std::string, Value>>> levelsIn(const std::string& text,
                                                            const FieldSpec& spec);

/// Reads "key=value; key=value", also with spaces or commas between the settings.
Result<std::vector<Entry>> settingsIn(const std::string& text);

} // namespace loadline::study
