#include "engine/project/edits.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/fleet/deployment_edits.h"
#include "engine/project/foreign_keys.h"
#include "engine/project/holdings.h"
#include "engine/project/item_lists.h"
#include "engine/project/items.h"
#include "engine/project/references.h"
#include "engine/project/what_ifs.h"
#include "engine/rl/rl_edits.h"
#include "engine/site/site_edits.h"
#include "engine/study/study_edits.h"
#include "engine/training/job_edits.h"
#include "engine/training/job_names.h"

#include <span>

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

std::vector<std::string> takenNames(const Project& project, ItemKind kind) {
    std::vector<std::string> names = rivalNames(project, kind);
    for (const ItemId& item : itemsOf(project, kind)) {
        names.push_back(nameOf(project, item));
    }
    return names;
}

/// Edits a job. A name that told its model goes on telling it.
template <class AnyJob>
void editNamedJob(Project& project, std::vector<AnyJob>& jobs, const Edit& edit) {
    AnyJob& job = jobs[edit.item.index];
    const std::string before = Model{.name = job.model}.shortName();
    editJob(project, job, edit);
    if (const std::string name =
            nameWithModel(job.name, before, Model{.name = job.model}.shortName());
        name != job.name) {
        rename(project, edit.item, unusedName(name, takenNames(project, edit.item.kind)));
    }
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
    if (edit.item.kind == ItemKind::Deployment) {
        return editDeployment(project, edit);
    }
    if (edit.item.kind == ItemKind::TrainingJob) {
        editNamedJob(project, project.trainingJobs, edit);
        if (edit.key == "framework") {
            training::dropForeignOptions(project.trainingJobs[edit.item.index].method);
        }
    } else if (edit.item.kind == ItemKind::RlJob) {
        editNamedJob(project, project.rlJobs, edit);
    } else if (edit.item.kind == ItemKind::Study) {
        study::editStudy(project, edit);
    } else {
        assign(project, edit);
    }
    return {};
}

template <class Item>
ItemId addTo(std::vector<Item>& list, ItemKind kind, Item item) {
    return {kind, appendNamed(list, std::move(item))};
}

/// Those that have caps keep them.
template <class Item>
void putUnderCaps(const Project& project, std::span<Item> items, int caps) {
    for (Item& item : items) {
        if (item.caps.empty() && caps < countOf(project.caps)) {
            item.caps = project.caps[caps].name;
        }
    }
}

ItemId addCaps(Project& project) {
    const ItemId id = addTo(project.caps, ItemKind::Caps, {.name = "Caps"});
    putUnderCaps(project, std::span(project.fleets), id.index);
    putUnderCaps(project, std::span(project.trainingJobs), id.index);
    putUnderCaps(project, std::span(project.rlJobs), id.index);
    return id;
}

ItemId addOwnGpu(Project& project) {
    Gpu gpu = findGpu("A100 80GB").value();
    gpu.name = "My GPU";
    return addTo(project.gpus, ItemKind::Gpu, gpu);
}

int addFleet(Project& project) {
    return addTo(project.fleets, ItemKind::Fleet,
                 {.name = "Fleet", .caps = project.caps.empty() ? "" : project.caps.front().name})
        .index;
}

