#include "engine/io/json_tidy.h"

#include "engine/core/names.h"

#include <set>

namespace loadline {
namespace {

constexpr int deepestNesting = 100;

class Tidier {
public:
    explicit Tidier(const TextFile& file) : m_name(file.name), m_rest(file.text) {}

    Result<std::string> run() {
        while (!m_rest.empty() && m_problems.empty()) {
            step();
        }
        if (!m_problems.empty()) {
            return failure(m_problems);
        }
        if (m_out.empty()) {
            m_out = " ";
        }
        return m_documents > 1 ? "[" + m_out + "]" : m_out;
    }

private:
    void step() {
        const char next = m_rest.front();
        if (next == ' ' || next == '\n') {
            copy(m_rest.find_first_not_of(' ', 1));
        } else if (m_rest.starts_with("//")) {
            blank(m_rest.find('\n'));
        } else if (m_rest.starts_with("/*")) {
            blank(std::min(m_rest.find("*/", 2), m_rest.size()) + 2);
        } else if (m_rest.starts_with("\u00A0")) {
            blank(2);
        } else if (next == '"') {
            copyString();
        } else if (next == '{' || next == '[') {
            open();
        } else if (next == '}' || next == ']') {
            close();
        } else if (!replaceLiteral()) {
            if (next == ':') {
                noteKey();
            }
            copy(1);
        }
    }

    void copy(std::size_t length) {
        m_out += m_rest.substr(0, length);
        m_rest.remove_prefix(std::min(length, m_rest.size()));
    }

    void blank(std::size_t length) {
        for (const char letter : m_rest.substr(0, length)) {
            m_out += letter == '\n' ? '\n' : ' ';
        }
        m_rest.remove_prefix(std::min(length, m_rest.size()));
    }

    void copyString() {
        std::size_t end = 1;
        while (end < m_rest.size() && m_rest[end] != '"' && m_rest[end] != '\n') {
            end += m_rest[end] == '\\' ? 2 : 1;
        }
        m_lastString = m_rest.substr(1, end - 1);
        copy(end + 1);
    }

    bool replaceLiteral() {
        using Pair = std::pair<std::string_view, std::string_view>;
        if (!contains("NI-TF", m_rest.substr(0, 1))) {
            return false;
        }
        const std::size_t before = m_rest.size();
        for (const auto& [theirs, ours] : {Pair{"NaN", "\"NaN\""},
                                           {"Infinity", "\"Infinity\""},
                                           {"-Infinity", "\"-Infinity\""},
                                           {"None", "null"},
                                           {"True", "true"},
                                           {"False", "false"}}) {
            if (m_rest.starts_with(theirs)) {
                m_rest.remove_prefix(theirs.size());
                m_out += ours;
                break;
            }
        }
        return m_rest.size() != before;
    }

    void open() {
        if (m_keys.empty() && m_documents++ > 0) {
            m_out += ',';
        }
        m_keys.emplace_back();
        if (countOf(m_keys) > deepestNesting) {
            refuse(phrase("The nesting is over the limit of %1 levels.", deepestNesting),
                   phrase("Check that it is the file you meant."));
        }
        copy(1);
    }

    void close() {
        const std::size_t last = m_out.find_last_not_of(" \t\n");
        if (last != std::string::npos && m_out[last] == ',') {
            m_out[last] = ' ';
        }
        if (!m_keys.empty()) {
            m_keys.pop_back();
        }
        copy(1);
    }

    void noteKey() {
        const std::size_t last = m_out.find_last_not_of(" \t\n");
        const bool followsString = last != std::string::npos && m_out[last] == '"';
        if (followsString && !m_keys.empty() && !m_keys.back().insert(m_lastString).second) {
            refuse(phrase("The key “%1” appears twice in one object.", m_lastString),
                   phrase("Remove the one that you do not mean."));
        }
    }

    void refuse(const Text& message, const Text& fix) {
        const int line = 1 + static_cast<int>(std::ranges::count(m_out, '\n'));
        m_problems.push_back(errorAt({m_name, {}, line}, message, fix));
    }

    std::string m_name;
    std::string_view m_rest;
    std::string_view m_lastString;
    std::string m_out;
    /// The keys seen so far in each bracket that is open.
    std::vector<std::set<std::string_view>> m_keys;
    int m_documents = 0;
    Problems m_problems;
};

} // namespace

Result<std::string> tidyJson(const TextFile& file) {
    return Tidier(file).run();
}

} // namespace loadline
