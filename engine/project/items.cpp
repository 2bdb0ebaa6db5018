#include "engine/project/items.h"

namespace loadline {
namespace {

int sizeOfList(const Project& project, const ItemId& item) {
    return storeOf(item.kind).count(project, item);
}

} // namespace

std::vector<const Kind*> kindsIn(const Project& project) {
    std::vector<const Kind*> kinds = project.areaLists.kinds();
    kinds.insert(kinds.end(),
                 {kindOf<Allocation>(), kindOf<Caps>(), kindOf<Model>(), kindOf<Gpu>()});
    std::erase_if(kinds, [&](const Kind* kind) { return sizeOfList(project, {kind}) == 0; });
    std::ranges::sort(kinds, {},
                      [](const Kind* kind) { return std::pair(kind->order, kind->key); });
    return kinds;
}

std::vector<const Kind*> withParts(const std::vector<const Kind*>& kinds) {
    std::vector<const Kind*> all;
    for (const Kind* kind : kinds) {
        all.push_back(kind);
        for (const KindGetter part : kind->parts) {
            all.push_back(part());
        }
    }
    return all;
}

const std::vector<FieldSpec>& specsOf(const Kind* kind) {
    return storeOf(kind).specs();
}

int fieldNaming(const Kind* kind, const Kind* target) {
    const std::vector<FieldSpec>& specs = specsOf(kind);
    const auto found = std::ranges::find_if(
        specs, [target](const FieldSpec& spec) { return spec.reference.names(target); });
    return found == specs.end() ? -1 : static_cast<int>(found - specs.begin());
}

bool exists(const Project& project, const ItemId& item) {
    if (item.kind == nullptr || item.index < 0 || item.index >= sizeOfList(project, item.owner())) {
        return false;
    }
    return item.position() >= 0 && item.position() < sizeOfList(project, item);
}

bool hasPage(const Project& project, const ItemId& item) {
    return item == overviewId ? !kindsIn(project).empty() : exists(project, item);
}

std::vector<ItemId> itemsOf(const Project& project, const Kind* kind) {
    if (kind->parent == nullptr) {
        return siblingsOf(project, {kind});
    }
    std::vector<ItemId> parts;
    for (const ItemId& owner : itemsOf(project, kind->parent)) {
        std::ranges::copy(siblingsOf(project, {kind, owner.index}), std::back_inserter(parts));
    }
    return parts;
}

std::vector<ItemId> siblingsOf(const Project& project, const ItemId& item) {
    std::vector<ItemId> items(sizeOfList(project, item));
    for (int position = 0; position < countOf(items); ++position) {
        items[position] = item.movedTo(position);
    }
    return items;
}

std::vector<ItemId> childrenOf(const Project& project, const ItemId& item) {
    std::vector<ItemId> children;
    for (const KindGetter part : item.kind->parts) {
        std::ranges::copy(siblingsOf(project, {part(), item.index}), std::back_inserter(children));
    }
    return children;
}

std::vector<ItemId> allItems(const Project& project) {
    std::vector<ItemId> items;
    for (const Kind* kind : kindsIn(project)) {
        for (const ItemId& item : itemsOf(project, kind)) {
            items.push_back(item);
            std::ranges::copy(childrenOf(project, item), std::back_inserter(items));
        }
    }
    return items;
}

ItemId openingItem(const Project& project) {
    ItemId best;
    int highest = -1;
    for (const Kind* kind : kindsIn(project)) {
        const auto prominenceOf = kind->rules->prominence;
        for (const ItemId& item : itemsOf(project, kind)) {
            if (const int own = prominenceOf != nullptr ? prominenceOf(project, item) : 0;
                own > highest) {
                highest = own;
                best = item;
            }
        }
    }
    return best;
}

const std::string& nameOf(const Project& project, const ItemId& item) {
    return storeOf(item.kind).name(project, item);
}

std::string shortNameOf(const Project& project, const ItemId& item) {
    const auto shorten = item.kind->rules->shortName;
    return shorten != nullptr ? shorten(nameOf(project, item)) : nameOf(project, item);
}

std::string_view iconOf(const Project& project, const ItemId& item) {
    const auto own = item.kind->rules->icon;
    return own != nullptr ? own(project, item) : item.kind->icon;
}

std::vector<Value> valuesOf(const Project& project, const ItemId& item) {
    std::vector<Value> values(specsOf(item.kind).size());
    for (int field = 0; field < countOf(values); ++field) {
        values[field] = storeOf(item.kind).get(project, item, field);
    }
    return values;
}

Place placeOf(const ItemId& item) {
    const Place parent = item.isPart() ? placeOf(item.owner()) : Place();
    return parent.member(item.kind->key).item(item.position());
}

} // namespace loadline