Result<ItemId> addNew(Project& project, ItemKind kind, const ItemId& near,
                      const std::string& name) {
    const std::string model = name.empty() ? "meta-llama/Llama-3.1-8B-Instruct" : name;
    switch (kind) {
    case ItemKind::Allocation:
        return addTo(project.allocations, kind, {.name = "Allocation"});
    case ItemKind::Caps:
        return addCaps(project);
    case ItemKind::Gpu:
        return addOwnGpu(project);
    case ItemKind::Model:
        return findModel(model).map(
            [&](const Model& found) { return addTo(project.models, kind, found); });
    case ItemKind::Fleet:
        return addDeployment(project, addFleet(project), model);
    case ItemKind::Deployment: {
        const bool inFleet = exists(project, near) && near.owner().kind == ItemKind::Fleet;
        if (project.fleets.empty()) {
            addFleet(project);
        }
        return addDeployment(project, inFleet ? near.index : 0, model);
    }
    case ItemKind::Site:
    case ItemKind::Ramp:
    case ItemKind::TapChange:
    case ItemKind::Neighbour:
    case ItemKind::OperatingTable:
        if (project.fleets.empty()) {
            addDeployment(project, addFleet(project), model).value();
        }
        return kind == ItemKind::Site ? addSite(project, near) : addSitePart(project, kind, near);
    case ItemKind::Feeder:
        return addTo(project.feeders, kind, builtInFeeder());
    case ItemKind::TrainingJob:
        return training::addJob(project, model);
    case ItemKind::RunSet:
    case ItemKind::MeasuredRun:
        return training::addRun(
            project,
            kind == ItemKind::RunSet && near.kind != ItemKind::TrainingJob ? ItemId() : near);
    case ItemKind::RecipeList:
        return project.recipeLists.empty() ? addTo(project.recipeLists, kind, {"Qwen3 recipes"})
                                           : ItemId{kind, 0};
    case ItemKind::RlJob:
        return rl::addJob(project, name);
    case ItemKind::RlRunSet:
    case ItemKind::RlRun:
        return exists(project, near) && near.owner().kind == ItemKind::Study
                   ? study::adoptResults(project, near.index)
                   : rl::addRun(project, near);
    case ItemKind::Study:
        return study::addStudy(project, near);
    case ItemKind::Factor:
    case ItemKind::Level:
        return study::addPart(project, kind, near);
    case ItemKind::LossSet:
        return addTo(project.lossSets, kind, {"Loss curves"});
    case ItemKind::ScalingLaw:
        return addTo(project.scalingLaws, kind, {"Scaling law"});
    case ItemKind::Pilot:
        return addTo(project.pilots, kind, {"MoE pilot"});
    case ItemKind::LossRun:
    case ItemKind::ProfileIndex:
    case ItemKind::Measurements:
    case ItemKind::Trace:
        break;
    }
    return failure(errorAt({}, phrase("Measurements come from a file."), phrase("Import one.")));
}

/// Renames an item of `holder` to a name that neither project has.
void standAside(Project& holder, const ItemId& item, const Project& other) {
    std::vector<std::string> taken = takenNames(holder, item.kind);
    std::ranges::copy(takenNames(other, item.kind), std::back_inserter(taken));
    rename(holder, item, unusedName(nameOf(holder, item), taken));
}

