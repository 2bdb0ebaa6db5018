#pragma once

#include "engine/training/rules.h"

namespace loadline::training {

/// Returns the rule of Megatron, its Transformer Engine or Megatron-DeepSpeed that an otherwise
/// valid layout breaks. Returns `Rule::None` for any other framework.
Rule brokenInMegatron(const Setup& setup, const Layout& layout);
/// Returns the Megatron rule that the layout's ZeRO stage or recomputation breaks.
Rule brokenBySavings(const Setup& setup, const Layout& layout);
Problem explainInMegatron(Rule rule, const Setup& setup, const Layout& layout);

/// Returns the keys of the settings that the Megatron frameworks do not have.
std::vector<std::string> lackingInMegatron(const Method& method);

/// Reports what the Megatron frameworks would refuse in any layout.
Problems checkMegatronSetup(const Setup& setup);

/// Returns the number that the sizes of a low-precision GEMM must be multiples of; 1 for 16 bits.
int narrowUnitOf(const Method& method);

} // namespace loadline::training
