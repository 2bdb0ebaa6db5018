#include "engine/project/jobs.h"

#include "engine/project/items.h"
#include "engine/project/job_names.h"

namespace loadline {

Text jobNameHelp() {
    return phrase("The name of this job in reports.");
}

void describeModelField(FieldSpec& spec) {
    spec.label = phrase("Model");
    spec.naming<Model>().needed().explained(
        phrase("A model of the project or the catalogue. For another, import its config.json."));
}

void describeAllocationField(FieldSpec& spec) {
    spec.label = phrase("Allocation");
    spec.naming<Allocation>().needed().explained(
        phrase("The GPUs that it runs on, with their links and price."));
}

void describeCapsField(FieldSpec& spec) {
    spec.label = phrase("Caps");
    spec.naming<Caps>(Link::Optional)
        .orElse(phrase("None"))
        .explained(
            phrase("The limits that this job must stay within. Add a set from the Add menu."));
}

void editJob(Project& project, const Edit& edit, int gpus) {
    if (edit.key == "gpu") {
        moveToGpuType(project, edit.item, std::get<std::string>(edit.value), gpus);
        return;
    }
    const Kind* kind = edit.item.kind;
    const int field = fieldNaming(kind, kindOf<Model>());
    const auto modelName = [&] {
        return std::get<std::string>(storeOf(kind).get(project, edit.item, field));
    };
    const std::string before = Model{.name = modelName()}.shortName();
    assign(project, edit);
    if (const Result<Model> model = findModel(modelName(), project.models)) {
        storeOf(kind).set(project, edit.item, field, holdModel(project, *model));
    }
    const std::string name =
        nameWithModel(nameOf(project, edit.item), before, Model{.name = modelName()}.shortName());
    if (name != nameOf(project, edit.item)) {
        rename(project, edit.item, unusedName(name, takenNames(project, kind)));
    }
}

} // namespace loadline
