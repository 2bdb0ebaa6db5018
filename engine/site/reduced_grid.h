#pragma once

#include "engine/feeder/power_flow.h"
#include "engine/site/host_program.h"

namespace loadline {

/// A weighted sum of node voltages.
struct NodeSum {
    std::vector<std::pair<int, Complex>> terms;
    /// If the sum is the current of a transformer's phase, this is that transformer. Its phases
    /// must then all be among the gauges, in their order.
    int transformer = -1;
};

/// Reduces a network, exactly, to the ports where it is not linear, and fills in `grid`'s ports,
/// loads, regulators, banks and gauges, and its matrix: dense for a small feeder, sparse for a
/// large.
///
/// `network` has its driven loads at 1 kW. The loads' slopes at `typical`, the same network in a
/// state that trials will be near, go into the matrix; that changes no solution, but makes a tick
/// converge in one or two passes. The taps of `moving` get two ports each, so that all trials share
/// one matrix wherever their taps stand. Their drivers count from `firstTapDriver`, and those of
/// the switched capacitors follow.
void reduceGrid(HostProgram& host, Network network, PowerFlow typical,
                const std::vector<Regulator>& moving, int firstTapDriver,
                const std::vector<int>& watched, std::vector<NodeSum> sums);

} // namespace loadline
