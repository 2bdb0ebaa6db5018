#include "engine/io/json_scanner.h"

#include <algorithm>
#include <array>

namespace loadline {
namespace {

constexpr int deepestNesting = 100;

/// A table is quicker than comparisons, and this is asked of most letters of a log.
constexpr std::array<bool, 256> tokenEnds = [] {
    std::array<bool, 256> ends{};
    for (const unsigned char letter : std::string_view(",}] \n\t/{\":")) {
        ends[letter] = true;
    }
    return ends;
}();

bool endsToken(char letter) {
    return tokenEnds[static_cast<unsigned char>(letter)];
}

/// Returns where the string that opens `text` ends: at its closing quote, or where it breaks off.
std::size_t endOfString(std::string_view text) {
    std::size_t end = 1;
    while (end < text.size() && text[end] != '"' && text[end] != '\n') {
        end += text[end] == '\\' ? 2 : 1;
    }
    return end;
}

} // namespace

JsonScanner::End JsonScanner::scan(std::string_view text, std::size_t& offset) {
    m_rest = text.substr(offset);
    m_path.clear();
    bool isWhole = true;
    while (isWhole && skipBlanks()) {
        isWhole = (m_rest[0] == '{' || m_rest[0] == '[') && scanValue({}, false, 0);
    }
    offset = text.size() - m_rest.size();
    if (isWhole) {
        return End::Whole;
    }
    return m_rest.empty() ? End::CutShort : End::Damaged;
}

/// Commas and comments count as blanks. Returns whether any text is left.
bool JsonScanner::skipBlanks() {
    while (!m_rest.empty()) {
        const char next = m_rest[0];
        if (next == ' ' || next == '\n' || next == '\t' || next == ',') {
            m_rest.remove_prefix(1);
            continue;
        }
        std::size_t length = 0;
        if (m_rest.starts_with("//")) {
            length = m_rest.find('\n');
        } else if (m_rest.starts_with("/*")) {
            length = std::min(m_rest.find("*/", 2), m_rest.size()) + 2;
        } else if (m_rest.starts_with("\u00A0")) {
            length = 2;
        } else {
            return true;
        }
        m_rest.remove_prefix(std::min(length, m_rest.size()));
    }
    return false;
}

bool JsonScanner::takeToken(std::string_view& token) {
    const bool isQuoted = m_rest[0] == '"';
    const std::size_t end =
        isQuoted ? endOfString(m_rest) : std::ranges::find_if(m_rest, endsToken) - m_rest.begin();
    // A number at the very end may have lost digits.
    if (end == 0 || end >= m_rest.size() || (isQuoted && m_rest[end] != '"')) {
        m_rest.remove_prefix(std::min(end, m_rest.size()));
        return false;
    }
    token = isQuoted ? m_rest.substr(1, end - 1) : m_rest.substr(0, end);
    m_rest.remove_prefix(isQuoted ? end + 1 : end);
    return true;
}

bool JsonScanner::scanObject(std::string_view key, int depth) {
    const std::size_t outer = m_path.size();
    m_path.append(outer > 0 ? "/" : "").append(key);
    for (std::string_view own; skipBlanks() && m_rest[0] != '}';) {
        if (m_rest[0] != '"' || !takeToken(own) || !skipBlanks() || m_rest[0] != ':') {
            return false;
        }
        m_rest.remove_prefix(1);
        if (!skipBlanks() || !scanValue(own, false, depth + 1)) {
            return false;
        }
    }
    if (m_rest.empty()) {
        return false;
    }
    m_rest.remove_prefix(1);
    endObject(m_path);
    m_path.resize(outer);
    return true;
}

bool JsonScanner::scanValue(std::string_view key, bool isInArray, int depth) {
    const char first = m_rest[0];
    if (first != '{' && first != '[') {
        std::string_view token;
        const bool isWhole = takeToken(token);
        if (isWhole) {
            value(m_path, key, token, isInArray);
        }
        return isWhole;
    }
    if (depth >= deepestNesting) {
        return false;
    }
    m_rest.remove_prefix(1);
    if (first == '{') {
        return scanObject(key, depth);
    }
    while (skipBlanks() && m_rest[0] != ']') {
        if (!scanValue(key, true, depth + 1)) {
            return false;
        }
    }
    const bool isClosed = !m_rest.empty();
    m_rest.remove_prefix(isClosed ? 1 : 0);
    return isClosed;
}

} // namespace loadline
