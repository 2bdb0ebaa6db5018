#pragma once

#include "engine/site/device.h"

namespace loadline {

/// A figure that every trial gives.
struct Measure {
    enum class Needs { Nothing, Feeder, Cap, Both };

    /// In JSON.
    std::string_view key;
    Text label;
    Needs needs;
    double (*of)(const TrialResult& trial, int seconds);
    Text (*format)(double value);

    bool appliesTo(const Scenario& scenario) const;
    /// "61.2–70.4 s".
    Text range(const Estimate& spread) const;
};

const std::vector<Measure>& measures();

/// What the trials of one controller came to. Each `Estimate` is a median with its 5th and 95th
/// percentiles, over the trials that converged.
struct Outcome {
    Controller controller = Controller::None;
    int trials = 0;
    int diverged = 0;
    /// By the key of a measure, in rising order.
    std::map<std::string_view, std::vector<double>> samples;

    /// The trials behind the next three.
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
};

/// How many trials keep their record over time: enough for steady bands, in bounded memory.
int recordedTrials(const Scenario& scenario);

/// Brings `outcome` up to date with these trials. If it is stopped, its bands are incomplete.
void summarise(const Scenario& scenario, const std::vector<TrialResult>& trials,
               const std::stop_token& stop, Outcome& outcome);

} // namespace loadline
