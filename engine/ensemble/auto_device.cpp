#include "engine/ensemble/auto_device.h"

#include "engine/ensemble/cpu_device.h"

#include <chrono>
#include <set>
#include <utility>

namespace loadline::ensemble {
namespace {

double steadySeconds() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch())
        .count();
}

/// One device's go at a run. It measures the device's pace, and holds its rows back until it wins.
class Attempt {
public:
    /// Gets the time at which the device is expected to finish, once its pace is known.
    using Judge = std::function<void(std::optional<double> finish)>;

    Attempt(const AutoDevice::Clock& clock, const Monitor& monitor, RowSink sink)
        : m_clock(clock), m_monitor(monitor), m_sink(std::move(sink)) {}

    /// Calls `judge` at each report of progress, until the attempt has won or lost.
    Result<void> run(Device& device, const Kernel& kernel, const std::vector<Request>& requests,
                     const Judge& judge) {
        const std::stop_callback relay(m_monitor.stop, [this] { m_stop.request_stop(); });
        const auto report = [&](int done, int total) {
            if (!m_hasWon && !isStopped() && done < total) {
                judge(expectedFinish(done, total));
            }
            if (!isStopped()) {
                m_monitor.proceed(done, total);
            }
        };
        return device.run(kernel, requests, {m_stop.get_token(), report},
                          [this](int request, std::vector<Row> rows) {
                              m_held.emplace_back(request, std::move(rows));
                              deliver();
                          });
    }

    void win() {
        m_hasWon = !isStopped();
        deliver();
    }

    void lose() { m_stop.request_stop(); }
    bool hasWon() const { return m_hasWon; }
    bool isStopped() const { return m_stop.stop_requested(); }

private:
    /// The pace counts from the first progress, as the time before that is spent only once.
    std::optional<double> expectedFinish(int done, int total) {
        const double now = m_clock();
        if (m_firstDone == 0) {
            m_firstDone = done;
            m_firstTime = now;
        }
        if (done == m_firstDone || now - m_firstTime < AutoDevice::secondsToMeasure) {
            return std::nullopt;
        }
        return now + (now - m_firstTime) * (total - done) / (done - m_firstDone);
    }

    void deliver() {
        if (m_hasWon) {
            for (auto& [request, rows] : std::exchange(m_held, {})) {
                m_sink(request, std::move(rows));
            }
        }
    }

    const AutoDevice::Clock& m_clock;
    const Monitor& m_monitor;
    RowSink m_sink;
    std::stop_source m_stop;
    bool m_hasWon = false;
    std::vector<std::pair<int, std::vector<Row>>> m_held;
    int m_firstDone = 0;
    double m_firstTime = 0;
};

} // namespace

/// One run. The GPU's attempt takes place inside a progress report of the CPU, whose threads work
/// on meanwhile, so a GPU that is slow to start or to run costs the CPU no work.
class AutoDevice::Race {
public:
    Race(AutoDevice& owner, const Kernel& kernel, const std::vector<Request>& requests,
         const Monitor& monitor, const RowSink& sink)
        : m_owner(owner),
          m_kernel(kernel),
          m_requests(requests),
          m_monitor(monitor),
          m_sink(sink),
          m_onCpu(owner.m_clock, monitor, sink),
          m_doneByGpu(requests.size()) {}

