#pragma once

#include "engine/feeder/linear_system.h"
#include "engine/feeder/load_shape.h"

#include <span>

namespace loadline {

/// The index that stands for the ground.
inline constexpr int ground = -1;

struct Node {
    std::string bus;
    /// Phases are numbered 1 to 3, and neutrals from 4.
    int phase = 1;
    /// The base voltage is line to neutral.
    double baseVolts = 1;

    bool isNeutral() const { return phase > 3; }
};

/// A load between two nodes.
struct Branch {
    int from = ground;
    int to = ground;
    double ratedVolts = 1;
    /// The admittance in siemens, at the rated voltage.
    Complex admittance;
    LoadShape shape;
    bool isImpedance = false;
    int driver = 0;
    bool isGenerator = false;

    Complex currentAt(Complex volts) const;
};

/// One phase of a transformer.
struct Coil {
    struct Side {
        std::array<int, 2> ends{};
        /// This is the rated voltage before the tap.
        double ratedVolts = 1;
        /// The voltage across the winding, times this, is in per unit of its tapped rating.
        double weight = 1;
    };

    int transformer = 0;
    /// There is one for each winding.
    std::vector<Side> sides;
    /// These lead from the sides' per-unit voltages to their currents times their tapped ratings.
    std::array<std::array<Complex, 3>, 3> admittances{};
    /// The core's admittance across the second winding, in siemens.
    Complex core;

    Complex voltsAt(const std::vector<Complex>& volts, int winding) const;
};

/// A network as equations. Nodes are in order of bus name and phase, and branches in order of
/// their nodes, so that results do not depend on the order of a file.
struct Circuit {
    std::vector<Node> nodes;
    /// The admittances of everything but the loads.
    std::vector<MatrixEntry> admittances;
    std::vector<Complex> sourceCurrents;
    std::vector<Branch> branches;
    std::vector<Coil> coils;

    /// Returns a transformer's coils, in order of phase.
    std::span<const Coil> coilsOf(int transformer) const;
    /// In a delta, a phase's line also feeds another coil. Returns that coil's offset from the
    /// phase's own, or 0 for a wye.
    int neighbourOf(int transformer, int phase, int winding) const;
    /// Returns the node that one of a terminal's conductors is on, or `ground`.
    int indexOf(const Terminal& terminal, int conductor, int phases) const;
    /// Returns the phases of a bus, without its neutrals.
    std::vector<Node> nodesOf(const std::string& bus) const;
};

/// Fails for an island, a load on a bus or phase that nothing feeds, and a singular network.
Result<Circuit> circuitOf(const Network& network);

/// Returns the circuit on the nodes of an earlier one, since which only taps and loads have
/// changed.
Circuit circuitOn(std::vector<Node> nodes, const Network& network);

/// Returns the base voltage of each bus, for `Network::baseVolts`. Fails as `circuitOf` does.
Result<std::map<std::string, double>> baseVoltsOf(Network network);

/// Adds a real-linear admittance between two nodes.
void stamp(std::vector<MatrixEntry>& entries, int from, int to, Complex direct,
           Complex mirrored = {});
Complex voltsAcross(const std::vector<Complex>& volts, int from, int to);
/// Returns "A", "B" or "C", or a neutral's number.
std::string phaseName(int phase);

} // namespace loadline
