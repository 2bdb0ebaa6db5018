#pragma once

#include "engine/pilot/cpu/kernels.h"
#include "engine/pilot/machine.h"

#include <deque>
#include <vector>

namespace loadline::pilot {

/// Gives the kernels that this processor can run, the widest first.
std::vector<CpuKernels> usableKernels();

class CpuMachine : public Machine {
public:
    /// 0 threads means all.
    explicit CpuMachine(int threads = 0, const CpuKernels& kernels = usableKernels().front());

    std::string kind() const override { return "cpu"; }
    std::string description() const override;
    void* allocate(std::size_t bytes) override;
    void upload(void* target, const void* source, std::size_t bytes) override;
    void download(void* target, const void* source, std::size_t bytes) override;
    void run(const Product& product) override;
    void run(const Pass& pass) override;

private:
    template <class Work>
    void share(const Work& work, double cost, void (*kernel)(const Work&, int, int)) const;

    int m_threads;
    CpuKernels m_kernels;
    std::deque<std::vector<double>> m_blocks;
};

} // namespace loadline::pilot
