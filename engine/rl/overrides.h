#pragma once

#include "engine/rl/setup.h"

namespace loadline::rl {

/// Returns the arguments of `verl.trainer.main_ppo`, unquoted, but for the user's paths and Ray's
/// options.
std::vector<std::string> verlOverrides(const Setup& setup);

/// Returns the CPUs that Ray must have on a node with so many GPUs, or verl waits for them for
/// ever.
int rayCpus(int gpus);

/// Returns shell code that starts the job, once the user has filled in the paths at its top.
std::string verlCommand(const Setup& setup);

} // namespace loadline::rl
