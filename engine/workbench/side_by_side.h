#pragma once

#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// An original or one of its what-ifs, worked out.
struct Variant {
    /// The top-level item.
    ItemId item;
    Sheet sheet;
    /// The project's totals, were this one to count.
    std::vector<Figure> totals;
};

/// Their answers, and the settings in which they differ. The original comes first.
Section sideBySideSection(const Project& project, const std::vector<Variant>& variants);

} // namespace loadline
