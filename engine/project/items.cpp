#include "engine/project/items.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/item_lists.h"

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

std::vector<Choice> choicesFor(const Project& project, Reference reference,
                               const std::string& current) {
    std::vector<Choice> choices;
    const auto offer = [&](const std::string& name) {
        if (name.empty() || std::ranges::find(choices, name, &Choice::key) != choices.end()) {
            return;
        }
        choices.push_back(
            {name, reference == Reference::Model ? Model{.name = name}.shortName() : name});
    };
    for (const ItemKind kind : topLevelKinds) {
        if (infoOf(kind).reference != reference) {
            continue;
        }
        for (const ItemId& item : itemsOf(project, kind)) {
            offer(nameOf(project, item));
        }
    }
    if (reference == Reference::Gpu) {
        std::ranges::for_each(namesOf(builtInGpus()), offer);
    }
    if (reference == Reference::Model) {
        std::ranges::for_each(namesOf(builtInModels()), offer);
    }
    offer(current);
    return choices;
}

/// Adds the GPU type, and says what the automatic settings come to.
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
    FieldSpec gpu = allocationSchema().spec("gpu");
    gpu.help =
        phrase("Moves this model to an allocation of that type, which is added if there is none.");
    fields.insert(field("allocation"), {gpu, replica.gpu.name});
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
        return {"models", phrase("Served model"), phrase("Served models")};
    case ItemKind::Fleet:
        break;
    }
    return {"fleets", phrase("Fleet"), phrase("Fleets")};
}

const std::vector<FieldSpec>& specsOf(ItemKind kind) {
    const Project sample{.fleets = {Fleet()}};
    return *visitList(sample, {kind, 0},
                      [](const auto&, const auto& schema) { return &schema.specs(); });
}

bool exists(const Project& project, const ItemId& item) {
    if (item.index < 0 ||
        (item.kind == ItemKind::Deployment && item.index >= countOf(project.fleets))) {
        return false;
    }
    return positionOf(item) >= 0 && positionOf(item) < sizeOfList(project, item);
}

std::vector<ItemId> itemsOf(const Project& project, ItemKind kind) {
    return siblingsOf(project, {kind});
}

std::vector<ItemId> childrenOf(const Project& project, const ItemId& item) {
    return item.kind == ItemKind::Fleet ? siblingsOf(project, ItemId::deployment(item.index, 0))
                                        : std::vector<ItemId>();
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
    const Place parent =
        item.kind == ItemKind::Deployment ? placeOf({ItemKind::Fleet, item.index}) : Place();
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
    for (FieldState& field : fields) {
        if (field.spec.reference != Reference::None) {
            field.spec.choices =
                choicesFor(project, field.spec.reference, editText(field.spec, field.value));
        }
    }
    return fields;
}

} // namespace loadline
