#pragma once

#include "engine/io/table_input.h"

#include <map>

namespace loadline {

/// What columns mean: a heading, or a number from 1, and the key that takes its place. A column
/// with an empty key is left out.
using ColumnMap = std::map<std::string, std::string>;

/// A table without any title above it. One without headings gets the numbers of its columns.
struct TablePreview {
    std::vector<std::string> headings;
    std::vector<TableRow> rows;
    char delimiter = ',';
};

Result<TablePreview> previewOf(const TextFile& file);

/// The table under other headings. Its rows stay on their lines.
Result<TextFile> remapped(const TextFile& file, const ColumnMap& columns);

} // namespace loadline
