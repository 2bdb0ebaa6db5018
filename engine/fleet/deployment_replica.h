#pragma once

#include "engine/fleet/fleet.h"
#include "engine/project/project.h"
#include "engine/serving/replica.h"

namespace loadline {

/// Returns the replica that a deployment describes. A problem's place is a key of the deployment.
Result<Replica> replicaOf(const Project& project, const Deployment& deployment);

/// Returns the problems of `replicaOf`, and those of the batch sizes.
Problems checkDeployment(const Project& project, const Deployment& deployment);

} // namespace loadline
