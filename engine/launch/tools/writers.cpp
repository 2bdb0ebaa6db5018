#include "engine/launch/tools/writers.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <re2/re2.h>

#include <cmath>

namespace loadline::launch {

std::string literalOf(const std::string& text, Syntax syntax) {
    static const RE2 word(R"([A-Za-z][\w./,+-]*)");
    static const RE2 keyword("(?i)y|n|yes|no|on|off|true|false|null");
    const bool isPlain =
        syntax == Syntax::Yaml && RE2::FullMatch(text, word) && !RE2::FullMatch(text, keyword);
    // YAML and TOML both take JSON's strings.
    return isPlain ? text : trimmed(Json(text).dump());
}

void SettingLines::add(std::string_view line, bool isWanted) {
    if (isWanted) {
        m_text.append(line) += '\n';
    }
}

void SettingLines::addLiteral(const std::string& key, const std::string& literal, bool isWanted) {
    add(key + (m_syntax == Syntax::Toml ? " = " : ": ") + literal, isWanted);
}

void SettingLines::addNumber(const std::string& key, double value, bool isWanted) {
    const bool isWhole = value == std::floor(value);
    addLiteral(key, isWhole ? std::to_string(std::llround(value)) : plain(value), isWanted);
}

void SettingLines::addFlag(const std::string& key, bool value, bool isWanted) {
    addLiteral(key, value ? "true" : "false", isWanted);
}

void SettingLines::addText(const std::string& key, const std::string& value, bool isWanted) {
    addLiteral(key, literalOf(value, m_syntax), isWanted);
}

void SettingLines::addList(const std::string& key, const std::vector<std::string>& items,
                           bool isWanted) {
    std::vector<std::string> literals;
    std::ranges::transform(items, std::back_inserter(literals),
                           [this](const std::string& item) { return literalOf(item, m_syntax); });
    addLiteral(key, "[" + joined(literals, ", ") + "]", isWanted);
}

} // namespace loadline::launch
