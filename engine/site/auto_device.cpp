#include "engine/site/auto_device.h"

#include "engine/core/names.h"

#include <set>

namespace loadline {

AutoDevice::AutoDevice(Opener open, int threads)
    : m_open(std::move(open)),
      m_cpu(threads),
      m_kind(m_cpu.kind()),
      m_description(m_cpu.description()) {}

std::string AutoDevice::kind() const {
    const std::scoped_lock lock(m_statusMutex);
    return m_kind;
}

Text AutoDevice::description() const {
    const std::scoped_lock lock(m_statusMutex);
    return m_description;
}

Text AutoDevice::fallbackReason() const {
    const std::scoped_lock lock(m_statusMutex);
    return m_fallback ? m_fallback->describe() : Text();
}

bool AutoDevice::hasFailed() const {
    const std::scoped_lock lock(m_statusMutex);
    return m_fallback && m_fallback->severity == Severity::Error;
}

void AutoDevice::giveUpGpu(const Problems& why) {
    m_gpu.reset();
    m_open = {};
    const std::scoped_lock lock(m_statusMutex);
    m_fallback = why.front();
}

void AutoDevice::note(const Device& used) {
    const std::scoped_lock lock(m_statusMutex);
    m_kind = used.kind();
    m_description = used.description();
}

Result<void> AutoDevice::run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                             const Monitor& monitor, const TrialSink& sink) {
    const int total = trialsIn(requests);
    std::vector<TrialRequest> left = requests;
    std::unique_lock gpu(m_gpuMutex, std::defer_lock);
    if (total >= leastForGpu * countOf(requests) && gpu.try_lock()) {
        if (!m_gpu && m_open) {
            if (Result<std::unique_ptr<Device>> opened = m_open(monitor)) {
                m_gpu = std::move(*opened);
            } else {
                giveUpGpu(opened.error());
            }
        }
        if (m_gpu) {
            note(*m_gpu);
            Result<void> ran = m_gpu->run(
                scenario, requests, monitor, [&](int request, std::vector<TrialResult> results) {
                    std::set<int> done;
                    for (const TrialResult& result : results) {
                        done.insert(result.trial);
                    }
                    std::erase_if(left[request].trials,
                                  [&](int trial) { return done.contains(trial); });
                    sink(request, std::move(results));
                });
            if (ran) {
                return ran;
            }
            giveUpGpu(ran.error());
        }
        gpu.unlock();
    }
    note(m_cpu);
    const int done = total - trialsIn(left);
    return m_cpu.run(scenario, left,
                     {monitor.stop, [&](int more, int) { monitor.proceed(done + more, total); }},
                     sink);
}

} // namespace loadline
