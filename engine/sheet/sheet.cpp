#include "engine/sheet/sheet.h"

#include "engine/core/numbers.h"

#include <algorithm>

namespace loadline {

bool Table::isNumeric(std::size_t column) const {
    return std::ranges::any_of(
        rows, [column](const Row& row) { return row.cells.at(column).number.has_value(); });
}

bool Table::needsIndent(std::size_t column) const {
    return column > 0 && column < columns.size() && !isNumeric(column) && isNumeric(column - 1);
}

std::optional<double> soleAmount(const std::map<std::string, double>& amounts) {
    return amounts.size() == 1 ? std::optional(amounts.begin()->second) : std::nullopt;
}

void dropEmptySections(Sheet& sheet) {
    std::erase_if(sheet.sections, [](const Section& section) {
        return section.charts.empty() && section.tables.empty() && section.snippets.empty();
    });
}

std::string soleCurrency(const std::map<std::string, double>& amounts) {
    return amounts.size() == 1 ? amounts.begin()->first : std::string();
}

Table abridged(Table table, int rows) {
    const int all = static_cast<int>(table.rows.size());
    if (rows == 0 || all <= rows) {
        return table;
    }
    table.rows.erase(
        std::remove_if(table.rows.begin() + rows, table.rows.end(),
                       [](const Row& row) { return !row.emphasised && !row.isSelected; }),
        table.rows.end());
    table.title = phrase("%1 (%2 of %3)", table.title, static_cast<int>(table.rows.size()), all);
    return table;
}

Cell numberCell(double value) {
    return {compact(value), value};
}

Cell countCell(double value) {
    return {grouped(value), value};
}

Text rangeText(const Estimate& estimate, double scale) {
    return phrase("%1–%2", compact(estimate.low * scale), compact(estimate.high * scale));
}

Text labelOf(Tone tone) {
    switch (tone) {
    case Tone::Plain:
        return phrase("Note");
    case Tone::Good:
        return phrase("Good");
    case Tone::Warning:
        return phrase("Warning");
    case Tone::Bad:
        break;
    }
    return phrase("Problem");
}

Cell numberCell(const std::optional<double>& value, double scale) {
    return value ? numberCell(*value * scale) : Cell{.text = "–", .number = 0, .isMissing = true};
}

Tone toneOf(Verdict verdict) {
    switch (verdict) {
    case Verdict::Fits:
        return Tone::Good;
    case Verdict::Tight:
        return Tone::Warning;
    case Verdict::DoesNotFit:
        break;
    }
    return Tone::Bad;
}

Cell verdictCell(Verdict verdict) {
    return {labelOf(verdict), {}, toneOf(verdict)};
}

} // namespace loadline
