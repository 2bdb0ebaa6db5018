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
    /// Every replica count of the site's own fleet is multiplied by this.
    double scale = 1;
    /// A trial may be cut short once it has been strained for more ticks than this.
    std::optional<int> giveUpAfterTicks;
    /// This is applied to a copy of the site. It must leave the site able to run, with as many
    /// data centres and batteries.
    std::function<void(Site&)> change;
    /// Records then end with the site's kW in each tick.
    bool keepsTicks = false;
};

struct TrialResult {
    int trial = 0;
    /// Each `kernel::Metric`, and then those that `kernel::Parts` places.
    std::vector<float> metrics;
    /// The record that `Program::detailSize` describes, if the trial was recorded.
    std::vector<float> detail;

    bool converged() const { return metrics[kernel::Diverged] == 0; }
    bool operator==(const TrialResult&) const = default;
};

/// Whether a trial's power changed faster than the site's ramp limit allows.
bool breaksRampLimit(const Site& site, const TrialResult& trial);

/// Takes finished trials of the request at this index, in no set order.
using TrialSink = std::function<void(int request, std::vector<TrialResult> results)>;

/// Runs the site kernel, on the terms of `Device::run`. The scenario must be able to run.
Result<void> runTrials(ensemble::Device& device, const ResolvedSite& scenario,
                       const std::vector<TrialRequest>& requests, const Monitor& monitor,
                       const TrialSink& sink);
/// Runs requests to their end, and returns the results of each in order of trial. If it is stopped,
/// some are missing.
Result<std::vector<std::vector<TrialResult>>> runAll(ensemble::Device& device,
                                                     const ResolvedSite& scenario,
                                                     const std::vector<TrialRequest>& requests,
                                                     const Monitor& monitor);
/// Runs one request to its end, and returns its results in order of trial.
Result<std::vector<TrialResult>> runTrials(ensemble::Device& device, const ResolvedSite& scenario,
                                           const TrialRequest& request);

} // namespace loadline
