#pragma once

#include "engine/launch/launch.h"

namespace loadline::launch {

Result<Launch> writeLlamaFactory(const SettledJob& job);
Result<Launch> writeAxolotl(const SettledJob& job);
Result<Launch> writeTrl(const SettledJob& job);
Result<Launch> writeTorchtitan(const SettledJob& job);
Result<Launch> writeMegatron(const SettledJob& job);

/// The lines of a YAML or TOML file.
class SettingLines {
public:
    explicit SettingLines(Syntax syntax = Syntax::Yaml) : m_syntax(syntax) {}

    /// Adds a line as it is, so it must hold no user's text.
    void add(std::string_view line, bool isWanted = true);
    void addNumber(const std::string& key, double value, bool isWanted = true);
    void addFlag(const std::string& key, bool value, bool isWanted = true);
    void addText(const std::string& key, const std::string& value, bool isWanted = true);
    void addList(const std::string& key, const std::vector<std::string>& items,
                 bool isWanted = true);

    const std::string& text() const { return m_text; }

private:
    void addLiteral(const std::string& key, const std::string& literal, bool isWanted);

    Syntax m_syntax;
    std::string m_text;
};

/// Spells text so that the syntax reads it as that very text.
std::string literalOf(const std::string& text, Syntax syntax);

} // namespace loadline::launch
