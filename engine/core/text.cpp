#include "engine/core/text.h"

#include "engine/core/numbers.h"

namespace loadline {
namespace {

bool startsInChinese(std::string_view text) {
    // This tests the first of the three UTF-8 bytes of U+4000 to U+9FFF.
    return !text.empty() && static_cast<unsigned char>(text[0]) >= 0xe4 &&
           static_cast<unsigned char>(text[0]) <= 0xe9;
}

/// A Chinese phrase has spaces around its arguments, which only Latin ones need.
void appendPiece(std::string& text, std::string_view piece) {
    const std::size_t spaceBefore = text.ends_with(' ') ? 1 : 0;
    const std::size_t spaceAfter = piece.starts_with(' ') ? 1 : 0;
    if (text.size() >= 3 + spaceBefore &&
        startsInChinese(std::string_view(text).substr(text.size() - 3 - spaceBefore)) &&
        startsInChinese(piece.substr(spaceAfter))) {
        text.erase(text.size() - spaceBefore);
        piece.remove_prefix(spaceAfter);
    }
    text += piece;
}

} // namespace

Text::Text(std::string literal) : m_literal(std::move(literal)) {}
Text::Text(std::string_view literal) : m_literal(literal) {}
Text::Text(const char* literal) : m_literal(literal) {}
Text::Text(const Numeral& number) : Text(std::string_view(number)) {
    m_isNumeral = true;
}

Text::Text(int number) : Text(grouped(number)) {}
Text::Text(const char* source, std::vector<Text> arguments)
    : m_source(source), m_arguments(std::move(arguments)) {}

Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

bool Text::operator==(const Text& other) const {
    const auto sourceOf = [](const Text& text) {
        return std::string_view(text.m_source != nullptr ? text.m_source : "");
    };
    return sourceOf(*this) == sourceOf(other) && m_isNumeral == other.m_isNumeral &&
           m_literal == other.m_literal && m_arguments == other.m_arguments;
}

std::string Text::render(const Translator& translate) const {
    std::string result;
    if (m_isNumeral && translate) {
        for (const char letter : m_literal) {
            const std::string mark(1, letter);
            result += letter == '.' || letter == ',' ? translate(mark.c_str()) : mark;
        }
        return result;
    }
    result = m_literal;
    if (m_source == nullptr) {
        for (const Text& part : m_arguments) {
            // A Chinese full stop brings its own space.
            if (part.m_literal != " " || !result.ends_with("。")) {
                result += part.render(translate);
            }
        }
        return result;
    }
    const std::string translated = translate ? translate(m_source) : m_source;
    std::string_view pattern = translated;
    for (std::size_t at = pattern.find('%'); at < pattern.size(); at = pattern.find('%', at)) {
        // The terminating null makes it safe to look one character ahead.
        const auto index = static_cast<std::size_t>(*(pattern.data() + at + 1) - '1');
        if (index >= m_arguments.size()) {
            ++at;
            continue;
        }
        appendPiece(result, pattern.substr(0, at));
        appendPiece(result, m_arguments[index].render(translate));
        pattern.remove_prefix(at + 2);
        at = 0;
    }
    appendPiece(result, pattern);
    return result;
}

Text Text::join(const std::vector<Text>& parts, std::string_view separator) {
    Text joined;
    for (const Text& part : parts) {
        if (part.empty()) {
            continue;
        }
        if (!joined.empty()) {
            joined.m_arguments.emplace_back(separator);
        }
        joined.m_arguments.push_back(part);
    }
    return joined;
}

Text counted(int count, const char* singular, const char* plural) {
    return {count == 1 ? singular : plural, {Text(count)}};
}

Text sentences(const std::vector<Text>& parts) {
    return Text::join(parts, " ");
}

} // namespace loadline
