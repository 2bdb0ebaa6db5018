#pragma once

#include "engine/core/monitor.h"
#include "engine/pilot/items.h"
#include "engine/pilot/machine.h"

namespace loadline::pilot {

/// Trains the layer. `onStep` is given the outcome so far.
Outcome train(const Settings& settings, Machine& machine, const Monitor& monitor = {},
              const std::function<void(const Outcome&)>& onStep = {});

/// Whether a machine gives the CPU's losses for small pilots in this precision.
bool agreesWithCpu(Machine& machine, Dtype dtype);

/// A run of Tutel's test baseline.
struct Baseline {
    Settings settings;
    std::vector<double> losses;
    std::vector<std::pair<std::string, double>> stepSeconds;
};

/// The nearest run of this precision. Only one at the same sizes has the same losses.
const Baseline& baselineFor(const Settings& settings);
bool hasSizesOf(const Settings& settings, const Baseline& baseline);

/// A pilot beside its baseline, over the steps for which rounding lets them be compared.
struct Agreement {
    int steps = 0;
    double tolerance = 0;
    double largestGap = 0;
    std::optional<int> departsAt;
};

/// Gives nothing at other sizes than the baseline's.
std::optional<Agreement> agreementOf(const Outcome& outcome);

} // namespace loadline::pilot
