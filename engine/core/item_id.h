#pragma once

#include "engine/core/field.h"
#include "engine/core/kind.h"

#include <tuple>

namespace loadline {

/// Says where an item stands in a project. A part is `child` of the item at `index`.
struct ItemId {
    const Kind* kind = nullptr;
    int index = -1;
    int child = -1;

    template <class Item>
    bool is() const {
        return kind == kindOf<Item>();
    }
    bool isPart() const { return kind != nullptr && kind->parent != nullptr; }
    /// Returns the top-level item that this is, or is a part of.
    ItemId owner() const { return {isPart() ? kind->parent : kind, index}; }
    /// Returns the index in the list that holds the item.
    int position() const { return isPart() ? child : index; }
    ItemId movedTo(int place) const {
        return isPart() ? ItemId{kind, index, place} : ItemId{kind, place};
    }

    bool operator==(const ItemId&) const = default;
    auto operator<=>(const ItemId& other) const { return rank() <=> other.rank(); }

private:
    /// The address only breaks ties between kinds of equal order, so that results are the same on
    /// every run.
    std::tuple<int, const Kind*, int, int> rank() const {
        return {kind != nullptr ? kind->order : 0, kind, index, child};
    }
};

/// Stands for the project's overview, which has a page but is no item.
inline constexpr ItemId overviewId{.index = -2};

/// A new value for one field.
struct Edit {
    ItemId item;
    std::string key;
    Value value;
};

} // namespace loadline
