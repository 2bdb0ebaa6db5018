#include "engine/site/cpu/cpu_device.h"

#include "engine/core/names.h"
#include "engine/site/compile.h"
#include "engine/site/host_batch.h"

#include <condition_variable>
#include <mutex>

#include <thread>

namespace loadline {
namespace {

struct alignas(64) CacheLine {
    std::array<float, 16> values{};
};

/// As many trials of one request as a vector has lanes.
struct Group {
    int request = 0;
    std::span<const int> trials;
};

/// Requests take turns, so that all of them fill in together.
std::vector<Group> groupsOf(const std::vector<TrialRequest>& requests, std::size_t lanes) {
    std::vector<Group> groups;
    for (std::size_t first = 0;; first += lanes) {
        const std::size_t before = groups.size();
        for (int request = 0; request < countOf(requests); ++request) {
            if (const std::span<const int> all = requests[request].trials; first < all.size()) {
                groups.push_back(
                    {request, all.subspan(first, std::min(lanes, all.size() - first))});
            }
        }
        if (groups.size() == before) {
            return groups;
        }
    }
}

bool isSettled(const HostBatch& batch, const TrialRequest& request) {
    for (std::size_t at = 0; at < batch.metrics.size(); at += kernel::MetricCount) {
        const bool givenUp =
            request.giveUpAfterTicks && batch.metrics[at + kernel::TicksStrained] >
                                            static_cast<float>(*request.giveUpAfterTicks);
        if (!givenUp && batch.metrics[at + kernel::Diverged] == 0) {
            return false;
        }
    }
    return true;
}

/// What the threads of one run share.
class Run {
public:
    Run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
        const kernel::LaneKernel& kernel)
        : m_scenario(scenario),
          m_requests(requests),
          m_kernel(kernel),
          m_groups(groupsOf(requests, kernel.lanes)),
          m_programs(requests.size()) {}

    int groups() const { return countOf(m_groups); }

    void work(const std::stop_token& stop) {
        try {
            for (int next = m_next++; next < groups() && !stop.stop_requested(); next = m_next++) {
                std::vector<TrialResult> results = simulate(m_groups[next], stop);
                const std::scoped_lock lock(m_mutex);
                m_finished.emplace_back(m_groups[next].request, std::move(results));
                m_news.notify_one();
            }
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_fault = std::current_exception();
            m_news.notify_one();
        }
    }

    /// Waits for finished groups, or to be stopped. Rethrows what a thread threw.
    std::vector<std::pair<int, std::vector<TrialResult>>> collect(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        m_news.wait(lock, stop, [this] { return !m_finished.empty() || m_fault; });
        if (m_fault) {
            std::rethrow_exception(m_fault);
        }
        return std::exchange(m_finished, {});
    }

private:
    struct Compiled {
        std::once_flag once;
        HostProgram host;
    };

    std::vector<TrialResult> simulate(const Group& group, const std::stop_token& stop) {
        const TrialRequest& request = m_requests[group.request];
        Compiled& compiled = m_programs[group.request];
        std::call_once(compiled.once, [&] {
            compiled.host = compileProgram(m_scenario, request, kernel::cpuTileRows);
        });
        const kernel::Program& program = compiled.host.program;
        HostBatch batch = drawBatch(m_scenario, program, request.recorded, group.trials, 1, stop);
        const kernel::Batch view = batch.view();
        const std::size_t bytes = sizeof(float) * program.layout.size * m_kernel.lanes;
        std::vector<CacheLine> state((bytes + sizeof(CacheLine) - 1) / sizeof(CacheLine));
        for (int second = 0;
             second < program.seconds && !stop.stop_requested() && !isSettled(batch, request);
             ++second) {
            m_kernel.advanceSecond(program, view, state.data(), second);
        }
        return batch.results(program);
    }

    const Scenario& m_scenario;
    const std::vector<TrialRequest>& m_requests;
    kernel::LaneKernel m_kernel;
    std::vector<Group> m_groups;
    std::vector<Compiled> m_programs;
    std::atomic<int> m_next = 0;

    std::mutex m_mutex;
    std::condition_variable_any m_news;
    std::vector<std::pair<int, std::vector<TrialResult>>> m_finished;
    std::exception_ptr m_fault;
};

} // namespace

std::vector<kernel::LaneKernel> usableKernels() {
    std::vector<kernel::LaneKernel> kernels;
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) {
        kernels.push_back(kernel::avx512Kernel);
    }
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma")) {
        kernels.push_back(kernel::avx2Kernel);
    }
#endif
    kernels.push_back(kernel::portableKernel);
    return kernels;
}

CpuDevice::CpuDevice(int threads, const kernel::LaneKernel& kernel)
    : m_threads(threads > 0 ? threads : usableThreads()), m_kernel(kernel) {}

Text CpuDevice::description() const {
    return phrase("CPU, %1, %2", counted(m_threads, "%1 thread", "%1 threads"), m_kernel.name);
}

Result<void> CpuDevice::run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                            const Monitor& monitor, const TrialSink& sink) {
    Run shared(scenario, requests, m_kernel);
    std::vector<std::jthread> threads;
    threads.reserve(m_threads);
    for (int i = 0; i < std::min(m_threads, shared.groups()); ++i) {
        threads.emplace_back([&shared](const std::stop_token& stop) { shared.work(stop); });
    }
    const std::stop_callback relay(monitor.stop, [&threads] {
        std::ranges::for_each(threads, [](std::jthread& thread) { thread.request_stop(); });
    });
    const int total = trialsIn(requests);
    for (int done = 0; monitor.proceed(done, total) && done < total;) {
        for (auto& [request, results] : shared.collect(monitor.stop)) {
            done += countOf(results);
            // A group that was stopped is unfinished.
            if (!monitor.stop.stop_requested()) {
                sink(request, std::move(results));
            }
        }
    }
    return {};
}

} // namespace loadline
