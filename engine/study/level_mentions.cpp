#include "engine/study/level_mentions.h"

#include "engine/project/items.h"
#include "engine/study/cells.h"
#include "engine/study/level_text.h"

namespace loadline::study {
namespace {

/// Returns the field `key` of the study's job if it names a `target`, and otherwise null.
const FieldSpec* variedField(const Project& project, const ItemId& part, const std::string& key,
                             const Kind* target) {
    const std::optional<ItemId> job = jobOf(project, project.list<Study>()[part.index]);
    const int index = job ? indexOfField(specsOf(job->kind), key) : -1;
    return index >= 0 && specsOf(job->kind)[index].reference.names(target)
               ? &specsOf(job->kind)[index]
               : nullptr;
}

} // namespace

std::vector<Mention> mentionsInFactor(const Project& project, const ItemId& item,
                                      const Kind* target) {
    const Factor& factor = project.list<Study>()[item.index].factors[item.child];
    const FieldSpec* spec = variedField(project, item, factor.setting, target);
    if (spec == nullptr) {
        return {};
    }
    // The last semicolon keeps a lone name with spaces in one piece.
    Mention mention{item, "levels", spec->reference, {}, [](const auto& names) {
                        return joined(names, "; ") + ";";
                    }};
    if (const auto levels = levelsIn(factor.levels, *spec)) {
        for (const auto& [label, value] : *levels) {
            mention.names.push_back(label);
        }
    }
    return {mention};
}

std::vector<Mention> mentionsInLevel(const Project& project, const ItemId& item,
                                     const Kind* target) {
    const std::vector<Entry> settings =
        settingsIn(project.list<Study>()[item.index].levels[item.child].settings)
            .value_or(std::vector<Entry>());
    std::vector<Mention> mentions;
    for (const Entry& named : settings) {
        const auto textWith = [settings, key = named.key](const std::vector<std::string>& names) {
            std::vector<std::string> parts;
            parts.reserve(settings.size());
            for (const Entry& entry : settings) {
                parts.push_back(entry.key + "=" + (entry.key == key ? names.front() : entry.value));
            }
            return joined(parts, "; ");
        };
        if (const FieldSpec* spec = variedField(project, item, named.key, target)) {
            mentions.push_back({item, "settings", spec->reference, {named.value}, textWith});
        }
    }
    return mentions;
}

} // namespace loadline::study
