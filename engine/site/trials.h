#pragma once

#include "engine/ensemble/device.h"
#include "engine/site/kernel/metrics.h"
#include "engine/site/scenario.h"

namespace loadline {

/// Some trials of a scenario. A trial's number and the seed settle all its draws.
struct TrialRequest {
    Controller controller = Controller::None;
    std::vector<int> trials;
    /// Trials with a lower number keep their record over time.
    int recorded = 0;
    /// A bus that is given replaces the site's.
    std::string bus;
    /// Every replica count is multiplied by this.
    double scale = 1;
    /// A trial may be cut short once it has been strained for more ticks than this.
    std::optional<int> giveUpAfterTicks;
};

struct TrialResult {
    int trial = 0;
    std::array<float, kernel::MetricCount> metrics{};
    /// The record that `Program::detailSize` describes, if the trial was recorded.
    std::vector<float> detail;

    bool converged() const { return metrics[kernel::Diverged] == 0; }
    bool operator==(const TrialResult&) const = default;
};

/// Takes finished trials of the request at this index, in no set order.
using TrialSink = std::function<void(int request, std::vector<TrialResult> results)>;

/// Runs the site kernel, on the terms of `Device::run`. The scenario must be able to run.
Result<void> runTrials(ensemble::Device& device, const ResolvedSite& scenario,
                       const std::vector<TrialRequest>& requests, const Monitor& monitor,
                       const TrialSink& sink);
/// Runs one request to its end, and returns its results in order of trial.
Result<std::vector<TrialResult>> runTrials(ensemble::Device& device, const ResolvedSite& scenario,
                                           const TrialRequest& request);

} // namespace loadline
