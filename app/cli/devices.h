#pragma once

#include "app/cli/commands.h"
#include "engine/site/device.h"

#include <memory>

namespace loadline::cli {

/// The device that `--device` and `--threads` ask for. A GPU has first agreed with the CPU.
Result<std::unique_ptr<Device>> openDevice(const Options& options);

/// Warns if a GPU that should have been used was not.
void warnOfFallback(const Device& device);

} // namespace loadline::cli
