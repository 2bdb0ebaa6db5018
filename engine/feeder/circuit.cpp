#include "engine/feeder/circuit.h"

#include "engine/core/names.h"
#include "engine/feeder/topology.h"

#include <numbers>

namespace loadline {
namespace {

using std::numbers::sqrt3;

LoadShape shapeOf(const Load& load) {
    constexpr float never = 1e30F;
    if (load.model == LoadModel::Impedance) {
        return {.floor = never, .low = never, .high = never};
    }
    const bool current = load.model == LoadModel::Current;
    const double low = load.lowestPerUnit;
    const double high = load.highestPerUnit;
    // Below the band the current falls along a line, to that of the impedance at half voltage.
    const double slope = low > 0.5 ? ((current ? 1 : 1 / low) - 0.5) / (low - 0.5) : 1;
    const double floor = low > 0 ? 0.5 : 0;
    return {.floor = static_cast<float>(floor),
            .low = static_cast<float>(std::max(low, floor)),
            .lowConstant = static_cast<float>(slope),
            .lowLinear = static_cast<float>(0.5 - 0.5 * slope),
            .high = high > 0 ? static_cast<float>(std::max(high, low)) : never,
            .linear = current || load.model == LoadModel::Motor ? 1.0F : 0.0F,
            .square = load.model == LoadModel::Power ? 1.0F : 0.0F,
            .highConstant = high > 0 ? static_cast<float>(std::pow(high, current ? -1 : -2)) : 1,
            .fixedSusceptance = load.model == LoadModel::Motor};
}

class Builder {
public:
    explicit Builder(const std::vector<Node>& nodes) {
        m_circuit.nodes = nodes;
        m_circuit.sourceCurrents.resize(nodes.size());
    }

    Circuit& circuit() { return m_circuit; }

    void add(const VoltageSource& source) {
        const Complex mutual = (1.0 / source.zero - 1.0 / source.positive) / 3.0;
        for (int i = 0; i < 3; ++i) {
            const int row = index(source.terminal, i, 3);
            for (int j = 0; j < 3; ++j) {
                put(row, index(source.terminal, j, 3),
                    i == j ? mutual + 1.0 / source.positive : mutual);
            }
            m_circuit.sourceCurrents.at(row) =
                std::polar(source.perUnit * source.kv * 1e3 / sqrt3,
                           (source.degrees - 120 * i) * std::numbers::pi / 180) /
                source.positive;
        }
    }

    void add(const Line& line) {
        const int n = line.phases;
        for (int at = 0; at < n * n; ++at) {
            for (const auto& [near, far] :
                 {std::pair{&line.from, &line.to}, std::pair{&line.to, &line.from}}) {
                const int row = index(*near, at / n, n);
                put(row, index(*near, at % n, n), line.series[at] + line.shunt[at] / 2.0);
                put(row, index(*far, at % n, n), -line.series[at]);
            }
        }
    }

    void add(const Transformer& transformer, int position) {
        const auto& [first, second] = transformer.windings;
        const double rating = transformer.kva * 1e3 / transformer.phases;
        for (int phase = 0; phase < transformer.phases; ++phase) {
            Coil coil{position};
            coil.admittance = 100 * rating /
                              Complex(first.percentResistance + second.percentResistance,
                                      transformer.percentReactance);
            for (int end = 0; end < 4; ++end) {
                const Winding& winding = transformer.windings.at(end / 2);
                const double volts =
                    winding.kv * 1e3 / (transformer.phases > 1 && !winding.delta ? sqrt3 : 1);
                const int node = index(winding.terminal, conductorOf(transformer, phase, end),
                                       transformer.phases);
                coil.ratedVolts.at(end / 2) = volts;
                coil.ends.at(end) = node;
                coil.weights.at(end) = (end == 0 || end == 3 ? 1 : -1) / (volts * winding.tap);
                // OpenDSS gives a wye's neutral one more share.
                const int shares = phase == 0 && end % 2 == 1 && !winding.delta ? 2 : 1;
                put(node, node, {0, -shares * transformer.ppm * 0.5e-6 * rating / (volts * volts)});
            }
            for (int at = 0; at < 16; ++at) {
                put(coil.ends.at(at / 4), coil.ends.at(at % 4),
                    coil.admittance * coil.weights.at(at / 4) * coil.weights.at(at % 4));
            }
            coil.core =
                transformer.percentCore / 100.0 * rating * coil.weights[3] * coil.weights[3];
            stamp(m_circuit.admittances, coil.ends[2], coil.ends[3], coil.core);
            m_circuit.coils.push_back(coil);
        }
    }

