#include "engine/project/items.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"
#include "engine/loss/curves.h"
#include "engine/project/item_lists.h"
#include "engine/study/cells.h"

#include <set>

namespace loadline {
namespace {

int sizeOfList(const Project& project, const ItemId& item) {
    return visitList(project, item, [](const auto& list, const auto&) { return countOf(list); });
}

std::vector<ItemId> siblingsOf(const Project& project, const ItemId& item) {
    std::vector<ItemId> items(sizeOfList(project, item));
    for (int position = 0; position < countOf(items); ++position) {
        items[position] = movedTo(item, position);
    }
    return items;
}

/// What a field of `item` may name, besides the project's top-level items.
std::vector<std::string> otherNames(const Project& project, const ItemId& item,
                                    Reference reference) {
    const Site* site = item.owner().kind == ItemKind::Site ? &project.sites[item.index] : nullptr;
    std::vector<std::string> names;
    switch (reference) {
    case Reference::Gpu:
        return namesOf(builtInGpus());
    case Reference::Model:
        return namesOf(builtInModels());
    case Reference::Setting:
        return study::variableKeys(project, project.studies[item.index]);
    case Reference::Series:
        return namesOf(project.lossSets[item.index].runs[item.child].series);
    case Reference::RunSetting:
        return loss::settingKeys(project.lossSets[item.index]);
    case Reference::LossRun:
        return namesOf(project.lossSets[item.index].runs);
    case Reference::Feeder:
        return {builtInFeeder().name};
    case Reference::Bus:
        if (const Feeder* feeder = findFeeder(project.sites[item.index].feeder, project.feeders)) {
            names = busNames(*feeder->network, item.kind == ItemKind::Site ? 3 : 1);
        }
        return names;
    case Reference::Deployment:
        for (const Fleet& fleet : project.fleets) {
            if (site == nullptr || site->fleet == fleet.name) {
                std::ranges::copy(namesOf(fleet.deployments), std::back_inserter(names));
            }
        }
        return names;
    default:
        return names;
    }
}

Text labelOf(const Project& project, const ItemId& owner, Reference reference,
             const std::string& name) {
    if (reference == Reference::Setting) {
        const std::optional<ItemId> job = study::jobOf(project, project.studies[owner.index]);
        const std::vector<FieldSpec>& specs = specsOf(job.value_or(owner).kind);
        const int field = indexOfField(specs, name);
        return field < 0 ? Text(name) : specs[field].label;
    }
    return reference == Reference::Model ? Model{.name = name}.shortName() : name;
}

std::vector<Choice> choicesFor(const Project& project, const ItemId& owner, Reference reference,
                               const std::string& current) {
    std::vector<Choice> choices;
    std::set<std::string> offered{""};
    const auto offer = [&](const std::string& name) {
        if (!offered.insert(name).second) {
            return;
        }
        choices.push_back({name, labelOf(project, owner, reference, name)});
    };
    for (const ItemKind kind : topLevelKinds) {
        if (infoOf(kind).reference != reference) {
            continue;
        }
        for (const ItemId& item : itemsOf(project, kind)) {
            offer(nameOf(project, item));
        }
    }
    std::ranges::for_each(otherNames(project, owner, reference), offer);
    offer(current);
    return choices;
}

/// Says what the automatic settings come to.
void completeDeployment(const Project& project, const Deployment& deployment,
                        std::vector<FieldState>& fields) {
    const Replica replica = replicaOf(project, deployment).value();
    const auto field = [&](std::string_view key) {
        return std::ranges::find_if(
            fields, [key](const FieldState& state) { return state.spec.key == key; });
    };
    using Setting = std::pair<const char*, int>;
    for (const auto& [key, value] :
         {Setting{"num_gpus", replica.layout.gpus()},
          {"tp", replica.layout.tp},
          {"dp", replica.layout.dp},
          {"ep", replica.layout.expertParallel ? replica.layout.gpusPerStage() : 1},
          {"max_model_len", replica.model.maxContext},
          {"max_num_seqs", replica.maxSequences},
          {"max_num_batched_tokens", replica.maxBatchedTokens}}) {
        if (field(key)->value == Value()) {
            field(key)->spec.whenEmpty = phrase("auto (%1)", std::to_string(value));
        }
    }
    field("gpu_memory_utilization")->spec.whenEmpty =
        phrase("auto (%1)", plain(100 * replica.memoryUtilization));
}

/// Adds the GPU type of the item's allocation, before the field for that.
void addGpuField(const Project& project, std::vector<FieldState>& fields) {
    const auto field =
        std::ranges::find(fields, Reference::Allocation,
                          [](const FieldState& state) { return state.spec.reference; });
    if (field != fields.end() && field->spec.required) {
        FieldSpec gpu = allocationSchema().spec("gpu");
        gpu.help =
            phrase("Moves this to an allocation of that type, which is added if there is none.");
        const std::string& type =
            findNamed(project.allocations, std::get<std::string>(field->value))->gpu;
        fields.insert(field, {gpu, findGpu(type, project.gpus)->name});
    }
}

} // namespace

KindInfo infoOf(ItemKind kind) {
    switch (kind) {
    case ItemKind::Allocation:
        return {"allocations", phrase("Allocation"), phrase("Allocations"), Reference::Allocation};
    case ItemKind::Caps:
        return {"caps", phrase("Caps"), phrase("Caps"), Reference::Caps};
    case ItemKind::Gpu:
        return {"gpus", phrase("GPU"), phrase("Own GPUs"), Reference::Gpu};
    case ItemKind::Model:
        return {"models", phrase("Model"), phrase("Models"), Reference::Model};
    case ItemKind::Measurements:
        return {"measurements", phrase("Measurements"), phrase("Measurements")};
    case ItemKind::Deployment:
        return {"models", phrase("Served model"), phrase("Served models"), Reference::Deployment};
    case ItemKind::Site:
        return {"sites", phrase("Site"), phrase("Sites")};
    case ItemKind::Ramp:
        return {"ramps", phrase("Replica ramp"), phrase("Replica ramps")};
    case ItemKind::TapChange:
        return {"tap_changes", phrase("Tap change"), phrase("Tap changes")};
    case ItemKind::Neighbour:
        return {"neighbours", phrase("PV plant or load"), phrase("PV plants and loads")};
    case ItemKind::OperatingTable:
        return {"operating_tables", phrase("Operating table"), phrase("Operating tables")};
    case ItemKind::Feeder:
        return {"feeders", phrase("Feeder"), phrase("Feeders"), Reference::Feeder};
    case ItemKind::Trace:
        return {"power_traces", phrase("Power trace"), phrase("Power traces"), Reference::Trace};
    case ItemKind::TrainingJob:
        return {"training_jobs", phrase("Training job"), phrase("Training"), Reference::Job};
    case ItemKind::RunSet:
        return {"run_sets", phrase("Measured runs"), phrase("Measured runs")};
    case ItemKind::MeasuredRun:
        return {"runs", phrase("Measured run"), phrase("Measured runs")};
    case ItemKind::ProfileIndex:
        return {"profile_indexes", phrase("Profile index"), phrase("Profile indexes")};
    case ItemKind::RecipeList:
        return {"recipe_lists", phrase("Recipe filter"), phrase("Recipes")};
    case ItemKind::RlJob:
        return {"rl_jobs", phrase("RL job"), phrase("RL"), Reference::Job};
    case ItemKind::RlRunSet:
        return {"rl_run_sets", phrase("Measured RL runs"), phrase("Measured RL runs")};
    case ItemKind::RlRun:
        return {"runs", phrase("Measured RL run"), phrase("Measured RL runs")};
    case ItemKind::Study:
        return {"studies", phrase("Study"), phrase("Studies")};
    case ItemKind::Factor:
        return {"factors", phrase("Factor"), phrase("Factors")};
    case ItemKind::Level:
        return {"levels", phrase("Named level"), phrase("Named levels")};
    case ItemKind::LossSet:
        return {"loss_sets", phrase("Loss curves"), phrase("Loss"), Reference::LossSource};
    case ItemKind::LossRun:
        return {"runs", phrase("Logged run"), phrase("Logged runs"), Reference::LossRun};
    case ItemKind::ScalingLaw:
        return {"scaling_laws", phrase("Scaling law"), phrase("Scaling laws"),
                Reference::LossSource};
    case ItemKind::Pilot:
        return {"pilots", phrase("Pilot"), phrase("Pilots")};
    case ItemKind::Fleet:
        break;
    }
    return {"fleets", phrase("Fleet"), phrase("Fleets"), Reference::Fleet};
}

const std::vector<FieldSpec>& specsOf(ItemKind kind) {
    static const Project sample{.fleets = {Fleet()},
                                .sites = {Site()},
                                .runSets = {RunSet()},
                                .rlRunSets = {RlRunSet()},
                                .studies = {Study()},
                                .lossSets = {LossSet()}};
    return *visitList(sample, {kind, 0},
                      [](const auto&, const auto& schema) { return &schema.specs(); });
}

bool exists(const Project& project, const ItemId& item) {
    if (item.index < 0 || item.index >= sizeOfList(project, item.owner())) {
        return false;
    }
    return positionOf(item) >= 0 && positionOf(item) < sizeOfList(project, item);
}

bool hasPage(const Project& project, const ItemId& item) {
    return exists(project, item == overviewId ? openingItem(project) : item);
}

std::vector<ItemId> itemsOf(const Project& project, ItemKind kind) {
    return siblingsOf(project, {kind});
}

std::vector<ItemId> childrenOf(const Project& project, const ItemId& item) {
    std::vector<ItemId> children;
    for (const ItemKind kind : childKinds) {
        if (parentOf(kind) == item.kind) {
            std::ranges::copy(siblingsOf(project, {kind, item.index}),
                              std::back_inserter(children));
        }
    }
    return children;
}

std::vector<ItemId> allItems(const Project& project) {
    std::vector<ItemId> items;
    for (const ItemKind kind : topLevelKinds) {
        for (const ItemId& item : itemsOf(project, kind)) {
            items.push_back(item);
            std::ranges::copy(childrenOf(project, item), std::back_inserter(items));
        }
    }
    return items;
}

ItemId openingItem(const Project& project) {
    for (const ItemId& site : itemsOf(project, ItemKind::Site)) {
        if (!childrenOf(project, site).empty()) {
            return site;
        }
    }
    for (const ItemKind kind : {ItemKind::Study, ItemKind::LossSet}) {
        if (project.fleets.empty() && exists(project, {kind, 0})) {
            return {kind, 0};
        }
    }
    const std::vector<ItemId> items = allItems(project);
    return items.empty() ? ItemId() : items.front();
}

std::string nameOf(const Project& project, const ItemId& item) {
    return visitList(project, item,
                     [&](const auto& list, const auto&) { return list.at(positionOf(item)).name; });
}

std::vector<Value> valuesOf(const Project& project, const ItemId& item) {
    return visitList(project, item, [&](const auto& list, const auto& schema) {
        return schema.values(list.at(positionOf(item)));
    });
}

Place placeOf(const ItemId& item) {
    const Place parent = parentOf(item.kind) ? placeOf(item.owner()) : Place();
    return parent.member(infoOf(item.kind).key).item(positionOf(item));
}

std::vector<FieldState> fieldsOf(const Project& project, const ItemId& item) {
    const std::vector<Value> values = valuesOf(project, item);
    std::vector<FieldState> fields;
    for (const FieldSpec& spec : specsOf(item.kind)) {
        fields.push_back({spec, values[fields.size()]});
    }
    if (item.kind == ItemKind::Deployment) {
        completeDeployment(project, project.fleets[item.index].deployments[item.child], fields);
    }
    addGpuField(project, fields);
    if (item.kind == ItemKind::Site && project.sites[item.index].feeder.empty()) {
        std::erase_if(
            fields, [](const FieldState& field) { return field.spec.reference == Reference::Bus; });
    }
    for (FieldState& field : fields) {
        if (field.spec.reference != Reference::None) {
            field.spec.choices =
                choicesFor(project, item, field.spec.reference, editText(field.spec, field.value));
        }
    }
    return fields;
}

} // namespace loadline
