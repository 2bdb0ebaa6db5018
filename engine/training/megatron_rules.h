#pragma once

#include "engine/training/rules.h"

namespace loadline::training {

/// What Megatron, its Transformer Engine or Megatron-DeepSpeed would refuse in a layout that keeps
/// the rules of all frameworks. `Rule::None` for any other framework.
Rule brokenInMegatron(const Setup& setup, const Layout& layout);
/// The same for the ZeRO stage and the recomputation.
Rule brokenBySavings(const Setup& setup, const Layout& layout);
Problem explainInMegatron(Rule rule, const Setup& setup, const Layout& layout);

/// The keys of the settings that they do not have.
std::vector<std::string> lackingInMegatron(const Method& method);

/// What they would refuse in any layout.
Problems checkMegatronSetup(const Setup& setup);

/// What the sizes of a narrow product must be multiples of; 1 in 16 bits.
int narrowUnitOf(const Method& method);

} // namespace loadline::training
