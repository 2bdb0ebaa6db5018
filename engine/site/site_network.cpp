#include "engine/site/site_network.h"

#include "engine/core/names.h"

#include <numbers>

namespace loadline {
namespace {

using kernel::phases;

Complex laggingKva(double powerFactor) {
    return {1, std::tan(std::acos(powerFactor))};
}

/// Returns a load like this one for each phase of a bus: to ground, or to the next phase.
std::vector<Load> onEachPhase(Load load, const UnloadedFeeder& feeder, const std::string& bus,
                              Wiring wiring) {
    const std::vector<int> nodes = feeder.phasesOf(bus);
    load.phases = 1;
    load.delta = countOf(nodes) == phases &&
                 (wiring == Wiring::Automatic ? !feeder.isGrounded(bus) : wiring == Wiring::Delta);
    std::vector<Load> loads;
    for (const int index : nodes) {
        const Node& node = feeder.circuit().nodes[index];
        load.terminal = {node.bus, {node.phase, load.delta ? node.phase % phases + 1 : 0}};
        load.kv = node.baseVolts / 1e3 * (load.delta ? std::numbers::sqrt3 : 1);
        loads.push_back(load);
    }
    return loads;
}

} // namespace

UnloadedFeeder::UnloadedFeeder(const Network& network)
    : m_circuit(circuitOf(network).value()),
      m_system(countOf(m_circuit.nodes), m_circuit.admittances) {}

std::vector<int> UnloadedFeeder::phasesOf(const std::string& bus) const {
    const auto own = std::ranges::equal_range(m_circuit.nodes, lowered(bus), {}, &Node::bus);
    std::vector<int> indices;
    for (auto node = own.begin(); node != own.end() && node->phase <= phases; ++node) {
        indices.push_back(static_cast<int>(node - m_circuit.nodes.begin()));
    }
    return indices;
}

std::vector<Complex> UnloadedFeeder::answerTo(const std::string& bus) const {
    return answerTo(bus, 120);
}

std::vector<Complex> UnloadedFeeder::answerTo(const std::string& bus, double degreesApart) const {
    std::vector<Complex> currents(m_circuit.nodes.size());
    for (const int node : phasesOf(bus)) {
        currents[node] =
            std::polar(1.0, -m_circuit.nodes[node].phase * degreesApart * std::numbers::pi / 180);
    }
    return m_system.solve(currents);
}

bool UnloadedFeeder::isGrounded(const std::string& bus) const {
    // Utilities call a system effectively grounded up to about 3. Without a ground, only the lines'
    // capacitance closes the circuit, and the ratio is in the hundreds or more.
    constexpr double mostImpedanceRatio = 30;
    const int node = phasesOf(bus).front();
    const double baseVolts = m_circuit.nodes[node].baseVolts;
    // Beside a stiff source the ratio says little, so 0.01 pu on 1 MVA counts as grounded too.
    const double stiff = 0.01 * phases * baseVolts * baseVolts / 1e6;
    return std::abs(answerTo(bus, 0)[node]) <
           std::max(stiff, mostImpedanceRatio * std::abs(answerTo(bus)[node]));
}

kernel::Drivers driversOf(const Site& site) {
    const int neighbours = kernel::firstSiteDriver + phases * (1 + countOf(site.dataCentres));
    const int batteries = neighbours + countOf(site.neighbours);
    return {neighbours, batteries, batteries + 2 * countOf(site.batteries)};
}

Network siteNetwork(const ResolvedSite& scenario) {
    const Site& site = scenario.site();
    Network network = *scenario.feeder->network;
    const UnloadedFeeder feeder(network);
    network.source.perUnit = site.sourcePerUnit.value_or(network.source.perUnit);
    fixTaps(network, parseTaps(network, site.taps).value());
    int driver = kernel::firstSiteDriver;
    for (const DataCentre& centre : centresOf(site)) {
        Load load{.kva = laggingKva(site.powerFactor)};
        if (site.sag == Sag::KeepsPower) {
            load.lowestPerUnit = load.highestPerUnit = 0;
        }
        for (const Load& own : onEachPhase(load, feeder, centre.bus, centre.wiring)) {
            network.loads.emplace_back(own).driver = driver++;
        }
    }
    const auto add = [&](Load load, const std::string& bus) {
        load.driver = driver++;
        std::ranges::copy(onEachPhase(load, feeder, bus, Wiring::Automatic),
                          std::back_inserter(network.loads));
    };
    for (const Neighbour& neighbour : site.neighbours) {
        const Complex kva = laggingKva(neighbour.powerFactor);
        // An inverter holds its power over a wider band than a load does.
        add(neighbour.kind == NeighbourKind::Solar
                ? Load{.kva = -kva, .lowestPerUnit = 0.8, .highestPerUnit = 1.2}
                : Load{.kva = kva},
            neighbour.bus);
    }
    for (const Battery& battery : site.batteries) {
        for (const Complex kva : {Complex(-1, 0), Complex(0, -1)}) {
            add({.kva = kva, .lowestPerUnit = 0.9, .highestPerUnit = 1.1}, busOf(site, battery));
        }
    }
    return network;
}

Network atLevels(Network network, const ResolvedSite& scenario,
                 const std::vector<double>& kwPerPhase, double second) {
    const kernel::Drivers drivers = driversOf(scenario.site());
    for (Load& load : network.loads) {
        if (load.driver >= drivers.firstBattery) {
            load.kva = {};
        } else if (load.driver >= drivers.firstNeighbour) {
            load.kva *=
                scenario.site().neighbours[load.driver - drivers.firstNeighbour].kwAt(second);
        } else if (load.driver != kernel::constantDriver) {
            load.kva *= kwPerPhase[(load.driver - kernel::firstSiteDriver) / phases];
        }
    }
    return network;
}

std::vector<int> watchedNodes(const ResolvedSite& scenario, const std::vector<Node>& nodes) {
    std::vector<int> watched;
    for (int node = 0; node < countOf(nodes); ++node) {
        if (!nodes[node].isNeutral() && scenario.watches(nodes[node].bus)) {
            watched.push_back(node);
        }
    }
    return watched;
}

} // namespace loadline
