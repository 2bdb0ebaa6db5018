#include "engine/catalog/catalog.h"
#include "engine/project/items.h"
#include "engine/project/references.h"

#include <set>

namespace loadline {
namespace {

/// Adds the GPU type of the item's allocation, before the field for that.
void addGpuField(const Project& project, std::vector<FieldState>& fields) {
    const auto field = std::ranges::find_if(fields, [](const FieldState& state) {
        return state.spec.reference.names(kindOf<Allocation>());
    });
    if (field != fields.end() && field->spec.required) {
        FieldSpec gpu = allocationSchema().spec("gpu");
        gpu.help =
            phrase("Moves this to an allocation of that type, which is added if there is none.");
        const std::string& type =
            findNamed(project.allocations, std::get<std::string>(field->value))->gpu;
        fields.insert(field, {gpu, findGpu(type, project.gpus)->name});
    }
}

void offerItems(const Project& project, const ItemId& item, FieldState& field) {
    const KindRules& target = *field.spec.reference.kinds.front()()->rules;
    std::vector<std::string> names = namesFor(project, item, field.spec.reference);
    if (target.builtInNames != nullptr) {
        std::ranges::move(target.builtInNames(), std::back_inserter(names));
    }
    offerNames(field, names);
    if (target.shortName != nullptr) {
        for (Choice& choice : field.spec.choices) {
            choice.label = target.shortName(choice.key);
        }
    }
}

} // namespace

std::vector<FieldState> fieldsOf(const Project& project, const ItemId& item) {
    const std::vector<Value> values = valuesOf(project, item);
    std::vector<FieldState> fields;
    for (const FieldSpec& spec : specsOf(item.kind)) {
        fields.push_back({spec, values[fields.size()]});
    }
    addGpuField(project, fields);
    for (FieldState& field : fields) {
        if (!field.spec.reference.kinds.empty()) {
            offerItems(project, item, field);
        }
    }
    if (const auto refine = item.kind->rules->refineFields) {
        refine(project, item, fields);
    }
    return fields;
}

FieldState& fieldNamed(std::vector<FieldState>& fields, std::string_view key) {
    const auto found = std::ranges::find_if(
        fields, [key](const FieldState& state) { return state.spec.key == key; });
    return fields.at(found - fields.begin());
}

void offerNames(FieldState& field, const std::vector<std::string>& names) {
    std::set<std::string> offered{""};
    const auto offer = [&](const std::string& name) {
        if (offered.insert(name).second) {
            field.spec.choices.push_back({name, name});
        }
    };
    std::ranges::for_each(names, offer);
    offer(editText(field.spec, field.value));
}

} // namespace loadline
