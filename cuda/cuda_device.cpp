#include "cuda/gpus.h"
#include "cuda/launch.h"
#include "engine/core/names.h"
#include "engine/site/compile.h"
#include "engine/site/cpu/cpu_device.h"
#include "engine/site/host_batch.h"

#include <chrono>
#include <cuda_runtime_api.h>
#include <stdexcept>

namespace loadline::cuda {
namespace {

/// Every GPU gives a block this much without being asked.
constexpr std::size_t mostSharedBytes = std::size_t{48} << 10;
constexpr std::size_t mostBatchBytes = std::size_t{256} << 20;
/// Short enough to cancel, and to keep clear of a display's watchdog.
constexpr double secondsPerLaunch = 0.02;

struct CudaFailure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

void check(cudaError_t status, const char* call) {
    if (status != cudaSuccess) {
        throw CudaFailure(std::string(call) + ": " + cudaGetErrorString(status));
    }
}

/// Device memory that lives as long as this object.
class Arena {
public:
    Arena() = default;
    Arena(const Arena&) = delete;
    Arena& operator=(const Arena&) = delete;

    ~Arena() {
        // Only a failure is left to unwind here, and the first one is being reported.
        std::ranges::for_each(m_blocks, cudaFree);
    }

    void release() {
        while (!m_blocks.empty()) {
            void* block = m_blocks.back();
            m_blocks.pop_back();
            check(cudaFree(block), "cudaFree");
        }
    }

    template <class T>
    T* zeros(std::size_t count) {
        void* block = nullptr;
        if (count > 0) {
            check(cudaMalloc(&block, count * sizeof(T)), "cudaMalloc");
            m_blocks.push_back(block);
            check(cudaMemset(block, 0, count * sizeof(T)), "cudaMemset");
        }
        return static_cast<T*>(block);
    }

    /// Points a table of host memory at a copy of it.
    template <class T>
    void upload(kernel::Table<T>& table) {
        auto* copy = zeros<std::remove_const_t<T>>(table.size);
        if (copy) {
            check(cudaMemcpy(copy, table.data, table.size * sizeof(T), cudaMemcpyHostToDevice),
                  "cudaMemcpy");
        }
        table.data = copy;
    }

private:
    std::vector<void*> m_blocks;
};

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
    return std::clamp<std::size_t>(
        (room - records) / (floatsPerTrial(scenario, program) + program.layout.size), 1, 16384);
}

class CudaDevice : public Device {
public:
    explicit CudaDevice(GpuInfo gpu) : m_gpu(std::move(gpu)) {}

    std::string kind() const override { return "cuda"; }
    Text description() const override { return phrase("CUDA, %1", m_gpu.name); }

    Result<void> run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                     const Job& job, const TrialSink& sink) override {
        try {
            check(cudaSetDevice(m_gpu.index), "cudaSetDevice");
            int done = 0;
            for (int index = 0; index < countOf(requests) && !job.stop.stop_requested(); ++index) {
                runRequest(
                    scenario, requests[index],
                    {job.stop,
                     [&](int more, int) { job.proceed(done + more, trialsIn(requests)); }},
                    [&](std::vector<TrialResult> results) { sink(index, std::move(results)); });
                done += countOf(requests[index].trials);
            }
            return {};
        } catch (const CudaFailure& error) {
            return failure(errorAt({}, phrase("%1 failed in %2.", m_gpu.name, error.what()),
                                   phrase("See what nvidia-smi says.")));
        }
    }

private:
    static void runRequest(const Scenario& scenario, const TrialRequest& request, const Job& job,
                           const std::function<void(std::vector<TrialResult>)>& sink) {
        const HostProgram host = compileProgram(scenario, request, threadsPerTrial);
        Arena shared;
        Launch launch{host.program};
        kernel::forEachTable(launch.program, [&shared](auto& table) { shared.upload(table); });
        const std::span<const int> all = request.trials;
        const std::size_t size = batchSizeOf(scenario, host.program, request.recorded);
        for (std::size_t first = 0; first < all.size(); first += size) {
            const std::span<const int> trials =
                all.subspan(first, std::min(size, all.size() - first));
            HostBatch batch = drawBatch(scenario, host.program, request.recorded, trials,
                                        usableThreads(), job.stop);
            if (job.stop.stop_requested()) {
                return;
            }
            Arena own;
            launch.batch = batch.view();
            own.upload(launch.batch.variations);
            own.upload(launch.batch.training);
            launch.batch.metrics.data = own.zeros<float>(batch.metrics.size());
            launch.batch.details.data = own.zeros<float>(batch.details.size());
            launch.states = own.zeros<float>(trials.size() * host.program.layout.size);
            const auto proceed = [&](double share) {
                return job.proceed(static_cast<int>(first) +
                                       static_cast<int>(share * countOf(trials)),
                                   countOf(all));
            };
            if (!advanceToEnd(launch, proceed)) {
                return;
            }
            download(launch.batch.metrics, batch.metrics);
            download(launch.batch.details, batch.details);
            own.release();
            sink(batch.results(host.program));
            proceed(1);
        }
        shared.release();
    }

    GpuInfo m_gpu;
};

} // namespace

std::unique_ptr<Device> deviceOn(const GpuInfo& gpu) {
    return std::make_unique<CudaDevice>(gpu);
}

} // namespace loadline::cuda
