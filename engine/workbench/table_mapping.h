#pragma once

#include "engine/io/table_input.h"

#include <map>

namespace loadline {

/// Maps a heading, or a column's number from 1, to the key that takes its place. A column with an
/// empty key is left out.
using ColumnMap = std::map<std::string, std::string>;

/// A preview is the table without any title above it. A table without headings gets the numbers of
/// its columns.
struct TablePreview {
    std::vector<std::string> headings;
    std::vector<TableRow> rows;
    char delimiter = ',';
};

Result<TablePreview> previewOf(const TextFile& file);

/// Returns the table under other headings. Its rows stay on their lines.
Result<TextFile> remapped(const TextFile& file, const ColumnMap& columns);

} // namespace loadline
