#include "engine/core/names.h"
#include "engine/formats/logs/readers.h"
#include "engine/formats/table_input.h"

#include <cmath>
#include <deque>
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

bool isHeader(const TableRow& row) {
    return !hasNumber(row) && std::ranges::any_of(row.cells, [&row](const std::string& cell) {
        return (rankAsStep(cell) > 0 && cell.size() > 1 && row.cells.size() > 1) ||
               (namesLoss(cell) && cell.size() < 60);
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
        const auto step = std::ranges::max_element(names, {}, rankAsStep);
        m_isWandb = std::ranges::any_of(
            names, [](const std::string& name) { return name.ends_with("__MIN"); });
        m_step = rankAsStep(*step) > 0 || m_isWandb ? static_cast<int>(step - names.begin()) : -1;
        m_run = findColumn(header, {"run", "runname", "runid"});
        for (const std::string& name : names) {
            const std::size_t mark = m_run ? std::string::npos : name.rfind(" - ");
            Column& column = m_columns.emplace_back();
            column.name = mark == std::string::npos ? name : name.substr(mark + 3);
            column.run = mark == std::string::npos ? "" : name.substr(0, mark);
            if (folded(name) == "value" && findColumn(header, {"walltime"})) {
                column.name = tagIn(file.name);
                m_isTensorBoard = true;
            }
            if (name.ends_with("__MIN") || name.ends_with("__MAX") ||
                countOf(m_columns) - 1 == m_step || m_columns.size() - 1 == m_run) {
                column.name.clear();
            }
        }
    }

    void read(const std::vector<std::string_view>& cells, int line, bool isUnfinished) {
        const auto cellAt = [&cells](std::size_t column) {
            return column < cells.size() ? cells[column] : std::string_view();
        };
        if (isUnfinished && isCutShort(cells)) {
            m_warnings.push_back(cutShort({m_file.name, {}, line}));
            return;
        }
        if (!m_run && !cells.front().empty() && cells.front().front() >= 'A' &&
            isRemark({line, {cells.begin(), cells.end()}}, m_header)) {
            return;
        }
        const std::optional<double> step =
            m_step < 0 ? m_rows : numberIn(cellAt(m_step), m_decimalMark);
        if (!step || cells.size() > m_columns.size() + 1) {
            if (!std::ranges::all_of(cells, &std::string_view::empty) &&
                cells.front() != m_header.cells.front()) {
                damaged(cells, line);
            }
            return;
        }
        ++m_rows;
        for (std::size_t i = 0; i < std::min(cells.size(), m_columns.size()); ++i) {
            if (!m_columns[i].name.empty() && !cells[i].empty()) {
                add(m_columns[i], m_run ? cellAt(*m_run) : m_columns[i].run, *step, cells, i, line);
            }
        }
        const std::size_t decimals = decimalsOf(cells.back());
        m_alike = decimals == m_decimals ? m_alike + 1 : 0;
        m_decimals = decimals;
    }

    Runs finish(const std::string& name) {
        Runs runs;
        for (auto& [own, builder] : m_builders) {
            runs.push_back(std::move(builder).finish(own.empty() ? name : own));
        }
        if (m_isWandb && folded(m_header.cells[m_step]) == "step") {
            m_warnings.push_back(noteAt(
                {m_file.name},
                phrase("Weights & Biases' Step counts logging calls, not optimizer steps.")));
        }
        if (m_isTensorBoard && m_rows == 1000) {
            m_warnings.push_back(noteAt(
                {m_file.name},
                phrase("TensorBoard exports a sample of 1,000 points, which can miss spikes."),
                phrase("Import the event files for all of them.")));
        }
        return runs;
    }

private:
    struct Column {
        std::string name;
        std::string run;
        RunBuilder* builder = nullptr;
        int slot = -1;
    };

    static std::size_t decimalsOf(std::string_view cell) {
        return cell.size() - std::min(cell.find_last_of(".,"), cell.size());
    }

    /// A file need not end in a line feed, so that alone says nothing.
    bool isCutShort(const std::vector<std::string_view>& cells) const {
        return cells.size() < m_columns.size() ||
               (!cells.back().empty() && m_alike >= 4 && decimalsOf(cells.back()) < m_decimals);
    }

    void damaged(const std::vector<std::string_view>& cells, int line) {
        reportDamage({m_file.name, {}, line}, cells.front().data() - m_file.text.data(),
                     m_warnings);
    }

    void add(Column& column, std::string_view run, double step,
             const std::vector<std::string_view>& cells, std::size_t index, int line) {
        const std::optional<double> value = numberIn(cells[index], m_decimalMark);
        if (!value) {
            if (namesLoss(column.name) && (column.builder != nullptr || !namesLoss(cells[index])) &&
                !holds(std::array{"na", "n/a", "null", "none", "-"}, lowered(cells[index]))) {
                damaged(cells, line);
            }
            return;
        }
        if (column.builder == nullptr || run != column.run) {
            column.run = run;
            RunBuilder*& known = m_byName[column.run];
            column.builder = known =
                known ? known : &m_builders.emplace_back(column.run, RunBuilder()).second;
            column.slot = column.builder->slotOf(column.name);
        }
        column.builder->add(column.slot, step, *value);
    }

    const TextFile& m_file;
    const TableRow& m_header;
    char m_decimalMark;
    Problems& m_warnings;
    std::vector<Column> m_columns;
    int m_step = -1;
    std::optional<std::size_t> m_run;
    bool m_isWandb = false;
    bool m_isTensorBoard = false;
    /// In the order of the table. A deque keeps them where they are.
    std::deque<std::pair<std::string, RunBuilder>> m_builders;
    std::map<std::string, RunBuilder*> m_byName;
    double m_rows = 0;
    /// The last cell's decimals, and over how many rows before they were the same.
    std::size_t m_decimals = 0;
    int m_alike = 0;
};

} // namespace

Runs readTableLog(const TextFile& file, const std::string& name, Problems& warnings) {
    const Result<TextTable> head = parseTable(headOf(file));
    if (!head) {
        return {};
    }
    const auto rows = std::span(head->rows).first(std::min<std::size_t>(head->rows.size(), 20));
    // A title may name the loss too, but has fewer cells.
    const auto header = std::ranges::max_element(
        rows, {}, [](const TableRow& row) { return isHeader(row) ? row.cells.size() : 0; });
    if (header == rows.end() || !isHeader(*header) || header + 1 == rows.end()) {
        return {};
    }
    // A row of units may stand between the header and the numbers.
    const auto first = hasNumber(*(header + 1)) ? header + 1 : header + 2;
    if (first == rows.end() || !hasNumber(*first)) {
        return {};
    }
    TableLogReader reader(file, *header, head->decimalMark, warnings);
    forEachRow(file.text, head->delimiter,
               [&](const std::vector<std::string_view>& cells, int line, bool isUnfinished) {
                   if (line >= first->line) {
                       reader.read(cells, line, isUnfinished);
                   }
               });
    return reader.finish(name);
}

} // namespace loadline::logs
