#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace loadline::launch {

/// A word after expansion.
struct Word {
    std::string text;
    /// The line on which each letter was written, which may be in a variable's definition.
    std::vector<int> lines;

    int line() const { return lines.empty() ? 0 : lines.front(); }
    void append(const Word& more);
};

using Words = std::vector<Word>;

/// Stands for what a command would print, or for a variable that depends on that.
inline constexpr std::string_view unknownText = "$(…)";

/// Expands the words of one script as Bash would, but runs nothing and sees no environment. A
/// variable that the script does not set stays as `$NAME`.
class Expander {
public:
    enum class Mode {
        /// The values of unquoted variables split at blanks.
        Arguments,
        OneWord,
        /// This is like `OneWord`, but a variable that is not set is empty.
        Test,
        /// Quotes are letters like any other.
        Document
    };

    explicit Expander(std::string_view script);

    /// `text` must lie in the script.
    Words expand(std::string_view text, Mode mode);
    Word expandToOne(std::string_view text, Mode mode = Mode::OneWord);
    int lineOf(std::string_view text) const;

    /// A scalar is an array of one word.
    std::map<std::string, Words, std::less<>>& variables() { return m_variables; }
    /// Once it is, nothing more is expanded.
    bool isOverLimit() const;

private:
    struct Output;

    void addText(std::string_view text, bool isQuoted, Output& out);
    /// Each of these takes text that begins with its construct.
    std::size_t addDollar(std::string_view text, bool isQuoted, Output& out);
    void addBraces(std::string_view inside, bool isQuoted, Output& out);
    void addVariable(std::string_view name, bool isWhole, bool isQuoted, Output& out);
    void addArithmetic(std::string_view inside, Output& out);
    void addLetters(std::string_view letters, int line, Output& out);

    std::string_view m_script;
    std::vector<std::size_t> m_lineEnds;
    std::map<std::string, Words, std::less<>> m_variables;
    std::size_t m_letters = 0;
};

/// Returns the length of the variable's name that `text` begins with.
std::size_t nameLengthOf(std::string_view text);

} // namespace loadline::launch