/// Moves one item of `incoming` over, or finds its twin.
ItemId mergeItem(Project& project, Project& incoming, const ItemId& item,
                 const std::vector<std::string>& rivals) {
    return visitList(project, item, [&](auto& list, const auto&) {
        using List = std::remove_reference_t<decltype(list)>;
        List& source = *visitList(incoming, item, [](auto& other, const auto&) -> List* {
            if constexpr (std::is_same_v<decltype(other), List&>) {
                return &other;
            }
            return nullptr;
        });
        const auto twin = std::ranges::find(list, source[item.index]);
        if (twin != list.end()) {
            return ItemId{item.kind, static_cast<int>(twin - list.begin())};
        }
        if (const std::string& name = source[item.index].name;
            findNamed(list, name) || holds(rivals, name)) {
            standAside(incoming, item, project);
        }
        return addTo(list, item.kind, source[item.index]);
    });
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

Result<Changed> addItem(Project project, ItemKind kind, const ItemId& near,
                        const std::string& name) {
    const int trainingJobs = countOf(project.trainingJobs);
    const int rlJobs = countOf(project.rlJobs);
    return addNew(project, kind, near, name).map([&](const ItemId& added) {
        giveWayToRivals(project, added);
        putUnderCaps(project, std::span(project.trainingJobs).subspan(trainingJobs), 0);
        putUnderCaps(project, std::span(project.rlJobs).subspan(rlJobs), 0);
        return Changed{std::move(project), added};
    });
}

Changed duplicateItem(Project project, const ItemId& item, const std::string& name) {
    const int position = positionOf(item);
    visitList(project, item, [&](auto& list, const auto&) {
        auto copy = list.at(position);
        copy.name = unusedName(name.empty() ? copy.name + " copy" : name, namesOf(list));
        if constexpr (std::is_same_v<decltype(copy), Study>) {
            copy = study::freshCopy(copy);
        }
        list.insert(list.begin() + position + 1, std::move(copy));
    });
    giveWayToRivals(project, movedTo(item, position + 1));
    copyForeignKeys(project, item, nameOf(project, movedTo(item, position + 1)));
    if (!parentOf(item.kind) && isWhatIf(project, item)) {
        project.whatIfs.push_back({std::string(infoOf(item.kind).key),
                                   nameOf(project, movedTo(item, position + 1)),
                                   nameOf(project, variantsOf(project, item).front())});
    }
    return {std::move(project), movedTo(item, position + 1)};
}

Result<Changed> removeItem(Project project, const ItemId& item) {
    for (const Edit& reference : referencesTo(project, item)) {
        // A ramp or a table without its model has no effect, and says so.
        if (item.kind == ItemKind::Deployment) {
            break;
        }
        if (item.kind != ItemKind::Caps && reference.item.kind != ItemKind::LossSet) {
            return failure(errorAt({},
                                   phrase("“%1” is used by “%2”.", nameOf(project, item),
                                          nameOf(project, reference.item)),
                                   phrase("Change or remove that first.")));
        }
        assign(project, {reference.item, reference.key, std::string()});
    }
    visitList(project, item,
              [&](auto& list, const auto&) { list.erase(list.begin() + positionOf(item)); });
    pruneForeignKeys(project);
    pruneWhatIfs(project);
    std::vector<ItemId> candidates{item, movedTo(item, positionOf(item) - 1), item.owner()};
    std::ranges::copy(allItems(project), std::back_inserter(candidates));
    const auto next = std::ranges::find_if(
        candidates, [&](const ItemId& candidate) { return exists(project, candidate); });
    return Changed{std::move(project), next == candidates.end() ? ItemId() : *next};
}

void giveWayToRivals(Project& project, const ItemId& added) {
    if (const std::string name = parentOf(added.kind) ? "" : nameOf(project, added);
        holds(rivalNames(project, added.kind), name)) {
        assign(project, {added, "name", unusedName(name, takenNames(project, added.kind))});
    }
}

void spareBuiltIns(Project& holder, const Project& other) {
    for (const ItemKind kind : {ItemKind::Gpu, ItemKind::Model, ItemKind::Feeder}) {
        for (const ItemId& item : itemsOf(holder, kind)) {
            if (userOfBuiltIn(other, holder, item, nameOf(holder, item))) {
                standAside(holder, item, other);
            }
        }
    }
}

Changed mergeInto(Project project, Project incoming) {
    spareBuiltIns(incoming, project);
    // Rivals that one file holds stay as they are.
    std::map<ItemKind, std::vector<std::string>> rivals;
    for (const ItemKind kind : topLevelKinds) {
        rivals[kind] = rivalNames(project, kind);
    }
    ItemId focus;
    // What is named comes before what names it, so that renames reach the incoming items in time.
    for (const ItemKind kind :
         {ItemKind::Gpu, ItemKind::Allocation, ItemKind::Caps, ItemKind::Model,
          ItemKind::Measurements, ItemKind::Feeder, ItemKind::Trace, ItemKind::RunSet,
          ItemKind::ProfileIndex, ItemKind::RecipeList, ItemKind::RlRunSet, ItemKind::Pilot,
          ItemKind::ScalingLaw, ItemKind::LossSet, ItemKind::TrainingJob, ItemKind::RlJob,
          ItemKind::Study, ItemKind::Fleet, ItemKind::Site}) {
        for (const ItemId& item : itemsOf(incoming, kind)) {
            const ItemId merged = mergeItem(project, incoming, item, rivals[kind]);
            if (item.index == 0 && (kind != ItemKind::Site || item == openingItem(incoming))) {
                focus = merged;
            }
        }
    }
    project.foreignKeys.merge(incoming.foreignKeys);
    std::ranges::copy(incoming.whatIfs, std::back_inserter(project.whatIfs));
    pruneWhatIfs(project);
    return {std::move(project), focus};
}

} // namespace loadline
