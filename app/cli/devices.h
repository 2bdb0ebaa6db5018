#pragma once

#include "app/cli/commands.h"
#include "engine/ensemble/device.h"
#include "engine/pilot/items.h"
#include "engine/pilot/machine.h"

#include <memory>

namespace loadline::cli {

/// Opens the device that `--device` and `--threads` ask for. A GPU has first agreed with the CPU.
Result<std::unique_ptr<ensemble::Device>> openDevice(const Options& options);

/// Warns if a GPU that should have been used was not.
void warnOfFallback(const ensemble::Device& device);

/// Opens the machine that a pilot asks for. A GPU has first agreed with the CPU.
Result<std::unique_ptr<pilot::Machine>> openMachine(const Pilot& wanted, int threads,
                                                    Problems& warnings);

} // namespace loadline::cli
