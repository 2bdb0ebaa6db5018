#include "engine/pilot/cpu_machine.h"

#include "engine/core/parallel.h"
#include "engine/ensemble/instruction_sets.h"

#include <algorithm>

namespace loadline::pilot {
namespace {

CpuKernels kernelsFor([[maybe_unused]] ensemble::InstructionSet set) {
#ifdef __x86_64__
    switch (set) {
    case ensemble::InstructionSet::Avx512:
        return avx512::kernels();
    case ensemble::InstructionSet::Avx2:
        return avx2::kernels();
    case ensemble::InstructionSet::Portable:
        break;
    }
#endif
    return portable::kernels();
}

} // namespace

std::vector<CpuKernels> usableKernels() {
    std::vector<CpuKernels> usable;
    for (const ensemble::InstructionSet set : ensemble::usableInstructionSets()) {
        usable.emplace_back(kernelsFor(set)).name = nameOf(set);
    }
    return usable;
}

CpuMachine::CpuMachine(int threads, const CpuKernels& kernels)
    : m_threads(threads > 0 ? threads : usableThreads()), m_kernels(kernels) {}

std::string CpuMachine::description() const {
    return "CPU, " + std::to_string(m_threads) + " × " + m_kernels.name;
}

void* CpuMachine::allocate(std::size_t bytes) {
    return m_blocks.emplace_back(bytes / sizeof(double) + 1).data();
}

void CpuMachine::upload(void* target, const void* source, std::size_t bytes) {
    std::copy_n(static_cast<const char*>(source), bytes, static_cast<char*>(target));
}

void CpuMachine::download(void* target, const void* source, std::size_t bytes) {
    upload(target, source, bytes);
}

template <class Work>
void CpuMachine::share(const Work& work, double cost, void (*kernel)(const Work&, int, int)) const {
    constexpr double worthAThread = 1e6;
    const int parts = std::clamp(static_cast<int>(std::min(1e6, cost / worthAThread)), 1,
                                 std::min(m_threads, work.rows));
    forEachInParallel(parts, parts, [&](int part, int) {
        kernel(work, work.rows * part / parts, work.rows * (part + 1) / parts);
    });
}

void CpuMachine::run(const Product& product) {
    share(product, 1.0 * product.rows * product.columns * product.depth, m_kernels.multiply);
}

void CpuMachine::run(const Pass& pass) {
    share(pass, 1.0 * pass.rows * pass.columns, m_kernels.pass);
}

} // namespace loadline::pilot
