#pragma once

#include "engine/loss/level.h"
#include "engine/loss/run_forecast.h"
#include "engine/loss/scaling.h"
#include "engine/project/project.h"

namespace loadline::loss {

struct Standing {
    const LossRun* run = nullptr;
    int index = 0;
    Curve curve;
    std::optional<Forecast> forecast;
    /// The level of the loss that the run is judged by, which need not be `curve`.
    Level level;
    SeriesKind judgedOn = SeriesKind::Train;
    /// The step at which the run reaches the target.
    std::optional<double> step;
    bool isForecast = false;
};

/// A set's runs that pass its filter and have a loss, each against the target.
struct Standings {
    const LossSet& set;
    std::optional<Price> price;
    std::vector<Standing> runs;
    std::optional<double> target;
    /// The runs log at different intervals, so the first point past the target would be unfair.
    bool isInterpolated = false;

    std::optional<Meter> meterOf(const LossRun& run, Measure measure) const;
    std::optional<double> toTarget(const Standing& standing, Measure measure) const;
    /// Returns the run that reaches the target with the least of `measure`, if every run that
    /// reaches it can be measured so. A run that diverges later does not lead.
    const Standing* leaderIn(Measure measure) const;
    /// Returns another run that noise in the losses could put ahead of `leader`.
    const Standing* tiedWith(const Standing& leader, Measure measure) const;
    /// Returns money as the measure, or GPU-hours if the price is missing or a placeholder.
    Measure spending() const;
    bool allCountEpochs() const;
    bool allJudgedOn(SeriesKind kind) const;
    Result<CriticalBatch> criticalBatch() const;
    /// Returns the final points of the finished runs whose size and tokens are known.
    std::vector<ScalingPoint> scalingPoints() const;
};

/// Returns the price of the set's allocation, if it names one.
std::optional<Price> priceOf(const Project& project, const LossSet& set);

/// The set must outlive the answer.
Standings standingsOf(const LossSet& set, const std::optional<Price>& price = {});

} // namespace loadline::loss
