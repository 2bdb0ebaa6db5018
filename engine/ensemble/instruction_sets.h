#pragma once

#include <vector>

namespace loadline::ensemble {

/// The instruction sets for which kernels.cmake compiles a source.
enum class InstructionSet { Portable, Avx2, Avx512 };

/// Gives the instruction sets that this processor can run, the widest first.
std::vector<InstructionSet> usableInstructionSets();

const char* nameOf(InstructionSet set);

} // namespace loadline::ensemble
