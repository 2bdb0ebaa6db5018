#include "engine/sheet/tabs.h"

#include <algorithm>

namespace loadline {

std::vector<Section> deferredSections(const std::vector<Tab>& tabs) {
    std::vector<Section> sections;
    sections.reserve(tabs.size());
    for (const Tab& tab : tabs) {
        sections.push_back({.key = tab.key, .title = tab.title, .isDeferred = true});
    }
    return sections;
}

std::vector<Section> sectionsInView(const std::vector<Tab>& tabs, const View& view) {
    const auto named = std::ranges::find(tabs, view.section.value_or(""), &Tab::key);
    // The page lists the assumptions as a tab of its own, which needs none of these.
    const auto open = named == tabs.end() && view.section != assumptionsKey ? tabs.begin() : named;
    std::vector<Section> sections;
    for (auto tab = tabs.begin(); tab != tabs.end(); ++tab) {
        Section& section = sections.emplace_back(
            !view.section || tab == open ? tab->build() : Section{.isDeferred = true});
        section.key = tab->key;
        section.title = tab->title;
    }
    return sections;
}

} // namespace loadline
