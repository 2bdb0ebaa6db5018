#include "engine/launch/formats/shell_words.h"

#include "engine/core/names.h"
#include "engine/launch/formats/entries.h"
#include "engine/launch/formats/shell_tokens.h"

#include <charconv>
#include <cmath>

namespace loadline::launch {
namespace {

/// Works out `$(( … ))` with the four operations, remainders and brackets. Anything else, and any
/// variable that is no number, makes the result NaN.
class Arithmetic {
public:
    Arithmetic(std::string_view text, Expander& expander) : m_rest(text), m_expander(expander) {}

    double value() {
        const double result = sum(0);
        return trimmed(m_rest).empty() ? result : NAN;
    }

private:
    char takeOneOf(std::string_view letters) {
        m_rest.remove_prefix(std::min(m_rest.size(), m_rest.find_first_not_of(" \t\n")));
        if (m_rest.empty() || !contains(letters, m_rest.substr(0, 1))) {
            return 0;
        }
        return std::exchange(m_rest, m_rest.substr(1)).front();
    }

    double sum(int depth) {
        double result = product(depth);
        while (const char sign = takeOneOf("+-")) {
            result += (sign == '+' ? 1 : -1) * product(depth);
        }
        return result;
    }

    double product(int depth) {
        double result = factor(depth);
        while (const char sign = takeOneOf("*/%")) {
            const double other = factor(depth);
            const double quotient = std::trunc(result / other);
            if (sign == '*') {
                result *= other;
            } else {
                result = sign == '/' ? quotient : result - quotient * other;
            }
        }
        return result;
    }

    double factor(int depth) {
        if (takeOneOf("(") != 0 && depth < deepestNesting) {
            const double inner = sum(depth + 1);
            return takeOneOf(")") != 0 ? inner : NAN;
        }
        std::string_view digits = m_rest.substr(0, m_rest.find_first_of(" \t\n+-*/%()"));
        m_rest.remove_prefix(digits.size());
        const auto variable = m_expander.variables().find(digits);
        if (variable != m_expander.variables().end() && !variable->second.empty()) {
            digits = variable->second.front().text;
        }
        long long number = 0;
        const std::from_chars_result read = std::from_chars(digits.begin(), digits.end(), number);
        return read.ec == std::errc() && read.ptr == digits.end() ? static_cast<double>(number)
                                                                  : NAN;
    }

    std::string_view m_rest;
    Expander& m_expander;
};

/// Decodes the inside of `$'…'`, as far as `shellWord` uses it.
std::string unescaped(std::string_view text) {
    std::string letters;
    for (std::size_t at = 0; at < text.size(); ++at) {
        int code = 0;
        const std::string_view octal = text.substr(at + 1, 3);
        if (text[at] != '\\' || octal.empty()) {
            letters += text[at];
        } else if (const char* end = std::from_chars(octal.begin(), octal.end(), code, 8).ptr;
                   end != octal.begin() && code >= 0) {
            letters += static_cast<char>(code);
            at += end - octal.begin();
        } else {
            letters += text[++at] == 'n' ? '\n' : text[at];
        }
    }
    return letters;
}

} // namespace

struct Expander::Output {
    Mode mode = Mode::Arguments;
    Words words;
    bool isOpen = false;

