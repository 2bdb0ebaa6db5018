#pragma once

#include "engine/sheet/sheet.h"

#include <set>

namespace loadline {
struct Project;
}

/// What a report prints, and in which order.
namespace loadline::report {

/// Moves the sheets of items that only serve another, as a fleet serves a site or a job a campaign,
/// behind the rest. Returns those items, of which a report prints no sections unless asked.
std::set<ItemId> putSupportLast(std::vector<Sheet>& sheets, const Project& project);

/// What one sheet concludes.
struct Conclusion {
    const Sheet* sheet = nullptr;
    /// The verdict, then the worst finding if that is worse and not told of another sheet.
    std::vector<Finding> findings;
};

/// One for each sheet that decides something, as a list of recipes does not: errors, then warnings,
/// then the rest, with the overview last.
std::vector<Conclusion> conclusionsOf(const std::vector<Sheet>& sheets);

/// A plot without points, or whose lines and bars all lie on an axis, shows nothing.
bool hasData(const Chart& chart);

/// Notes beside nothing but a button only say what the button would do, and are not printed.
bool isPrinted(const Section& section);

} // namespace loadline::report
