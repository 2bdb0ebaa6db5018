#pragma once

#include "engine/feeder/circuit.h"

namespace loadline {

struct PowerFlow {
    /// With the taps that the regulators settled on.
    Network network;
    Circuit circuit;
    /// Of each node, to ground.
    std::vector<Complex> volts;
    /// False if the regulators kept hunting, and these are the taps of their last try.
    bool settled = true;

    double perUnit(int node) const { return std::abs(volts[node]) / circuit.nodes[node].baseVolts; }
    double degrees(int node) const;
    /// What all loads draw, in kVA.
    Complex load() const;
};

/// The steady state, after any regulators have settled. One that does not converge is a problem.
Result<PowerFlow> solvePowerFlow(Network network);

} // namespace loadline
