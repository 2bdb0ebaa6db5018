#pragma once

#include "engine/core/names.h"
#include "engine/project/kind_rules.h"

namespace loadline {

/// Returns the top-level kinds of which the project has an item, in their order.
std::vector<const Kind*> kindsIn(const Project& project);
/// Returns each of these kinds, followed by the kinds of its parts.
std::vector<const Kind*> withParts(const std::vector<const Kind*>& kinds);

/// Returns the fields that the file holds. The first is the item's name.
const std::vector<FieldSpec>& specsOf(const Kind* kind);

/// Returns the index of the first field of `kind` that names a `target`, or -1.
int fieldNaming(const Kind* kind, const Kind* target);

bool exists(const Project& project, const ItemId& item);
/// Every item has a page, and so has the overview of a project that is not empty.
bool hasPage(const Project& project, const ItemId& item);
/// Returns the items of a kind. For a kind of part, those of all owners.
std::vector<ItemId> itemsOf(const Project& project, const Kind* kind);
/// Returns the items in the list that holds `item`, whose own position does not matter.
std::vector<ItemId> siblingsOf(const Project& project, const ItemId& item);
std::vector<ItemId> childrenOf(const Project& project, const ItemId& item);
/// Returns every item, each followed by its parts.
std::vector<ItemId> allItems(const Project& project);

/// Returns the first of the project's most prominent items.
ItemId openingItem(const Project& project);
const std::string& nameOf(const Project& project, const ItemId& item);
std::string shortNameOf(const Project& project, const ItemId& item);
std::string_view iconOf(const Project& project, const ItemId& item);
std::vector<Value> valuesOf(const Project& project, const ItemId& item);
/// Returns the item's path in the project file.
Place placeOf(const ItemId& item);

/// Returns what an editor shows. An item with an allocation also shows that one's GPU type, as the
/// field `gpu`.
std::vector<FieldState> fieldsOf(const Project& project, const ItemId& item);
/// The field must be among `fields`.
FieldState& fieldNamed(std::vector<FieldState>& fields, std::string_view key);
/// Sets the choices of a field that is picked from a list.
void offerNames(FieldState& field, const std::vector<std::string>& names);

/// Adds a top-level item under its name or, if that is taken, the next one free.
template <class Item>
ItemId addNamed(Project& project, Item item) {
    return {kindOf<Item>(), appendNamed(project.list<Item>(), std::move(item))};
}

/// Returns the index of the item of this kind that `near` is or belongs to, or else 0.
template <class Item>
int indexNear(const Project& project, const ItemId& near) {
    return exists(project, near) && near.owner().is<Item>() ? near.index : 0;
}

} // namespace loadline
