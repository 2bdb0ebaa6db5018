#include "engine/ensemble/instruction_sets.h"

namespace loadline::ensemble {

std::vector<InstructionSet> usableInstructionSets() {
    std::vector<InstructionSet> sets;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
        sets.push_back(InstructionSet::Avx512);
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        sets.push_back(InstructionSet::Avx2);
    }
#endif
    sets.push_back(InstructionSet::Portable);
    return sets;
}

const char* nameOf(InstructionSet set) {
    switch (set) {
    case InstructionSet::Avx512:
        return "AVX-512";
    case InstructionSet::Avx2:
        return "AVX2";
    case InstructionSet::Portable:
        break;
    }
    return "portable";
}

} // namespace loadline::ensemble
