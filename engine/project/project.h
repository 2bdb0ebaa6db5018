#pragma once

#include "engine/core/item_id.h"
#include "engine/project/allocation.h"
#include "engine/project/item_lists.h"

#include <map>

namespace loadline {

/// The key of a list and the name of an item, followed for a part by the part's own key and name.
/// The project's own path is empty.
using ItemPath = std::vector<std::string>;
/// Holds, for each item, the JSON of each key that this version does not know, by the steps to it.
using ForeignKeys = std::map<ItemPath, std::map<std::vector<std::string>, std::string>>;

/// Marks the item `name` of the list with the key `list` as a what-if of `original`.
struct WhatIf {
    std::string list;
    std::string name;
    std::string original;

    bool operator==(const WhatIf&) const = default;
};

/// Everything that a `.loadline` file holds. Items refer to one another by name. A project holds
/// its own copy of each model that it uses, so that the file stands alone.
struct Project {
    // Every area builds on these four kinds.
    std::vector<Allocation> allocations;
    std::vector<Caps> caps;
    std::vector<Model> models;
    /// The user's own GPUs go before the catalogue's.
    std::vector<Gpu> gpus;

    ItemLists areaLists;
    std::vector<WhatIf> whatIfs;
    ForeignKeys foreignKeys;

    /// Returns the top-level items of one kind, as in `project.list<Fleet>()`.
    template <class Item>
    std::vector<Item>& list() {
        return *static_cast<std::vector<Item>*>(listOf(kindOf<Item>()));
    }
    template <class Item>
    const std::vector<Item>& list() const {
        return *static_cast<const std::vector<Item>*>(listOf(kindOf<Item>()));
    }

    bool operator==(const Project& other) const;

private:
    void* listOf(const Kind* kind);
    const void* listOf(const Kind* kind) const;
};

/// Returns a project that holds only this item.
template <class Item>
Project projectWith(Item item) {
    Project project;
    project.list<Item>().push_back(std::move(item));
    return project;
}

/// Finds repeated names, names that lead nowhere, and settings that cannot run. Places are paths in
/// the project file. Analyses take only projects without such errors.
Problems checkProject(const Project& project);

/// Says that the field `key` holds a `name` that is not among `names`.
Problem missingItem(const std::string& key, const std::string& name,
                    const std::vector<std::string>& names);

} // namespace loadline
