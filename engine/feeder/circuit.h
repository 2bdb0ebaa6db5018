#pragma once

#include "engine/feeder/linear_system.h"
#include "engine/feeder/load_shape.h"

namespace loadline {

/// The index that stands for the ground.
inline constexpr int ground = -1;

struct Node {
    std::string bus;
    /// Phases are numbered 1 to 3.
    int phase = 1;
    /// The base voltage is line to neutral.
    double baseVolts = 1;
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

    Complex currentAt(Complex volts) const;
};

/// One phase of a transformer. It draws `admittance`·a·(a·V), where a holds `weights` at `ends`.
struct Coil {
    int transformer = 0;
    /// The first winding's two ends, then the second's.
    std::array<int, 4> ends{};
    std::array<double, 4> weights{};
    Complex admittance;
    /// The rated voltage of each winding, before its tap.
    std::array<double, 2> ratedVolts{};
    /// The core's admittance across the second winding, in siemens.
    Complex core;

    /// Returns the current that flows into the coil at one of its ends.
    Complex currentAt(const std::vector<Complex>& volts, int end) const;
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

    /// Returns the first phase of a transformer, which is the one that its regulator watches.
    const Coil& firstCoil(int transformer) const;
    /// In a delta, the first phase's line also feeds another coil. Returns that coil's offset from
    /// the first, or 0 for a wye.
    int neighbourOfFirstCoil(int transformer, int winding) const;
    /// Returns the node that one of a terminal's conductors is on, or `ground`.
    int indexOf(const Terminal& terminal, int conductor, int phases) const;
    std::vector<Node> nodesOf(const std::string& bus) const;
};

/// Fails for an island, a load on a bus or phase that nothing feeds, and a singular network.
Result<Circuit> circuitOf(const Network& network);

/// Returns the base voltage of each bus, for `Network::baseVolts`. Fails as `circuitOf` does.
Result<std::map<std::string, double>> baseVoltsOf(Network network);

/// Adds a real-linear admittance between two nodes.
void stamp(std::vector<MatrixEntry>& entries, int from, int to, Complex direct,
           Complex mirrored = {});
Complex voltsAcross(const std::vector<Complex>& volts, int from, int to);
/// Returns "A", "B" or "C".
std::string phaseName(int phase);

} // namespace loadline
