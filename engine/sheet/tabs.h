#pragma once

#include "engine/sheet/sheet.h"
#include "engine/sheet/view.h"

namespace loadline {

/// A section that is worked out only while it is in view.
struct Tab {
    std::string key;
    Text title;
    std::function<Section()> build;
};

/// Gives each tab only its key and title, for a page that is still being worked out.
std::vector<Section> deferredSections(const std::vector<Tab>& tabs);

/// Builds the tabs that are in view, and gives the others only their keys and titles. A sheet
/// with tabs must have assumptions.
std::vector<Section> sectionsInView(const std::vector<Tab>& tabs, const View& view);

} // namespace loadline
