#include "engine/feeder/topology.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

using NodeName = std::pair<std::string, int>;
/// The nodes of a network by number, each with those that it feeds.
class Wiring {
public:
    explicit Wiring(const Network& network) {
        for (const Line& line : network.lines) {
            for (int i = 0; i < line.phases; ++i) {
                join(numberOf(line.from, i, line.phases), numberOf(line.to, i, line.phases));
            }
            addNeutrals(line.from);
            addNeutrals(line.to);
        }
        for (const Transformer& transformer : network.transformers) {
            add(transformer);
        }
        for (const Load& load : network.loads) {
            addNeutrals(load.terminal);
        }
    }

    std::set<NodeName> reachedFrom(const Terminal& source) {
        std::vector<int> waiting{numberOf(source, 0, 3), numberOf(source, 1, 3),
                                 numberOf(source, 2, 3)};
        std::vector<bool> isReached(m_fed.size());
        while (!waiting.empty()) {
            const int node = waiting.back();
            waiting.pop_back();
            if (!isReached[node]) {
                isReached[node] = true;
                waiting.insert(waiting.end(), m_fed[node].begin(), m_fed[node].end());
            }
        }
        std::set<NodeName> reached;
        for (const auto& [name, node] : m_numbers) {
            if (isReached[node]) {
                reached.insert(reached.end(), name);
            }
        }
        return reached;
    }

private:
    int numberOf(const Terminal& terminal, int conductor, int phases) {
        const int phase = terminal.node(conductor, phases);
        if (phase == 0) {
            return ground;
        }
        const int node = m_numbers.try_emplace({terminal.bus, phase}, countOf(m_fed)).first->second;
        m_fed.resize(m_numbers.size());
        return node;
    }

    void feed(int from, int to) {
        if (from != ground && to != ground) {
            m_fed[from].push_back(to);
        }
    }

    void join(int one, int other) {
        feed(one, other);
        feed(other, one);
    }

    void add(const Transformer& transformer) {
        const auto nodeAt = [&](int phase, int end) {
            return numberOf(transformer.windings.at(end / 2).terminal,
                            conductorOf(transformer, phase, end), transformer.phases);
        };
        for (int phase = 0; phase < transformer.phases; ++phase) {
            for (int end = 2; end < 2 * countOf(transformer.windings); ++end) {
                join(nodeAt(phase, 0), nodeAt(phase, end));
                join(nodeAt(phase, 1), nodeAt(phase, end));
            }
        }
    }

    /// A neutral needs no source of its own: it is live with the first conductor beside it.
    void addNeutrals(const Terminal& terminal) {
        for (int conductor = 1; conductor < countOf(terminal.nodes); ++conductor) {
            if (terminal.nodes[conductor] > 3) {
                feed(numberOf(terminal, 0, 1), numberOf(terminal, conductor, 1));
            }
        }
    }

    std::map<NodeName, int> m_numbers;
    std::vector<std::vector<int>> m_fed;
};

/// A conductor that nothing feeds carries no current, so the others keep their own impedances.
void dropDeadConductors(Line& line, const std::set<NodeName>& reached) {
    for (int conductor = line.phases - 1; conductor >= 0 && line.phases > 1; --conductor) {
        const auto isDead = [&](const Terminal& end) {
            const int phase = end.node(conductor, line.phases);
            return phase != 0 && !reached.contains({end.bus, phase});
        };
        if (!isDead(line.from) || !isDead(line.to)) {
            continue;
        }
        for (Terminal* end : {&line.from, &line.to}) {
            while (countOf(end->nodes) < line.phases) {
                end->nodes.push_back(countOf(end->nodes) + 1);
            }
            end->nodes.erase(end->nodes.begin() + conductor);
        }
        // On admittances, Kron's reduction leaves a conductor open. A stub has no series part.
        const bool isStub = line.series.front() == Complex();
        line.series = (isStub ? minorOf(line.series, line.phases, conductor)
                              : withGrounded(line.series, line.phases, conductor));
        line.shunt = minorOf(line.shunt, line.phases--, conductor);
    }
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

/// Maps often leave out the low-voltage buses and the source's, which then stand on the nearest
/// that has a position. Returns false if too many others are missing.
bool layOutAsMap(std::vector<Bus>& buses, const Network& network) {
    const auto first = std::ranges::find_if(
        buses, [&](const Bus& bus) { return network.coordinates.contains(bus.name); });
    if (first == buses.end()) {
        return false;
    }
    constexpr double lowVolts = 1000;
    int placed = 0;
    int missing = 0;
    for (Bus& bus : buses) {
        if (const auto found = network.coordinates.find(bus.name);
            found != network.coordinates.end()) {
            bus.position = found->second;
            ++placed;
            continue;
        }
        bus.position =
            bus.parent < 0 ? network.coordinates.at(first->name) : buses[bus.parent].position;
        const auto base = network.baseVolts.find(bus.name);
        missing += base == network.baseVolts.end() || base->second > lowVolts ? 1 : 0;
    }
    return placed >= 4 * missing && 10 * placed >= countOf(buses);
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
    return Wiring(network).reachedFrom(network.source.terminal);
}

int conductorOf(const Transformer& transformer, int phase, int end) {
    if (end % 2 == 0) {
        return phase;
    }
    if (!transformer.windings.at(end / 2).delta || transformer.phases == 1) {
        return transformer.phases;
    }
    // Whichever side has the delta, the low side lags by 30 degrees unless it is said to lead.
    const Winding& first = transformer.windings[0];
    const Winding& second = transformer.windings[1];
    const bool isHighDelta = first.kv >= second.kv ? first.delta : second.delta;
    return (phase +
            (first.delta != second.delta && isHighDelta != transformer.lowSideLeads ? 2 : 1)) %
           3;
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
        for (const Winding& winding : transformer.windings) {
            check(winding.terminal, transformer.phases);
        }
    }
    for (const Regulator& regulator : network.regulators) {
        if (regulator.remoteBus) {
            check(*regulator.remoteBus, 1);
        }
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
    for (Line& line : network.lines) {
        dropDeadConductors(line, reached);
    }
    std::erase_if(network.loads,
                  [&](const Load& load) { return isDead(load.terminal, load.phases); });
    std::erase_if(network.capacitorControls,
                  [&](const CapacitorControl& control) { return bankOf(network, control) < 0; });
    std::map<int, int> positions;
    const std::vector<Transformer> all = std::exchange(network.transformers, {});
    for (int i = 0; i < countOf(all); ++i) {
        if (!std::ranges::all_of(all[i].windings, [&](const Winding& winding) {
                return isDead(winding.terminal, all[i].phases);
            })) {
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
        for (int winding = 1; winding < countOf(transformer.windings); ++winding) {
            links.emplace(transformer.windings[0].terminal.bus,
                          transformer.windings[winding].terminal.bus);
        }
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
    while (!waiting.empty()) {
        const Bus& bus = buses.emplace_back(waiting.back());
        waiting.pop_back();
        for (const std::string& next : neighbours[bus.name]) {
            if (seen.insert(next).second) {
                waiting.push_back({next, countOf(buses) - 1});
            }
        }
    }
    if (!layOutAsMap(buses, network)) {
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
        if (std::ranges::count(std::ranges::equal_range(nodes, bus.name, {}, &Node::bus), false,
                               &Node::isNeutral) >= phases) {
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
