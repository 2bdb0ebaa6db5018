#include "engine/catalog/model_size.h"
#include "engine/project/described_kind.h"
#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/project/resources.h"

#include <cmath>

namespace loadline {
namespace {

Result<ItemId> addAllocation(Project& project, const ItemId& /*near*/,
                             const std::string& /*name*/) {
    return addNamed(project, Allocation{.name = "Allocation"});
}

Problems checkAllocation(const Project& project, const ItemId& item) {
    const Result<Gpu> gpu = findGpu(project.allocations[item.index].gpu, project.gpus);
    return gpu ? Problems() : gpu.error();
}

Result<ItemId> addCaps(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    const ItemId added = addNamed(project, Caps{.name = "Caps", .facility = {.isCounted = true}});
    putUnderCaps(project, nameOf(project, added));
    return added;
}

void hideIdlePowerFields(const Project& project, const ItemId& item,
                         std::vector<FieldState>& fields) {
    const Caps& caps = project.caps[item.index];
    fieldNamed(fields, "facility_power").applies = caps.power.has_value();
    for (const char* key : {"server_w_per_gpu", "pue"}) {
        fieldNamed(fields, key).applies = caps.power && caps.facility.isCounted;
    }
}

Result<ItemId> addModel(Project& project, const ItemId& /*near*/, const std::string& name) {
    return findModel(name.empty() ? usualModel : name).map([&project](const Model& found) {
        return addNamed(project, found);
    });
}

/// A model answers to other spellings too.
std::string resolveModelName(const Project& project, const std::string& written) {
    if (findNamed(project.models, written) != nullptr) {
        return written;
    }
    const Result<Model> found = findModel(written, project.models);
    return found ? found->name : "";
}

/// A saved copy of a catalogue model may lack details that the catalogue has since gained.
bool isSameSize(const Model& one, const Model& other) {
    const double ratio = countParameters(one.shape).total() / countParameters(other.shape).total();
    return std::abs(ratio - 1) < 0.005 && one.checkpoint.precision == other.checkpoint.precision;
}

bool shadowsModel(const Project& project, const std::string& written, const Project& holder,
                  const ItemId& item, const std::string& name) {
    if (findNamed(project.models, written) != nullptr) {
        return false;
    }
    std::vector<Model> models = project.models;
    models.push_back(holder.models[item.index]);
    models.back().name = name;
    const Result<Model> now = findModel(written, project.models);
    return now && !isSameSize(*now, findModel(written, models).value());
}

Result<ItemId> addGpu(Project& project, const ItemId& /*near*/, const std::string& /*name*/) {
    Gpu gpu = findGpu("A100 80GB").value();
    gpu.name = "My GPU";
    return addNamed(project, gpu);
}

bool shadowsGpu(const Project& project, const std::string& written, const Project& holder,
                const ItemId& item, const std::string& name) {
    const Result<Gpu> now = findGpu(written);
    if (written != name || !now || findNamed(project.gpus, written) != nullptr) {
        return false;
    }
    Gpu newcomer = holder.gpus[item.index];
    newcomer.name = now->name;
    return *now != newcomer;
}

} // namespace

template <>
const Kind* kindOf<Allocation>() {
    static const DescribedKind<Allocation> described(
        {.key = "allocations",
         .singular = phrase("Allocation"),
         .plural = phrase("Allocations"),
         .icon = "gpu-card",
         .order = 2000},
        allocationSchema(), {.add = addAllocation, .check = checkAllocation});
    return described.kind();
}

template <>
const Kind* kindOf<Caps>() {
    static const DescribedKind<Caps> described(
        {.key = "caps",
         .singular = phrase("Caps"),
         .plural = phrase("Caps"),
         .icon = "speedometer2",
         .order = 2100},
        capsSchema(), {.add = addCaps, .refineFields = hideIdlePowerFields});
    return described.kind();
}

template <>
const Kind* kindOf<Model>() {
    static const DescribedKind<Model> described(
        {.key = "models",
         .singular = phrase("Model"),
         .plural = phrase("Models"),
         .icon = "box",
         .order = 2400},
        modelSchema(),
        {.add = addModel,
         .check = [](const Project& project,
                     const ItemId& item) { return checkModel(project.models[item.index]); },
         .builtInNames = [] { return namesOf(builtInModels()); },
         .resolve = resolveModelName,
         .wouldShadow = shadowsModel,
         .shortName = [](const std::string& name) { return Model{.name = name}.shortName(); }});
    return described.kind();
}

template <>
const Kind* kindOf<Gpu>() {
    static const DescribedKind<Gpu> described(
        {.key = "gpus",
         .singular = phrase("GPU"),
         .plural = phrase("Custom GPUs"),
         .icon = "cpu",
         .order = 2600},
        gpuSchema(),
        {.add = addGpu,
         .builtInNames = [] { return namesOf(builtInGpus()); },
         .wouldShadow = shadowsGpu});
    return described.kind();
}

} // namespace loadline
