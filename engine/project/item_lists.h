#pragma once

#include "engine/core/kind.h"

#include <memory>

namespace loadline {

/// Holds one `std::vector` for each kind, by value, without knowing the type of any.
class ItemLists {
public:
    ItemLists();
    ItemLists(const ItemLists& other);
    ItemLists(ItemLists&& other) noexcept;
    ItemLists& operator=(const ItemLists& other);
    ItemLists& operator=(ItemLists&& other) noexcept;
    ~ItemLists();

    /// A kind that has no list yet gets an empty one. A list never moves while others are added.
    void* get(const Kind* kind);
    const void* get(const Kind* kind) const;
    /// Returns the kinds that have a list, which may be empty.
    std::vector<const Kind*> kinds() const;

    bool operator==(const ItemLists& other) const;

private:
    const void* find(const Kind* kind) const;

    std::vector<std::pair<const Kind*, std::shared_ptr<void>>> m_lists;
};

} // namespace loadline
