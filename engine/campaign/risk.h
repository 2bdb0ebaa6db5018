#pragma once

#include "engine/campaign/kernel/campaign_kernel.h"
#include "engine/core/cache.h"
#include "engine/core/estimate.h"
#include "engine/ensemble/device.h"

namespace loadline::campaign {

/// What has been used by some moment, as the median and the 90% range of the trials.
struct Burn {
    double seconds = 0;
    Estimate gpuHours;
    Estimate cost;
};

/// The outcomes of a campaign's trials, with an entry for each trial.
struct Risk {
    std::vector<double> finish;
    std::vector<double> gpuHours;
    std::vector<double> cost;
    std::vector<double> interruptions;
    /// These two come from the first few hundred trials. The ends are in the order of the jobs.
    std::vector<Burn> burn;
    std::vector<Estimate> ends;
    std::string device;
};

struct RiskRequest {
    using Answer = Risk;
    static constexpr std::size_t spareAnswers = 64;

    /// Each job stands after all that it waits for.
    std::vector<TrialJob> jobs;
    std::vector<int> waits;
    int trials = 1;
    int seed = 1;

    bool operator==(const RiskRequest&) const = default;
};

/// Fails only if the device does.
Result<std::shared_ptr<const Risk>> riskOf(RiskRequest request, Cache& cache,
                                           ensemble::Device& device, const Monitor& monitor);

/// Returns a sample's median, with its 5th and 95th percentiles.
Estimate spreadOf(std::vector<double> sample);

} // namespace loadline::campaign
