#include "cuda/arena.h"
#include "cuda/gpus.h"
#include "cuda/launch.h"
#include "engine/core/names.h"
#include "engine/site/compile.h"
#include "engine/site/cpu/cpu_device.h"
#include "engine/site/host_batch.h"

#include <chrono>
#include <cuda_runtime_api.h>
#include <deque>

namespace loadline::cuda {
namespace {

/// Every GPU gives a block this much without being asked.
constexpr std::size_t mostSharedBytes = std::size_t{48} << 10;
constexpr std::size_t mostBatchBytes = std::size_t{256} << 20;
/// About as many as a large GPU holds at once.
constexpr std::size_t mostBatchTrials = 4096;
/// Short enough to cancel, and to keep clear of a display's watchdog.
constexpr double secondsPerLaunch = 0.02;

void download(const kernel::Table<float>& table, std::vector<float>& target) {
    if (table.size > 0) {
        check(cudaMemcpy(target.data(), table.data, table.size * sizeof(float),
                         cudaMemcpyDeviceToHost),
              "cudaMemcpy");
    }
}

/// Runs a batch to its end in launches that are sized by the time that the last one took.
/// `proceed` gets the share that is done. Returns whether it got there.
bool advanceToEnd(Launch launch, const std::function<bool(double)>& proceed) {
    using Clock = std::chrono::steady_clock;
    const int seconds = launch.program.seconds;
    const std::size_t stateBytes = sizeof(float) * launch.program.layout.size;
    const bool inShared = stateBytes <= mostSharedBytes;
    std::array<void*, 1> arguments{&launch};
    for (double length = 1; launch.to < seconds;) {
        if (!proceed(1.0 * launch.to / seconds)) {
            return false;
        }
        launch.from = launch.to;
        launch.to = std::min(seconds, launch.from + static_cast<int>(length));
        const Clock::time_point start = Clock::now();
        check(cudaLaunchKernel(trialKernel(inShared), dim3(launch.batch.variations.size),
                               dim3(threadsPerTrial), arguments.data(), inShared ? stateBytes : 0,
                               nullptr),
              "cudaLaunchKernel");
        check(cudaDeviceSynchronize(), "cudaDeviceSynchronize");
        const double took = std::chrono::duration<double>(Clock::now() - start).count();
        length =
            std::clamp(length * std::min(4.0, secondsPerLaunch / std::max(took, 1e-6)), 1.0, 1e6);
    }
    return true;
}

/// Trials go in batches, which bounds the memory on both sides.
std::size_t batchSizeOf(const Scenario& scenario, const kernel::Program& program, int recorded) {
    std::size_t free = 0;
    std::size_t total = 0;
    check(cudaMemGetInfo(&free, &total), "cudaMemGetInfo");
    const std::size_t room = std::min(mostBatchBytes, free / 2) / sizeof(float);
    const std::size_t records =
        std::min(room / 2, std::size_t{1} * recorded * program.detailSize());
    return std::clamp<std::size_t>((room - records) /
                                       (floatsPerTrial(scenario, program) + program.layout.size),
                                   1, mostBatchTrials);
}

/// One request, with its tables on the GPU.
class Upload {
public:
    Upload(const Scenario& scenario, const TrialRequest& request)
        : m_scenario(scenario),
          m_recorded(request.recorded),
          m_left(request.trials),
          m_host(compileProgram(scenario, request, threadsPerTrial)),
          m_program(m_host.program) {
        kernel::forEachTable(m_program, [this](auto& table) { m_arena.upload(table); });
    }

    bool isDone() const { return m_left.empty(); }
    void release() { m_arena.release(); }

    /// Runs the next batch of trials; `proceed` gets how many of them are done, in effect. Gives
    /// none if it is stopped.
    std::vector<TrialResult> runBatch(const std::stop_token& stop,
                                      const std::function<bool(int)>& proceed) {
        const std::span<const int> trials =
            m_left.first(std::min(m_left.size(), batchSizeOf(m_scenario, m_program, m_recorded)));
        m_left = m_left.subspan(trials.size());
        HostBatch batch =
            drawBatch(m_scenario, m_program, m_recorded, trials, usableThreads(), stop);
        if (stop.stop_requested()) {
            return {};
        }
        Arena own;
        Launch launch{m_program, batch.view(),
                      own.zeros<float>(trials.size() * m_program.layout.size)};
        own.upload(launch.batch.variations);
        own.upload(launch.batch.training);
        launch.batch.metrics.data = own.zeros<float>(batch.metrics.size());
        launch.batch.details.data = own.zeros<float>(batch.details.size());
        if (!advanceToEnd(launch, [&](double share) {
                return proceed(static_cast<int>(share * countOf(trials)));
            })) {
            return {};
        }
        download(launch.batch.metrics, batch.metrics);
        download(launch.batch.details, batch.details);
        own.release();
        return batch.results(m_program);
    }

private:
    const Scenario& m_scenario;
    int m_recorded;
    std::span<const int> m_left;
    HostProgram m_host;
    /// The same, pointing into the GPU's memory.
    kernel::Program m_program;
    Arena m_arena;
};

class CudaDevice : public Device {
public:
    explicit CudaDevice(GpuInfo gpu) : m_gpu(std::move(gpu)) {}

    std::string kind() const override { return "cuda"; }
    Text description() const override { return phrase("CUDA, %1", m_gpu.name); }

    Result<void> run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                     const Monitor& monitor, const TrialSink& sink) override {
        try {
            check(cudaSetDevice(m_gpu.index), "cudaSetDevice");
            takeTurns(scenario, requests, monitor, sink);
            return {};
        } catch (const CudaFailure& error) {
            return failure(errorAt({}, phrase("%1 failed in %2.", m_gpu.name, error.what()),
                                   phrase("See what nvidia-smi says.")));
        }
    }

private:
    /// A batch of each request in turn, so that all of them fill in together.
    static void takeTurns(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                          const Monitor& monitor, const TrialSink& sink) {
        std::deque<Upload> uploads;
        const int total = trialsIn(requests);
        for (int done = 0, index = 0; monitor.proceed(done, total) && done < total;
             index = (index + 1) % countOf(requests)) {
            Upload& upload = index < countOf(uploads)
                                 ? uploads[index]
                                 : uploads.emplace_back(scenario, requests[index]);
            if (upload.isDone()) {
                continue;
            }
            std::vector<TrialResult> results = upload.runBatch(
                monitor.stop, [&](int more) { return monitor.proceed(done + more, total); });
            done += countOf(results);
            if (!results.empty()) {
                sink(index, std::move(results));
            }
        }
        std::ranges::for_each(uploads, &Upload::release);
    }

    GpuInfo m_gpu;
};

} // namespace

std::unique_ptr<Device> deviceOn(const GpuInfo& gpu) {
    return std::make_unique<CudaDevice>(gpu);
}

} // namespace loadline::cuda
