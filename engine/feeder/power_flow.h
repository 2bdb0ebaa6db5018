#pragma once

#include "engine/feeder/circuit.h"

namespace loadline {

struct PowerFlow {
    /// The network has the taps that the regulators settled on.
    Network network;
    Circuit circuit;
    /// The voltage of each node, to ground.
    std::vector<Complex> volts;
    /// This is false if the regulators kept hunting; the taps are then those of their last try.
    bool settled = true;

    double perUnit(int node) const { return std::abs(volts[node]) / circuit.nodes[node].baseVolts; }
    double degrees(int node) const;
    /// Returns the power that all loads draw, in kVA.
    Complex load() const;
};

/// Solves for the steady state after any regulators have settled. Fails if it does not converge.
Result<PowerFlow> solvePowerFlow(Network network);

} // namespace loadline
