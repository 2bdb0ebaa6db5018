#pragma once

#include "engine/rl/setup.h"

namespace loadline::rl {

/// The arguments of `verl.trainer.main_ppo`, unquoted, but for the user's paths and Ray's options.
std::vector<std::string> verlOverrides(const Setup& setup);

/// The CPUs that Ray must have on a node with so many GPUs, or verl waits for them for ever.
int rayCpus(int gpus);

/// Shell code that starts the job, once the user has filled in the paths at its top.
std::string verlCommand(const Setup& setup);

} // namespace loadline::rl
