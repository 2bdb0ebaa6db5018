#include "engine/rl/plan.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"

namespace loadline::rl {

Plan planOf(const Setup& setup, const Predictors& predictors) {
    return {setup, predictors.predict(setup), stepTimeOf(setup, predictors.runs())};
}

Result<Setup> setupOf(const Project& project, const RlJob& job) {
    if (const Problems problems = checkSettings(job.settings); !problems.empty()) {
        return failure(problems);
    }
    const Allocation& allocation = *findNamed(project.allocations, job.allocation);
    const Caps* caps = findNamed(project.caps, job.caps);
    return findModel(job.model, project.models).map([&](const Model& model) {
        Setup setup = setupOf(model, findGpu(allocation.gpu, project.gpus).value(), job.settings,
                              caps ? caps->memoryMargin.value_or(usualMargin) : usualMargin);
        setup.fabric = allocation.fabric;
        return setup;
    });
}

} // namespace loadline::rl
