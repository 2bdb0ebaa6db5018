#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"

/// Keeps the keys that this version does not know with their items.
namespace loadline {

/// Returns the lists and names that lead to an item.
ItemPath pathOf(const Project& project, const ItemId& item);

/// Gives the keys of an item and its parts to the item of that kind called `name` too.
void copyForeignKeys(Project& project, const ItemId& item, const std::string& name);

/// Drops the foreign keys of items that no longer exist.
void pruneForeignKeys(Project& project);

} // namespace loadline
