#pragma once

#include "engine/site/trials.h"

namespace loadline {

/// A figure that every trial gives.
struct Measure {
    /// The key names it in JSON.
    std::string_view key;
    Text label;
    bool (*appliesTo)(const ResolvedSite& scenario);
    double (*of)(const TrialResult& trial, int seconds);
    Text (*format)(double value);

    /// "61.2–70.4 s".
    Text range(const Estimate& spread) const;
};

const std::vector<Measure>& measures();

/// The summary of one controller's trials. Each `Estimate` is a median with its 5th and 95th
/// percentiles, over the trials that converged.
struct Outcome {
    Controller controller = Controller::None;
    int trials = 0;
    int diverged = 0;
    /// Each measure's values in rising order, by its key.
    std::map<std::string_view, std::vector<double>> samples;

    /// Each trial's seconds beyond any limit in rising order; infinite if it broke the ramp limit.
    std::vector<double> breachSeconds;
    /// The metrics of the data centres and batteries, from `kernel::MetricCount` on.
    std::vector<Estimate> parts;
    /// The element with the highest loading of any trial, if any is rated.
    std::optional<int> mostLoaded;

    /// The number of trials behind the next three members.
    int recorded = 0;
    /// For each `kernel::Channel`, over the bins of time.
    std::vector<std::vector<Estimate>> channels;
    /// For each watched bus, over its phases and the whole run.
    std::map<std::string, Estimate> lowestAtBus;
    std::map<std::string, Estimate> highestAtBus;

    int converged() const { return trials - diverged; }
    Estimate spread(std::string_view key) const;
    /// The share of the converged trials in which this measure is over `limit`.
    double shareOver(std::string_view key, double limit) const;
    /// The share of all trials that diverge, break the ramp limit, or are beyond another limit for
    /// longer than the site tolerates.
    double risk(const Site& site) const;
    /// `metric` is an index that `kernel::Parts` gives.
    const Estimate& ofPart(int metric) const { return parts.at(metric - kernel::MetricCount); }
};

/// How many trials keep their record over time: enough for steady bands, in bounded memory.
int recordedTrials(const ResolvedSite& scenario);

/// Brings `outcome` up to date with these trials. If it is stopped, its bands are incomplete.
void summarise(const ResolvedSite& scenario, const std::vector<TrialResult>& trials,
               const std::stop_token& stop, Outcome& outcome);

} // namespace loadline
