#include "engine/project/resources.h"

#include "engine/project/items.h"
#include "engine/project/what_ifs.h"

namespace loadline {

std::string holdModel(Project& project, const Model& model) {
    if (findNamed(project.models, model.name) == nullptr) {
        project.models.push_back(model);
    }
    return model.name;
}

std::string poolName(const std::string& gpu) {
    return gpu + " pool";
}

std::string allocate(Project& project, const std::string& gpu, int gpus) {
    if (const Allocation* found =
            findAllocation(project, [&gpu](const Allocation& one) { return one.gpu == gpu; })) {
        return found->name;
    }
    return nameOf(project,
                  addNamed(project, Allocation{.name = poolName(gpu), .gpu = gpu, .count = gpus}));
}

void moveToGpuType(Project& project, const ItemId& item, const std::string& gpu, int gpus) {
    const std::string allocation = allocate(project, gpu, gpus);
    storeOf(item.kind).set(project, item, fieldNaming(item.kind, kindOf<Allocation>()), allocation);
}

} // namespace loadline
