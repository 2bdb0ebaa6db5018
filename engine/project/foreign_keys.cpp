#include "engine/project/foreign_keys.h"

#include "engine/project/items.h"

#include <set>

namespace loadline {

ItemPath pathOf(const Project& project, const ItemId& item) {
    ItemPath path = item.isPart() ? pathOf(project, item.owner()) : ItemPath();
    path.insert(path.end(), {std::string(item.kind->key), nameOf(project, item)});
    return path;
}

void copyForeignKeys(Project& project, const ItemId& item, const std::string& name) {
    const ItemPath own = pathOf(project, item);
    for (const auto& [path, keys] : ForeignKeys(project.foreignKeys)) {
        if (path.size() >= own.size() && std::equal(own.begin(), own.end(), path.begin())) {
            ItemPath moved = path;
            moved[own.size() - 1] = name;
            project.foreignKeys[moved] = keys;
        }
    }
}

void pruneForeignKeys(Project& project) {
    std::set<ItemPath> paths{{}};
    for (const ItemId& item :
         project.foreignKeys.empty() ? std::vector<ItemId>() : allItems(project)) {
        paths.insert(pathOf(project, item));
    }
    std::erase_if(project.foreignKeys,
                  [&paths](const auto& entry) { return !paths.contains(entry.first); });
}

} // namespace loadline
