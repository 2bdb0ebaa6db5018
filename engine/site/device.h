#pragma once

#include "engine/core/monitor.h"
#include "engine/site/scenario.h"

namespace loadline {

/// Some trials of a scenario. A trial's number and the seed settle all its draws.
struct TrialRequest {
    Controller controller = Controller::None;
    std::vector<int> trials;
    /// Trials with a lower number keep their record over time.
    int recorded = 0;
    /// In place of the site's.
    std::string bus;
    /// Multiplies every replica count.
    double scale = 1;
    /// A trial may be cut short once it has been strained for more ticks than this.
    std::optional<int> giveUpAfterTicks;
};

struct TrialResult {
    int trial = 0;
    std::array<float, kernel::MetricCount> metrics{};
    /// As `Program::detailSize` describes it; empty unless the trial was recorded.
    std::vector<float> detail;

    bool converged() const { return metrics[kernel::Diverged] == 0; }
    bool operator==(const TrialResult&) const = default;
};

/// Takes finished trials of the request at this index, in no set order.
using TrialSink = std::function<void(int request, std::vector<TrialResult> results)>;

/// Something that runs trials: CPU cores, a GPU, or another process.
class Device {
public:
    virtual ~Device() = default;

    /// "cpu" or "cuda": what ran the last trials.
    virtual std::string kind() const = 0;
    virtual Text description() const = 0;
    /// Calls `sink` and reports progress in trials on the calling thread, and returns within some
    /// tens of milliseconds once it is stopped. A failure is the device's, never the input's.
    virtual Result<void> run(const Scenario& scenario, const std::vector<TrialRequest>& requests,
                             const Monitor& monitor, const TrialSink& sink) = 0;
};

/// 0, 1, … `count` − 1.
std::vector<int> firstTrials(int count);
int trialsIn(const std::vector<TrialRequest>& requests);
/// Runs one request to its end, and returns its results in order of trial.
Result<std::vector<TrialResult>> runTrials(Device& device, const Scenario& scenario,
                                           const TrialRequest& request);

} // namespace loadline
