#pragma once

#include "engine/rl/setup.h"

namespace loadline::rl {

/// The arguments of `verl.trainer.main_ppo` that decide memory, unquoted.
std::vector<std::string> verlOverrides(const Setup& setup);

} // namespace loadline::rl
