#include "engine/project/registry.h"

#include <algorithm>
#include <stdexcept>

namespace loadline {

void Registry::add(const Analysis& analysis) {
    // Two lists of one key would overwrite one another in the file.
    if (std::ranges::find(m_kinds, analysis.kind->key, &Kind::key) != m_kinds.end()) {
        throw std::logic_error("Two kinds have the key " + std::string(analysis.kind->key));
    }
    m_analyses.push_back(analysis);
    m_kinds.push_back(analysis.kind);
    std::ranges::sort(m_kinds, {},
                      [](const Kind* kind) { return std::pair(kind->order, kind->key); });
}

void Registry::add(const std::vector<Importer>& importers) {
    m_importers.insert(m_importers.end(), importers.begin(), importers.end());
}

void Registry::follow(std::string_view key, void (*act)(Changed& merged, const Project& incoming,
                                                        const MergeContext& context)) {
    Importer& importer =
        m_importers.at(std::ranges::find(m_importers, key, &Importer::key) - m_importers.begin());
    importer.merge = [act, merge = importer.merge](Project project, const Project& incoming,
                                                   const MergeContext& context) {
        Result<Changed> merged = merge(std::move(project), incoming, context);
        if (merged) {
            act(*merged, incoming, context);
        }
        return merged;
    };
}

void Registry::add(const Starter& starter) {
    m_starters.insert(std::ranges::upper_bound(m_starters, starter.order, {}, &Starter::order),
                      starter);
}

void Registry::addMenuGroup(std::vector<MenuEntry> entries) {
    const auto orderOf = [](const std::vector<MenuEntry>& group) {
        return group.front().kind->order;
    };
    const auto place = std::ranges::upper_bound(m_menuGroups, orderOf(entries), {}, orderOf);
    m_menuGroups.insert(place, std::move(entries));
}

const Analysis& Registry::analysisOf(const ItemId& item) const {
    const auto found = std::ranges::find(m_analyses, item.owner().kind, &Analysis::kind);
    return m_analyses.at(found - m_analyses.begin());
}

const Command* Registry::findCommand(std::string_view name) const {
    const auto found = std::ranges::find_if(
        m_commands, [name](const Command& command) { return command.name == name; });
    return found == m_commands.end() ? nullptr : &*found;
}

} // namespace loadline
