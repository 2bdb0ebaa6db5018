#pragma once

#include "engine/core/monitor.h"
#include "engine/core/problem.h"
#include "engine/ensemble/tables.h"

namespace loadline::ensemble {

struct Kernel;

/// Some trials of one program.
struct Request {
    /// The kernel's `Program`.
    Tables program;
    std::vector<int> trials;
    /// Trials with a lower number keep their record.
    int recorded = 0;
};

/// The results of one trial.
struct Row {
    int trial = 0;
    std::vector<double> numbers;
    /// This is empty unless the trial was recorded.
    std::vector<double> record;

    bool operator==(const Row&) const = default;
};

/// Takes finished trials of the request at this index, in no set order.
using RowSink = std::function<void(int request, std::vector<Row> rows)>;

/// Something that runs trials: CPU cores, a GPU, or another process.
class Device {
public:
    virtual ~Device() = default;

    /// Says what ran the last trials: "cpu" or "cuda".
    virtual std::string kind() const = 0;
    virtual Text description() const = 0;
    /// Gives the CPU threads that a caller may use to prepare its requests.
    virtual int hostThreads() const;
    /// Calls `sink` and reports progress on the calling thread. Progress is in trials, and counts
    /// the steps of unfinished ones. The call returns within some tens of milliseconds once it is
    /// stopped. A failure is the device's, never the input's.
    virtual Result<void> run(const Kernel& kernel, const std::vector<Request>& requests,
                             const Monitor& monitor, const RowSink& sink) = 0;
};

/// Gives 0, 1, … `count` − 1.
std::vector<int> firstTrials(int count);
int trialsIn(const std::vector<Request>& requests);

/// The failure of a device that was built without the kernel of this name.
Problem missingKernel(std::string_view name);

/// Runs one request to its end, and returns its rows in order of trial.
Result<std::vector<Row>> rowsOf(Device& device, const Kernel& kernel, const Request& request);

} // namespace loadline::ensemble
