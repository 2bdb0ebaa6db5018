#pragma once

#include "engine/loss/items.h"

#include <map>

namespace loadline::loss {

/// Finite points whose `x` never falls.
struct Line {
    SharedNumbers x;
    SharedNumbers y;

    bool empty() const { return x.empty(); }
    /// Joined by straight lines, and level beyond the ends.
    double at(double where) const;
};

/// A loss without the points that must never count.
struct Curve : Line {
    /// The steps at which it was NaN, infinite, or a false zero after a divergence.
    std::vector<double> marked;
    /// It ends on such points.
    bool hasDiverged = false;

    Line line() const { return {x, y}; }
};

const LoggedSeries* seriesNamed(const LossRun& run, std::string_view name);

/// The run's own choice, or its first series of that kind. Null if it has none.
const LoggedSeries* lossOf(const LossRun& run, Shown shown = Shown::Automatic);

Curve curveOf(const LossRun& run, const LoggedSeries& series);
/// Empty if the run has no such loss.
Curve curveOf(const LossRun& run, Shown shown);

/// TensorBoard's debiased moving average.
SharedNumbers smoothed(const SharedNumbers& values, double weight);

/// The mean of some lines where they all have points, with the lowest and the highest.
std::vector<std::array<double, 4>> meanAndBand(const std::vector<Line>& lines);

/// Turns a run's steps into tokens, seconds, GPU-hours or money.
class Meter {
public:
    /// Nothing if the run does not say enough.
    static std::optional<Meter> of(const LossRun& run, Measure measure,
                                   const std::optional<double>& price = {});

    double at(double step) const;
    SharedNumbers at(const SharedNumbers& steps) const;
    /// The same in larger units.
    Meter in(double unit) const {
        Meter scaled = *this;
        scaled.m_factor /= unit;
        return scaled;
    }

    /// Over the whole run.
    double perStep() const { return m_factor * m_rate; }

private:
    Line m_logged;
    double m_rate = 1;
    double m_factor = 1;
};

/// Its own, and `gpu` for the first GPU that timed it.
std::map<std::string, std::string> settingsOf(const LossRun& run);
std::vector<std::string> settingKeys(const LossSet& set);
bool passesFilter(const LossRun& run, const std::string& filter);
/// The same for runs that differ only in their seed.
std::string groupOf(const LossRun& run);

} // namespace loadline::loss
