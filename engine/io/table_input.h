#pragma once

#include "engine/io/text_file.h"

#include <optional>

namespace loadline {

struct TableRow {
    int line = 0;
    /// The cells are trimmed, and empty ones at the end are left out.
    std::vector<std::string> cells;
};

/// This holds delimited text with its blank rows left out. Rows may differ in length.
struct TextTable {
    std::string name;
    std::vector<TableRow> rows;
    /// The mark is judged from all the numbers in the table, since "1,234" alone could be either.
    char decimalMark = '.';
    char delimiter = ',';
};

/// Finds the delimiter (comma, semicolon, tab or bar) from the content.
Result<TextTable> parseTable(const TextFile& file);

/// Whether a spreadsheet would label a row of sums so.
bool namesTotal(std::string_view cell);

/// Whether it is a spreadsheet's row of totals, or a row of units that only repeats the headings'.
bool isRemark(const TableRow& row, const TableRow& header);

/// The index of the cell that is one of these names, ignoring case and punctuation.
std::optional<std::size_t> findColumn(const TableRow& header,
                                      const std::vector<std::string>& names);

} // namespace loadline
