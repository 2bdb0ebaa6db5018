#include "engine/site/reduced_grid.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

constexpr double baseVoltAmperes = 1e6;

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
};

template <class... Values>
std::array<float, sizeof...(Values)> floats(Values... values) {
    return {static_cast<float>(values)...};
}

class Reducer {
public:
    Reducer(const Network& network, const PowerFlow& typical)
        : m_network(network),
          m_circuit(circuitOf(network).value()),
          m_typical(typical),
          m_entries(m_circuit.admittances) {
        std::map<std::pair<int, int>, std::vector<Branch>> byEnds;
        for (const Branch& branch : m_circuit.branches) {
            if (branch.isImpedance || branch.from == branch.to) {
                stamp(m_entries, branch.from, branch.to, branch.admittance);
            } else {
                byEnds[endsOf(branch)].push_back(branch);
            }
        }
        for (const auto& [ends, branches] : byEnds) {
            addLoadPort(ends.first, ends.second, branches);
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
        const Coil& watched = coils[0];
        const double rated = watched.sides.at(regulator.winding).ratedVolts;
        const Complex ohms = regulator.lineDrop / regulator.currentRating;
        // The core's current follows the voltage, so its line drop joins that gain. Only the size
        // of the sum counts, so both gains are turned until that one is real.
        const Complex byVoltage = rated * (1 / regulator.voltageRatio +
                                           (regulator.winding == 1 ? ohms * watched.core : 0));
        const Complex drop = ohms * baseVoltAmperes / rated * std::polar(1.0, -std::arg(byVoltage));
        const auto [start, gain, target, halfBand, delay] =
            floats(ratio, std::abs(byVoltage), regulator.volts, regulator.band / 2,
                   regulator.delaySeconds);
        const auto [pause, step, lowest, highest] =
            floats(regulator.secondsBetweenSteps, winding.ratioPerStep(), winding.lowestTap,
                   winding.highestTap);
        return {first,
                driver,
                start,
                gain,
                floats(drop.real(), drop.imag()),
                target,
                halfBand,
                delay,
                pause,
                step,
                lowest,
                highest,
                m_circuit.neighbourOf(regulator.transformer, 0, regulator.winding)};
    }

    void fill(HostProgram& host, const std::vector<int>& watched,
              const std::vector<NodeSum>& gauges) {
        using kernel::tileRows;
        const auto padded = [](int rows) { return (rows + tileRows - 1) / tileRows * tileRows; };
        kernel::Grid& grid = host.root.grid;
        const int columns = 2 * countOf(m_ports);
        grid.portRows = padded(columns);
        std::vector<int> watchedRows;
        for (const int node : watched) {
            const auto port = std::ranges::find(m_ports, node, &HostPort::node);
            if (port == m_ports.end()) {
                watchedRows.push_back(grid.portRows + 2 * countOf(m_otherRows));
                m_otherRows.push_back({{{node, 1 / m_circuit.nodes[node].baseVolts}}});
            } else {
                watchedRows.push_back(2 * static_cast<int>(port - m_ports.begin()));
            }
        }
        addGauges(host, gauges);
        const int portAndNodeRows = grid.portRows + 2 * (countOf(m_otherRows) - m_gaugeRows);
        const int rows = grid.portRows + padded(2 * countOf(m_otherRows));
        const LinearSystem system(countOf(m_circuit.nodes), m_entries);
        std::vector<float> response(static_cast<std::size_t>(rows) * columns);
        std::vector<float> reach(m_ports.size());
        for (int column = 0; column < columns; ++column) {
            const Complex unit = column % 2 == 0 ? Complex(1, 0) : Complex(0, 1);
            std::vector<Complex> currents(m_circuit.nodes.size());
            m_ports[column / 2].drawn.draw(unit, currents);
            const std::vector<float> values =
                rowsOf(system.solve(currents), grid.portRows, rows, column / 2, unit);
            for (int row = 0; row < rows; ++row) {
                response[(row / tileRows * columns + column) * tileRows + row % tileRows] =
                    values[row];
            }
            for (int row = 0; row < portAndNodeRows; ++row) {
                reach[column / 2] = std::max(reach[column / 2], std::abs(values[row]));
            }
        }
        std::vector<Complex> currents = m_circuit.sourceCurrents;
        for (const HostPort& port : m_ports) {
            port.drawn.draw(port.intercept, currents);
        }
        host.keep(grid.rest, rowsOf(system.solve(currents), grid.portRows, rows, 0, 0));
        host.keep(grid.response, std::move(response));
        host.keep(grid.watchedRows, std::move(watchedRows));
        fillPorts(host, reach);
    }

private:
    /// A load's current is odd in its voltage, so its direction does not matter.
    static std::pair<int, int> endsOf(const Branch& branch) {
        return {std::max(branch.from, branch.to), std::min(branch.from, branch.to)};
    }

    /// Node voltages alone do not give the current of a transformer whose tap has moved, but its
    /// second port holds that current.
    void addGauges(HostProgram& host, const std::vector<NodeSum>& sums) {
        std::vector<kernel::Gauge> gauges;
        for (const NodeSum& sum : sums) {
            const auto port = m_currentPorts.lower_bound(sum.transformer);
            if (port != m_currentPorts.end() && port->first == sum.transformer) {
                const Complex own = m_ports[port->second].observed.terms.front().second;
                gauges.push_back({2 * port->second,
                                  static_cast<float>(std::abs(sum.terms.front().second / own))});
                m_currentPorts.erase(port);
            } else {
                gauges.push_back({host.root.grid.portRows + 2 * countOf(m_otherRows)});
                m_otherRows.push_back({sum.terms});
                ++m_gaugeRows;
            }
        }
        host.keep(host.root.grid.gauges, std::move(gauges));
    }

    void addLoadPort(int from, int to, const std::vector<Branch>& branches) {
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
            for (const Branch& branch : m_typical.circuit.branches) {
                if (!branch.isImpedance && endsOf(branch) == std::pair(from, to)) {
                    sum += branch.currentAt(u * base) * base / baseVoltAmperes;
                }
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
        port.intercept = currentAt(u) - port.direct * u - port.mirrored * std::conj(u);
        stamp(m_entries, from, to, port.direct * baseSiemens, port.mirrored * baseSiemens);
    }

    /// The kernel's rows for these node voltages, while port `source` carries `current`.
    std::vector<float> rowsOf(const std::vector<Complex>& volts, int portRows, int rows, int source,
                              Complex current) const {
        std::vector<float> values(rows);
        const auto put = [&values](int row, Complex value) {
            values[row] = static_cast<float>(value.real());
            values[row + 1] = static_cast<float>(value.imag());
        };
        for (int p = 0; p < countOf(m_ports); ++p) {
            put(2 * p, m_ports[p].observed.of(volts) +
                           (p == source + 1 ? m_ports[p].feedThrough * current : Complex()));
        }
        for (int n = 0; n < countOf(m_otherRows); ++n) {
            put(portRows + 2 * n, m_otherRows[n].of(volts));
        }
        return values;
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
        host.root.grid.drivenPorts =
            static_cast<int>(std::ranges::count(m_ports, true, &HostPort::isDriven));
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
    /// The watched nodes that are no port, and then the `m_gaugeRows` gauges that are none.
    std::vector<Weights> m_otherRows;
    int m_gaugeRows = 0;
};

} // namespace

void reduceGrid(HostProgram& host, const Network& network, const PowerFlow& typical,
                const std::vector<Regulator>& moving, int firstTapDriver,
                const std::vector<int>& watched, const std::vector<NodeSum>& gauges) {
    Reducer reducer(network, typical);
    std::vector<kernel::Regulator> regulators;
    regulators.reserve(moving.size());
    for (const Regulator& regulator : moving) {
        regulators.push_back(reducer.addTapPorts(regulator, firstTapDriver + countOf(regulators)));
    }
    host.keep(host.root.grid.regulators, std::move(regulators));
    reducer.fill(host, watched, gauges);
}

} // namespace loadline
