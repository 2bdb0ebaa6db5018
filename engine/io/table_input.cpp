#include "engine/io/table_input.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline {
namespace {

/// The delimiter that stands on the most lines. Commas also occur inside numbers, so any other
/// that is on at least half as many lines wins over them.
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

/// Takes one cell off the front of `rest`. Returns nothing if its quote is never closed.
std::optional<std::string> takeCell(std::string_view& rest, char delimiter) {
    rest.remove_prefix(std::min(rest.find_first_not_of(' '), rest.size()));
    std::string cell;
    while (rest.starts_with('"')) {
        const std::size_t close = rest.find('"', 1);
        if (close == std::string_view::npos) {
            return std::nullopt;
        }
        cell += rest.substr(1, close - 1);
        rest.remove_prefix(close + 1);
        if (rest.starts_with('"')) {
            cell += '"';
        }
    }
    const std::size_t end = std::min(rest.find_first_of(std::string{delimiter, '\n'}), rest.size());
    cell += rest.substr(0, end);
    rest.remove_prefix(end);
    return trimmed(replaced(cell, "\u00A0", " "));
}

/// Takes one cell off the front of `rest`, as it is written.
std::string_view takeRawCell(std::string_view& rest, char delimiter) {
    const auto isPadding = [delimiter](char letter) {
        return letter != delimiter && (letter == ' ' || letter == '\t');
    };
    while (!rest.empty() && isPadding(rest.front())) {
        rest.remove_prefix(1);
    }
    std::size_t end = 0;
    while (end < rest.size() && rest[end] == '"') {
        end = std::min(rest.find('"', end + 1), rest.size() - 1) + 1;
    }
    while (end < rest.size() && rest[end] != delimiter && rest[end] != '\n') {
        ++end;
    }
    std::string_view cell = rest.substr(0, end);
    rest.remove_prefix(end);
    while (!cell.empty() && isPadding(cell.back())) {
        cell.remove_suffix(1);
    }
    return cell.size() > 1 && cell.starts_with('"') && cell.ends_with('"')
               ? cell.substr(1, cell.size() - 2)
               : cell;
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
    const char delimiter = findDelimiter(file.text);
    TextTable table{.name = file.name, .delimiter = delimiter};
    std::string_view rest = file.text;
    TableRow row{1};
    for (int line = 1; !rest.empty() || !row.cells.empty();) {
        const std::optional<std::string> cell = takeCell(rest, delimiter);
        if (!cell) {
            return failure(errorAt({file.name, {}, line}, phrase("A quote is never closed."),
                                   phrase("Close it or remove it.")));
        }
        row.cells.push_back(*cell);
        line += static_cast<int>(std::ranges::count(*cell, '\n'));
        if (!rest.starts_with(delimiter)) {
            while (!row.cells.empty() && row.cells.back().empty()) {
                row.cells.pop_back();
            }
            if (!row.cells.empty()) {
                table.rows.push_back(std::move(row));
            }
            row = {++line};
        }
        rest.remove_prefix(rest.empty() ? 0 : 1);
    }
    table.decimalMark = findDecimalMark(table.rows, delimiter);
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

void forEachRow(std::string_view text, char delimiter,
                const std::function<void(const std::vector<std::string_view>& cells, int line,
                                         bool isUnfinished)>& visit) {
    std::vector<std::string_view> cells;
    for (int line = 1; !text.empty();) {
        const std::string_view before = text;
        cells.assign(1, takeRawCell(text, delimiter));
        while (text.starts_with(delimiter)) {
            text.remove_prefix(1);
            cells.push_back(takeRawCell(text, delimiter));
        }
        visit(cells, line, text.empty());
        text.remove_prefix(text.empty() ? 0 : 1);
        line += static_cast<int>(
            std::ranges::count(before.substr(0, before.size() - text.size()), '\n'));
    }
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
