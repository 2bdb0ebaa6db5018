#pragma once

#include "engine/fleet/fleet.h"
#include "engine/project/project.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Sets one checked field of a deployment, and what follows from it: a catalogue model is copied
/// into the project, a GPU type finds or adds an allocation, and a task fills in the workload.
Result<void> editDeployment(Project& project, const Edit& edit);

/// Adds `model` to a fleet, on the fewest GPUs that hold it and at its best batch.
Result<ItemId> addDeployment(Project& project, int fleet, const std::string& model);

/// Gives a deployment the lengths and the longest sequence of its task, and no cache hits.
void applyTask(Deployment& deployment, const Model& model,
               const std::vector<MeasuredCurve>& curves);

} // namespace loadline
