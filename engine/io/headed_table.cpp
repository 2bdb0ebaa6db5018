#include "engine/io/headed_table.h"

#include "engine/core/names.h"

#include <array>

namespace loadline {
namespace {

auto headerOf(const TextTable& table, const std::vector<std::string>& names) {
    return std::ranges::find_if(table.rows, [&names](const TableRow& row) {
        return std::ranges::all_of(names, [&row](const std::string& name) {
            return findColumn(row, {folded(name)}).has_value();
        });
    });
}

} // namespace

bool HeadedTable::isIn(const TextTable& table, const std::vector<std::string>& names) {
    return headerOf(table, names) != table.rows.end();
}

bool HeadedTable::mayBeIn(const TextFile& file, const std::vector<std::string>& names) {
    const std::string start = folded(std::string_view(file.text).substr(0, 8000));
    return std::ranges::all_of(
        names, [&start](const std::string& name) { return contains(start, folded(name)); });
}

std::optional<HeadedTable> HeadedTable::find(TextTable table,
                                             const std::vector<std::string>& names) {
    const auto header = headerOf(table, names);
    if (header == table.rows.end()) {
        return std::nullopt;
    }
    HeadedTable found;
    const std::vector<std::string> cells = header->cells;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        found.m_columns.emplace(folded(cells[column]), column);
    }
    found.m_header = *header;
    table.rows.erase(table.rows.begin(), header);
    std::erase_if(table.rows, [&cells](const TableRow& row) { return row.cells == cells; });
    // A run in between may well be called "mean".
    if (!table.rows.empty() && isRemark(table.rows.back(), {0, cells})) {
        table.rows.pop_back();
    }
    if (!table.rows.empty() && isRemark(table.rows.front(), {0, cells})) {
        table.rows.erase(table.rows.begin());
    }
    found.m_table = std::move(table);
    return found;
}

std::optional<Result<HeadedTable>> HeadedTable::in(const TextFile& file,
                                                   const std::vector<std::string>& names) {
    if (!mayBeIn(file, names)) {
        return std::nullopt;
    }
    Result<TextTable> table = parseTable(file);
    if (!table) {
        return Result<HeadedTable>(failure(table.error()));
    }
    return find(std::move(*table), names);
}

bool HeadedTable::has(std::string_view name) const {
    return m_columns.contains(folded(name));
}

Result<void> HeadedTable::checkHasRows(const Text& fix) const {
    if (rows().empty()) {
        return failure(
            errorAt(placeOf(m_header), phrase("The table has a header, but no rows."), fix));
    }
    return {};
}

void HeadedTable::warnOfUnknownColumns(const std::vector<std::string>& known,
                                       Problems& warnings) const {
    std::vector<std::string> unknown;
    Text hint;
    for (const std::string& name : m_header.cells) {
        const auto isIt = [wanted = folded(name)](const auto& key) {
            return folded(key) == wanted;
        };
        if (!name.empty() && std::ranges::none_of(known, isIt)) {
            unknown.push_back(name);
            hint = hint.empty() ? didYouMean(name, known) : hint;
        }
    }
    if (!unknown.empty()) {
        warnings.push_back(warningAt(
            placeOf(m_header),
            phrase("These columns are not known, and were ignored: %1.", joined(unknown, ", ")),
            hint.empty() ? phrase("Rename any that holds a setting to that setting's key.")
                         : hint));
    }
}

void HeadedTable::alias(std::string_view name, std::string_view other) {
    if (has(other)) {
        m_columns.emplace(folded(name), m_columns.at(folded(other)));
    }
}

std::string HeadedTable::cell(const TableRow& row, std::string_view name) const {
    const auto column = m_columns.find(folded(name));
    if (column == m_columns.end() || column->second >= row.cells.size()) {
        return {};
    }
    const std::string& text = row.cells[column->second];
    constexpr std::array missing{"nan", "na", "n/a", "#n/a", "null", "none", "-"};
    return holds(missing, lowered(text)) ? std::string() : text;
}

Place HeadedTable::placeOf(const TableRow& row, const std::string& column) const {
    return {m_table.name, column, row.line};
}

} // namespace loadline
