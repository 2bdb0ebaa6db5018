#include "engine/sheet/plain_text.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

/// Returns "s" if the cell shows its number as a duration, the currency's code if it shows it as
/// money, and otherwise nothing.
std::string unitOf(const Cell& cell) {
    if (!cell.number || cell.text == gpuCount(1)) {
        return {};
    }
    if (cell.text == duration(*cell.number)) {
        return "s";
    }
    const std::string text = cell.text.render();
    const bool isDollars = text.starts_with('$');
    const std::size_t space = std::min(text.find(' '), text.size());
    const std::string code = isDollars ? "USD" : trimmed(text.substr(space));
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    const std::optional<double> shown =
        parseNumber(isDollars ? text.substr(1) : text.substr(0, space));
    constexpr double rounding = 0.05;
    const bool isItsNumber = shown && std::abs(*shown - *cell.number) <= rounding * *cell.number;
    return isItsNumber && code.size() == 3 && std::ranges::all_of(code, isCapital) ? code : "";
}

/// Returns the unit that all the amounts of a column share, or nothing.
std::string unitOf(const Table& table, std::size_t column) {
    std::string shared;
    for (const Row& row : table.rows) {
        const Cell& cell = row.cells.at(column);
        if (!cell.number || cell.isMissing || cell.text == Text("–")) {
            continue;
        }
        const std::string unit = unitOf(cell);
        if (unit.empty() || (!shared.empty() && unit != shared)) {
            return {};
        }
        shared = unit;
    }
    return shared;
}

std::size_t widthOf(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return byte >> 6 != 2; });
}

std::string oneLine(const Text& text) {
    return replaced(terminalSafe(text.render()), "\n", " ");
}

std::string findingText(const Finding& finding) {
    std::string text =
        (finding.tone >= Tone::Warning ? labelOf(finding.tone).render() + ": " : "") +
        oneLine(finding.text) + "\n";
    for (const Fix& fix : finding.fixes) {
        // An action is a button of the window, and tells the reader of a terminal nothing.
        if (fix.action.empty()) {
            text += "  → " + oneLine(fix.label) + "\n";
        }
    }
    return text;
}

std::string sectionText(const Section& section) {
    if (section.tables.empty() && section.snippets.empty()) {
        return {};
    }
    std::string text = section.title.empty() ? "" : "\n" + oneLine(section.title) + "\n";
    for (const Text& note : section.notes) {
        text += oneLine(note) + "\n";
    }
    for (const Table& table : section.tables) {
        text += (table.title.empty() ? "" : oneLine(table.title) + ":\n") +
                tableText(abridged(table, section.reportRows));
    }
    for (const Snippet& snippet : section.snippets) {
        text += (snippet.title.empty() ? "" : oneLine(snippet.title) + ":\n") +
                terminalSafe(snippet.code) + "\n";
    }
    return text;
}

std::string wordFor(Severity severity) {
    switch (severity) {
    case Severity::Note:
        return "note";
    case Severity::Warning:
        return "warning";
    case Severity::Error:
        break;
    }
    return "error";
}

Table tableOfNodes(const Chart& diagram) {
    Table table{diagram.title, {phrase("Item"), phrase("Value"), phrase("Series")}};
    for (const Series& series : diagram.series) {
        for (const ChartPoint& point :
             series.mark == Mark::Nodes ? series.points : std::vector<ChartPoint>()) {
            const std::string label = point.label.render();
            const std::size_t end = std::min(label.find('\n'), label.size());
            table.rows.push_back(
                {{{label.substr(0, end)}, {trimmed(label.substr(end))}, {series.name}}});
        }
    }
    return table;
}

} // namespace

std::string terminalSafe(std::string_view text) {
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        const bool wideControl =
            byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
        if (wideControl || byte == 0x7F || (byte < 0x20 && byte != '\n')) {
            safe += "\uFFFD";
            i += wideControl ? 1 : 0;
        } else {
            safe += text[i];
        }
    }
    return safe;
}

std::string terminalLine(const Problem& problem, const Translator& translate) {
    return wordFor(problem.severity) + ": " +
           replaced(terminalSafe(problem.describe().render(translate)), "\n", " ") + "\n";
}

