#pragma once

#include "engine/training/setup.h"

namespace loadline::training {

/// The flags of Megatron-LM's `pretrain_gpt.py` for a layout, its batch and its numerics.
std::string megatronFlags(const Setup& setup, const Layout& layout);

} // namespace loadline::training
