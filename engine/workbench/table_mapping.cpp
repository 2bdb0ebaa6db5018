#include "engine/workbench/table_mapping.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_input.h"

#include <span>

namespace loadline {
namespace {

bool hasNumber(const TableRow& row) {
    return std::ranges::any_of(
        row.cells, [](const std::string& cell) { return parseNumber(cell).has_value(); });
}

/// Quotes a cell only where it has to be quoted.
std::string cellText(const std::string& cell, char delimiter) {
    return cell.find_first_of(std::string{delimiter, '"', '\n'}) == std::string::npos
               ? cell
               : '"' + replaced(cell, "\"", "\"\"") + '"';
}

} // namespace

Result<TablePreview> previewOf(const TextFile& file) {
    constexpr std::size_t mostTitleRows = 20;
    constexpr std::size_t mostColumns = 2000;
    Result<TextTable> table = looksLikeJson(file) ? TextTable() : parseTable(file);
    if (!table) {
        return failure(table.error());
    }
    std::vector<TableRow>& rows = table->rows;
    const auto start = std::span(rows).first(std::min(rows.size(), mostTitleRows));
    const auto widest =
        std::ranges::max_element(start, {}, [](const TableRow& row) { return row.cells.size(); });
    if (rows.size() < 2 || widest->cells.size() < 2 || widest->cells.size() > mostColumns ||
        std::ranges::none_of(start, hasNumber)) {
        return failure(errorAt({file.name}, phrase("This is not a table of numbers."),
                               phrase("Save it as CSV, with a row of headings.")));
    }
    TablePreview preview{widest->cells, {}, table->delimiter};
    const bool hasHeadings = !hasNumber(*widest);
    for (std::size_t i = 0; i < preview.headings.size(); ++i) {
        preview.headings[i] = hasHeadings && !preview.headings[i].empty() ? preview.headings[i]
                                                                          : std::to_string(i + 1);
    }
    rows.erase(rows.begin(), rows.begin() + (hasHeadings ? widest - start.begin() + 1
                                                         : std::ranges::find_if(start, hasNumber) -
                                                               start.begin()));
    preview.rows = std::move(rows);
    return preview;
}

Result<TextFile> remapped(const TextFile& file, const ColumnMap& columns) {
    const Result<TablePreview> table = previewOf(file);
    if (!table) {
        return failure(table.error());
    }
    std::vector<std::string> keys = table->headings;
    for (const auto& [heading, key] : columns) {
        const double column = parseNumber(heading).value_or(
            1.0 + static_cast<double>(
                      findColumn({0, table->headings}, {folded(heading)}).value_or(keys.size())));
        if (column < 1 || column > countOf(keys)) {
            return failure(errorAt({file.name}, phrase("The table has no column “%1”.", heading),
                                   phrase("Use one of: %1.", joined(table->headings, ", "))));
        }
        keys[static_cast<std::size_t>(column) - 1] = key;
    }
    TextFile mapped{file.name, {}, file.notes, true};
    int line = 1;
    const auto addRow = [&](const TableRow& row) {
        mapped.text.append(std::max(0, row.line - line), '\n');
        std::vector<std::string> cells;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            if (!keys[i].empty()) {
                cells.push_back(i < row.cells.size() ? cellText(row.cells[i], table->delimiter)
                                                     : "");
            }
        }
        mapped.text += joined(cells, {&table->delimiter, 1}) + '\n';
        line = std::max(line, row.line) + 1;
    };
    addRow({1, keys});
    std::ranges::for_each(table->rows, addRow);
    return mapped;
}

} // namespace loadline