    Word& last() { return std::exchange(isOpen, true) ? words.back() : words.emplace_back(); }
};

void Word::append(const Word& more) {
    text += more.text;
    lines.insert(lines.end(), more.lines.begin(), more.lines.end());
}

std::size_t nameLengthOf(std::string_view text) {
    return std::ranges::find_if(
               text,
               [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }) -
           text.begin();
}

Expander::Expander(std::string_view script) : m_script(script) {
    for (std::size_t at = script.find('\n'); at < script.size(); at = script.find('\n', at + 1)) {
        m_lineEnds.push_back(at);
    }
}

int Expander::lineOf(std::string_view text) const {
    const auto offset = static_cast<std::size_t>(text.data() - m_script.data());
    return static_cast<int>(std::ranges::lower_bound(m_lineEnds, offset) - m_lineEnds.begin()) + 1;
}

bool Expander::isOverLimit() const {
    return m_letters > 2 * largestConfigBytes;
}

Words Expander::expand(std::string_view text, Mode mode) {
    Output out{mode};
    addText(text, mode == Mode::Document, out);
    return out.words;
}

Word Expander::expandToOne(std::string_view text, Mode mode) {
    Words words = expand(text, mode);
    return words.empty() ? Word() : std::move(words.front());
}

void Expander::addLetters(std::string_view letters, int line, Output& out) {
    m_letters += letters.size() + 1;
    Word& word = out.last();
    word.text += letters;
    word.lines.resize(word.text.size(), line);
}

void Expander::addText(std::string_view text, bool isQuoted, Output& out) {
    for (std::size_t span = 0; !text.empty() && !isOverLimit(); text.remove_prefix(span)) {
        const bool isLetter = out.mode == Mode::Document && text.front() == '"';
        span = isLetter ? 1 : std::max<std::size_t>(1, spanOf(text, isQuoted));
        const std::string_view inside = text.substr(1, std::max<std::size_t>(span, 2) - 2);
        const int line = lineOf(text);
        if (text.front() == '$' && text.size() > 1) {
            span = addDollar(text, isQuoted, out);
        } else if (span == 1 && !isQuoted && out.mode == Mode::Arguments && text.front() == ' ') {
            out.isOpen = false;
        } else if (span == 1) {
            addLetters(text.substr(0, 1), line, out);
        } else if (text.front() == '"') {
            // An empty array gives no word, even in quotes.
            if (!contains(inside, "@")) {
                out.last();
            }
            addText(inside, true, out);
        } else if (text.front() != '\\') {
            addLetters(text.front() == '`' ? unknownText : inside, line, out);
        } else if (text[1] != '\n') {
            const bool escapes = !isQuoted || contains("$`\"\\", text.substr(1, 1));
            addLetters(escapes ? text.substr(1, 1) : text.substr(0, 2), line, out);
        }
    }
}

std::size_t Expander::addDollar(std::string_view text, bool isQuoted, Output& out) {
    const std::size_t span = spanOf(text, isQuoted);
    if (span < 3) {
        const bool isSpecial = contains("@*#?$!0123456789", text.substr(1, 1));
        const std::size_t length = isSpecial ? 1 : nameLengthOf(text.substr(1));
        addVariable(text.substr(1, length), false, isQuoted, out);
        return length + 1;
    }
    const std::string_view inside = text.substr(2, span - 3);
    if (text[1] == '{') {
        addBraces(inside, isQuoted, out);
    } else if (text.starts_with("$((")) {
        addArithmetic(inside, out);
    } else {
        addLetters(text[1] == '(' ? unknownText : unescaped(inside), lineOf(text), out);
    }
    return span;
}

void Expander::addBraces(std::string_view inside, bool isQuoted, Output& out) {
    const std::string_view name =
        inside.substr(0, inside.starts_with('@') ? 1 : nameLengthOf(inside));
    std::string_view rest = inside.substr(name.size());
    const bool isWhole = rest.starts_with("[@]") || rest.starts_with("[*]");
    rest.remove_prefix(isWhole ? 3 : 0);
    const bool needsText = rest.starts_with(':');
    rest.remove_prefix(needsText ? 1 : 0);
    const auto found = m_variables.find(name);
    const bool isSet = found != m_variables.end() && !found->second.empty() &&
                       !(needsText && found->second.front().text.empty());
    const char sign = rest.empty() ? '?' : rest.front();
    if (name.empty() || (!contains("?-=+", {&sign, 1}) && name != "@")) {
        addLetters(unknownText, lineOf(inside), out);
    } else if (sign == '=' && !isSet) {
        m_variables[std::string(name)] = {expandToOne(rest.substr(1))};
        addVariable(name, false, isQuoted, out);
    } else if (sign == (isSet ? '+' : '-')) {
        addText(rest.substr(1), isQuoted, out);
    } else if (sign != '+') {
        addVariable(name, isWhole, isQuoted, out);
    }
}

void Expander::addVariable(std::string_view name, bool isWhole, bool isQuoted, Output& out) {
    const auto found = m_variables.find(name);
    if (found == m_variables.end()) {
        // The script is read as if it were started without arguments.
        if (name == "#") {
            addLetters("0", lineOf(name), out);
        } else if (name != "@" && name != "*" && (out.mode != Mode::Test || name == "?")) {
            addLetters(name == "?" ? unknownText : "$" + std::string(name), lineOf(name), out);
        }
        return;
    }
    const bool splits = out.mode == Mode::Arguments;
    for (std::size_t index = 0; index < found->second.size() && (isWhole || index == 0); ++index) {
        const Word& word = found->second[index];
        ++m_letters;
        if (index > 0 && splits) {
            out.isOpen = false;
        } else if (index > 0) {
            addLetters(" ", word.line(), out);
        }
        for (std::size_t at = 0; at < word.text.size(); ++at) {
            if (splits && !isQuoted && contains(" \t\n", word.text.substr(at, 1))) {
                out.isOpen = false;
                ++m_letters;
            } else {
                addLetters(word.text.substr(at, 1), word.lines[at], out);
            }
        }
    }
}

void Expander::addArithmetic(std::string_view inside, Output& out) {
    const double value = Arithmetic(expandToOne(inside).text, *this).value();
    addLetters(std::abs(value) < 1e15 ? std::to_string(std::llround(value)) : unknownText,
               lineOf(inside), out);
}

} // namespace loadline::launch
