#pragma once

#include "engine/feeder/circuit.h"

namespace loadline {

struct PowerFlow {
    /// The network has the taps and capacitor steps that the controls settled on.
    Network network;
    Circuit circuit;
    /// The voltage of each node, to ground.
    std::vector<Complex> volts;
    /// This is false if the controls kept hunting; the settings are then those of their last try.
    bool settled = true;

    double perUnit(int node) const { return std::abs(volts[node]) / circuit.nodes[node].baseVolts; }
    double degrees(int node) const;
    /// Returns the power that all loads and capacitors draw, in kVA.
    Complex load() const;
};

/// Solves for the steady state after any controls have settled. Fails if it does not converge.
Result<PowerFlow> solvePowerFlow(Network network);

} // namespace loadline
