#include "engine/core/names.h"
#include "engine/io/csv_reader.h"
#include "engine/io/table_input.h"
#include "engine/loss/formats/readers.h"
#include "engine/loss/formats/series_names.h"

#include <cmath>

#include <filesystem>

namespace loadline::logs {
namespace {

/// A whole number of lines from the start, which is enough to find the header and the marks.
TextFile headOf(const TextFile& file) {
    const std::size_t end = file.text.find('\n', file.text.find('\n') + 20000);
    const std::string head = file.text.substr(0, end);
    const bool isInQuotes = std::ranges::count(head, '"') % 2 == 1;
    return {file.name, isInQuotes ? head.substr(0, head.rfind('\n')) : head};
}

bool hasNumber(const TableRow& row) {
    return std::ranges::any_of(row.cells,
                               [](const std::string& cell) { return numberIn(cell).has_value(); });
}

/// Whether the cell has a key and a number, as a printed log does: "loss: 2.5", "step=3".
bool holdsPair(const std::string& cell) {
    const std::size_t value = cell.find_first_not_of(" '\":=", cell.find_first_of(":="));
    return value != std::string::npos &&
           numberIn(cell.substr(value, cell.find_first_of(" '\"", value) - value));
}

bool isHeader(const TableRow& row) {
    return !hasNumber(row) && std::ranges::any_of(row.cells, [&row](const std::string& cell) {
        return ((rankAsStep(cell) > 0 || namesEpoch(cell)) && row.cells.size() > 1) ||
               (cell.size() < 60 && namesLoss(cell) && !holdsPair(cell));
    });
}

/// TensorBoard's export names its series only in the file's name.
std::string tagIn(const std::string& path) {
    const std::string stem = std::filesystem::path(path).stem();
    if (const std::size_t mark = stem.rfind("-tag-"); mark != std::string::npos) {
        return stem.substr(mark + 5);
    }
    return namesLoss(stem) && stem.size() < 100 ? stem : "loss";
}

class TableLogReader {
public:
    TableLogReader(const TextFile& file, const TableRow& header, char decimalMark,
                   Problems& warnings)
        : m_file(file), m_header(header), m_decimalMark(decimalMark), m_warnings(warnings) {
        const std::vector<std::string>& names = header.cells;
        m_isWandb = std::ranges::any_of(
            names, [](const std::string& name) { return name.ends_with("__MIN"); });
        const bool hasRuns = std::ranges::any_of(names, namesRun);
        const bool isOneSeries = findColumn(header, {"walltime"}) &&
                                 !findColumn(header, {"tag", "metric", "key", "name"});
        for (const std::string& name : names) {
            const std::size_t mark = hasRuns ? std::string::npos : name.rfind(" - ");
            std::string own = mark == std::string::npos ? name : name.substr(mark + 3);
            if (folded(name) == "value" && isOneSeries) {
                own = tagIn(file.name);
                m_isTensorBoard = true;
            }
            // Whatever Weights & Biases drew across comes first.
            if (m_isWandb && m_columns.empty() && rankAsStep(own) == 0 && !namesEpoch(own)) {
                own = "step";
            }
            const bool isBound = name.ends_with("__MIN") || name.ends_with("__MAX") ||
                                 (mark != std::string::npos && rankAsStep(own) > 0);
            m_columns.push_back({isBound || own.empty() ? nullptr : &m_rows.fieldOf(own),
                                 mark == std::string::npos ? "" : name.substr(0, mark),
                                 namesLoss(own)});
            m_isWide = m_isWide || mark != std::string::npos;
            m_hasCounter = m_hasCounter || rankAsStep(own) > 0 || namesEpoch(own);
        }
    }

    void read(const CsvReader& row) {
        const std::vector<std::string_view>& cells = row.cells();
        if (row.isUnfinished() && isCutShort(cells)) {
            m_warnings.push_back(cutShort({m_file.name, {}, row.line()}));
            return;
        }
        if (std::ranges::all_of(cells, &std::string_view::empty) ||
            (!cells.front().empty() && cells.front().front() >= 'A' &&
             isNoRecord(cells, row.line()))) {
            return;
        }
        if (cells.size() > m_columns.size() + 1 || !addRow(row)) {
            damaged(row);
            return;
        }
        ++m_count;
        const std::size_t decimals = decimalsOf(cells.back());
        m_alike = decimals == m_decimals ? m_alike + 1 : 0;
        m_decimals = decimals;
    }

    Result<Runs> finish(const std::string& name) {
        if (m_isWandb && folded(m_header.cells[0]) == "step") {
            m_warnings.push_back(noteAt(
                {m_file.name},
                phrase("Weights & Biases' Step counts logging calls, not optimizer steps.")));
        }
        if (m_isTensorBoard && m_count == 1000) {
            m_warnings.push_back(noteAt(
                {m_file.name},
                phrase("TensorBoard exports a sample of 1,000 points, which can miss spikes."),
                phrase("Import the event files for all of them.")));
        }
        return std::move(m_rows).finish(name, {m_file.name}, m_warnings);
    }

private:
    struct Heading {
        /// The field is null for a column that is left out.
        LogRows::Field* field = nullptr;
        /// The run is named only in a table with columns for each run.
        std::string run;
        bool isLoss = false;
    };

