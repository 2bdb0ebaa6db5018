#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_input.h"
#include "engine/launch/formats/entries.h"

namespace loadline::launch {
namespace {

/// The parser keeps no positions, so a key's line is that of its first mention from `start` on.
void addObject(const JsonView& object, const std::string& prefix, const TextFile& file,
               std::size_t start, Entries& entries) {
    for (const std::string& name : object.keys()) {
        const JsonView member = object[name];
        const std::size_t at = std::min(file.text.find('"' + name + '"', start), file.text.size());
        const auto line = std::ranges::count(std::string_view(file.text).substr(0, at), '\n') + 1;
        std::vector<std::string> items;
        std::ranges::transform(member.isArray() ? member.items() : std::vector{member},
                               std::back_inserter(items), &JsonView::text);
        if (!member.isObject()) {
            entries.push_back({prefix + name, joined(items, ","), file.name,
                               at < file.text.size() ? static_cast<int>(line) : 0, Syntax::Json,
                               member.isArray()});
        } else if (std::ranges::count(prefix, '.') < deepestNesting) {
            addObject(member, prefix + name + ".", file, at, entries);
        }
    }
}

} // namespace

Problem tooManyValues(const std::string& file) {
    return errorAt({file},
                   phrase("The file expands past the limit of %1 values or %2 levels.",
                          grouped(mostValues), deepestNesting),
                   phrase("Look for aliases or variables that repeat one another."));
}

Result<Entries> jsonEntries(const TextFile& file) {
    if (std::ranges::count(file.text, ':') > mostValues / 4) {
        return failure(tooManyValues(file.name));
    }
    return parseJson(file).map([&file](const JsonView& json) {
        Entries entries;
        addObject(json, {}, file, 0, entries);
        std::ranges::stable_sort(entries, {}, &Entry::line);
        return entries;
    });
}

} // namespace loadline::launch
