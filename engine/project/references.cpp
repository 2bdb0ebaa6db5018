#include "engine/project/references.h"

#include "engine/core/names.h"
#include "engine/project/foreign_keys.h"
#include "engine/project/item_lists.h"
#include "engine/project/items.h"
#include "engine/project/what_ifs.h"

namespace loadline {

namespace {

/// Labels are unique only within a fleet. A trace serves every fleet, so it stays with a label that
/// another one still has.
bool meansThisDeployment(const Project& project, const ItemId& other, const ItemId& deployment) {
    const Fleet& own = project.fleets[deployment.index];
    if (other.owner().kind == ItemKind::Site) {
        return project.sites[other.index].fleet == own.name;
    }
    return std::ranges::none_of(project.fleets, [&](const Fleet& fleet) {
        return &fleet != &own && findNamed(fleet.deployments, nameOf(project, deployment));
    });
}

} // namespace

std::vector<Edit> referencesTo(const Project& project, const ItemId& item) {
    std::vector<Edit> references;
    const Reference reference = infoOf(item.kind).reference;
    if (reference == Reference::None) {
        return references;
    }
    const Value name = nameOf(project, item);
    for (const ItemId& other : allItems(project)) {
        const std::vector<FieldSpec>& specs = specsOf(other.kind);
        // A run is known only to its own set.
        if (std::ranges::find(specs, reference, &FieldSpec::reference) == specs.end() ||
            (item.kind == ItemKind::LossRun && other != item.owner())) {
            continue;
        }
        const std::vector<Value> values = valuesOf(project, other);
        for (std::size_t i = 0; i < specs.size(); ++i) {
            if (specs[i].reference == reference && values[i] == name &&
                (reference != Reference::Deployment || meansThisDeployment(project, other, item))) {
                references.push_back({other, specs[i].key, name});
            }
        }
    }
    return references;
}

void assign(Project& project, const Edit& edit) {
    visitList(project, edit.item, [&](auto& list, const auto& schema) {
        schema.set(list.at(positionOf(edit.item)), indexOfField(schema.specs(), edit.key),
                   edit.value);
    });
}

void rename(Project& project, const ItemId& item, const std::string& name) {
    for (const Edit& reference : referencesTo(project, item)) {
        assign(project, {reference.item, reference.key, name});
    }
    renameInWhatIfs(project, item, name);
    copyForeignKeys(project, item, name);
    assign(project, {item, specsOf(item.kind).front().key, name});
    pruneForeignKeys(project);
}

} // namespace loadline
