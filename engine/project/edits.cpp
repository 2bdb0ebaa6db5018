#include "engine/project/edits.h"

#include "engine/project/foreign_keys.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/resources.h"
#include "engine/project/what_ifs.h"

namespace loadline {
namespace {

/// Refuses a name that would give a field of another item a new target.
Result<void> renameItem(Project& project, const ItemId& item, const std::string& name) {
    const std::string& key = specsOf(item.kind).front().key;
    if (holds(rivalNames(project, item.kind), name)) {
        return failure(fieldError(key, phrase("The name “%1” is already taken.", name),
                                  phrase("Choose another.")));
    }
    if (const std::optional<ItemId> user = userOfBuiltIn(project, project, item, name)) {
        return failure(fieldError(key,
                                  phrase("“%1” uses the built-in “%2”, which this would replace.",
                                         nameOf(project, *user), name),
                                  phrase("Choose another.")));
    }
    rename(project, item, name);
    return {};
}

Result<void> applyEdit(Project& project, Edit edit) {
    const std::vector<FieldState> fields =
        exists(project, edit.item) ? fieldsOf(project, edit.item) : std::vector<FieldState>();
    const auto field = std::ranges::find_if(
        fields, [&](const FieldState& state) { return state.spec.key == edit.key; });
    if (field == fields.end()) {
        return failure(fieldError(edit.key, phrase("There is no such field any more."),
                                  phrase("Select the item again.")));
    }
    const Result<Value> value = checkedValue(field->spec, edit.value, Units::Shown);
    if (!value) {
        return failure(value.error());
    }
    edit.value = *value;
    if (edit.value == field->value) {
        return {};
    }
    if (field == fields.begin()) {
        return renameItem(project, edit.item, std::get<std::string>(edit.value));
    }
    if (const auto editOwn = edit.item.kind->rules->edit) {
        return editOwn(project, edit);
    }
    if (indexOfField(specsOf(edit.item.kind), edit.key) < 0) {
        moveToGpuType(project, edit.item, std::get<std::string>(edit.value), Allocation().count);
    } else {
        assign(project, edit);
    }
    return {};
}

} // namespace

Result<Project> applyEdits(Project project, const std::vector<Edit>& edits) {
    for (const Edit& edit : edits) {
        if (const Result<void> applied = applyEdit(project, edit); !applied) {
            return failure(applied.error());
        }
        if (const Problems problems = checkProject(project); hasErrors(problems)) {
            return failure(problems);
        }
    }
    pruneForeignKeys(project);
    return project;
}

Result<Changed> addItem(Project project, const Kind* kind, const ItemId& near,
                        const std::string& name) {
    if (kind->rules->add == nullptr) {
        return failure(
            errorAt({}, phrase("Measurements come from a file."), phrase("Import one.")));
    }
    const Project before = project;
    return kind->rules->add(project, near, name).map([&](const ItemId& added) {
        giveWayToRivals(project, added);
        if (!project.caps.empty()) {
            putUnderCaps(project, project.caps.front().name, before);
        }
        return Changed{std::move(project), added};
    });
}

Changed duplicateItem(Project project, const ItemId& item, const std::string& name) {
    std::vector<std::string> taken = rivalNames(project, item.kind);
    for (const ItemId& sibling : siblingsOf(project, item)) {
        taken.push_back(nameOf(project, sibling));
    }
    const std::string own =
        unusedName(name.empty() ? nameOf(project, item) + " copy" : name, taken);
    const ItemId copy = item.movedTo(item.position() + 1);
    storeOf(item.kind).insert(project, copy, project, item);
    storeOf(item.kind).set(project, copy, 0, own);
    if (const auto clear = item.kind->rules->afterCopying) {
        clear(project, copy);
    }
    copyForeignKeys(project, item, own);
    if (!item.isPart() && isWhatIf(project, item)) {
        project.whatIfs.push_back(
            {std::string(item.kind->key), own, nameOf(project, variantsOf(project, item).front())});
    }
    return {std::move(project), copy};
}

Result<Changed> removeItem(Project project, const ItemId& item) {
    for (const Use& use : referencesTo(project, item)) {
        if (use.link == Link::Optional) {
            assign(project, {use.item, use.key, std::string()});
        } else if (use.link != Link::Label) {
            return failure(errorAt(
                {},
                phrase("“%1” is used by “%2”.", nameOf(project, item), nameOf(project, use.item)),
                phrase("Change or remove that first.")));
        }
    }
    storeOf(item.kind).erase(project, item);
    pruneForeignKeys(project);
    pruneWhatIfs(project);
    std::vector<ItemId> candidates{item, item.movedTo(item.position() - 1), item.owner()};
    std::ranges::copy(allItems(project), std::back_inserter(candidates));
    const auto next = std::ranges::find_if(
        candidates, [&](const ItemId& candidate) { return exists(project, candidate); });
    const ItemId focus = next == candidates.end() ? ItemId() : *next;
    return Changed{std::move(project), focus};
}

void giveWayToRivals(Project& project, const ItemId& added) {
    if (const std::string name = nameOf(project, added);
        holds(rivalNames(project, added.kind), name)) {
        storeOf(added.kind)
            .set(project, added, 0, unusedName(name, takenNames(project, added.kind)));
    }
}

void putUnderCaps(Project& project, const std::string& caps, const Project& before) {
    for (const Kind* kind : kindsIn(project)) {
        const ItemStore& store = storeOf(kind);
        const int field = fieldNaming(kind, kindOf<Caps>());
        for (ItemId item{kind, store.count(before, {kind})}; field >= 0 && exists(project, item);
             ++item.index) {
            if (store.get(project, item, field) == Value(std::string())) {
                store.set(project, item, field, caps);
            }
        }
    }
}

} // namespace loadline
