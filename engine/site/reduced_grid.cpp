#include "engine/site/reduced_grid.h"

#include "engine/core/names.h"
#include "engine/feeder/control_readings.h"
#include "engine/site/bank_tables.h"
#include "engine/site/dense_grid.h"
#include "engine/site/sparse_grid.h"

namespace loadline {
namespace {

/// Above this, sweeps over the factors are faster than one product with the whole response.
constexpr int mostDenseNodes = 150;

using Branches = std::vector<Branch>;

/// A load's current is odd in its voltage, so its direction does not matter.
std::pair<int, int> endsOf(const Branch& branch) {
    return {std::max(branch.from, branch.to), std::min(branch.from, branch.to)};
}

bool isLinear(const Branch& branch) {
    return (branch.isImpedance && branch.driver == kernel::constantDriver) ||
           branch.from == branch.to;
}

std::map<std::pair<int, int>, Branches> portBranchesOf(const Circuit& circuit) {
    std::map<std::pair<int, int>, Branches> byEnds;
    for (const Branch& branch : circuit.branches) {
        if (!isLinear(branch)) {
            byEnds[endsOf(branch)].push_back(branch);
        }
    }
    return byEnds;
}

class Reducer {
public:
    Reducer(const Network& network, const PowerFlow& typical)
        : m_network(network),
          m_circuit(circuitOn(typical.circuit.nodes, network)),
          m_typical(typical),
          m_entries(m_circuit.admittances) {
        for (const Branch& branch : m_circuit.branches) {
            if (isLinear(branch)) {
                stamp(m_entries, branch.from, branch.to, branch.admittance);
            }
        }
        std::map<std::pair<int, int>, Branches> typicalBranches = portBranchesOf(typical.circuit);
        for (const auto& [ends, branches] : portBranchesOf(m_circuit)) {
            addLoadPort(ends.first, ends.second, branches, typicalBranches[ends]);
        }
        std::ranges::stable_partition(m_ports, &HostPort::isDriven);
    }

    /// A ratio 1/g other than the matrix's 1/g₀ acts as a series voltage δ·u and a shunt current
    /// δ·i, where δ = g − g₀ drives both, u is the winding's voltage and i the coil's current.
    kernel::Regulator addTapPorts(const Regulator& regulator, int driver) {
        const Winding& winding = windingOf(m_network, {regulator.transformer, regulator.winding});
        const double ratio = winding.tap;
        const kernel::Load load{driver, 1, 0, 1, 1, {.floor = 1e30F, .low = 1e30F, .high = 1e30F}};
        auto at = std::ranges::find(m_ports, false, &HostPort::isDriven);
        const auto first = static_cast<int>(at - m_ports.begin());
        const std::span<const Coil> coils = m_circuit.coilsOf(regulator.transformer);
        for (const Coil& coil : coils) {
            HostPort voltage{.loads = {load}, .isDriven = true};
            HostPort current = voltage;
            const std::array<Complex, 3>& admittances = coil.admittances.at(regulator.winding);
            current.feedThrough = admittances.at(regulator.winding) / baseVoltAmperes;
            for (int end = 0; end < 2 * countOf(coil.sides); ++end) {
                const int node = coil.sides[end / 2].ends.at(end % 2);
                const double weight = coil.sides[end / 2].weight * (end % 2 == 0 ? 1 : -1);
                voltage.drawn.add(node, admittances.at(end / 2) * weight);
                current.observed.add(node, admittances.at(end / 2) * weight / baseVoltAmperes);
                if (end / 2 == regulator.winding) {
                    voltage.observed.add(node, weight * ratio);
                    current.drawn.add(node, weight * ratio * baseVoltAmperes);
                }
            }
            at = m_ports.insert(at, {voltage, current}) + 2;
            m_currentPorts.emplace(regulator.transformer,
                                   static_cast<int>(at - m_ports.begin()) - 1);
        }
        kernel::Regulator built = controlOf(regulator, first);
        built.driver = driver;
        if (regulator.remoteBus) {
            const auto [from, to] = remoteEnds(m_network, m_circuit, regulator);
            const double base = m_circuit.nodes[std::max({from, to, 0})].baseVolts;
            HostPort remote{.isDriven = true};
            remote.observed.add(from, 1 / base);
            remote.observed.add(to, -1 / base);
            built.heldPort = static_cast<int>(at - m_ports.begin());
            built.voltageGain = static_cast<float>(base / regulator.remoteRatio);
            built.currentGain = {};
            m_ports.insert(at, remote);
        }
        return built;
    }

