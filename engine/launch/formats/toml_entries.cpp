#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/launch/formats/entries.h"

#include <toml++/toml.h>

namespace loadline::launch {
namespace {

std::string textOf(const toml::node& node) {
    if (node.is_boolean()) {
        return node.value_or(false) ? "true" : "false";
    }
    if (node.is_integer()) {
        return std::to_string(node.value_or(std::int64_t{0}));
    }
    return node.is_number() ? plain(node.value_or(0.0)) : node.value_or(std::string());
}

void addTable(const toml::table& table, const std::string& prefix, const std::string& file,
              Entries& entries) {
    for (const auto& [name, node] : table) {
        const std::string key = prefix + std::string(name.str());
        std::vector<std::string> items{textOf(node)};
        if (const toml::array* array = node.as_array()) {
            items.clear();
            std::ranges::transform(*array, std::back_inserter(items), textOf);
        }
        if (!node.is_table()) {
            entries.push_back({key, joined(items, ","), file,
                               static_cast<int>(node.source().begin.line), Syntax::Toml,
                               node.is_array()});
        } else if (std::ranges::count(key, '.') < deepestNesting) {
            addTable(*node.as_table(), key + ".", file, entries);
        }
    }
}

} // namespace

Result<Entries> tomlEntries(const TextFile& file) {
    // The parser limits nested values, but recurses once for each part of a dotted key.
    if (std::ranges::count(file.text, '.') > mostValues / 4) {
        return failure(tooManyValues(file.name));
    }
    try {
        Entries entries;
        addTable(toml::parse(file.text), {}, file.name, entries);
        std::ranges::stable_sort(entries, {}, &Entry::line);
        return entries;
    } catch (const toml::parse_error& error) {
        return failure(errorAt({file.name, {}, static_cast<int>(error.source().begin.line)},
                               phrase("The TOML is broken: %1.", error.description()),
                               phrase("Check the quotes, brackets and equals signs there.")));
    }
}

} // namespace loadline::launch
