#pragma once

#include "engine/core/problem.h"
#include "engine/ensemble/instruction_sets.h"
#include "engine/ensemble/tables.h"

#include <stop_token>
#include <string_view>

/// A kernel is a struct `K` in a header that compiles for the CPU and for CUDA. It has:
///
///     static constexpr const char* name;
///     static constexpr Mapping mapping;
///     using Program = ...;  // All that the trials share: plain values and `Table`s.
///     using Drawn = ...;    // `NothingDrawn`, or tables that `draw` makes for each batch.
///     static Shape shapeOf(const Program&);
///     static Result<void> verify(Device&);  // Fails unless the device agrees with the CPU.
///     static LOADLINE_INLINE bool advance(const SliceOf<K>&);
///     static Tables draw(const Program&, const DrawRequest&);  // Unless nothing is drawn.
///
/// With `Mapping::Lanes`, `advance` is a template on the team. It returns false if the results of
/// its trials are settled, and a device may then skip their other steps. A trial's results must
/// depend on nothing but the program and the trial's number.
namespace loadline::ensemble {

class Device;

/// Asks for the inputs that the host makes for some trials, in the process that runs them.
struct DrawRequest {
    std::span<const int> trials;
    /// The CPU threads that may be used.
    int threads = 1;
    /// After a stop, the tables may be left unfinished.
    std::stop_token stop;
};

/// A kernel as compiled for one instruction set.
struct CpuCode {
    int lanes = 1;
    /// Runs one step of a batch of at most `lanes` trials. `state` is aligned to 64 bytes.
    bool (*advance)(const void* program, const void* drawn, const Batch& batch, void* state,
                    int step) = nullptr;
};

/// A kernel without its types, as devices take it. `kernelOf` makes it.
struct Kernel {
    std::string_view name;
    std::size_t programBytes = 0;
    Shape (*shapeOf)(const Tables& program) = nullptr;
    Tables (*draw)(const Tables& program, const DrawRequest& request) = nullptr;
    CpuCode (*cpuCode)(InstructionSet set) = nullptr;
    Result<void> (*verify)(Device& device) = nullptr;
};

/// vector_team.h defines this, in a source that is compiled once for each instruction set.
template <class K, InstructionSet Set>
CpuCode laneCode();

template <class K>
CpuCode cpuCodeOf([[maybe_unused]] InstructionSet set) {
    if constexpr (K::mapping == Mapping::Threads) {
        return {1, [](const void* program, const void* drawn, const Batch& batch, void* state,
                      int step) {
                    return K::advance(SliceOf<K>{*static_cast<const K::Program*>(program),
                                                 *static_cast<const K::Drawn*>(drawn), batch, 0,
                                                 state, step, step + 1});
                }};
    } else {
#ifdef __x86_64__
        switch (set) {
        case InstructionSet::Avx512:
            return laneCode<K, InstructionSet::Avx512>();
        case InstructionSet::Avx2:
            return laneCode<K, InstructionSet::Avx2>();
        case InstructionSet::Portable:
            break;
        }
#endif
        return laneCode<K, InstructionSet::Portable>();
    }
}

template <class K>
Tables drawFor([[maybe_unused]] const Tables& program,
               [[maybe_unused]] const DrawRequest& request) {
    if constexpr (std::is_same_v<typename K::Drawn, NothingDrawn>) {
        return TablesBuilder<NothingDrawn>().tables();
    } else {
        return K::draw(program.as<typename K::Program>(), request);
    }
}

template <class K>
Kernel kernelOf() {
    using Program = K::Program;
    return {K::name,
            sizeof(Program),
            [](const Tables& program) { return K::shapeOf(program.as<Program>()); },
            drawFor<K>,
            cpuCodeOf<K>,
            K::verify};
}

template <class... Kernels>
struct KernelList {};

template <class... Kernels>
std::vector<Kernel> kernelsOf(KernelList<Kernels...> /*list*/) {
    return {kernelOf<Kernels>()...};
}

} // namespace loadline::ensemble