    /// Returns the gauges of the sums.
    std::vector<kernel::Gauge> fill(HostProgram& host, const std::vector<int>& watched,
                                    const std::vector<NodeSum>& sums) {
        kernel::Grid& grid = host.root.grid;
        grid.portRows = kernel::wholeTiles(2 * countOf(m_ports));
        grid.drivenPorts = static_cast<int>(std::ranges::count(m_ports, true, &HostPort::isDriven));
        PortedGrid ported{m_circuit.nodes, m_entries, m_circuit.sourceCurrents, m_ports};
        std::map<int, int> portsAt;
        for (int index = 0; index < countOf(m_ports); ++index) {
            m_ports[index].drawn.draw(m_ports[index].intercept, ported.currents);
            portsAt.emplace(m_ports[index].node, index);
        }
        std::vector<int> watchedRows;
        for (const int node : watched) {
            if (const auto port = portsAt.find(node); port != portsAt.end()) {
                watchedRows.push_back(2 * port->second);
            } else {
                watchedRows.push_back(grid.portRows + 2 * countOf(ported.readNodes));
                ported.readNodes.push_back(node);
            }
        }
        host.keep(grid.watchedRows, std::move(watchedRows));
        std::vector<kernel::Gauge> gauges =
            addGauges(ported, sums, grid.portRows + 2 * countOf(ported.readNodes));
        fillPorts(host, countOf(ported.nodes) > mostDenseNodes ? fillSparseGrid(host, ported)
                                                               : fillDenseGrid(host, ported));
        return gauges;
    }

private:
    /// One that goes by its highest or lowest phase keeps to that of the typical state.
    kernel::Regulator controlOf(const Regulator& regulator, int firstPort) const {
        const Winding& winding = windingOf(m_network, {regulator.transformer, regulator.winding});
        const int phase = watchedPhase(m_typical, regulator);
        const Coil& watched = m_circuit.coilsOf(regulator.transformer)[phase];
        const double rated = watched.sides.at(regulator.winding).ratedVolts;
        const Complex ohms = regulator.lineDrop / regulator.currentRating;
        // The core's current follows the voltage, so its line drop joins that gain. Only the size
        // of the sum counts, so both gains are turned until that one is real.
        const Complex byVoltage = rated * (1 / regulator.voltageRatio +
                                           (regulator.winding == 1 ? ohms * watched.core : 0));
        const Complex drop = ohms * baseVoltAmperes / rated * std::polar(1.0, -std::arg(byVoltage));
        const auto single = [](double value) { return static_cast<float>(value); };
        return {.port = firstPort + 2 * phase,
                .ratio = single(winding.tap),
                .voltageGain = single(std::abs(byVoltage)),
                .currentGain = floats(drop.real(), drop.imag()),
                .target = single(regulator.volts),
                .halfBand = single(regulator.band / 2),
                .delaySeconds = single(regulator.delaySeconds),
                .secondsBetweenSteps = single(regulator.secondsBetweenSteps),
                .ratioPerStep = single(winding.ratioPerStep()),
                .lowestRatio = single(winding.lowestTap),
                .highestRatio = single(winding.highestTap),
                .neighbour = m_circuit.neighbourOf(regulator.transformer, phase, regulator.winding),
                .heldPort = firstPort + 2 * phase,
                .mostVolts = single(regulator.mostVolts * regulator.voltageRatio / rated)};
    }

    /// Node voltages alone do not give the current of a transformer whose tap has moved, but its
    /// second port holds that current.
    std::vector<kernel::Gauge> addGauges(PortedGrid& ported, const std::vector<NodeSum>& sums,
                                         int firstRow) {
        std::vector<kernel::Gauge> gauges;
        for (const NodeSum& sum : sums) {
            const auto port = m_currentPorts.lower_bound(sum.transformer);
            if (port != m_currentPorts.end() && port->first == sum.transformer) {
                const Complex own = m_ports[port->second].observed.terms.front().second;
                gauges.push_back({2 * port->second,
                                  static_cast<float>(std::abs(sum.terms.front().second / own))});
                m_currentPorts.erase(port);
            } else {
                gauges.push_back({firstRow + 2 * countOf(ported.readSums)});
                ported.readSums.push_back({sum.terms});
            }
        }
        return gauges;
    }

