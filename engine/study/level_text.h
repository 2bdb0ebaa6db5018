#pragma once

#include "engine/study/records.h"

/// These functions read a factor's levels and a named level's settings, as people write them.
namespace loadline::study {

/// Returns each level's label and value. Semicolons, spaces or commas separate levels, and a number
/// may contain a comma. If that leaves two readings, it fails and says how to write each.
Result<std::vector<std::pair<std::string, Value>>> levelsIn(const std::string& text,
                                                            const FieldSpec& spec);

/// Reads "key=value; key=value", also with spaces or commas between the settings.
Result<std::vector<Entry>> settingsIn(const std::string& text);

} // namespace loadline::study
