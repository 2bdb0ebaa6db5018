#include "engine/project/references.h"

#include "engine/project/foreign_keys.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"

#include <set>

namespace loadline {
namespace {

/// Returns the item of this kind that a field of `user` names, if it has such a field.
std::optional<ItemId> namedBy(const Project& project, const ItemId& user, const Kind* kind) {
    const int field = fieldNaming(user.kind, kind);
    if (field < 0) {
        return std::nullopt;
    }
    const FieldSpec& spec = specsOf(user.kind)[field];
    return targetOf(project, user, spec.reference,
                    editText(spec, storeOf(user.kind).get(project, user, field)));
}

/// A part's name is unique only within its owner. This returns the owner that `user` means: its
/// own, or the one that its own owner names. Without either, it means the parts of all.
std::optional<ItemId> scopeOf(const Project& project, const ItemId& user, const Kind* part) {
    const ItemId owner = user.owner();
    return owner.kind == part->parent ? owner : namedBy(project, owner, part->parent);
}

/// The parts of an item can name further owners, as a site's data centres name fleets.
std::vector<ItemId> candidatesFor(const Project& project, const ItemId& user, const Kind* kind) {
    const std::optional<ItemId> scope =
        kind->parent != nullptr ? scopeOf(project, user, kind) : std::nullopt;
    if (!scope) {
        return itemsOf(project, kind);
    }
    std::vector<ItemId> candidates = siblingsOf(project, {kind, scope->index});
    for (const KindGetter part : user.owner().kind->parts) {
        if (fieldNaming(part(), kind->parent) < 0) {
            continue;
        }
        for (const ItemId& namer : siblingsOf(project, {part(), user.index})) {
            if (const std::optional<ItemId> other = namedBy(project, namer, kind->parent)) {
                std::ranges::copy(siblingsOf(project, {kind, other->index}),
                                  std::back_inserter(candidates));
            }
        }
    }
    return candidates;
}

void addMentions(const Project& project, const Kind* kind, const Kind* target,
                 std::vector<Mention>& mentions) {
    const std::vector<FieldSpec>& specs = specsOf(kind);
    for (int field = 0; field < countOf(specs); ++field) {
        if (!specs[field].reference.names(target)) {
            continue;
        }
        for (const ItemId& item : itemsOf(project, kind)) {
            mentions.push_back({item,
                                specs[field].key,
                                specs[field].reference,
                                {editText(specs[field], storeOf(kind).get(project, item, field))},
                                [](const auto& names) { return names.front(); }});
        }
    }
    if (const auto findOwn = kind->rules->mentions) {
        for (const ItemId& item : itemsOf(project, kind)) {
            std::ranges::move(findOwn(project, item, target), std::back_inserter(mentions));
        }
    }
}

std::vector<Mention> mentionsOf(const Project& project, const Kind* target) {
    std::vector<Mention> mentions;
    for (const Kind* kind : withParts(kindsIn(project))) {
        addMentions(project, kind, target, mentions);
    }
    return mentions;
}

/// Returns whether `name`, as written in this field, stands for `item`.
bool means(const Project& project, const Mention& mention, const std::string& name,
           const ItemId& item) {
    const auto resolve = item.kind->rules->resolve;
    const std::string& own = nameOf(project, item);
    if ((resolve != nullptr ? resolve(project, name) : name) != own) {
        return false;
    }
    if (item.isPart() && !scopeOf(project, mention.item, item.kind)) {
        // A field that serves every owner stays with a label that another owner still has.
        return std::ranges::none_of(itemsOf(project, item.kind), [&](const ItemId& other) {
            return other.index != item.index && nameOf(project, other) == own;
        });
    }
    return targetOf(project, mention.item, mention.reference, own) == item;
}

} // namespace

std::optional<ItemId> targetOf(const Project& project, const ItemId& user,
                               const Reference& reference, const std::string& name) {
    for (const KindGetter kind : reference.kinds) {
        for (const ItemId& candidate : candidatesFor(project, user, kind())) {
            if (nameOf(project, candidate) == name) {
                return candidate;
            }
        }
    }
    return std::nullopt;
}

std::vector<std::string> namesFor(const Project& project, const ItemId& user,
                                  const Reference& reference) {
    std::vector<std::string> names;
    for (const Kind* kind : withParts(kindsIn(project))) {
        if (reference.names(kind)) {
            for (const ItemId& candidate : candidatesFor(project, user, kind)) {
                if (!candidate.isPart() || !holds(names, nameOf(project, candidate))) {
                    names.push_back(nameOf(project, candidate));
                }
            }
        }
    }
    return names;
}

std::vector<Use> referencesTo(const Project& project, const ItemId& item) {
    std::vector<Use> uses;
    for (const Mention& mention : mentionsOf(project, item.kind)) {
        if (std::ranges::any_of(mention.names, [&](const std::string& name) {
                return means(project, mention, name, item);
            })) {
            uses.push_back({mention.item, mention.key, mention.reference.link});
        }
    }
    return uses;
}

void redirect(Project& project, const ItemId& item, const std::string& name) {
    for (const Mention& mention : mentionsOf(project, item.kind)) {
        std::vector<std::string> names = mention.names;
        std::ranges::replace_if(
            names, [&](const std::string& old) { return means(project, mention, old, item); },
            name);
        if (names != mention.names) {
            assign(project, {mention.item, mention.key, mention.textWith(names)});
        }
    }
}

void assign(Project& project, const Edit& edit) {
    const Kind* kind = edit.item.kind;
    storeOf(kind).set(project, edit.item, indexOfField(specsOf(kind), edit.key), edit.value);
}

void rename(Project& project, const ItemId& item, const std::string& name) {
    redirect(project, item, name);
    renameInWhatIfs(project, item, name);
    copyForeignKeys(project, item, name);
    assign(project, {item, specsOf(item.kind).front().key, name});
    pruneForeignKeys(project);
}

std::vector<std::string> rivalNames(const Project& project, const Kind* kind) {
    std::vector<std::string> names;
    if (kind->family.empty()) {
        return names;
    }
    for (const Kind* other : kindsIn(project)) {
        if (other != kind && other->family == kind->family) {
            for (const ItemId& item : itemsOf(project, other)) {
                names.push_back(nameOf(project, item));
            }
        }
    }
    return names;
}

std::vector<std::string> takenNames(const Project& project, const Kind* kind) {
    std::vector<std::string> names = rivalNames(project, kind);
    for (const ItemId& item : itemsOf(project, kind)) {
        names.push_back(nameOf(project, item));
    }
    return names;
}

std::optional<ItemId> userOfBuiltIn(const Project& project, const Project& holder,
                                    const ItemId& item, const std::string& name) {
    const auto wouldShadow = item.kind->rules->wouldShadow;
    if (wouldShadow == nullptr) {
        return std::nullopt;
    }
    std::set<std::string> seen{""};
    for (const Mention& mention : mentionsOf(project, item.kind)) {
        for (const std::string& written : mention.names) {
            const bool isOwn = &project == &holder && means(project, mention, written, item);
            if (!isOwn && seen.insert(written).second &&
                wouldShadow(project, written, holder, item, name)) {
                return mention.item;
            }
        }
    }
    return std::nullopt;
}

} // namespace loadline
