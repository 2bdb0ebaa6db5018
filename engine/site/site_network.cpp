#include "engine/site/site_network.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

Load unitLoad(const Node& node, double powerFactor, int driver) {
    return {.phases = 1,
            .terminal = {node.bus, {node.phase}},
            .kv = node.baseVolts / 1e3,
            .kva = {1, std::tan(std::acos(powerFactor))},
            .driver = driver};
}

} // namespace

Network siteNetwork(const ResolvedSite& scenario, const std::string& bus) {
    const Site& site = scenario.site();
    Network network = *scenario.feeder->network;
    const Circuit circuit = circuitOf(network).value();
    network.source.perUnit = site.sourcePerUnit.value_or(network.source.perUnit);
    fixTaps(network, parseTaps(network, site.taps).value());
    for (const Node& node : circuit.nodesOf(lowered(bus))) {
        Load& load = network.loads.emplace_back(
            unitLoad(node, site.powerFactor, kernel::firstSiteDriver + node.phase - 1));
        if (site.sag == Sag::KeepsPower) {
            load.lowestPerUnit = load.highestPerUnit = 0;
        }
    }
    for (int i = 0; i < countOf(site.neighbours); ++i) {
        const Neighbour& neighbour = site.neighbours[i];
        for (const Node& node : circuit.nodesOf(lowered(neighbour.bus))) {
            Load& load = network.loads.emplace_back(
                unitLoad(node, neighbour.powerFactor, kernel::firstNeighbourDriver + i));
            if (neighbour.kind == NeighbourKind::Solar) {
                // An inverter holds its power over a wider band than a load does.
                load.kva = -load.kva;
                load.lowestPerUnit = 0.8;
                load.highestPerUnit = 1.2;
            }
        }
    }
    return network;
}

Network atLevels(Network network, const ResolvedSite& scenario, double siteKwPerPhase,
                 double second) {
    for (Load& load : network.loads) {
        if (load.driver >= kernel::firstNeighbourDriver) {
            load.kva *=
                scenario.site().neighbours[load.driver - kernel::firstNeighbourDriver].kwAt(second);
        } else if (load.driver != kernel::constantDriver) {
            load.kva *= siteKwPerPhase;
        }
    }
    return network;
}

std::vector<int> watchedNodes(const ResolvedSite& scenario, const std::vector<Node>& nodes) {
    std::vector<int> watched;
    for (int node = 0; node < countOf(nodes); ++node) {
        if (scenario.watches(nodes[node].bus)) {
            watched.push_back(node);
        }
    }
    return watched;
}

} // namespace loadline
