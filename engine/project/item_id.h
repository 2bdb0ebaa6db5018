#pragma once

#include "engine/core/field.h"

#include <array>

namespace loadline {

enum class ItemKind { Allocation, Caps, Gpu, Model, Measurements, Fleet, Deployment };

/// The kinds that a project holds directly, in the order in which it shows them.
inline constexpr std::array topLevelKinds{ItemKind::Fleet, ItemKind::Allocation,   ItemKind::Caps,
                                          ItemKind::Model, ItemKind::Measurements, ItemKind::Gpu};

/// Where an item stands in a project. A deployment is `child` of the fleet at `index`.
struct ItemId {
    ItemKind kind = ItemKind::Fleet;
    int index = -1;
    int child = -1;

    static ItemId deployment(int fleet, int position) {
        return {ItemKind::Deployment, fleet, position};
    }

    bool operator==(const ItemId&) const = default;
};

/// A new value for one field.
struct Edit {
    ItemId item;
    std::string key;
    Value value;
};

} // namespace loadline
