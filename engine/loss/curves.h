#pragma once

#include "engine/loss/items.h"

#include <map>

namespace loadline::loss {

/// Finite points whose `x` never falls.
struct Line {
    SharedNumbers x;
    SharedNumbers y;

    bool empty() const { return x.empty(); }
    /// Interpolates linearly between the points, and holds the end values beyond them.
    double at(double where) const;
};

/// A loss curve with its invalid points removed.
struct Curve : Line {
    /// The steps at which the loss was NaN, infinite, or a false zero after a divergence.
    std::vector<double> marked;
    /// The log ends on marked points.
    bool hasDiverged = false;

    Line line() const { return {x, y}; }
};

const LoggedSeries* seriesNamed(const LossRun& run, std::string_view name);

/// Returns the loss series that the run names, or else its first series of that kind, or null.
const LoggedSeries* lossOf(const LossRun& run, Shown shown = Shown::Automatic);

Curve curveOf(const LossRun& run, const LoggedSeries& series);
/// Returns an empty curve if the run has no such loss.
Curve curveOf(const LossRun& run, Shown shown);

/// Returns TensorBoard's debiased moving average.
SharedNumbers smoothed(const SharedNumbers& values, double weight);

/// Returns the mean, lowest and highest of the lines, over the span where they all have points.
std::vector<std::array<double, 4>> meanAndBand(const std::vector<Line>& lines);

/// Turns a run's steps into tokens, seconds, GPU-hours or money.
class Meter {
public:
    /// Returns nothing if the run lacks the data for this measure.
    static std::optional<Meter> of(const LossRun& run, Measure measure,
                                   const std::optional<double>& price = {});

    double at(double step) const;
    SharedNumbers at(const SharedNumbers& steps) const;
    /// Returns this meter scaled to a larger unit.
    Meter in(double unit) const {
        Meter scaled = *this;
        scaled.m_factor /= unit;
        return scaled;
    }

    /// Returns the mean amount per step over the whole run.
    double perStep() const { return m_factor * m_rate; }

private:
    Line m_logged;
    double m_rate = 1;
    double m_factor = 1;
};

/// Returns the run's own settings, plus `gpu` for the first GPU that timed it.
std::map<std::string, std::string> settingsOf(const LossRun& run);
std::vector<std::string> settingKeys(const LossSet& set);
bool passesFilter(const LossRun& run, const std::string& filter);
/// Returns a group name that is equal for runs that differ only in their seed.
std::string groupOf(const LossRun& run);

} // namespace loadline::loss
