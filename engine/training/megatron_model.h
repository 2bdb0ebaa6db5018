#pragma once

#include "engine/training/flag_list.h"
#include "engine/training/setup.h"

namespace loadline::training {

/// Returns whether the flags of `pretrain_gpt.py`, in the job's framework, build this very
/// architecture.
bool hasModelFlags(const Setup& setup);

/// The model must pass `hasModelFlags`.
void addModelFlags(FlagList& flags, const Setup& setup);

} // namespace loadline::training