    void add(const Load& load) {
        const double volts = load.kv * 1e3 / (load.phases > 1 && !load.delta ? sqrt3 : 1);
        for (int phase = 0; phase < load.phases; ++phase) {
            const int other = load.delta ? (phase + 1) % 3 : load.phases;
            m_circuit.branches.push_back(
                {index(load.terminal, phase, load.phases), index(load.terminal, other, load.phases),
                 volts, std::conj(load.kva) * 1e3 / (load.phases * volts * volts), shapeOf(load),
                 load.model == LoadModel::Impedance, load.driver});
        }
    }

private:
    int index(const Terminal& terminal, int conductor, int phases) const {
        return m_circuit.indexOf(terminal, conductor, phases);
    }

    void put(int row, int column, Complex admittance) {
        if (row != ground && column != ground) {
            m_circuit.admittances.push_back({row, column, admittance});
        }
    }

    Circuit m_circuit;
};

/// Returns the listed bases or, in a file that lists none, the ratings of the source and the
/// windings.
std::vector<double> candidateBases(const Network& network) {
    if (!network.baseKvs.empty()) {
        return network.baseKvs;
    }
    std::vector<double> bases{network.source.kv};
    for (const Transformer& transformer : network.transformers) {
        const auto& [first, second] = transformer.windings;
        for (const Winding& winding : transformer.windings) {
            if (first.kv != second.kv) {
                bases.push_back(winding.kv * (transformer.phases > 1 || winding.delta ? 1 : sqrt3));
            }
        }
    }
    return bases;
}

/// OpenDSS judges a bus by the phase that is named first.
std::map<std::string, int> firstPhases(const Network& network) {
    std::map<std::string, int> phases;
    for (const Line& line : network.lines) {
        for (const Terminal* end : {&line.from, &line.to}) {
            phases.emplace(end->bus, end->node(0, line.phases));
        }
    }
    return phases;
}

void assignBases(Circuit& circuit, const std::vector<Complex>& unloaded, const Network& network) {
    const std::vector<double> candidates = candidateBases(network);
    std::map<std::string, int> first = firstPhases(network);
    std::map<std::string, double> kvs;
    for (std::size_t i = 0; i < circuit.nodes.size(); ++i) {
        if (const Node& node = circuit.nodes[i];
            !kvs.contains(node.bus) || first[node.bus] == node.phase) {
            // OpenDSS's √3 gives the same choice of base as OpenDSS makes.
            kvs[node.bus] = std::abs(unloaded[i]) * 0.001732;
        }
    }
    for (Node& node : circuit.nodes) {
        const auto apart = [kv = kvs[node.bus]](double base) { return std::abs(1 - kv / base); };
        const auto settled = network.baseVolts.find(node.bus);
        node.baseVolts = settled == network.baseVolts.end()
                             ? std::ranges::min(candidates, {}, apart) * 1e3 / sqrt3
                             : settled->second;
    }
}

} // namespace

Complex Branch::currentAt(Complex volts) const {
    const double u = std::max(1e-9, std::abs(volts) / ratedVolts);
    const LoadFactors<double> factors = loadFactors(shape, u, 1 / u);
    return Complex(admittance.real() * factors.conductance,
                   admittance.imag() * factors.susceptance) *
           volts;
}

Complex Coil::currentAt(const std::vector<Complex>& volts, int end) const {
    Complex through;
    for (int other = 0; other < 4; ++other) {
        through += weights.at(other) * voltsAcross(volts, ends.at(other), ground);
    }
    const Complex inCore =
        end < 2 ? Complex() : core * voltsAcross(volts, ends.at(end), ends.at(5 - end));
    return admittance * through * weights.at(end) + inCore;
}

int Circuit::neighbourOfFirstCoil(int transformer, int winding) const {
    const int end = 2 * winding;
    const int node = firstCoil(transformer).ends.at(end);
    const auto own = std::ranges::equal_range(coils, transformer, {}, &Coil::transformer);
    const auto found =
        std::ranges::find_if(own, [&](const Coil& coil) { return coil.ends.at(end + 1) == node; });
    return found == own.end() || node == ground ? 0 : static_cast<int>(found - own.begin());
}

const Coil& Circuit::firstCoil(int transformer) const {
    return *std::ranges::find(coils, transformer, &Coil::transformer);
}

int Circuit::indexOf(const Terminal& terminal, int conductor, int phases) const {
    const int phase = terminal.node(conductor, phases);
    const auto found =
        std::ranges::lower_bound(nodes, std::tie(terminal.bus, phase), std::less(),
                                 [](const Node& node) { return std::tie(node.bus, node.phase); });
    return phase == 0 ? ground : static_cast<int>(found - nodes.begin());
}

std::vector<Node> Circuit::nodesOf(const std::string& bus) const {
    const auto found = std::ranges::equal_range(nodes, bus, {}, &Node::bus);
    return {found.begin(), found.end()};
}

Result<Circuit> circuitOf(const Network& network) {
    const Result<std::vector<Node>> nodes = fedNodes(network);
    if (!nodes) {
        return failure(nodes.error());
    }
    Builder builder(*nodes);
    builder.add(network.source);
    for (const Line& line : network.lines) {
        builder.add(line);
    }
    for (int position = 0; position < countOf(network.transformers); ++position) {
        builder.add(network.transformers[position], position);
    }
    for (const Load& load : network.loads) {
        builder.add(load);
    }
    Circuit& circuit = builder.circuit();
    std::ranges::sort(circuit.branches, {}, [](const Branch& branch) {
        return std::tuple(branch.from, branch.to, branch.driver, branch.admittance.real(),
                          branch.admittance.imag());
    });
    const LinearSystem unloaded(countOf(circuit.nodes), circuit.admittances);
    if (unloaded.isSingular()) {
        return failure(errorAt(network.source.terminal.place,
                               phrase("Part of the feeder has no path to ground."),
                               phrase("Leave ppm at 1 on transformers with a delta winding.")));
    }
    assignBases(circuit, unloaded.solve(circuit.sourceCurrents), network);
    return std::move(circuit);
}

Result<std::map<std::string, double>> baseVoltsOf(Network network) {
    // OpenDSS leaves out cores and charging here. A trace of charging stays, for what nothing else
    // grounds.
    for (Line& line : network.lines) {
        for (Complex& shunt : line.shunt) {
            shunt *= 1e-6;
        }
    }
    for (Transformer& transformer : network.transformers) {
        transformer.percentCore = {};
    }
    return circuitOf(network).map([](const Circuit& circuit) {
        std::map<std::string, double> bases;
        for (const Node& node : circuit.nodes) {
            bases[node.bus] = node.baseVolts;
        }
        return bases;
    });
}

void stamp(std::vector<MatrixEntry>& entries, int from, int to, Complex direct, Complex mirrored) {
    for (const int row : {from, to}) {
        for (const int column : {from, to}) {
            if (const double sign = row == column ? 1 : -1; row != ground && column != ground) {
                entries.push_back({row, column, sign * direct, sign * mirrored});
            }
        }
    }
}

Complex voltsAcross(const std::vector<Complex>& volts, int from, int to) {
    return (from == ground ? Complex() : volts[from]) - (to == ground ? Complex() : volts[to]);
}

std::string phaseName(int phase) {
    return {static_cast<char>('A' + phase - 1)};
}

} // namespace loadline
