#pragma once

#include "engine/core/problem.h"

#include <string>
#include <string_view>
#include <vector>

namespace loadline {

/// A table replaces an earlier export of its kind only if it has all of that one's columns. A kind
/// of table may ask for more, or for less.
struct ExportRule {
    /// A column whose heading has this text may go missing.
    std::string_view passingColumns;
    /// This many cells at the start of each row must also be in the new table.
    int keptCells = 0;
};

/// Whether the file at `path` is an earlier export of the kind that `bytes` are, so that nothing of
/// the user's would be lost with it.
bool isEarlierExport(const std::string& path, std::string_view bytes, const ExportRule& rule);

/// Fails if `path` is one of `others` under any name, whether or not it exists yet.
Result<void> checkIsNoneOf(const std::string& path, const std::vector<std::string>& others);

} // namespace loadline
