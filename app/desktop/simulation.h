#pragma once

#include "engine/core/cache.h"
#include "engine/ensemble/auto_device.h"

namespace loadline {

/// The command that starts the CUDA worker: `loadline-cli` beside this program, or on the path.
std::vector<std::string> cudaWorkerCommand();

/// Runs the desktop's trials on its own CPU threads or in a worker process, and keeps the answers.
class Simulation {
public:
    explicit Simulation(const std::vector<std::string>& workerCommand = cudaWorkerCommand());

    ensemble::AutoDevice& device() { return m_device; }
    Cache& cache() { return m_cache; }

private:
    ensemble::AutoDevice m_device;
    Cache m_cache;
};

} // namespace loadline
