#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"

/// Items name one another. A name may stand for items of two kinds (a training or an RL job; loss
/// curves or a scaling law), and for a built-in GPU, model or feeder.
namespace loadline {

/// The fields of other items that name `item`, each with its present value.
std::vector<Edit> referencesTo(const Project& project, const ItemId& item);

/// Makes every field that names `item` hold `name` in its place.
void redirect(Project& project, const ItemId& item, const std::string& name);

/// Sets a field as it is, with no check and no consequence.
void assign(Project& project, const Edit& edit);

/// Renames an item, and every field that names it.
void rename(Project& project, const ItemId& item, const std::string& name);

/// The names of the items of other kinds that a field naming one of `kind` could also mean.
std::vector<std::string> rivalNames(const Project& project, ItemKind kind);

/// An item whose field would get another target if `item` of `holder` joined `project` as `name`.
/// It is one that now names something built in, and different.
std::optional<ItemId> userOfBuiltIn(const Project& project, const Project& holder,
                                    const ItemId& item, const std::string& name);

} // namespace loadline
