#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loadline {

/// Splits delimited text into rows and cells, without copying it. The text must outlive the reader.
class CsvReader {
public:
    CsvReader(std::string_view text, char delimiter) : m_text(text), m_delimiter(delimiter) {}

    /// Moves to the next row, which may be blank. Returns false at the end of the text.
    bool nextRow();

    /// The row has at least one cell. Each is without its padding and quotes, and is valid until
    /// the next row is read.
    const std::vector<std::string_view>& cells() const { return m_cells; }
    /// The line and the byte at which the row starts.
    int line() const { return m_line; }
    std::size_t offset() const { return m_offset; }
    bool isLastRow() const { return m_at >= m_text.size(); }
    /// Whether the text ends in this row, without a line feed.
    bool isUnfinished() const { return m_at > m_text.size(); }
    /// A quote that is never closed takes the rest of the text into its cell.
    std::optional<int> lineOfOpenQuote() const { return m_lineOfOpenQuote; }

private:
    std::string_view takeCell();
    std::string_view takeQuotedCell();
    std::string_view takeUpToDelimiter();

    std::string_view m_text;
    char m_delimiter;
    std::size_t m_at = 0;
    std::size_t m_offset = 0;
    int m_line = 0;
    int m_lastLine = 0;
    std::optional<int> m_lineOfOpenQuote;
    std::vector<std::string_view> m_cells;
    /// This holds the row's quoted cells, which may differ from their text in the file.
    std::deque<std::string> m_unquoted;
};

} // namespace loadline
