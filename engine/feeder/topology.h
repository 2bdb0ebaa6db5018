#pragma once

#include "engine/feeder/circuit.h"

#include <functional>
#include <set>

namespace loadline {

/// Returns the conductor at an end of one phase of a winding. Ends count on from the first
/// winding's two.
int conductorOf(const Transformer& transformer, int phase, int end);

/// Returns the nodes in order, without their base voltages. Fails if an element hangs on a node
/// that has no path to the source.
Result<std::vector<Node>> fedNodes(const Network& network);

/// Returns each bus and phase that has a path to the source.
std::set<std::pair<std::string, int>> reachedNodes(const Network& network);

/// Leaves out the elements of which no node is fed, if all their nodes `mayBeDead`, and the
/// conductors of a line that nothing feeds.
Network withoutDeadParts(Network network,
                         const std::function<bool(const std::string&, int)>& mayBeDead);

struct Bus {
    std::string name;
    /// The index of the bus that feeds it; -1 for the source's.
    int parent = -1;
    std::array<double, 2> position{};
    /// The position comes from a drawn tree, and not from the file.
    bool isInTree = false;
};

/// Returns the buses, depth first from the source. Positions are the file's if it gives most of
/// those above 1 kV, or else those of a tree drawn from left to right.
std::vector<Bus> busesOf(const Network& network);
/// Returns the two buses of each line and transformer, without repeats.
std::vector<std::pair<std::string, std::string>> linksOf(const Network& network);

/// Returns the buses with at least this many phases, from the source outwards.
std::vector<std::string> busNames(const Network& network, int phases);

/// Returns a bus with three phases that is neither at the head of the feeder nor at its very end.
std::string middlingBus(const Network& network);

} // namespace loadline
