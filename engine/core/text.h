#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace loadline {

/// Maps an English source string to the reader's language.
using Translator = std::function<std::string(const char* source)>;

/// A number as English writes it. As `Text`, it takes the reader's marks: a `Translator` is asked
/// for "." and ",".
struct Numeral : std::string {
    explicit Numeral(std::string digits) : std::string(std::move(digits)) {}
};

/// Words for a person. The engine has no locale, so a phrase keeps its English source and its
/// arguments apart until a front end renders it.
class Text {
public:
    Text() = default;
    /// Literal text, such as a name that the user typed: never translated or scanned for `%1`.
    Text(std::string literal);
    Text(std::string_view literal);
    Text(const char* literal);
    Text(const Numeral& number);
    Text(int number);
    Text(double) = delete; // Choose a format from numbers.h.
    Text(const char* source, std::vector<Text> arguments);

    // These are defined out of line, as nearly every function would otherwise hold copies of them.
    Text(const Text& other);
    Text(Text&& other) noexcept;
    Text& operator=(const Text& other);
    Text& operator=(Text&& other) noexcept;
    ~Text();

    std::string render(const Translator& translate = {}) const;
    bool empty() const { return m_source == nullptr && m_literal.empty() && m_arguments.empty(); }

    /// Equal texts read the same in every language. Unequal ones may read the same too.
    bool operator==(const Text& other) const;

    static Text join(const std::vector<Text>& parts, std::string_view separator);

private:
    const char* m_source = nullptr;
    bool m_isNumeral = false;
    std::string m_literal;
    std::vector<Text> m_arguments;
};

/// Makes a translatable phrase with `%1` to `%9` for its arguments. `source` must be a string
/// literal.
template <class... Arguments>
Text phrase(const char* source, const Arguments&... arguments) {
    return {source, {Text(arguments)...}};
}

/// Makes a translatable phrase whose `%1` is a count.
Text counted(int count, const char* singular, const char* plural);

/// Joins sentences, and leaves out empty ones.
Text sentences(const std::vector<Text>& parts);

} // namespace loadline
