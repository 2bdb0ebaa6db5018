#pragma once

#include "engine/core/estimate.h"
#include "engine/serving/runtime.h"

namespace loadline {

bool onOneNvLinkNode(const Replica& replica);

/// Returns `Calibrated` if runs of several models check the step model on such a replica.
Basis basisOf(const Replica& replica, const Runtime& runtime);

} // namespace loadline
