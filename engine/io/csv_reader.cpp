#include "engine/io/csv_reader.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

bool isPadding(char letter) {
    return letter == ' ' || letter == '\t' || letter == '\r';
}

} // namespace

bool CsvReader::nextRow() {
    if (m_at >= m_text.size()) {
        return false;
    }
    m_offset = m_at;
    m_line = ++m_lastLine;
    m_cells.clear();
    if (!m_unquoted.empty()) {
        m_unquoted.clear();
    }
    for (bool hasMore = true; hasMore; ++m_at) {
        m_cells.push_back(takeCell());
        hasMore = m_at < m_text.size() && m_text[m_at] == m_delimiter;
    }
    return true;
}

std::string_view CsvReader::takeCell() {
    while (m_at < m_text.size() && m_text[m_at] != m_delimiter && isPadding(m_text[m_at])) {
        ++m_at;
    }
    if (m_at < m_text.size() && m_text[m_at] == '"') {
        return takeQuotedCell();
    }
    std::string_view cell = takeUpToDelimiter();
    while (!cell.empty() && isPadding(cell.back())) {
        cell.remove_suffix(1);
    }
    return cell;
}

std::string_view CsvReader::takeQuotedCell() {
    const std::size_t start = m_at;
    std::string cell;
    while (m_at < m_text.size() && m_text[m_at] == '"') {
        const std::size_t close = m_text.find('"', m_at + 1);
        if (close == std::string_view::npos) {
            m_lineOfOpenQuote = m_lastLine;
            m_at = m_text.size();
            return m_text.substr(start);
        }
        // Two quotes in a row stand for one.
        cell.append(m_at == start ? "" : "\"").append(m_text.substr(m_at + 1, close - m_at - 1));
        m_at = close + 1;
    }
    m_lastLine += static_cast<int>(std::ranges::count(cell, '\n'));
    return m_unquoted.emplace_back(trimmed(cell.append(takeUpToDelimiter())));
}

std::string_view CsvReader::takeUpToDelimiter() {
    const std::string_view rest = m_text.substr(m_at);
    const std::string_view cell(rest.begin(),
                                std::ranges::find_if(rest, [delimiter = m_delimiter](char letter) {
                                    return letter == delimiter || letter == '\n';
                                }));
    m_at += cell.size();
    return cell;
}

} // namespace loadline
