#include "engine/project/project.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/items.h"

#include <set>

namespace loadline {
namespace {

Problem missingItem(const char* key, const std::string& name,
                    const std::vector<std::string>& names) {
    return fieldError(
        key, phrase("The project has nothing called “%1”.", name),
        sentences({didYouMean(name, names), phrase("Add it, or name one that is there.")}));
}

void checkNames(const Project& project, const std::vector<ItemId>& siblings, Problems& problems) {
    std::set<std::string> seen;
    for (const ItemId& item : siblings) {
        if (const std::string name = nameOf(project, item); !seen.insert(name).second) {
            problems.push_back(errorAt(placeOf(item).member(specsOf(item.kind).front().key),
                                       phrase("The name “%1” is already taken.", name),
                                       phrase("Choose another.")));
        }
    }
}

void checkFleet(const Project& project, int index, Problems& problems) {
    const Fleet& fleet = project.fleets[index];
    const ItemId id{ItemKind::Fleet, index};
    if (!fleet.caps.empty() && !findNamed(project.caps, fleet.caps)) {
        append(problems,
               within(placeOf(id), {missingItem("caps", fleet.caps, namesOf(project.caps))}));
    }

    const std::vector<ItemId> children = childrenOf(project, id);
    checkNames(project, children, problems);
    for (const ItemId& child : children) {
        append(problems,
               within(placeOf(child), checkDeployment(project, fleet.deployments[child.child])));
    }
}

void checkSiteItem(const Project& project, const ItemId& id, Problems& problems) {
    const Site& site = project.sites[id.index];
    Problems own = checkSite(site);
    if (!findNamed(project.fleets, site.fleet)) {
        own.push_back(missingItem("fleet", site.fleet, namesOf(project.fleets)));
    }
    if (!site.feeder.empty() && !findFeeder(site.feeder, project.feeders)) {
        own.push_back(missingItem("feeder", site.feeder, namesOf(project.feeders)));
    }
    if (const std::string& trace = site.training.measured;
        !trace.empty() && !findNamed(project.traces, trace)) {
        own.push_back(missingItem("training_trace", trace, namesOf(project.traces)));
    }
    append(problems, within(placeOf(id), own));
}

void need(const ItemId& id, const char* key, const std::string& name,
          const std::vector<std::string>& names, Problems& problems) {
    if (!name.empty() && !holds(names, name)) {
        append(problems, within(placeOf(id), {missingItem(key, name, names)}));
    }
}

template <class AnyJob>
void checkJobs(const Project& project, ItemKind kind, const std::vector<AnyJob>& jobs,
               Problems& problems) {
    for (const ItemId& id : itemsOf(project, kind)) {
        const AnyJob& job = jobs[id.index];
        need(id, "model", job.model, namesOf(project.models), problems);
        need(id, "allocation", job.allocation, namesOf(project.allocations), problems);
        need(id, "caps", job.caps, namesOf(project.caps), problems);
    }
}

void checkStudies(const Project& project, Problems& problems) {
    std::vector<std::string> jobs = namesOf(project.rlJobs);
    std::ranges::copy(namesOf(project.trainingJobs), std::back_inserter(jobs));
    for (const ItemId& id : itemsOf(project, ItemKind::Study)) {
        need(id, "job", project.studies[id.index].job, jobs, problems);
    }
}

void checkLosses(const Project& project, Problems& problems) {
    for (const ItemId& id : itemsOf(project, ItemKind::LossSet)) {
        const LossSet& set = project.lossSets[id.index];
        checkNames(project, childrenOf(project, id), problems);
        need(id, "allocation", set.allocation, namesOf(project.allocations), problems);
        need(id, "baseline", set.baseline, namesOf(set.runs), problems);
    }
    std::vector<std::string> sources = namesOf(project.lossSets);
    std::ranges::copy(namesOf(project.scalingLaws), std::back_inserter(sources));
    for (const ItemId& id : itemsOf(project, ItemKind::TrainingJob)) {
        need(id, "loss_source", project.trainingJobs[id.index].lossSource, sources, problems);
    }
}

} // namespace

Problems checkProject(const Project& project) {
    Problems problems;
    for (const ItemKind kind : topLevelKinds) {
        checkNames(project, itemsOf(project, kind), problems);
    }
    for (const ItemId& id : itemsOf(project, ItemKind::Model)) {
        append(problems, within(placeOf(id), checkModel(project.models[id.index])));
    }
    for (const ItemId& id : itemsOf(project, ItemKind::Allocation)) {
        if (const Result<Gpu> gpu = findGpu(project.allocations[id.index].gpu, project.gpus);
            !gpu) {
            append(problems, within(placeOf(id), gpu.error()));
        }
    }
    for (const ItemId& id : itemsOf(project, ItemKind::Site)) {
        checkSiteItem(project, id, problems);
    }
    checkJobs(project, ItemKind::TrainingJob, project.trainingJobs, problems);
    checkJobs(project, ItemKind::RlJob, project.rlJobs, problems);
    checkStudies(project, problems);
    checkLosses(project, problems);
    // Fleets would only repeat the errors of what they are built on.
    if (problems.empty()) {
        for (int index = 0; index < countOf(project.fleets); ++index) {
            checkFleet(project, index, problems);
        }
    }
    return problems;
}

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
                       phrase("Batch %1 is not among the feasible sizes (%2).",
                              std::to_string(deployment.batch), listed(deployment.feasibleBatches)),
                       phrase("Start at one of those, or add %1 to the list.",
                              std::to_string(deployment.batch))));
    }
    if (const Result<Replica> replica = replicaOf(project, deployment); !replica) {
        append(problems, replica.error());
    }
    return problems;
}

std::vector<MeasuredCurve> curvesOf(const Project& project) {
    return usableCurves(project.measurements, project.models, project.gpus);
}

} // namespace loadline
