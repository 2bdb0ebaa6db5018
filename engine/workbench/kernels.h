#pragma once

#include "engine/campaign/kernel/campaign_kernel.h"
#include "engine/site/kernel/site_kernel.h"
#include "engine/traffic/kernel/traffic_kernel.h"

namespace loadline {

/// Every kernel that a GPU and the worker process can run. nvcc compiles this header too.
using AllKernels = ensemble::KernelList<SiteKernel, TrafficKernel, campaign::CampaignKernel>;

} // namespace loadline
