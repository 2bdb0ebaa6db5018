#include "engine/core/names.h"
#include "engine/launch/formats/entries.h"

#include <yaml-cpp/yaml.h>

namespace loadline::launch {
namespace {

/// An alias shares its anchor's node, so only a walk expands it. The walk counts its steps.
class Flattener {
public:
    explicit Flattener(const std::string& file) : m_file(file) {}

    void addTable(const YAML::Node& table, const std::string& prefix, int depth) {
        // A table's own keys go before merged ones, and earlier merges before later ones, so they
        // are added after them.
        for (const auto& member : table) {
            if (member.first.Scalar() == "<<" && step(depth)) {
                merge(member.second, prefix, depth + 1);
            }
        }
        for (const auto& member : table) {
            // The parser takes a line without its colon for a key without a value.
            if (member.second.IsNull() &&
                member.first.Scalar().find_first_of(": ") != std::string::npos) {
                throw YAML::ParserException(member.first.Mark(), "expected ': '");
            }
            if (member.first.Scalar() != "<<" && step(depth)) {
                add(member.second, prefix + member.first.Scalar().substr(0, longestKey),
                    member.first.Mark().line + 1, depth + 1);
            }
        }
    }

    bool isOverLimit() const { return m_steps > mostValues; }
    const Entries& entries() const { return m_entries; }

private:
    static constexpr std::size_t longestKey = 100;
    static constexpr std::size_t longestValue = 2000;

    bool step(int depth) {
        m_steps += depth > deepestNesting && !isOverLimit() ? mostValues : 1;
        return !isOverLimit();
    }

    void merge(const YAML::Node& source, const std::string& prefix, int depth) {
        if (source.IsMap()) {
            addTable(source, prefix, depth);
        }
        for (std::size_t left = source.IsSequence() ? source.size() : 0; left > 0 && step(depth);
             --left) {
            merge(source[left - 1], prefix, depth + 1);
        }
    }

    /// Walks what no entry comes from, as the trainer would expand it all the same.
    void skip(const YAML::Node& node, int depth) {
        for (auto item = node.begin(); item != node.end() && step(depth); ++item) {
            skip(node.IsMap() ? item->second : YAML::Node(*item), depth + 1);
        }
    }

    void add(const YAML::Node& node, const std::string& key, int line, int depth) {
        if (node.IsMap()) {
            addTable(node, key + ".", depth);
            return;
        }
        skip(node, depth);
        std::string value = node.IsScalar() ? node.Scalar().substr(0, longestValue) : "";
        for (auto item = node.begin(); item != node.end() && value.size() < longestValue; ++item) {
            if (item->IsScalar()) {
                value += (value.empty() ? "" : ",") + item->Scalar().substr(0, longestValue);
            }
        }
        m_entries.push_back({key, trimmed(value), m_file, line, Syntax::Yaml, node.IsSequence()});
    }

    const std::string& m_file;
    Entries m_entries;
    int m_steps = 0;
};

/// The parser finds that a quote or a bracket is unclosed only where something else goes wrong.
int lineOf(const YAML::Exception& error, const std::string& text) {
    const auto lines = static_cast<int>(std::ranges::count(trimmed(text), '\n')) + 1;
    const int reported = error.mark.is_null() ? lines : error.mark.line + 1;
    const std::vector<std::string> all = splitAt(text, '\n');
    if (!contains(error.msg, "flow not found") && !contains(error.msg, "in scalar")) {
        // A line that lacks its colon runs on into the next.
        const std::string before =
            reported > 1 && reported <= countOf(all) ? all[reported - 2] : "";
        const bool lacksColon = before.find_first_of(":#-") == std::string::npos && !before.empty();
        return lacksColon ? reported - 1 : reported;
    }
    for (int line = std::min(reported, countOf(all)); line > 0; --line) {
        const auto count = [&](char letter) { return std::ranges::count(all[line - 1], letter); };
        if (!all[line - 1].starts_with('#') &&
            (count('[') > count(']') || count('{') > count('}') || count('"') % 2 == 1 ||
             count('\'') % 2 == 1)) {
            return line;
        }
    }
    return reported;
}

} // namespace

Result<Entries> yamlEntries(const TextFile& file) {
    try {
        // A last marker makes the parser refuse an unclosed quote, which would else swallow the
        // rest of the file.
        const YAML::Node document = YAML::Load(file.text + "\n...\n");
        Flattener flattener(file.name);
        if (document.IsMap()) {
            flattener.addTable(document, {}, 0);
        }
        if (flattener.isOverLimit()) {
            return failure(tooManyValues(file.name));
        }
        return flattener.entries();
    } catch (const YAML::Exception& error) {
        return failure(errorAt(
            {file.name, {}, lineOf(error, file.text)}, phrase("The YAML is broken: %1.", error.msg),
            phrase("Check the indentation, colons, quotes and brackets there.")));
    }
}

} // namespace loadline::launch
