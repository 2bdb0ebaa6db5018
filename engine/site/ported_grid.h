#pragma once

#include "engine/feeder/circuit.h"
#include "engine/site/kernel/program.h"

namespace loadline {

/// The kernel's currents and admittances are in per unit of this.
inline constexpr double baseVoltAmperes = 1e6;

/// A sum over nodes; terms on the ground are left out.
struct Weights {
    std::vector<std::pair<int, Complex>> terms;

    void add(int node, Complex weight) {
        if (node != ground) {
            terms.emplace_back(node, weight);
        }
    }

    Complex of(const std::vector<Complex>& volts) const {
        Complex sum;
        for (const auto& [node, weight] : terms) {
            sum += weight * volts[node];
        }
        return sum;
    }

    void draw(Complex current, std::vector<Complex>& currents) const {
        for (const auto& [node, weight] : terms) {
            currents[node] -= weight * current;
        }
    }
};

struct HostPort {
    /// Its per-unit voltage from the node voltages, and the node currents from its current.
    Weights observed;
    Weights drawn;
    /// What the current of the port before it adds to its voltage directly.
    Complex feedThrough;
    std::vector<kernel::Load> loads;
    bool isDriven = false;
    /// The line that the matrix holds: `direct`·u + `mirrored`·conj(u) + `intercept`.
    Complex direct;
    Complex mirrored;
    Complex intercept;
    /// The node whose voltage it is, if it runs from one to ground.
    int node = ground;
    /// The size of its loads' current in the typical state.
    double typicalCurrent = 0;
};

/// A feeder as linear equations, and the ports where it is not linear.
struct PortedGrid {
    std::vector<Node> nodes;
    std::vector<MatrixEntry> entries;
    /// The currents into the nodes while all residuals are zero.
    std::vector<Complex> currents;
    /// The driven ports come first.
    std::vector<HostPort> ports;
    /// The kernel also reads these nodes' voltages and then these sums, in two rows each from
    /// `Grid::portRows` on.
    std::vector<int> readNodes;
    std::vector<Weights> readSums;
};

template <class... Values>
std::array<float, sizeof...(Values)> floats(Values... values) {
    return {static_cast<float>(values)...};
}

} // namespace loadline
