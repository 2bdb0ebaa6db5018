#pragma once

#include "engine/project/item_id.h"
#include "engine/project/project.h"

namespace loadline {

/// The fields of other items that name `item`, each with its present value.
std::vector<Edit> referencesTo(const Project& project, const ItemId& item);

/// Sets a field as it is, with no check and no consequence.
void assign(Project& project, const Edit& edit);

/// Renames an item, and every field that names it.
void rename(Project& project, const ItemId& item, const std::string& name);

} // namespace loadline
