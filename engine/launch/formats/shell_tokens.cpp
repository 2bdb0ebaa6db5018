#include "engine/launch/formats/shell_tokens.h"

#include "engine/core/names.h"
#include "engine/launch/formats/entries.h"

namespace loadline::launch {
namespace {

constexpr std::size_t none = std::string_view::npos;

std::size_t spanUntil(std::string_view text, std::size_t at, char close, int depth) {
    while (at < text.size() && text[at] != close) {
        const std::size_t span = close == ')' && text[at] == '(' && depth < deepestNesting
                                     ? spanUntil(text.substr(at), 1, ')', depth + 1)
                                     : spanOf(text.substr(at), close == '"', depth + 1);
        if (span == 0) {
            return 0;
        }
        at += span;
    }
    return at < text.size() ? at + 1 : 0;
}

/// A copy from a page may leave blanks after the backslash.
std::size_t continuationAt(std::string_view text) {
    const std::size_t next = text.starts_with('\\') ? text.find_first_not_of(" \t", 1) : none;
    return next != none && text[next] == '\n' ? next + 1 : 0;
}

class Lexer {
public:
    explicit Lexer(std::string_view text) : m_rest(text) {}

    /// Returns false, with `rest()` at the fault, if something is not closed.
    bool run() {
        while (skipBlanks(), !m_rest.empty()) {
            if (m_rest.starts_with('#')) {
                take(m_rest.find('\n'));
            } else if (contains("\n;&|()", m_rest.substr(0, 1))) {
                addSeparator();
            } else if (!(startsRedirection() ? addRedirection() : addWord(Token::Kind::Word))) {
                return false;
            }
        }
        return true;
    }

    std::string_view rest() const { return m_rest; }
    const std::vector<Token>& tokens() const { return m_tokens; }

private:
    std::string_view take(std::size_t size) {
        const std::string_view taken = m_rest.substr(0, size);
        m_rest.remove_prefix(taken.size());
        return taken;
    }

    void skipBlanks() {
        take(m_rest.find_first_not_of(" \t"));
        while (!take(continuationAt(m_rest)).empty()) {
            take(m_rest.find_first_not_of(" \t"));
        }
    }

    bool startsRedirection() const {
        const std::size_t at = m_rest.substr(0, 2).find_first_not_of("012");
        return at != none && (m_rest[at] == '<' || m_rest[at] == '>');
    }

    void addSeparator() {
        const bool isPair =
            m_rest.starts_with(";;") || m_rest.starts_with("&&") || m_rest.starts_with("||");
        m_tokens.push_back({Token::Kind::Separator, take(isPair ? 2 : 1)});
        if (m_tokens.back().text == "\n") {
            for (const std::size_t index : std::exchange(m_openDocuments, {})) {
                readDocument(m_tokens[index]);
            }
        }
    }

    bool addWord(Token::Kind kind) {
        std::size_t size = 0;
        while (
            size < m_rest.size() && !contains(" \t\n;&|()<>", m_rest.substr(size, 1)) &&
            (m_rest.substr(size).starts_with("\\\n") || continuationAt(m_rest.substr(size)) == 0)) {
            const std::size_t span = spanOf(m_rest.substr(size));
            if (span == 0) {
                take(size);
                return false;
            }
            size += span;
        }
        m_tokens.push_back({kind, take(size)});
        return true;
    }

    bool addRedirection() {
        const std::string_view sign = take(m_rest.find_first_not_of("<>&-", 1));
        skipBlanks();
        const bool isDocument = sign == "<<" || sign == "<<-";
        if (isDocument) {
            m_openDocuments.push_back(m_tokens.size());
        }
        return addWord(isDocument ? Token::Kind::Document : Token::Kind::Redirection);
    }

    /// The token holds the marker until the body takes its place.
    void readDocument(Token& token) {
        std::string marker(token.text);
        if (std::erase_if(marker, [](char letter) { return contains("'\"\\", {&letter, 1}); }) >
            0) {
            token.kind = Token::Kind::LiteralDocument;
        }
        std::size_t size = 0;
        while (size < m_rest.size() &&
               trimmed(m_rest.substr(size, m_rest.find('\n', size) - size)) != marker) {
            size = std::min(m_rest.find('\n', size), m_rest.size()) + 1;
        }
        token.text = take(size);
        take(m_rest.find('\n'));
    }

    std::string_view m_rest;
    std::vector<Token> m_tokens;
    std::vector<std::size_t> m_openDocuments;
};

} // namespace

std::size_t spanOf(std::string_view text, bool isQuoted, int depth) {
    if (depth > deepestNesting) {
        return 0;
    }
    if (text.starts_with('\\')) {
        return std::min<std::size_t>(2, text.size());
    }
    if (text.starts_with("$'") && !isQuoted) {
        std::size_t at = 2;
        while (at < text.size() && text[at] != '\'') {
            at += text[at] == '\\' ? 2 : 1;
        }
        return at < text.size() ? at + 1 : 0;
    }
    if (text.starts_with('`') || (text.starts_with('\'') && !isQuoted)) {
        return text.find(text.front(), 1) + 1;
    }
    if (text.starts_with("${") || text.starts_with("$(")) {
        return spanUntil(text, 2, text[1] == '{' ? '}' : ')', depth);
    }
    return text.starts_with('"') ? spanUntil(text, 1, '"', depth) : 1;
}

Result<std::vector<Token>> tokensOf(const TextFile& file) {
    Lexer lexer(file.text);
    if (!lexer.run()) {
        const auto line =
            std::ranges::count(file.text, '\n') - std::ranges::count(lexer.rest(), '\n');
        return failure(errorAt({file.name, {}, static_cast<int>(line) + 1},
                               phrase("A quote or a bracket opens here and is never closed."),
                               phrase("Close it, or copy the whole command.")));
    }
    return lexer.tokens();
}

} // namespace loadline::launch
