#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/what_ifs.h"

namespace loadline {
namespace {

/// Adds `kind` after every kind that it or its parts name.
void addAfterTargets(const Kind* kind, std::vector<const Kind*>& seen,
                     std::vector<const Kind*>& sorted) {
    if (kind->parent != nullptr || holds(seen, kind)) {
        return;
    }
    seen.push_back(kind);
    for (const Kind* holder : withParts({kind})) {
        for (const FieldSpec& spec : specsOf(holder)) {
            for (const KindGetter target : spec.reference.kinds) {
                addAfterTargets(target(), seen, sorted);
            }
        }
    }
    sorted.push_back(kind);
}

/// Items that are named go first, so that their renames reach the incoming items in time.
std::vector<const Kind*> mergeOrder(const Project& incoming) {
    std::vector<const Kind*> seen;
    std::vector<const Kind*> sorted;
    for (const Kind* kind : kindsIn(incoming)) {
        addAfterTargets(kind, seen, sorted);
    }
    return sorted;
}

/// Renames an item of `holder` to a name that neither project has.
void standAside(Project& holder, const ItemId& item, const Project& other) {
    std::vector<std::string> taken = takenNames(holder, item.kind);
    std::ranges::copy(takenNames(other, item.kind), std::back_inserter(taken));
    rename(holder, item, unusedName(nameOf(holder, item), taken));
}

/// Copies one item of `incoming` over, or finds its twin.
ItemId mergeItem(Project& project, Project& incoming, const ItemId& item,
                 const std::vector<std::string>& rivals) {
    const ItemStore& store = storeOf(item.kind);
    if (const int twin = store.findTwin(project, incoming, item); twin >= 0) {
        return item.movedTo(twin);
    }
    const std::string name = nameOf(incoming, item);
    const auto hasName = [&](const ItemId& held) { return nameOf(project, held) == name; };
    if (holds(rivals, name) || std::ranges::any_of(itemsOf(project, item.kind), hasName)) {
        standAside(incoming, item, project);
    }
    const ItemId place = item.movedTo(store.count(project, item));
    store.insert(project, place, incoming, item);
    return place;
}

} // namespace

void spareBuiltIns(Project& holder, const Project& other) {
    for (const Kind* kind : kindsIn(holder)) {
        for (const ItemId& item : itemsOf(holder, kind)) {
            if (userOfBuiltIn(other, holder, item, nameOf(holder, item))) {
                standAside(holder, item, other);
            }
        }
    }
}

Changed mergeInto(Project project, Project incoming) {
    spareBuiltIns(incoming, project);
    const std::vector<const Kind*> kinds = mergeOrder(incoming);
    // The rivals' names are taken first, so that rivals within the incoming file stay as they are.
    std::map<const Kind*, std::vector<std::string>> rivals;
    for (const Kind* kind : kinds) {
        rivals[kind] = rivalNames(project, kind);
    }
    const ItemId opening = openingItem(incoming);
    ItemId focus;
    for (const Kind* kind : kinds) {
        for (const ItemId& item : itemsOf(incoming, kind)) {
            const ItemId merged = mergeItem(project, incoming, item, rivals[kind]);
            focus = item == opening ? merged : focus;
        }
    }
    project.foreignKeys.merge(incoming.foreignKeys);
    std::ranges::copy(incoming.whatIfs, std::back_inserter(project.whatIfs));
    pruneWhatIfs(project);
    return {std::move(project), focus};
}

} // namespace loadline
