#include "engine/core/text.h"

#include "engine/core/numbers.h"

namespace loadline {

Text::Text(std::string literal) : m_literal(std::move(literal)) {}
Text::Text(std::string_view literal) : m_literal(literal) {}
Text::Text(const char* literal) : m_literal(literal) {}
Text::Text(int number) : m_literal(grouped(number)) {}
Text::Text(const char* source, std::vector<Text> arguments)
    : m_source(source), m_arguments(std::move(arguments)) {}

std::string Text::render(const Translator& translate) const {
    std::string result = m_literal;
    if (m_source == nullptr) {
        for (const Text& part : m_arguments) {
            result += part.render(translate);
        }
        return result;
    }
    const std::string pattern = translate ? translate(m_source) : m_source;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        // The terminating null makes it safe to look one character ahead.
        const auto index = static_cast<std::size_t>(pattern[i + 1] - '1');
        if (pattern[i] == '%' && index < m_arguments.size()) {
            result += m_arguments[index].render(translate);
            ++i;
        } else {
            result += pattern[i];
        }
    }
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