    /// Whether the row is the header again, or a spreadsheet's units or totals.
    bool isNoRecord(const std::vector<std::string_view>& cells, int line) const {
        if (cells.front() == m_header.cells.front() &&
            (cells.size() < 2 || m_header.cells.size() < 2 || cells[1] == m_header.cells[1])) {
            return true;
        }
        const bool isLabel = m_columns[0].field != nullptr && m_columns[0].field->isLabel;
        return !isLabel && isRemark({line, {cells.begin(), cells.end()}}, m_header);
    }

    static std::size_t decimalsOf(std::string_view cell) {
        return cell.size() - std::min(cell.find_last_of(".,"), cell.size());
    }

    /// A file need not end in a line feed, so that alone says nothing.
    bool isCutShort(const std::vector<std::string_view>& cells) const {
        return cells.size() < m_columns.size() ||
               (!cells.back().empty() && m_alike >= 4 && decimalsOf(cells.back()) < m_decimals);
    }

    void damaged(const CsvReader& row) {
        reportDamage({m_file.name, {}, row.line()}, row.offset(), m_warnings);
    }

    void addCell(const CsvReader& row, std::size_t index) {
        const Heading& heading = m_columns[index];
        const std::string_view cell = row.cells()[index];
        if (!heading.isLoss) {
            m_rows.addCell(*heading.field, cell, m_decimalMark);
        } else if (const std::optional<double> value = numberIn(cell, m_decimalMark)) {
            m_rows.add(*heading.field, *value);
        } else if ((heading.field->numbers >= 0 || !namesLoss(cell)) &&
                   !holds(std::array{"na", "n/a", "null", "none", "-", "no log"}, lowered(cell))) {
            damaged(row);
        }
    }

    /// Returns false, and adds nothing, if it lacks the step or the epoch that the table has.
    bool addRow(const CsvReader& row) {
        const std::vector<std::string_view>& cells = row.cells();
        const std::size_t count = std::min(cells.size(), m_columns.size());
        const auto hasCell = [&](std::size_t i) {
            return m_columns[i].field != nullptr && !cells[i].empty();
        };
        m_rows.beginRow();
        for (std::size_t i = 0; i < count; ++i) {
            if (hasCell(i) && m_columns[i].run.empty()) {
                addCell(row, i);
            }
        }
        const Position position = m_rows.positionAt(m_rows.lastRow());
        if (m_hasCounter && std::isnan(position.step) && std::isnan(position.epoch)) {
            m_rows.dropRow();
            return false;
        }
        for (std::size_t i = 0; m_isWide && i < count; ++i) {
            if (hasCell(i) && !m_columns[i].run.empty()) {
                m_rows.beginRow(position);
                m_rows.label(m_rows.fieldOf("run"), m_columns[i].run);
                addCell(row, i);
            }
        }
        return true;
    }

    const TextFile& m_file;
    const TableRow& m_header;
    char m_decimalMark;
    Problems& m_warnings;
    LogRows m_rows;
    std::vector<Heading> m_columns;
    bool m_hasCounter = false;
    bool m_isWide = false;
    bool m_isWandb = false;
    bool m_isTensorBoard = false;
    int m_count = 0;
    /// The last cell had this many decimals, as had that of `m_alike` rows before it.
    std::size_t m_decimals = 0;
    int m_alike = 0;
};

} // namespace

Result<Runs> readTableLog(const TextFile& file, const std::string& name, Problems& warnings) {
    const Result<TextTable> head = parseTable(headOf(file));
    if (!head) {
        return Runs();
    }
    const auto rows = std::span(head->rows).first(std::min<std::size_t>(head->rows.size(), 20));
    // A title may name the loss too, but has fewer cells.
    const auto header = std::ranges::max_element(
        rows, {}, [](const TableRow& row) { return isHeader(row) ? row.cells.size() : 0; });
    if (header == rows.end() || !isHeader(*header) || header + 1 == rows.end()) {
        return Runs();
    }
    // A row of units may stand between the header and the numbers.
    const auto first = hasNumber(*(header + 1)) ? header + 1 : header + 2;
    if (first == rows.end() || !hasNumber(*first)) {
        return Runs();
    }
    TableLogReader reader(file, *header, head->decimalMark, warnings);
    for (CsvReader row(file.text, head->delimiter); row.nextRow();) {
        if (row.line() >= first->line) {
            reader.read(row);
        }
    }
    return reader.finish(name);
}

Result<Runs> readSpacedLog(const TextFile& file, const std::string& name, Problems& warnings) {
    TextFile tabbed{file.name};
    std::size_t columns = 0;
    int number = 0;
    for (std::size_t start = 0, end = 0; start < file.text.size(); start = end + 1) {
        end = std::min(file.text.find('\n', start), file.text.size());
        const std::string line = trimmed(std::string_view(file.text).substr(start, end - start));
        std::vector<std::string> cells = wordsOf(replaced(line, "No log", "-"));
        if (columns == 0) {
            // A heading may have a space in it, where there are two between headings.
            cells = contains(line, "  ") ? splitAt(replaced(line, "  ", "\t"), '\t') : cells;
            std::erase(cells, "");
            if (cells.size() > 1 && isHeader({0, cells}) && std::ranges::any_of(cells, namesLoss)) {
                columns = cells.size();
            } else if (++number > 100) {
                return Runs();
            }
        }
        // Remarks between the rows are no records.
        const bool isRow =
            columns > 0 && !cells.empty() && (cells.size() == columns || numberIn(cells[0]));
        tabbed.text += isRow ? joined(cells, "\t") : "";
        tabbed.text += end < file.text.size() ? "\n" : "";
    }
    return columns == 0 ? Runs() : readTableLog(tabbed, name, warnings);
}

} // namespace loadline::logs
