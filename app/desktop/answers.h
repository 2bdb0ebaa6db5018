#pragma once

#include "engine/ensemble/auto_device.h"
#include "engine/workbench/workbench.h"

namespace loadline {

/// The command that starts the CUDA worker: `loadline-cli` beside this program, or on the path.
std::vector<std::string> cudaWorkerCommand();

/// Keeps the answers from one state of the project to the next. Trials run on this process's CPU
/// threads, or in a worker process.
class Answers {
public:
    explicit Answers(const Registry& registry,
                     const std::vector<std::string>& workerCommand = cudaWorkerCommand());

    /// Gives a new workbench on the shared cache, for any thread. The project must outlive it.
    Workbench open(const Project& project) { return {project, m_registry, m_cache, m_device}; }
    /// Gives the page's workbench, which stays the same until the project changes. Only the page's
    /// engine thread may call this.
    Workbench& current(const std::shared_ptr<const Project>& project);

    const Registry& registry() const { return m_registry; }
    const ensemble::AutoDevice& device() const { return m_device; }
    Cache& cache() { return m_cache; }

private:
    const Registry& m_registry;
    ensemble::AutoDevice m_device;
    Cache m_cache;
    std::shared_ptr<const Project> m_project;
    std::optional<Workbench> m_workbench;
};

} // namespace loadline
