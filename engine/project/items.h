#pragma once

#include "engine/core/item_id.h"
#include "engine/project/project.h"

namespace loadline {

struct KindInfo {
    /// The key of its list in the project file.
    std::string_view key;
    Text singular;
    Text plural;
    /// How other items name one of this kind.
    Reference reference = Reference::None;
};

KindInfo infoOf(ItemKind kind);

/// The fields that the file holds. The first is the item's name.
const std::vector<FieldSpec>& specsOf(ItemKind kind);

bool exists(const Project& project, const ItemId& item);
/// Any item that exists, and the overview of a project that has one.
bool hasPage(const Project& project, const ItemId& item);
std::vector<ItemId> itemsOf(const Project& project, ItemKind kind);
std::vector<ItemId> childrenOf(const Project& project, const ItemId& item);
/// Every item, each followed by its parts.
std::vector<ItemId> allItems(const Project& project);

/// What a project opens at: its first item, unless a site, a study or loss curves tell more.
ItemId openingItem(const Project& project);
std::string nameOf(const Project& project, const ItemId& item);
std::vector<Value> valuesOf(const Project& project, const ItemId& item);
/// Its path in the project file.
Place placeOf(const ItemId& item);

struct FieldState {
    /// With its choices filled in, where it names another item.
    FieldSpec spec;
    Value value;
};

/// What an editor shows. An item with an allocation also shows that one's GPU type, as the field
/// `gpu`.
std::vector<FieldState> fieldsOf(const Project& project, const ItemId& item);

} // namespace loadline
