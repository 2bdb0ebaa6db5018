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
#include <map>
#include <optional>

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
/// CUDA has this many hardware queues by default.
constexpr std::size_t mostInFlight = 8;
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

/// One request, with its tables on the GPU. It runs a batch of its trials at a time.
class UploadedRequest {
public:
    UploadedRequest(const Kernel& kernel, const GpuCode& code, const Request& request)
        : m_kernel(kernel),
          m_code(code),
          m_request(request),
          m_shape(kernel.shapeOf(request.program)),
          m_left(request.trials),
          m_program(upload(request.program, m_arena)),
          m_stream(m_arena.stream()) {}

    bool isDone() const { return m_left.empty() && !m_batch; }
    bool hasFinishedBatch() const { return m_batch && m_launch.to == m_shape.steps; }
    void release() { m_arena.release(); }

    /// How many trials of the present batch are done, in effect.
    int progress() const {
        return m_batch ? static_cast<int>(1.0 * m_launch.batch.trials.size * m_launch.to /
                                          m_shape.steps)
                       : 0;
    }

    /// Uploads the next batch, unless one is under way.
    void prepare(const std::stop_token& stop) {
        if (m_batch) {
            return;
        }
        const std::span<const int> trials = m_left.first(std::min(m_left.size(), batchSize()));
        m_left = m_left.subspan(trials.size());
        m_drawn =
            upload(m_kernel.draw(m_request.program, {trials, usableThreads(), stop}), m_batchArena);
        m_batch.emplace(m_shape, trials, m_request.recorded);
        // Each state is aligned for doubles.
        const std::size_t stateBytes =
            (m_shape.stateBytes + sizeof(double) - 1) / sizeof(double) * sizeof(double);
        m_launch = {upload(m_batch->view(), m_batchArena),
                    m_batchArena.zeros<std::byte>(trials.size() * stateBytes), stateBytes};
        m_length = 1;
    }

    /// Starts the batch's next steps, and does not wait for them.
    void launch() {
        const int trials = m_launch.batch.trials.size;
        const dim3 blocks((trials + m_code.trialsPerBlock - 1) / m_code.trialsPerBlock);
        const bool inShared =
            m_code.entryWithSharedState != nullptr && m_launch.stateBytes <= mostSharedBytes;
        m_launch.from = m_launch.to;
        m_launch.to += std::min(m_shape.steps - m_launch.from, static_cast<int>(m_length));
        std::array<void*, 3> arguments{m_program.data(), m_drawn.data(), &m_launch};
        check(cudaLaunchKernel(inShared ? m_code.entryWithSharedState : m_code.entry, blocks,
                               dim3(threadsPerBlock), arguments.data(),
                               inShared ? m_launch.stateBytes : 0, m_stream),
              "cudaLaunchKernel");
    }

    /// Sizes the next launch by the time that the last round of launches took.
    void pace(double seconds) {
        m_length = std::clamp(m_length * std::min(4.0, secondsPerLaunch / std::max(seconds, 1e-6)),
                              1.0, 1e6);
    }

    std::vector<Row> takeRows() {
        download(m_launch.batch.rows, m_batch->view().rows);
        download(m_launch.batch.records, m_batch->view().records);
        m_batchArena.release();
        std::vector<Row> rows = m_batch->rows();
        m_batch.reset();
        return rows;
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

    const Kernel& m_kernel;
    const GpuCode& m_code;
    const Request& m_request;
    ensemble::Shape m_shape;
    std::span<const int> m_left;
    Arena m_arena;
    /// The root of the request's program, which points into `m_arena`.
    Bytes m_program;
    cudaStream_t m_stream;

    std::optional<ensemble::HostBatch> m_batch;
    Arena m_batchArena;
    Bytes m_drawn;
    Launch m_launch{};
    double m_length = 1;
};

int progressOf(const std::map<int, UploadedRequest>& running) {
    int trials = 0;
    for (const auto& [index, request] : running) {
        trials += request.progress();
    }
    return trials;
}

/// Launches each request on its own stream, as one alone seldom fills a GPU, and waits for all.
void runRound(std::map<int, UploadedRequest>& running) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point start = Clock::now();
    for (auto& [index, request] : running) {
        request.launch();
    }
    check(cudaDeviceSynchronize(), "cudaDeviceSynchronize");
    const double took = std::chrono::duration<double>(Clock::now() - start).count();
    for (auto& [index, request] : running) {
        request.pace(took);
    }
}

/// Hands over the finished batches and drops the finished requests. Returns the count of rows.
int deliver(std::map<int, UploadedRequest>& running, const ensemble::RowSink& sink) {
    int delivered = 0;
    for (auto at = running.begin(); at != running.end();) {
        UploadedRequest& request = at->second;
        if (request.hasFinishedBatch()) {
            std::vector<Row> rows = request.takeRows();
            delivered += countOf(rows);
            sink(at->first, std::move(rows));
        }
        if (request.isDone()) {
            request.release();
        }
        at = request.isDone() ? running.erase(at) : std::next(at);
    }
    return delivered;
}

/// Keeps several requests in flight at once, so that all of them fill in together.
void runTogether(const Kernel& kernel, const GpuCode& code, const std::vector<Request>& requests,
                 const Monitor& monitor, const ensemble::RowSink& sink) {
    const int total = trialsIn(requests);
    std::map<int, UploadedRequest> running;
    for (int done = 0, next = 0;
         monitor.proceed(done + progressOf(running), total) && done < total;) {
        for (; next < countOf(requests) && running.size() < mostInFlight; ++next) {
            if (!requests[next].trials.empty()) {
                running.try_emplace(next, kernel, code, requests[next]);
            }
        }
        for (auto& [index, request] : running) {
            request.prepare(monitor.stop);
        }
        // The draws of a stopped run are incomplete.
        if (!monitor.stop.stop_requested()) {
            runRound(running);
            done += deliver(running, sink);
        }
    }
}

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
            runTogether(kernel, *code, requests, monitor, sink);
            return {};
        } catch (const CudaFailure& error) {
            return failure(errorAt({}, phrase("%1 failed in %2.", m_gpu.name, error.what()),
                                   phrase("See what nvidia-smi says.")));
        }
    }

private:
    GpuInfo m_gpu;
    std::vector<GpuCode> m_kernels = compiledKernels();
};

} // namespace

std::unique_ptr<ensemble::Device> deviceOn(const GpuInfo& gpu) {
    return std::make_unique<CudaDevice>(gpu);
}

} // namespace loadline::cuda
