#pragma once

#include "engine/site/auto_device.h"
#include "engine/site/simulator.h"

namespace loadline {

/// The command that starts the CUDA worker: `loadline-cli` beside this program, or on the path.
std::vector<std::string> cudaWorkerCommand();

/// Where the desktop's trials run: on its own CPU threads, or in a worker process.
class Simulation {
public:
    explicit Simulation(const std::vector<std::string>& workerCommand = cudaWorkerCommand());

    Simulator& simulator() { return m_simulator; }
    const AutoDevice& device() const { return m_device; }

private:
    AutoDevice m_device;
    Simulator m_simulator;
};

} // namespace loadline
