#include "cuda/arena.h"
#include "cuda/gpus.h"
#include "cuda/launch.h"
#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/ensemble/host_batch.h"
#include "engine/ensemble/kernel.h"

#include <array>
#include <chrono>
#include <cuda_runtime_api.h>
#include <deque>

namespace loadline::cuda {
namespace {

using ensemble::Bytes;
using ensemble::Kernel;
using ensemble::Request;
using ensemble::Row;

/// Every GPU gives a block this much without being asked.
constexpr std::size_t mostSharedBytes = std::size_t{48} << 10;
constexpr std::size_t mostBatchBytes = std::size_t{256} << 20;
/// A large GPU holds about this many at once.
constexpr std::size_t mostBlocks = 4096;
/// This is short enough to cancel, and to keep clear of a display's watchdog.
constexpr double secondsPerLaunch = 0.02;

/// Copies the arrays to the GPU, and gives a root that points to them.
Bytes upload(const ensemble::Tables& tables, Arena& arena) {
    return tables.relocated([&](std::span<const std::byte> bytes) { return arena.copyOf(bytes); });
}

ensemble::Batch upload(ensemble::Batch batch, Arena& arena) {
    for (ensemble::Table<const int>* table : {&batch.trials, &batch.recordStarts}) {
        table->data = arena.copyOf(std::span(table->data, table->size));
    }
    batch.rows.data = arena.zeros<double>(batch.rows.size);
    batch.records.data = arena.zeros<double>(batch.records.size);
    return batch;
}

void download(const ensemble::Table<double>& source, const ensemble::Table<double>& target) {
    if (source.size > 0) {
        check(cudaMemcpy(target.data, source.data, source.size * sizeof(double),
                         cudaMemcpyDeviceToHost),
              "cudaMemcpy");
    }
}

/// One request, with its tables on the GPU.
class UploadedRequest {
public:
    UploadedRequest(const Kernel& kernel, const GpuCode& code, const Request& request)
        : m_kernel(kernel),
          m_code(code),
          m_request(request),
          m_shape(kernel.shapeOf(request.program)),
          m_left(request.trials),
          m_program(upload(request.program, m_arena)) {}

    bool isDone() const { return m_left.empty(); }
    void release() { m_arena.release(); }

    /// Runs the next batch of trials; `proceed` gets how many of them are done, in effect. Gives
    /// no rows if it is stopped.
    std::vector<Row> runBatch(const std::stop_token& stop,
                              const std::function<bool(int)>& proceed) {
        const std::span<const int> trials = m_left.first(std::min(m_left.size(), batchSize()));
        m_left = m_left.subspan(trials.size());
        const ensemble::Tables drawn =
            m_kernel.draw(m_request.program, {trials, usableThreads(), stop});
        if (stop.stop_requested()) {
            return {};
        }
        ensemble::HostBatch batch(m_shape, trials, m_request.recorded);
        Arena own;
        // Each state is aligned for doubles.
        const std::size_t stateBytes =
            (m_shape.stateBytes + sizeof(double) - 1) / sizeof(double) * sizeof(double);
        const Launch launch{upload(batch.view(), own),
                            own.zeros<std::byte>(trials.size() * stateBytes), stateBytes};
        if (!advanceToEnd(upload(drawn, own), launch, proceed)) {
            return {};
        }
        download(launch.batch.rows, batch.view().rows);
        download(launch.batch.records, batch.view().records);
        own.release();
        return batch.rows();
    }

private:
    /// Trials go in batches, which bounds the memory on both sides.
    std::size_t batchSize() const {
        std::size_t free = 0;
        std::size_t total = 0;
        check(cudaMemGetInfo(&free, &total), "cudaMemGetInfo");
        const std::size_t room = std::min(mostBatchBytes, free / 2);
        const std::size_t records =
            std::min(room / 2, sizeof(double) * m_request.recorded * m_shape.recordSize);
        const std::size_t perTrial = 2 * sizeof(int) + sizeof(double) * m_shape.rowSize +
                                     m_shape.drawnBytes + m_shape.stateBytes;
        return std::clamp<std::size_t>((room - records) / perTrial, 1,
                                       mostBlocks * m_code.trialsPerBlock);
    }

