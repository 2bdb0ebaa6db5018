#include "engine/fleet/deployment_replica.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"

namespace loadline {

Result<Replica> replicaOf(const Project& project, const Deployment& deployment) {
    const Model* model = findNamed(project.models, deployment.model);
    if (model == nullptr) {
        return failure(missingItem("model", deployment.model, namesOf(project.models)));
    }
    const Allocation* allocation = findNamed(project.allocations, deployment.allocation);
    if (allocation == nullptr) {
        return failure(
            missingItem("allocation", deployment.allocation, namesOf(project.allocations)));
    }
    return findGpu(allocation->gpu, project.gpus).and_then([&](const Gpu& gpu) {
        return makeReplica(*model, gpu, allocation->fabric, deployment.effectiveSettings());
    });
}

Problems checkDeployment(const Project& project, const Deployment& deployment) {
    Problems problems;
    if (!deployment.feasibleBatches.empty() &&
        !holds(deployment.feasibleBatches, deployment.batch)) {
        problems.push_back(
            fieldError("batch_size",
                       phrase("Batch %1 is not among the allowed batch sizes (%2).",
                              std::to_string(deployment.batch), listed(deployment.feasibleBatches)),
                       phrase("Start at one of those, or add %1 to the list.",
                              std::to_string(deployment.batch))));
    }
    if (const Result<Replica> replica = replicaOf(project, deployment); !replica) {
        append(problems, replica.error());
    }
    return problems;
}

} // namespace loadline
