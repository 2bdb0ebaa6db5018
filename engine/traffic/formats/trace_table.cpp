#include "engine/core/names.h"
#include "engine/io/csv_reader.h"
#include "engine/io/table_input.h"
#include "engine/traffic/formats/trace_syntax.h"

namespace loadline {
namespace {

using Cells = std::vector<std::string_view>;

std::string_view cellAt(const Cells& cells, std::optional<std::size_t> column) {
    return column && *column < cells.size() ? cells[*column] : std::string_view();
}

/// The list is written as Python or JSON would, or with any other marks between its ids.
void takeBlocks(std::string_view list, std::vector<std::uint64_t>& blocks) {
    constexpr std::string_view marks = "[](), ;|'\"";
    for (std::size_t at = list.find_first_not_of(marks); at < list.size();) {
        const std::size_t end = list.find_first_of(marks, at);
        blocks.push_back(std::hash<std::string_view>()(list.substr(at, end - at)));
        at = list.find_first_not_of(marks, end);
    }
}

class TableSyntax : public TraceSyntax {
public:
    TableSyntax(const TextTable& start, TraceColumns columns, int headerLine)
        : TraceSyntax(
              std::make_unique<TraceBuilder>(start.name, std::move(columns), start.decimalMark)),
          m_delimiter(start.delimiter),
          m_headerLine(headerLine) {}

    Result<std::size_t> read(std::string_view text, bool isLast, Problems& warnings) override {
        CsvReader reader(text, m_delimiter);
        while (reader.nextRow()) {
            const int line = m_linesBefore + reader.line();
            if (!isLast && reader.isLastRow()) {
                m_linesBefore = line - 1;
                return reader.offset();
            }
            if (const std::optional<int> open = reader.lineOfOpenQuote()) {
                return failure(errorAt({builder().file(), {}, m_linesBefore + *open},
                                       phrase("A quote is never closed."),
                                       phrase("Close it or remove it.")));
            }
            if (line <= m_headerLine) {
                continue;
            }
            const Result<void> added = add(reader.cells(), line);
            if (added || takeAsRemark(reader.cells())) {
                continue;
            }
            if (!reader.isUnfinished() || !(m_row.prompt.empty() || m_row.output.empty())) {
                return failure(added.error());
            }
            warnings.push_back(cutShort(line));
        }
        return text.size();
    }

private:
    Result<void> add(const Cells& cells, int line) {
        const TraceColumns& columns = builder().columns();
        m_row.line = line;
        m_row.time = cellAt(cells, columns.time);
        m_row.date = cellAt(cells, columns.date);
        m_row.prompt = cellAt(cells, columns.prompt);
        m_row.output = cellAt(cells, columns.output);
        m_row.blocks.clear();
        takeBlocks(cellAt(cells, columns.blocks), m_row.blocks);
        // A comma within a number has moved the cells after it.
        if (cells.size() > columns.names.size() && !cells.back().empty()) {
            return failure(errorAt({builder().file(), {}, line},
                                   phrase("The row has more cells than its header."),
                                   phrase("Put numbers that contain commas in quotes.")));
        }
        if (!cells.front().empty() && cells.front().front() > '9' && namesTotal(cells.front())) {
            return {};
        }
        return builder().add(m_row);
    }

    /// Takes a row that is no request: a blank, a comment, a repeated header, or one of units.
    bool takeAsRemark(const Cells& cells) {
        const TraceColumns& columns = builder().columns();
        if (const std::optional<double> unit = secondsInUnit(m_row.time);
            unit && builder().rows() == 0) {
            builder().setTimeUnit(*unit);
            return true;
        }
        // A spreadsheet's errors, such as #N/A, start as a comment does.
        const bool isComment = cells.front().starts_with("# ") ||
                               (cells.front().starts_with('#') && cells.size() == 1);
        return isComment || foldsAlike(m_row.prompt, columns.names[columns.prompt]) ||
               isRemark({0, {cells.begin(), cells.end()}}, {0, columns.names});
    }

    char m_delimiter;
    int m_headerLine;
    int m_linesBefore = 0;
    TraceRow m_row;
};

} // namespace

std::unique_ptr<TraceSyntax> tableSyntax(const std::string& file, std::string_view start) {
    constexpr std::size_t mostRowsAbove = 30;
    Result<TextTable> table = parseTable({file, std::string(start)});
    if (!table) {
        // The start may end within a quoted cell.
        table = parseTable({file, std::string(start) + '"'});
    }
    for (std::size_t row = 0; table && row < std::min(mostRowsAbove, table->rows.size()); ++row) {
        if (std::optional<TraceColumns> columns = findTraceColumns(table->rows[row].cells)) {
            return std::make_unique<TableSyntax>(*table, std::move(*columns),
                                                 table->rows[row].line);
        }
    }
    return nullptr;
}

} // namespace loadline
