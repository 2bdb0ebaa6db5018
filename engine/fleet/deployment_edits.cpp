#include "engine/fleet/deployment_edits.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fleet/fleet_plan.h"
#include "engine/project/resources.h"
#include "engine/project/what_ifs.h"

namespace loadline {
namespace {

/// Trying out models or GPU types should not leave a trail of items that nobody has touched.
template <class Item>
void dropIfUnused(Project& project, std::vector<Item>& list, const Kind* kind,
                  const Item& untouched) {
    const auto found = std::ranges::find(list, untouched);
    const ItemId item{kind, static_cast<int>(found - list.begin())};
    if (found != list.end() && referencesTo(project, item).empty() &&
        variantsOf(project, item).size() == 1) {
        list.erase(found);
    }
}

Result<Model> adoptModel(Project& project, const std::string& name) {
    Result<Model> model = findModel(name, project.models);
    if (model && !findNamed(project.models, model->name)) {
        project.models.push_back(*model);
    }
    return model;
}

int gpusNeeded(const Project& project, const Deployment& deployment) {
    return floorToCount(std::min(1e8, 1.0 * deployment.replicas *
                                          replicaOf(project, deployment).value().layout.gpus()));
}

Result<void> changeModel(Project& project, Fleet& fleet, Deployment& deployment,
                         const std::string& name) {
    const Result<Model> model = adoptModel(project, name);
    if (!model) {
        return failure(model.error());
    }
    const std::string earlier = std::exchange(deployment.model, model->name);
    if (Model{.name = earlier}.shortName().starts_with(deployment.name)) {
        deployment.name = unusedName(model->shortName(), namesOf(fleet.deployments));
    }
    const std::optional<int> longest = deployment.settings.maxModelLength;
    const bool isUsersOwn = deployment.task == Task::Custom ||
                            longest != std::min(contextLimit(deployment.task),
                                                findNamed(project.models, earlier)->maxContext);
    applyTask(deployment, *model, curvesOf(project));
    if (isUsersOwn) {
        deployment.settings.maxModelLength = longest;
    }
    if (const Result<Model> listed = findModel(earlier)) {
        dropIfUnused(project, project.models, kindOf<Model>(), *listed);
    }
    return {};
}

Result<void> changeGpu(Project& project, Deployment& deployment, const std::string& name) {
    const Result<Gpu> gpu = findGpu(name, project.gpus);
    if (!gpu) {
        return failure(gpu.error());
    }
    const int needed = gpusNeeded(project, deployment);
    const std::string earlier = findNamed(project.allocations, deployment.allocation)->gpu;
    deployment.allocation = allocate(project, gpu->name, needed);
    dropIfUnused(project, project.allocations, kindOf<Allocation>(),
                 {.name = poolName(earlier), .gpu = earlier, .count = needed});
    return {};
}

void chooseSize(const Project& project, Deployment& deployment) {
    Cache cache;
    const FleetPlanner planner(project, cache);
    Deployment trial = deployment;
    for (const int gpus : powersOfTwo(64)) {
        trial.settings.gpus = gpus;
        if (!replicaOf(project, trial)) {
            continue;
        }
        const DeploymentPlan plan = planner.plan(trial);
        // More GPUs remove only the risks that concern memory.
        const Risk risk = plan.curve.memory().risk;
        if (plan.best && risk != Risk::LittleSpare && risk != Risk::GuessedSizes) {
            deployment.settings.gpus = gpus;
            deployment.batch = static_cast<int>(plan.best->batch);
            return;
        }
    }
}

/// Cache hits that came with a task, or that were none, say nothing of another prompt.
void forgetAssumedHits(Deployment& deployment) {
    Workload& workload = deployment.settings.workload;
    if (deployment.task != Task::Custom || workload.prefillTokens() == workload.promptTokens) {
        workload.uncachedPromptTokens.reset();
    }
}

} // namespace

Result<void> editDeployment(Project& project, const Edit& edit) {
    Fleet& fleet = project.list<Fleet>()[edit.item.index];
    Deployment& deployment = fleet.deployments[edit.item.child];
    if (edit.key == "model") {
        return changeModel(project, fleet, deployment, std::get<std::string>(edit.value));
    }
    if (edit.key == "gpu") {
        return changeGpu(project, deployment, std::get<std::string>(edit.value));
    }
    if (edit.key == "prompt_tokens") {
        forgetAssumedHits(deployment);
    }
    assign(project, edit);
    if (edit.key == "task") {
        applyTask(deployment, *findNamed(project.models, deployment.model), curvesOf(project));
    } else if (indexOfField(workloadSchema().specs(), edit.key) >= 0) {
        deployment.task = Task::Custom;
    }
    return {};
}

Result<ItemId> addDeployment(Project& project, int fleet, const std::string& model) {
    const Result<Model> adopted = adoptModel(project, model);
    if (!adopted) {
        return failure(adopted.error());
    }
    std::vector<Deployment>& deployments = project.list<Fleet>().at(fleet).deployments;
    const bool needsAllocation = project.allocations.empty();
    if (needsAllocation) {
        allocate(project, Allocation().gpu, 0);
    }
    Deployment deployment{.name = unusedName(adopted->shortName(), namesOf(deployments)),
                          .model = adopted->name,
                          .allocation = deployments.empty() ? project.allocations.front().name
                                                            : deployments.back().allocation,
                          .settings = {.gpus = 1}};
    const std::vector<MeasuredCurve> curves = curvesOf(project);
    applyTask(deployment, *adopted, curves);
    chooseSize(project, deployment);
    if (needsAllocation) {
        project.allocations.front().count =
            std::max(Allocation().count, gpusNeeded(project, deployment));
    }
    deployments.push_back(deployment);
    return deploymentId(fleet, countOf(deployments) - 1);
}

void applyTask(Deployment& deployment, const Model& model,
               const std::vector<MeasuredCurve>& curves) {
    if (deployment.task == Task::Custom) {
        return;
    }
    deployment.settings.workload = workloadFor(deployment.task, model, curves);
    deployment.settings.workload.uncachedPromptTokens.reset();
    deployment.settings.maxModelLength = std::min(contextLimit(deployment.task), model.maxContext);
}

} // namespace loadline
