#include "engine/feeder/topology.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

using NodeName = std::pair<std::string, int>;
using Wiring = std::multimap<NodeName, NodeName>;

void join(Wiring& wiring, const NodeName& one, const NodeName& other) {
    if (one.second != 0 && other.second != 0) {
        wiring.emplace(one, other);
        wiring.emplace(other, one);
    }
}

Wiring wiringOf(const Network& network) {
    Wiring wiring;
    for (const Line& line : network.lines) {
        for (int i = 0; i < line.phases; ++i) {
            join(wiring, {line.from.bus, line.from.node(i, line.phases)},
                 {line.to.bus, line.to.node(i, line.phases)});
        }
    }
    for (const Transformer& transformer : network.transformers) {
        const auto nodeAt = [&](int phase, int end) {
            const Terminal& terminal = transformer.windings.at(end / 2).terminal;
            return NodeName(terminal.bus, terminal.node(conductorOf(transformer, phase, end),
                                                        transformer.phases));
        };
        for (int at = 0; at < 4 * transformer.phases; ++at) {
            join(wiring, nodeAt(at / 4, at % 2), nodeAt(at / 4, 2 + at % 4 / 2));
        }
    }
    return wiring;
}

Problem unfed(const Network& network, const std::set<NodeName>& reached, const Terminal& terminal,
              int phase) {
    std::vector<std::string> buses;
    buses.reserve(reached.size());
    for (const NodeName& node : reached) {
        buses.push_back(node.first);
    }
    if (holds(buses, terminal.bus)) {
        return errorAt(
            terminal.place,
            phrase("Nothing feeds phase %1 of bus “%2”.", phaseName(phase), terminal.bus),
            phrase("List the nodes that the bus has, as in 632.1.3. If that phase is switched off "
                   "on purpose, Loadline cannot solve this feeder."));
    }
    const bool linked = std::ranges::any_of(linksOf(network), [&](const auto& link) {
        return link.first == terminal.bus || link.second == terminal.bus;
    });
    return errorAt(
        terminal.place,
        linked ? phrase("Bus “%1” is on an island: no path leads to the source.", terminal.bus)
               : phrase("Bus “%1” is unknown: no line or transformer ends there.", terminal.bus),
        sentences({didYouMean(terminal.bus, buses),
                   phrase("Correct the name, or add the line that feeds it.")}));
}

void layOutAsTree(std::vector<Bus>& buses) {
    double row = 0;
    for (int i = 1; i < countOf(buses); ++i) {
        // In depth-first order, a bus that does not follow its parent starts a new branch.
        row -= buses[i].parent == i - 1 ? 0 : 1;
        buses[i].position = {buses[buses[i].parent].position[0] + 1, row};
    }
}

} // namespace

std::set<NodeName> reachedNodes(const Network& network) {
    const Wiring wiring = wiringOf(network);
    const Terminal& source = network.source.terminal;
    std::vector<NodeName> waiting{{source.bus, 1}, {source.bus, 2}, {source.bus, 3}};
    std::set<NodeName> reached(waiting.begin(), waiting.end());
    while (!waiting.empty()) {
        const auto [first, last] = wiring.equal_range(waiting.back());
        waiting.pop_back();
        for (auto link = first; link != last; ++link) {
            if (reached.insert(link->second).second) {
                waiting.push_back(link->second);
            }
        }
    }
    return reached;
}

int conductorOf(const Transformer& transformer, int phase, int end) {
    const Winding& winding = transformer.windings.at(end / 2);
    const Winding& other = transformer.windings.at(1 - end / 2);
    if (end % 2 == 0) {
        return phase;
    }
    if (!winding.delta || transformer.phases == 1) {
        return transformer.phases;
    }
    // Whichever side has the delta, the low side lags by 30 degrees unless it is said to lead.
    const bool isHighSide = winding.kv > other.kv || (winding.kv == other.kv && end < 2);
    return (phase + (isHighSide != transformer.lowSideLeads && !other.delta ? 2 : 1)) % 3;
}