std::string tableText(const Table& table) {
    std::vector<std::vector<std::string>> lines(2);
    for (const Text& column : table.columns) {
        const std::string heading = terminalSafe(column.render());
        const std::size_t unit = std::min(heading.find('\n'), heading.size());
        lines[0].push_back(heading.substr(0, unit));
        lines[1].push_back(trimmed(heading.substr(unit)));
    }
    for (const Row& row : table.rows) {
        std::ranges::transform(row.cells, std::back_inserter(lines.emplace_back()),
                               [](const Cell& cell) { return oneLine(cell.text); });
    }
    for (std::size_t column = 0; column < table.columns.size(); ++column) {
        std::size_t width = 0;
        for (const std::vector<std::string>& line : lines) {
            width = std::max(width, widthOf(line[column]));
        }
        const bool numeric = table.isNumeric(column);
        for (std::vector<std::string>& line : lines) {
            line[column].insert(numeric ? 0 : line[column].size(), width - widthOf(line[column]),
                                ' ');
        }
    }
    std::string text;
    for (const std::vector<std::string>& cells : lines) {
        std::string line;
        for (const std::string& cell : cells) {
            line += "  " + cell;
        }
        if (const std::size_t last = line.find_last_not_of(' '); last != std::string::npos) {
            text += line.substr(0, last + 1) + "\n";
        }
    }
    return text;
}

std::string sheetText(const Sheet& sheet) {
    const std::string title =
        oneLine(sheet.basis ? phrase("%1 (%2)", sheet.title, labelOf(*sheet.basis)) : sheet.title);
    std::string text = title + "\n" + std::string(widthOf(title), '=') + "\n";
    if (!sheet.subtitle.empty()) {
        text += oneLine(sheet.subtitle) + "\n";
    }
    if (!sheet.findings.empty()) {
        text += "\n";
    }
    for (const Finding& finding : sheet.findings) {
        text += findingText(finding);
    }
    Table figures{{}, {{}, {}, {}}};
    for (const Figure& figure : sheet.figures) {
        figures.rows.push_back({{{figure.label}, {figure.value, 0}, {figure.detail}}});
    }
    if (!sheet.figures.empty()) {
        text += "\n" + tableText(figures);
    }
    for (const Section& section : sheet.sections) {
        text += sectionText(section);
    }
    return text;
}

std::string csvText(const std::string& text, char delimiter) {
    const bool formula = !text.empty() && contains("=+-@\t\r", text.substr(0, 1));
    const std::string cell = formula ? "'" + text : text;
    return cell.find_first_of(std::string{delimiter, '"', '\n', '\r', ';'}) == std::string::npos
               ? cell
               : '"' + replaced(cell, "\"", "\"\"") + '"';
}

std::string tableCsv(const Table& table, char delimiter, const Translator& translate) {
    std::string text;
    // Durations and money go out as plain numbers, with their unit in the heading.
    std::vector<std::string> units;
    for (const Text& column : table.columns) {
        units.push_back(unitOf(table, units.size()));
        const Text heading = Text::join({column, units.back()}, " ");
        text += csvText(replaced(heading.render(translate), "\n", " "), delimiter) + delimiter;
    }
    if (text.empty()) {
        return text;
    }
    text.back() = '\n';
    for (const Row& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell& cell = row.cells[column];
            // A range, or a unit that the heading lacks, is more than its sorting number says.
            const bool hasUnit = !units.at(column).empty() && !unitOf(cell).empty();
            const bool isNumber = cell.number && (hasUnit || parseNumber(cell.text.render()));
            // Only tabs go straight into a spreadsheet, which expects the reader's decimal mark.
            text += isNumber
                        ? Text(plain(*cell.number)).render(delimiter == '\t' ? translate : nullptr)
                        : csvText(cell.text.render(translate), delimiter);
            text += delimiter;
        }
        text.back() = '\n';
    }
    return text;
}

Table tableOf(const Chart& chart) {
    if (chart.isDiagram) {
        return tableOfNodes(chart);
    }
    Table table{chart.title, {phrase("Series"), chart.x.label}};
    const bool listed = !chart.y.categories.empty();
    table.columns.push_back(listed ? phrase("Item") : chart.y.label);
    if (!listed) {
        table.columns.insert(table.columns.end(), {phrase("Low"), phrase("High")});
    }
    for (const Series& series : chart.series) {
        for (const ChartPoint& point : series.points) {
            Row& row = table.rows.emplace_back(Row{{{series.name}, numberCell(point.x)}});
            if (listed) {
                row.cells.push_back(
                    {chart.y.categories.at(static_cast<std::size_t>(point.y.value))});
            } else {
                row.cells.insert(
                    row.cells.end(),
                    {numberCell(point.y.value), numberCell(point.y.low), numberCell(point.y.high)});
            }
        }
    }
    return table;
}

} // namespace loadline