    /// Runs a batch in launches that are sized by the time that the last one took. Returns whether
    /// it got to the end.
    bool advanceToEnd(Bytes drawn, Launch launch, const std::function<bool(int)>& proceed) {
        using Clock = std::chrono::steady_clock;
        const int trials = launch.batch.trials.size;
        const dim3 blocks((trials + m_code.trialsPerBlock - 1) / m_code.trialsPerBlock);
        const bool inShared =
            m_code.entryWithSharedState != nullptr && launch.stateBytes <= mostSharedBytes;
        std::array<void*, 3> arguments{m_program.data(), drawn.data(), &launch};
        for (double length = 1; launch.to < m_shape.steps;) {
            if (!proceed(static_cast<int>(1.0 * trials * launch.to / m_shape.steps))) {
                return false;
            }
            launch.from = launch.to;
            launch.to += std::min(m_shape.steps - launch.from, static_cast<int>(length));
            const Clock::time_point start = Clock::now();
            check(cudaLaunchKernel(inShared ? m_code.entryWithSharedState : m_code.entry, blocks,
                                   dim3(threadsPerBlock), arguments.data(),
                                   inShared ? launch.stateBytes : 0, nullptr),
                  "cudaLaunchKernel");
            check(cudaDeviceSynchronize(), "cudaDeviceSynchronize");
            const double took = std::chrono::duration<double>(Clock::now() - start).count();
            length = std::clamp(length * std::min(4.0, secondsPerLaunch / std::max(took, 1e-6)),
                                1.0, 1e6);
        }
        return true;
    }

    const Kernel& m_kernel;
    const GpuCode& m_code;
    const Request& m_request;
    ensemble::Shape m_shape;
    std::span<const int> m_left;
    Arena m_arena;
    /// The root of the request's program, which points into `m_arena`.
    Bytes m_program;
};

class CudaDevice : public ensemble::Device {
public:
    explicit CudaDevice(GpuInfo gpu) : m_gpu(std::move(gpu)) {}

    std::string kind() const override { return "cuda"; }
    Text description() const override { return phrase("CUDA, %1", m_gpu.name); }

    Result<void> run(const Kernel& kernel, const std::vector<Request>& requests,
                     const Monitor& monitor, const ensemble::RowSink& sink) override {
        const GpuCode* code = findNamed(m_kernels, kernel.name);
        if (code == nullptr) {
            return failure(ensemble::missingKernel(kernel.name));
        }
        try {
            check(cudaSetDevice(m_gpu.index), "cudaSetDevice");
            takeTurns(kernel, *code, requests, monitor, sink);
            return {};
        } catch (const CudaFailure& error) {
            return failure(errorAt({}, phrase("%1 failed in %2.", m_gpu.name, error.what()),
                                   phrase("See what nvidia-smi says.")));
        }
    }

private:
    /// Runs a batch of each request in turn, so that all of them fill in together.
    static void takeTurns(const Kernel& kernel, const GpuCode& code,
                          const std::vector<Request>& requests, const Monitor& monitor,
                          const ensemble::RowSink& sink) {
        std::deque<UploadedRequest> uploads;
        const int total = trialsIn(requests);
        for (int done = 0, index = 0; monitor.proceed(done, total) && done < total;
             index = (index + 1) % countOf(requests)) {
            UploadedRequest& next = index < countOf(uploads)
                                        ? uploads[index]
                                        : uploads.emplace_back(kernel, code, requests[index]);
            if (next.isDone()) {
                continue;
            }
            std::vector<Row> rows = next.runBatch(
                monitor.stop, [&](int more) { return monitor.proceed(done + more, total); });
            done += countOf(rows);
            if (!rows.empty()) {
                sink(index, std::move(rows));
            }
        }
        std::ranges::for_each(uploads, &UploadedRequest::release);
    }

    GpuInfo m_gpu;
    std::vector<GpuCode> m_kernels = compiledKernels();
};

} // namespace

std::unique_ptr<ensemble::Device> deviceOn(const GpuInfo& gpu) {
    return std::make_unique<CudaDevice>(gpu);
}

} // namespace loadline::cuda