Result<std::vector<Node>> fedNodes(const Network& network) {
    const std::set<NodeName> reached = reachedNodes(network);
    Problems problems;
    const auto check = [&](const Terminal& terminal, int phases) {
        for (int conductor = 0; conductor <= phases && problems.empty(); ++conductor) {
            if (const int phase = terminal.node(conductor, phases);
                phase != 0 && !reached.contains({terminal.bus, phase})) {
                problems.push_back(unfed(network, reached, terminal, phase));
            }
        }
    };
    for (const Line& line : network.lines) {
        check(line.from, line.phases);
        check(line.to, line.phases);
    }
    for (const Transformer& transformer : network.transformers) {
        check(transformer.windings[0].terminal, transformer.phases);
        check(transformer.windings[1].terminal, transformer.phases);
    }
    for (const Load& load : network.loads) {
        check(load.terminal, load.phases);
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    std::vector<Node> nodes;
    nodes.reserve(reached.size());
    for (const auto& [bus, phase] : reached) {
        nodes.push_back({bus, phase});
    }
    return nodes;
}

Network withoutDeadParts(Network network,
                         const std::function<bool(const std::string&, int)>& mayBeDead) {
    const std::set<NodeName> reached = reachedNodes(network);
    const auto isDead = [&](const Terminal& terminal, int phases) {
        for (int conductor = 0; conductor <= phases; ++conductor) {
            if (const int phase = terminal.node(conductor, phases);
                phase != 0 &&
                (reached.contains({terminal.bus, phase}) || !mayBeDead(terminal.bus, phase))) {
                return false;
            }
        }
        return true;
    };
    std::erase_if(network.lines, [&](const Line& line) {
        return isDead(line.from, line.phases) && isDead(line.to, line.phases);
    });
    std::erase_if(network.loads,
                  [&](const Load& load) { return isDead(load.terminal, load.phases); });
    std::map<int, int> positions;
    const std::vector<Transformer> all = std::exchange(network.transformers, {});
    for (int i = 0; i < countOf(all); ++i) {
        if (!isDead(all[i].windings[0].terminal, all[i].phases) ||
            !isDead(all[i].windings[1].terminal, all[i].phases)) {
            positions[i] = countOf(network.transformers);
            network.transformers.push_back(all[i]);
        }
    }
    std::erase_if(network.regulators,
                  [&](const Regulator& one) { return !positions.contains(one.transformer); });
    for (Regulator& regulator : network.regulators) {
        regulator.transformer = positions[regulator.transformer];
    }
    return network;
}

std::vector<std::pair<std::string, std::string>> linksOf(const Network& network) {
    std::set<std::pair<std::string, std::string>> links;
    for (const Line& line : network.lines) {
        if (line.from.bus != line.to.bus) {
            links.emplace(line.from.bus, line.to.bus);
        }
    }
    for (const Transformer& transformer : network.transformers) {
        links.emplace(transformer.windings[0].terminal.bus, transformer.windings[1].terminal.bus);
    }
    return {links.begin(), links.end()};
}

std::vector<Bus> busesOf(const Network& network) {
    std::map<std::string, std::vector<std::string>> neighbours;
    for (const auto& [one, other] : linksOf(network)) {
        neighbours[one].push_back(other);
        neighbours[other].push_back(one);
    }
    std::vector<Bus> buses;
    std::vector<Bus> waiting{{network.source.terminal.bus}};
    std::set<std::string> seen{waiting.front().name};
    int placed = 0;
    while (!waiting.empty()) {
        Bus& bus = buses.emplace_back(waiting.back());
        waiting.pop_back();
        if (const auto found = network.coordinates.find(bus.name);
            found != network.coordinates.end()) {
            bus.position = found->second;
            ++placed;
        }
        for (const std::string& next : neighbours[bus.name]) {
            if (seen.insert(next).second) {
                waiting.push_back({next, countOf(buses) - 1, bus.position});
            }
        }
    }
    if (placed < 0.8 * countOf(buses)) {
        buses.front().position = {};
        layOutAsTree(buses);
        std::ranges::for_each(buses, [](Bus& bus) { bus.isInTree = true; });
    }
    return buses;
}

std::vector<std::string> busNames(const Network& network, int phases) {
    const std::vector<Node> nodes = fedNodes(network).value();
    std::vector<std::string> names;
    for (const Bus& bus : busesOf(network)) {
        if (std::ssize(std::ranges::equal_range(nodes, bus.name, {}, &Node::bus)) >= phases) {
            names.push_back(bus.name);
        }
    }
    return names;
}

std::string middlingBus(const Network& network) {
    const std::vector<std::string> buses = busNames(network, 3);
    return buses[buses.size() / 2];
}

} // namespace loadline
