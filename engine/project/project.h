#pragma once

#include "engine/feeder/feeder.h"
#include "engine/fleet/fleet.h"
#include "engine/loss/items.h"
#include "engine/pilot/items.h"
#include "engine/project/allocation.h"
#include "engine/rl/items.h"
#include "engine/serving/measurements.h"
#include "engine/site/power_trace.h"
#include "engine/site/site.h"
#include "engine/study/items.h"
#include "engine/training/items.h"
#include <map>

namespace loadline {

/// The key of a list and the name of an item, and for a part the same again. Empty for the project.
using ItemPath = std::vector<std::string>;
/// For each item, the JSON of each key that this version does not know, by the steps down to it.
using ForeignKeys = std::map<ItemPath, std::map<std::vector<std::string>, std::string>>;

/// Marks the item `name` of the list with the key `list` as a what-if of `original`.
struct WhatIf {
    std::string list;
    std::string name;
    std::string original;

    bool operator==(const WhatIf&) const = default;
};

/// Everything that a `.loadline` file holds. Items refer to one another by name. A project holds
/// its own copy of each model that it serves, so that the file stands alone.
struct Project {
    std::vector<Fleet> fleets;
    std::vector<Allocation> allocations;
    std::vector<Caps> caps;
    std::vector<Model> models;
    std::vector<Measurements> measurements;
    /// The user's own GPUs, which go before the catalogue's.
    std::vector<Gpu> gpus;
    std::vector<Site> sites;
    std::vector<Feeder> feeders;
    std::vector<PowerTrace> traces;
    std::vector<TrainingJob> trainingJobs;
    std::vector<RunSet> runSets;
    std::vector<ProfileIndex> profileIndexes;
    std::vector<RecipeList> recipeLists;
    std::vector<RlJob> rlJobs;
    std::vector<RlRunSet> rlRunSets;
    std::vector<Study> studies;
    std::vector<LossSet> lossSets;
    std::vector<ScalingLaw> scalingLaws;
    std::vector<Pilot> pilots;
    std::vector<WhatIf> whatIfs;
    ForeignKeys foreignKeys;

    bool operator==(const Project&) const = default;
};

/// Repeated names, names that lead nowhere, and settings that cannot run. Places are paths in the
/// project file. Analyses take only projects without such errors.
Problems checkProject(const Project& project);

/// The replica that a deployment describes. A problem's place is a key of the deployment.
Result<Replica> replicaOf(const Project& project, const Deployment& deployment);

/// `replicaOf`'s problems, and those of the batch sizes.
Problems checkDeployment(const Project& project, const Deployment& deployment);

std::vector<MeasuredCurve> curvesOf(const Project& project);

} // namespace loadline
