#pragma once

#include "engine/project/edits.h"

/// A what-if is a copy of an item that is shown beside its original and counts against no limit.
/// The parts of a what-if, such as its served models, are what-ifs too.
namespace loadline {

const Schema<WhatIf>& whatIfSchema();

bool isWhatIf(const Project& project, const ItemId& item);

/// Returns the first allocation that is not a what-if and passes `test`, or null.
const Allocation* findAllocation(const Project& project,
                                 const std::function<bool(const Allocation&)>& test);
/// Returns the original and then all its what-ifs, given any of them or a part of one.
std::vector<ItemId> variantsOf(const Project& project, const ItemId& item);

/// Refuses measured data, a second copy of which would count twice in every fit.
Result<Changed> addWhatIf(Project project, const ItemId& item);

/// Gives the original the what-if's settings, and removes the what-if.
Result<Changed> adoptWhatIf(Project project, const ItemId& item);

/// Call before `item` takes its new name.
void renameInWhatIfs(Project& project, const ItemId& item, const std::string& name);

/// Drops the records that tie no two items, and returns them. A what-if whose original is gone
/// thus becomes an ordinary item.
std::vector<WhatIf> pruneWhatIfs(Project& project);

} // namespace loadline
