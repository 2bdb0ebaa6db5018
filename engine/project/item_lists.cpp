#include "engine/project/item_lists.h"

#include "engine/project/kind_rules.h"

#include <algorithm>

namespace loadline {

ItemLists::ItemLists() = default;
ItemLists::ItemLists(ItemLists&& other) noexcept = default;
ItemLists& ItemLists::operator=(ItemLists&& other) noexcept = default;
ItemLists::~ItemLists() = default;

ItemLists::ItemLists(const ItemLists& other) {
    for (const auto& [kind, list] : other.m_lists) {
        m_lists.emplace_back(kind, storeOf(kind).copyOf(list.get()));
    }
}

ItemLists& ItemLists::operator=(const ItemLists& other) {
    if (this != &other) {
        m_lists = ItemLists(other).m_lists;
    }
    return *this;
}

void* ItemLists::get(const Kind* kind) {
    for (const auto& [held, list] : m_lists) {
        if (held == kind) {
            return list.get();
        }
    }
    const ItemStore& store = storeOf(kind);
    return m_lists.emplace_back(kind, store.copyOf(store.emptyList())).second.get();
}

const void* ItemLists::get(const Kind* kind) const {
    const void* list = find(kind);
    return list != nullptr ? list : storeOf(kind).emptyList();
}

std::vector<const Kind*> ItemLists::kinds() const {
    std::vector<const Kind*> all;
    all.reserve(m_lists.size());
    for (const auto& [kind, list] : m_lists) {
        all.push_back(kind);
    }
    return all;
}

bool ItemLists::operator==(const ItemLists& other) const {
    const auto isAlike = [&](const Kind* kind) {
        return storeOf(kind).areEqual(get(kind), other.get(kind));
    };
    return std::ranges::all_of(kinds(), isAlike) &&
           std::ranges::all_of(other.kinds(), [&](const Kind* kind) {
               return find(kind) != nullptr || isAlike(kind);
           });
}

const void* ItemLists::find(const Kind* kind) const {
    for (const auto& [held, list] : m_lists) {
        if (held == kind) {
            return list.get();
        }
    }
    return nullptr;
}

} // namespace loadline
