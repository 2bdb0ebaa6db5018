#pragma once

#include "engine/catalog/catalog.h"
#include "engine/project/references.h"

namespace loadline {

/// Copies a model into the project, unless it has one of that name. Returns the name.
std::string holdModel(Project& project, const Model& model);

/// The name of an allocation of this GPU type. One that has to be added gets `gpus` of them.
std::string allocate(Project& project, const std::string& gpu, int gpus);

/// Sets a field of a training or RL job, and gives the project the model or GPUs that it then
/// names.
template <class AnyJob>
void editJob(Project& project, AnyJob& job, const Edit& edit) {
    if (edit.key == "gpu") {
        job.allocation = allocate(project, std::get<std::string>(edit.value), job.gpusUsed());
        return;
    }
    assign(project, edit);
    if (const Result<Model> model = findModel(job.model, project.models)) {
        job.model = holdModel(project, *model);
    }
}

} // namespace loadline
