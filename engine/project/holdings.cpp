#include "engine/project/holdings.h"

#include "engine/core/names.h"
#include "engine/fleet/deployment_edits.h"

namespace loadline {

std::string holdModel(Project& project, const Model& model) {
    if (findNamed(project.models, model.name) == nullptr) {
        project.models.push_back(model);
    }
    return model.name;
}

std::string allocate(Project& project, const std::string& gpu, int gpus) {
    const std::size_t before = project.allocations.size();
    std::string name = allocationFor(project, gpu);
    if (project.allocations.size() > before) {
        project.allocations.back().count = gpus;
    }
    return name;
}

} // namespace loadline
