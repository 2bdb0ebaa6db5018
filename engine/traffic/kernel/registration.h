#pragma once

#include "engine/ensemble/kernel.h"

namespace loadline::traffic {

/// Returns `TrafficKernel` as devices take it. A caller of this does not compile the kernel again.
const ensemble::Kernel& trafficKernel();

} // namespace loadline::traffic
