#pragma once

#include "engine/site/reduced_grid.h"

namespace loadline {

/// The capacitor banks that switch in a trial, and what their controls read.
struct SwitchedBanks {
    std::vector<kernel::Bank> banks;
    std::vector<NodeSum> gauges;
    /// The gauges are in per unit, and these lead to the controls' own units.
    std::vector<float> scales;
    /// The index of each bank's load, and the kvar of one of its steps.
    std::vector<std::pair<int, double>> loads;
};

/// A bank stays as it is if the controls are off, if it goes by the clock, or if it goes by the
/// current of a transformer in `moving`, which node voltages do not give.
SwitchedBanks switchedBanksOf(const Network& network, const Circuit& circuit,
                              const std::vector<Regulator>& moving, int firstDriver,
                              int firstGauge);

} // namespace loadline
