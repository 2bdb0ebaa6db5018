#pragma once

#include "engine/training/flag_list.h"
#include "engine/training/megatron_flags.h"

namespace loadline::training {

/// Adds the flags for a layout, its batch, its numerics and its options, in the job's framework.
void addLayoutFlags(FlagList& flags, const Setup& setup, const Layout& layout);

/// Returns the keys of the settings that the prediction assumes and no flag sets.
std::vector<std::string> settingsWithoutFlag(const Method& method, const Layout& layout);

std::vector<MegatronLaunch::Variable> environmentOf(const Setup& setup, const Layout& layout);

/// Returns the DeepSpeed config, with the settings that Megatron-DeepSpeed does not take from
/// flags.
MegatronLaunch::File deepSpeedConfig(const Setup& setup, const Layout& layout);

} // namespace loadline::training
