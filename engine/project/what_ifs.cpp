#include "engine/project/what_ifs.h"

#include "engine/core/names.h"
#include "engine/project/foreign_keys.h"
#include "engine/project/items.h"
#include "engine/project/references.h"

#include <algorithm>
#include <set>

namespace loadline {
namespace {

const WhatIf* recordOf(const Project& project, const ItemId& item) {
    if (project.whatIfs.empty() || !exists(project, item)) {
        return nullptr;
    }
    const std::string_view list = item.owner().kind->key;
    const std::string name = nameOf(project, item.owner());
    const auto found = std::ranges::find_if(
        project.whatIfs, [&](const WhatIf& one) { return one.list == list && one.name == name; });
    return found == project.whatIfs.end() ? nullptr : &*found;
}

/// Returns the same part of another owner.
ItemId within(ItemId item, const ItemId& owner) {
    item.index = owner.index;
    return item;
}

} // namespace

const Schema<WhatIf>& whatIfSchema() {
    static const Schema<WhatIf> schema = [] {
        Schema<WhatIf> s;
        s.add("list", &WhatIf::list, {}).needed();
        s.add("name", &WhatIf::name, {}).needed();
        s.add("original", &WhatIf::original, {}).needed();
        return s;
    }();
    return schema;
}

bool isWhatIf(const Project& project, const ItemId& item) {
    return recordOf(project, item) != nullptr;
}

const Allocation* findAllocation(const Project& project,
                                 const std::function<bool(const Allocation&)>& test) {
    for (const ItemId& item : itemsOf(project, kindOf<Allocation>())) {
        if (test(project.allocations[item.index]) && !isWhatIf(project, item)) {
            return &project.allocations[item.index];
        }
    }
    return nullptr;
}

std::vector<ItemId> variantsOf(const Project& project, const ItemId& item) {
    const WhatIf* own = recordOf(project, item);
    const std::string original = own ? own->original : nameOf(project, item.owner());
    std::vector<ItemId> variants;
    for (const ItemId& sibling : itemsOf(project, item.owner().kind)) {
        const WhatIf* record = recordOf(project, sibling);
        if ((record ? record->original : nameOf(project, sibling)) == original) {
            variants.push_back(sibling);
        }
    }
    std::ranges::sort(variants, {}, [&project](const ItemId& variant) {
        const WhatIf* record = recordOf(project, variant);
        return record ? record - project.whatIfs.data() : -1;
    });
    return variants;
}

Result<Changed> addWhatIf(Project project, const ItemId& item) {
    const ItemId owner = item.owner();
    if (owner.kind->isMeasured) {
        return failure(errorAt({}, phrase("Measured data has no what-if."),
                               phrase("Make one of a job, a fleet or a site that uses it.")));
    }
    const std::string original = nameOf(project, variantsOf(project, owner).front());
    Changed changed = duplicateItem(std::move(project), owner, original + " what-if");
    if (!isWhatIf(changed.project, changed.focus)) {
        changed.project.whatIfs.push_back(
            {std::string(owner.kind->key), nameOf(changed.project, changed.focus), original});
    }
    changed.focus = within(item, changed.focus);
    return changed;
}

Result<Changed> adoptWhatIf(Project project, const ItemId& item) {
    if (!isWhatIf(project, item)) {
        return failure(errorAt({}, phrase("This is not a what-if."), phrase("Select one first.")));
    }
    const ItemId copy = item.owner();
    ItemId original = variantsOf(project, copy).front();
    const std::string name = nameOf(project, original);
    if (const auto keep = copy.kind->rules->beforeAdopting) {
        if (const Result<void> kept = keep(project, copy, original); !kept) {
            return failure(kept.error());
        }
    }
    redirect(project, copy, name);
    const ItemStore& store = storeOf(copy.kind);
    store.set(project, copy, 0, name);
    store.insert(project, original, project, copy);
    store.erase(project, original.movedTo(original.index + 1));
    store.erase(project, copy);
    original.index -= copy.index < original.index ? 1 : 0;
    pruneWhatIfs(project);
    pruneForeignKeys(project);
    if (const Problems problems = checkProject(project); hasErrors(problems)) {
        return failure(problems);
    }
    return Changed{std::move(project), within(item, original)};
}

void renameInWhatIfs(Project& project, const ItemId& item, const std::string& name) {
    const std::string old = nameOf(project, item);
    for (WhatIf& record : project.whatIfs) {
        if (!item.isPart() && record.list == item.kind->key) {
            record.name = record.name == old ? name : record.name;
            record.original = record.original == old ? name : record.original;
        }
    }
}

std::vector<WhatIf> pruneWhatIfs(Project& project) {
    if (project.whatIfs.empty()) {
        return {};
    }
    std::set<ItemPath> free;
    for (const Kind* kind : kindsIn(project)) {
        for (const ItemId& item : itemsOf(project, kind)) {
            free.insert(pathOf(project, item));
        }
    }
    // An item is an original or one what-if, never both.
    std::set<ItemPath> originals;
    std::vector<WhatIf> dropped;
    for (const WhatIf& record : std::exchange(project.whatIfs, {})) {
        const ItemPath copy{record.list, record.name};
        const ItemPath original{record.list, record.original};
        if (copy != original && free.contains(copy) && free.contains(original) &&
            !originals.contains(copy)) {
            free.erase(copy);
            originals.insert(original);
            project.whatIfs.push_back(record);
        } else {
            dropped.push_back(record);
        }
    }
    return dropped;
}

} // namespace loadline
