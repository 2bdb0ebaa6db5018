#pragma once

#include "engine/fleet/gpu_options.h"
#include "engine/sheet/sheet.h"

namespace loadline {

/// Lists the options of the deployment `item`, each with the edits that adopt it.
Section optionsSection(const std::vector<GpuOption>& options, const DeploymentPlan& plan,
                       const ItemId& item);

/// Names another count of the same GPUs, if it is cheaper even at the top of its range.
Text cheaperReplica(const std::vector<GpuOption>& options);

} // namespace loadline
