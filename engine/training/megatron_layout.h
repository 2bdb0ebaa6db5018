#pragma once

#include "engine/training/flag_list.h"
#include "engine/training/megatron_flags.h"

namespace loadline::training {

/// The flags for a layout, its batch, its numerics and its options, in the job's framework.
void addLayoutFlags(FlagList& flags, const Setup& setup, const Layout& layout);

/// The keys of the settings that the prediction assumes and no flag sets.
std::vector<std::string> settingsWithoutFlag(const Method& method, const Layout& layout);

std::vector<MegatronLaunch::Variable> environmentOf(const Setup& setup, const Layout& layout);

/// What Megatron-DeepSpeed takes from DeepSpeed's config and not from its flags.
MegatronLaunch::File deepSpeedConfig(const Setup& setup, const Layout& layout);

} // namespace loadline::training
