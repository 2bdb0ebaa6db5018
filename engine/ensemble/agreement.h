#pragma once

#include "engine/ensemble/device.h"

namespace loadline::ensemble {

/// The error of a device that has failed a kernel's check. `detail` says by how much.
Problem disagreement(const Device& device, Text detail = {});

/// Fails unless `device` gives the rows of the portable CPU code. Each number may be off by
/// `tolerance`, times its size if that is over 1. A kernel's `verify` can be one call of this.
Result<void> compareWithCpu(Device& device, const Kernel& kernel, const Request& request,
                            double tolerance);

/// Runs the check of each kernel, as a GPU must before its first use.
Result<void> verifyKernels(Device& device, const std::vector<Kernel>& kernels);

} // namespace loadline::ensemble
