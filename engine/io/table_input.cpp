#include "engine/io/table_input.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/csv_reader.h"

namespace loadline {
namespace {

/// Returns the delimiter that stands on the most lines. Commas also occur inside numbers, so any
/// other that is on at least half as many lines wins over them.
char findDelimiter(std::string_view text) {
    const auto linesWith = [text](char mark) {
        int lines = 0;
        for (std::size_t at = text.find(mark); at < text.size();
             at = text.find(mark, text.find('\n', at))) {
            ++lines;
        }
        return lines;
    };
    const char other = std::ranges::max({';', '\t', '|'}, {}, linesWith);
    // A comma table may have lists in its cells, but not in its header.
    const std::string_view first = text.substr(0, text.find('\n'));
    const std::string_view second =
        text.substr(first.size(), text.find('\n', first.size() + 1) - first.size());
    if (const auto commas = std::ranges::count(first, ',');
        commas >= 3 && !contains(first, {&other, 1}) && std::ranges::count(second, ',') >= commas) {
        return ',';
    }
    return linesWith(other) > 0 && 2 * linesWith(other) >= linesWith(',') ? other : ',';
}

char findDecimalMark(const std::vector<TableRow>& rows, char delimiter) {
    constexpr int decisive = 1000;
    int commaVotes = 0;
    for (const TableRow& row : rows) {
        if (std::abs(commaVotes) > decisive) {
            break;
        }
        for (const std::string& cell : row.cells) {
            const std::size_t mark = cell.find_last_of(".,");
            if (mark != std::string::npos && parseNumber(cell) &&
                parseNumber(cell, '.') == parseNumber(cell, ',') && cell.find(cell[mark]) == mark) {
                commaVotes += cell[mark] == ',' ? 1 : -1;
            }
        }
    }
    // Spreadsheets turn to semicolons where the comma is the decimal mark.
    return commaVotes > 0 || (commaVotes == 0 && delimiter == ';') ? ',' : '.';
}

} // namespace

Result<TextTable> parseTable(const TextFile& file) {
    TextTable table{.name = file.name, .delimiter = findDelimiter(file.text)};
    for (CsvReader reader(file.text, table.delimiter); reader.nextRow();) {
        if (const std::optional<int> line = reader.lineOfOpenQuote()) {
            return failure(errorAt({file.name, {}, *line}, phrase("A quote is never closed."),
                                   phrase("Close it or remove it.")));
        }
        TableRow row{reader.line()};
        row.cells.reserve(reader.cells().size());
        for (const std::string_view cell : reader.cells()) {
            row.cells.push_back(contains(cell, "\u00A0")
                                    ? trimmed(replaced(std::string(cell), "\u00A0", " "))
                                    : std::string(cell));
        }
        while (!row.cells.empty() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
        if (!row.cells.empty()) {
            table.rows.push_back(std::move(row));
        }
    }
    table.decimalMark = findDecimalMark(table.rows, table.delimiter);
    return table;
}

std::optional<std::size_t> findColumn(const TableRow& header,
                                      const std::vector<std::string>& names) {
    for (std::size_t column = 0; column < header.cells.size(); ++column) {
        if (holds(names, folded(header.cells[column]))) {
            return column;
        }
    }
    return std::nullopt;
}

bool namesTotal(std::string_view cell) {
    return holds(std::array{"total", "totals", "grandtotal", "sum"}, folded(cell));
}

bool isRemark(const TableRow& row, const TableRow& header) {
    if (!row.cells.empty() && (namesTotal(row.cells.front()) ||
                               holds(std::array{"mean", "average"}, folded(row.cells.front())))) {
        return true;
    }
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string unit = folded(row.cells[i]);
        const std::string heading = i < header.cells.size() ? folded(header.cells[i]) : "";
        if (!heading.ends_with(unit) && (unit != "s" || !heading.ends_with("seconds"))) {
            return false;
        }
    }
    return true;
}

} // namespace loadline