    void addLoadPort(int from, int to, const Branches& branches, const Branches& typical) {
        const double base = m_circuit.nodes[from].baseVolts;
        const double baseSiemens = baseVoltAmperes / (base * base);
        HostPort& port = m_ports.emplace_back();
        port.node = to == ground ? from : ground;
        for (const auto& [node, sign] : {std::pair{from, 1.0}, {to, -1.0}}) {
            port.observed.add(node, sign / base);
            port.drawn.add(node, sign * baseVoltAmperes / base);
        }
        for (const Branch& branch : branches) {
            const auto [conductance, susceptance, rated, perRated] = floats(
                branch.admittance.real() / baseSiemens, branch.admittance.imag() / baseSiemens,
                branch.ratedVolts / base, base / branch.ratedVolts);
            port.loads.push_back(
                {branch.driver, conductance, susceptance, rated, perRated, branch.shape});
            port.isDriven = port.isDriven || branch.driver != kernel::constantDriver;
        }
        const auto currentAt = [&](Complex u) {
            Complex sum;
            for (const Branch& branch : typical) {
                sum += branch.currentAt(u * base) * base / baseVoltAmperes;
            }
            return sum;
        };
        // A wide step averages the slopes on both sides of a nearby knee.
        constexpr double step = 0.02;
        const Complex i(0, 1);
        const Complex u = port.observed.of(m_typical.volts);
        const Complex alongX = (currentAt(u + step) - currentAt(u - step)) / (2 * step);
        const Complex alongY = (currentAt(u + i * step) - currentAt(u - i * step)) / (2 * step);
        port.direct = (alongX - i * alongY) / 2.0;
        port.mirrored = (alongX + i * alongY) / 2.0;
        port.typicalCurrent = std::abs(currentAt(u));
        port.intercept = currentAt(u) - port.direct * u - port.mirrored * std::conj(u);
        stamp(m_entries, from, to, port.direct * baseSiemens, port.mirrored * baseSiemens);
    }

    void fillPorts(HostProgram& host, const std::vector<float>& reach) const {
        std::vector<kernel::Port> ports;
        std::vector<kernel::Load> loads;
        for (const HostPort& port : m_ports) {
            const Complex alongX = port.direct + port.mirrored;
            const Complex alongY = Complex(0, 1) * (port.direct - port.mirrored);
            ports.push_back({countOf(loads), countOf(loads) + countOf(port.loads),
                             floats(alongX.real(), alongY.real(), alongX.imag(), alongY.imag()),
                             floats(port.intercept.real(), port.intercept.imag()),
                             reach[ports.size()]});
            loads.insert(loads.end(), port.loads.begin(), port.loads.end());
        }
        host.keep(host.root.grid.ports, std::move(ports));
        host.keep(host.root.grid.loads, std::move(loads));
    }

    const Network& m_network;
    Circuit m_circuit;
    const PowerFlow& m_typical;
    std::vector<MatrixEntry> m_entries;
    std::vector<HostPort> m_ports;
    /// The current port of each phase of each transformer whose tap moves.
    std::multimap<int, int> m_currentPorts;
};

} // namespace

void reduceGrid(HostProgram& host, Network network, PowerFlow typical,
                const std::vector<Regulator>& moving, int firstTapDriver,
                const std::vector<int>& watched, std::vector<NodeSum> sums) {
    const int ownSums = countOf(sums);
    const SwitchedBanks switched = switchedBanksOf(network, typical.circuit, moving,
                                                   firstTapDriver + countOf(moving), ownSums);
    for (std::size_t i = 0; i < switched.banks.size(); ++i) {
        const auto [index, stepKvar] = switched.loads[i];
        network.loads[index].kva = {0, -stepKvar};
        network.loads[index].driver = switched.banks[i].driver;
        // A state without any loads stands in where none with them converges.
        if (!typical.network.loads.empty()) {
            typical.network.loads[index].driver = switched.banks[i].driver;
        }
    }
    typical.circuit = circuitOn(typical.circuit.nodes, typical.network);
    sums.insert(sums.end(), switched.gauges.begin(), switched.gauges.end());
    Reducer reducer(network, typical);
    std::vector<kernel::Regulator> regulators;
    regulators.reserve(moving.size());
    for (const Regulator& regulator : moving) {
        regulators.push_back(reducer.addTapPorts(regulator, firstTapDriver + countOf(regulators)));
    }
    std::vector<kernel::Gauge> gauges = reducer.fill(host, watched, sums);
    for (int i = 0; i < countOf(switched.scales); ++i) {
        gauges[ownSums + i].scale = switched.scales[i];
    }
    kernel::Grid& grid = host.root.grid;
    host.keep(grid.regulators, std::move(regulators));
    host.keep(grid.banks, switched.banks);
    host.keep(grid.gauges, std::move(gauges));
}

} // namespace loadline