    Result<void> run() {
        m_owner.noteUseOf(*m_owner.m_cpu);
        if (!m_owner.fallbackReason().empty()) {
            m_onCpu.win();
        }
        Result<void> ran =
            m_onCpu.run(*m_owner.m_cpu, m_kernel, m_requests, [this](std::optional<double> finish) {
                if (finish) {
                    tryGpu(*finish);
                    m_onCpu.win();
                }
            });
        m_onCpu.win();
        return m_hasWinnerFailed ? finishOnCpu() : ran;
    }

private:
    void tryGpu(double cpuFinish) {
        const std::unique_lock lock(m_owner.m_gpuMutex, std::try_to_lock);
        if (!lock || !m_owner.prepareGpu(cpuFinish - m_owner.m_clock(), m_monitor.stop) ||
            m_owner.m_clock() >= cpuFinish) {
            return;
        }
        Attempt onGpu(m_owner.m_clock, m_monitor, [this](int request, std::vector<Row> rows) {
            for (const Row& row : rows) {
                m_doneByGpu[request].push_back(row.trial);
            }
            m_sink(request, std::move(rows));
        });
        const auto chooseGpu = [&] {
            m_onCpu.lose();
            m_owner.noteUseOf(*m_owner.m_gpu);
            onGpu.win();
        };
        const Result<void> ran =
            onGpu.run(*m_owner.m_gpu, m_kernel, m_requests, [&](std::optional<double> finish) {
                if (finish.value_or(m_owner.m_clock()) >= cpuFinish) {
                    onGpu.lose();
                } else if (finish) {
                    chooseGpu();
                }
            });
        if (!ran) {
            m_hasWinnerFailed = onGpu.hasWon();
            m_owner.giveUpGpu(ran.error());
        } else if (!onGpu.isStopped()) {
            chooseGpu();
        }
    }

    Result<void> finishOnCpu() {
        std::vector<Request> left = m_requests;
        for (std::size_t i = 0; i < left.size(); ++i) {
            const std::set<int> done(m_doneByGpu[i].begin(), m_doneByGpu[i].end());
            std::erase_if(left[i].trials, [&done](int trial) { return done.contains(trial); });
        }
        m_owner.noteUseOf(*m_owner.m_cpu);
        const int total = trialsIn(m_requests);
        const auto report = [&](int more, int rest) {
            m_monitor.proceed(total - rest + more, total);
        };
        return m_owner.m_cpu->run(m_kernel, left, {m_monitor.stop, report}, m_sink);
    }

    AutoDevice& m_owner;
    const Kernel& m_kernel;
    const std::vector<Request>& m_requests;
    const Monitor& m_monitor;
    const RowSink& m_sink;
    Attempt m_onCpu;
    /// The trials that the GPU has delivered, for each request.
    std::vector<std::vector<int>> m_doneByGpu;
    bool m_hasWinnerFailed = false;
};

AutoDevice::AutoDevice(Opener open, int threads)
    : AutoDevice(std::move(open), std::make_unique<CpuDevice>(threads), steadySeconds) {}

AutoDevice::AutoDevice(Opener open, std::unique_ptr<Device> cpu, Clock clock)
    : m_open(std::move(open)),
      m_cpu(std::move(cpu)),
      m_clock(std::move(clock)),
      m_kind(m_cpu->kind()),
      m_description(m_cpu->description()) {}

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

Text AutoDevice::explanation() const {
    return sentences({phrase("Where the last trials ran. A GPU, if there is one, takes a long run "
                             "if it is measured to be faster."),
                      fallbackReason()});
}

bool AutoDevice::prepareGpu(double secondsLeft, const std::stop_token& stop) {
    if (m_open && !m_gpu && secondsLeft > secondsWorthAStart) {
        if (Result<std::unique_ptr<Device>> opened = m_open({stop})) {
            m_gpu = std::move(*opened);
        } else {
            giveUpGpu(opened.error());
        }
    }
    return m_gpu && secondsLeft > secondsWorthARace;
}

void AutoDevice::giveUpGpu(const Problems& why) {
    m_gpu.reset();
    m_open = {};
    const std::scoped_lock lock(m_statusMutex);
    m_fallback = why.front();
}

void AutoDevice::noteUseOf(const Device& device) {
    const std::scoped_lock lock(m_statusMutex);
    m_kind = device.kind();
    m_description = device.description();
}

Result<void> AutoDevice::run(const Kernel& kernel, const std::vector<Request>& requests,
                             const Monitor& monitor, const RowSink& sink) {
    return Race(*this, kernel, requests, monitor, sink).run();
}

} // namespace loadline::ensemble
