#pragma once

#include "engine/project/project.h"

/// Items name one another. Each such field says which kinds it names, and a name may also stand for
/// a built-in GPU, model or feeder.
namespace loadline {

/// Returns the item that has exactly this `name` among those that a field of `user` can name.
std::optional<ItemId> targetOf(const Project& project, const ItemId& user,
                               const Reference& reference, const std::string& name);

/// Returns the names of the project's items that a field of `user` can name.
std::vector<std::string> namesFor(const Project& project, const ItemId& user,
                                  const Reference& reference);

/// A field that names an item.
struct Use {
    ItemId item;
    std::string key;
    Link link = Link::Needed;
};

/// Returns the fields of other items that name `item`.
std::vector<Use> referencesTo(const Project& project, const ItemId& item);

/// Makes every field that names `item` hold `name` in its place.
void redirect(Project& project, const ItemId& item, const std::string& name);

/// Sets a field as it is, with no check and no consequence.
void assign(Project& project, const Edit& edit);

/// Renames an item, and every field that names it.
void rename(Project& project, const ItemId& item, const std::string& name);

/// Returns the names of the items of the other kinds in the family of `kind`.
std::vector<std::string> rivalNames(const Project& project, const Kind* kind);
/// Returns `rivalNames` and the names of the items of `kind` itself.
std::vector<std::string> takenNames(const Project& project, const Kind* kind);

/// Finds an item whose field would get another target if `item` of `holder` joined `project` as
/// `name`. Such a field now names something built in, and different.
std::optional<ItemId> userOfBuiltIn(const Project& project, const Project& holder,
                                    const ItemId& item, const std::string& name);

} // namespace loadline
