#include "engine/ensemble/cpu_device.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/ensemble/host_batch.h"
#include "engine/ensemble/kernel.h"

#include <array>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace loadline::ensemble {
namespace {

constexpr std::chrono::milliseconds timeBetweenReports(10);
/// Progress is counted in this many parts of a trial.
constexpr int partsPerTrial = 32;

struct alignas(64) CacheLine {
    std::array<std::byte, 64> bytes{};
};

/// As many trials of one request as a thread runs side by side.
struct Group {
    int request = 0;
    std::span<const int> trials;
};

/// Requests take turns, so that all of them fill in together.
std::vector<Group> groupsOf(const std::vector<Request>& requests, std::size_t lanes) {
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

/// Runs as many trials as the code has lanes, and tells `countUpTo` the parts of them that are
/// done.
template <class Counter>
std::vector<Row> runTrials(const Kernel& kernel, const CpuCode& code, const Request& request,
                           std::span<const int> trials, const std::stop_token& stop,
                           const Counter& countUpTo) {
    const Shape shape = kernel.shapeOf(request.program);
    const Tables drawn = kernel.draw(request.program, {trials, 1, stop});
    HostBatch batch(shape, trials, request.recorded);
    const Batch view = batch.view();
    std::vector<CacheLine> state((shape.stateBytes * code.lanes + sizeof(CacheLine) - 1) /
                                 sizeof(CacheLine));
    for (int step = 0; step < shape.steps && !stop.stop_requested(); ++step) {
        countUpTo(std::int64_t{partsPerTrial} * step / shape.steps);
        if (!code.advance(request.program.root().data(), drawn.root().data(), view, state.data(),
                          step)) {
            break;
        }
    }
    countUpTo(partsPerTrial);
    return batch.rows();
}

/// The state that the threads of one run share.
class SharedRun {
public:
    SharedRun(const Kernel& kernel, const std::vector<Request>& requests, InstructionSet set)
        : m_kernel(kernel),
          m_requests(requests),
          m_code(kernel.cpuCode(set)),
          m_groups(groupsOf(requests, m_code.lanes)) {}

    int groups() const { return countOf(m_groups); }
    int trialsDone() const { return static_cast<int>(m_partsDone / partsPerTrial); }

    void work(const std::stop_token& stop) {
        try {
            for (int next = m_next++; next < groups() && !stop.stop_requested(); next = m_next++) {
                std::vector<Row> rows = runGroup(m_groups[next], stop);
                const std::scoped_lock lock(m_mutex);
                std::ranges::move(rows, std::back_inserter(m_finished[m_groups[next].request]));
                if (++m_groupsDone == groups()) {
                    m_ended.notify_one();
                }
            }
        } catch (...) {
            const std::scoped_lock lock(m_mutex);
            m_fault = std::current_exception();
        }
    }

    /// Waits a moment, and takes the rows that are finished, by request. Rethrows what a thread
    /// threw.
    std::map<int, std::vector<Row>> collect(const std::stop_token& stop) {
        std::unique_lock lock(m_mutex);
        m_ended.wait_for(lock, stop, timeBetweenReports,
                         [this] { return m_groupsDone == groups(); });
        if (m_fault) {
            std::rethrow_exception(m_fault);
        }
        return std::exchange(m_finished, {});
    }

private:
    std::vector<Row> runGroup(const Group& group, const std::stop_token& stop) {
        std::int64_t counted = 0;
        return runTrials(m_kernel, m_code, m_requests[group.request], group.trials, stop,
                         [&](std::int64_t parts) {
                             if (parts > counted) {
                                 m_partsDone += (parts - std::exchange(counted, parts)) *
                                                countOf(group.trials);
                             }
                         });
    }

    const Kernel& m_kernel;
    const std::vector<Request>& m_requests;
    CpuCode m_code;
    std::vector<Group> m_groups;
    std::atomic<int> m_next = 0;
    std::atomic<std::int64_t> m_partsDone = 0;

    std::mutex m_mutex;
    std::condition_variable_any m_ended;
    int m_groupsDone = 0;
    std::map<int, std::vector<Row>> m_finished;
    std::exception_ptr m_fault;
};

} // namespace

CpuDevice::CpuDevice(int threads, InstructionSet set)
    : m_threads(threads > 0 ? threads : usableThreads()), m_set(set) {}

Text CpuDevice::description() const {
    return phrase("CPU, %1, %2", counted(m_threads, "%1 thread", "%1 threads"), nameOf(m_set));
}

Result<void> CpuDevice::run(const Kernel& kernel, const std::vector<Request>& requests,
                            const Monitor& monitor, const RowSink& sink) {
    SharedRun shared(kernel, requests, m_set);
    std::vector<std::jthread> threads;
    threads.reserve(m_threads);
    for (int i = 0; i < std::min(m_threads, shared.groups()); ++i) {
        threads.emplace_back([&shared](const std::stop_token& stop) { shared.work(stop); });
    }
    const std::stop_callback relay(monitor.stop, [&threads] {
        std::ranges::for_each(threads, [](std::jthread& thread) { thread.request_stop(); });
    });
    const int total = trialsIn(requests);
    for (int delivered = 0; monitor.proceed(shared.trialsDone(), total) && delivered < total;) {
        for (auto& [request, rows] : shared.collect(monitor.stop)) {
            delivered += countOf(rows);
            // A group that was stopped is unfinished.
            if (!monitor.stop.stop_requested()) {
                sink(request, std::move(rows));
            }
        }
    }
    return {};
}

Row rowOnThisThread(const Kernel& kernel, const Tables& program, int trial,
                    const std::stop_token& stop) {
    return runTrials(kernel, kernel.cpuCode(InstructionSet::Portable), {program},
                     std::span(&trial, 1), stop, [](std::int64_t /*parts*/) {})
        .front();
}

} // namespace loadline::ensemble
