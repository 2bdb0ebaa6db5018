#pragma once

#include "engine/traffic/formats/trace_columns.h"
#include "engine/traffic/formats/trace_prefixes.h"
#include "engine/traffic/formats/trace_stamps.h"

namespace loadline {

/// One request as its file spells it. A value that is missing is empty.
struct TraceRow {
    int line = 0;
    std::string_view time;
    std::string_view date;
    std::string_view prompt;
    std::string_view output;
    /// These are the hashes of the blocks' ids.
    std::vector<std::uint64_t> blocks;
};

/// Turns the rows of any kind of file into a trace.
class TraceBuilder {
public:
    TraceBuilder(std::string file, TraceColumns columns, char decimalMark = '.');

    const TraceColumns& columns() const { return m_columns; }
    const std::string& file() const { return m_file; }
    std::size_t rows() const { return m_trace.requests.size() + m_emptyRows; }
    void reserve(std::size_t rows);
    void setTimeUnit(double seconds) { m_columns.timeUnit = seconds; }

    /// A row that fails leaves the trace as it was.
    Result<void> add(const TraceRow& row);
    Result<Trace> finish(Problems& warnings);

private:
    std::optional<double> numberIn(std::string_view cell) const;
    Result<int> tokensIn(std::string_view cell, std::size_t column, int line) const;
    Result<double> timeOf(const TraceRow& row);
    Problem badCell(std::string_view cell, std::size_t column, int line, Text message,
                    Text fix) const;
    double unitOfNumbers(Problems& warnings) const;

    std::string m_file;
    TraceColumns m_columns;
    char m_decimalMark;
    Trace m_trace;
    TraceStamps m_stamps;
    PrefixTree m_prefixes;
    /// These rows lack a prompt or an output, as failed requests do.
    int m_emptyRows = 0;
    int m_firstEmptyLine = 0;
};

Problem tooManyRequests(const std::string& file);

} // namespace loadline
