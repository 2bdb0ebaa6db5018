#pragma once

#include "engine/ensemble/device.h"
#include "engine/ensemble/instruction_sets.h"

namespace loadline::ensemble {

/// Runs trials on threads of this process. Several threads may share it.
class CpuDevice : public Device {
public:
    /// 0 threads means all.
    explicit CpuDevice(int threads = 0, InstructionSet set = usableInstructionSets().front());

    std::string kind() const override { return "cpu"; }
    Text description() const override;
    int hostThreads() const override { return m_threads; }
    /// The threads work on while `monitor` and `sink` are called.
    Result<void> run(const Kernel& kernel, const std::vector<Request>& requests,
                     const Monitor& monitor, const RowSink& sink) override;

private:
    int m_threads;
    InstructionSet m_set;
};

/// Runs one trial without starting a thread, as suits a search that runs thousands of short ones.
/// The row is unfinished after a stop.
Row rowOnThisThread(const Kernel& kernel, const Tables& program, int trial,
                    const std::stop_token& stop = {});

} // namespace loadline::ensemble
