#include "engine/feeder/circuit.h"

#include "engine/core/names.h"
#include "engine/feeder/topology.h"

#include <numbers>

namespace loadline {
namespace {

using std::numbers::sqrt3;

constexpr float never = 1e30F;

/// Returns the binomial series of (1 + x)^exponent. It is exact for whole exponents up to 4, and
/// within 3e-5 for 0.8 at 0.3 pu from the rated voltage.
std::array<float, 5> seriesOf(double exponent) {
    std::array<float, 5> series{};
    double term = 1;
    for (int order = 0; order < countOf(series); ++order) {
        series.at(order) = static_cast<float>(term);
        term *= (exponent - order) / (order + 1);
    }
    return series;
}

LoadShape shapeOf(const Load& load, LoadModel model) {
    using enum LoadModel;
    if (model == Impedance) {
        return {.floor = never, .low = never, .high = never};
    }
    const bool current = model == Current;
    const double low = load.lowestPerUnit;
    const double high = model == LimitedGenerator ? 0 : load.highestPerUnit;
    // Below the band the current falls along a line, to that of the impedance at half voltage.
    const double slope = low > 0.5 ? ((current ? 1 : 1 / low) - 0.5) / (low - 0.5) : 1;
    const double floor = low > 0 && model < Generator ? 0.5 : 0;
    LoadShape shape{.floor = static_cast<float>(floor),
                    .low = static_cast<float>(std::max(low, floor)),
                    .lowConstant = static_cast<float>(slope),
                    .lowLinear = static_cast<float>(0.5 - 0.5 * slope),
                    .high = high > 0 ? static_cast<float>(std::max(high, low)) : never,
                    .linear = current ? 1.0F : 0.0F,
                    .square = current ? 0.0F : 1.0F,
                    .highConstant =
                        high > 0 ? static_cast<float>(std::pow(high, current ? -1 : -2)) : 1,
                    .isCurved = model == Motor || model == Exponential,
                    .realCurve = seriesOf(model == Motor ? 0 : load.exponents[0]),
                    .reactiveCurve = seriesOf(model == Motor ? 2 : load.exponents[1])};
    if (model >= FixedKvar && low > 0) {
        shape.lowConstant = model == LimitedGenerator ? 0 : 1 / (shape.low * shape.low);
        shape.lowLinear = model == LimitedGenerator ? 1 / shape.low : 0;
    }
    return shape;
}

struct LoadPart {
    Complex kva;
    LoadShape shape;
    bool isImpedance = false;
};

/// Splits a load into parts whose kW and kvar leave the band in the same way.
std::vector<LoadPart> partsOf(const Load& load) {
    using enum LoadModel;
    const auto part = [&](LoadModel model, Complex shares) {
        return LoadPart{{load.kva.real() * shares.real(), load.kva.imag() * shares.imag()},
                        shapeOf(load, model),
                        model == Impedance};
    };
    if (load.model == Zip) {
        return {part(Impedance, load.zipShares[0]), part(Current, load.zipShares[1]),
                part(Power, load.zipShares[2])};
    }
    if (load.model == FixedKvar || load.model == FixedReactance) {
        LoadPart reactive = part(load.model == FixedKvar ? FixedKvar : Impedance, {0, 1});
        reactive.shape.lowConstant = reactive.shape.highConstant = 1;
        return {part(load.model, 1), reactive};
    }
    return {part(load.model, {1, 1})};
}

/// Returns the admittances between the windings, in per unit, from their short-circuit impedances.
std::array<std::array<Complex, 3>, 3> windingAdmittances(const Transformer& transformer) {
    const auto between = [&](int one, int other) {
        return Complex(transformer.windings[one].percentResistance +
                           transformer.windings[other].percentResistance,
                       transformer.percentReactances.at(one + other - 1)) /
               100.0;
    };
    if (transformer.windings.size() == 2) {
        const Complex y = 1.0 / between(0, 1);
        return {{{y, -y}, {-y, y}}};
    }
    const Complex shared = (between(0, 1) + between(0, 2) - between(1, 2)) / 2.0;
    const Complex determinant = between(0, 1) * between(0, 2) - shared * shared;
    const Complex second = between(0, 2) / determinant;
    const Complex third = between(0, 1) / determinant;
    const Complex mutual = -shared / determinant;
    return {{{second + third + 2.0 * mutual, -second - mutual, -third - mutual},
             {-second - mutual, second, mutual},
             {-third - mutual, mutual, third}}};
}

class Builder {
public:
    explicit Builder(std::vector<Node> nodes) {
        m_circuit.nodes = std::move(nodes);
        m_circuit.sourceCurrents.resize(m_circuit.nodes.size());
        for (int node = 0; node < countOf(m_circuit.nodes); ++node) {
            // A neutral that only loads hold would float without them.
            if (m_circuit.nodes[node].isNeutral()) {
                put(node, node, 1e-12);
            }
        }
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
        std::vector<int> nodes(2 * static_cast<std::size_t>(n));
        for (int conductor = 0; conductor < 2 * n; ++conductor) {
            nodes[conductor] = index(conductor < n ? line.from : line.to, conductor % n, n);
        }
        for (int at = 0; at < n * n; ++at) {
            for (const int near : {0, n}) {
                const int row = nodes[near + at / n];
                put(row, nodes[near + at % n], line.series[at] + line.shunt[at] / 2.0);
                put(row, nodes[n - near + at % n], -line.series[at]);
            }
        }
    }

    void add(const Transformer& transformer, int position) {
        const double rating = transformer.kva * 1e3 / transformer.phases;
        const int windings = countOf(transformer.windings);
        for (int phase = 0; phase < transformer.phases; ++phase) {
            Coil coil{position, {}, windingAdmittances(transformer)};
            for (int winding = 0; winding < windings; ++winding) {
                coil.sides.push_back(addSide(transformer, phase, winding));
            }
            for (int at = 0; at < windings * windings; ++at) {
                const Coil::Side& one = coil.sides[at / windings];
                const Coil::Side& other = coil.sides[at % windings];
                Complex& admittance = coil.admittances.at(at / windings).at(at % windings);
                admittance *= rating;
                for (int ends = 0; ends < 4; ++ends) {
                    put(one.ends.at(ends / 2), other.ends.at(ends % 2),
                        admittance * one.weight * other.weight * (ends % 3 == 0 ? 1.0 : -1.0));
                }
            }
            const Coil::Side& second = coil.sides[1];
            coil.core = transformer.percentCore / 100.0 * rating * second.weight * second.weight;
            stamp(m_circuit.admittances, second.ends[0], second.ends[1], coil.core);
            m_circuit.coils.push_back(std::move(coil));
        }
    }

    void add(const Load& load) {
        const double volts = load.kv * 1e3 / (load.phases > 1 && !load.delta ? sqrt3 : 1);
        for (const LoadPart& part : partsOf(load)) {
            for (int phase = 0; phase < load.phases; ++phase) {
                const int other = load.delta ? (phase + 1) % 3 : load.phases;
                m_circuit.branches.push_back(
                    {index(load.terminal, phase, load.phases),
                     index(load.terminal, other, load.phases), volts,
                     std::conj(part.kva) * 1e3 / (load.phases * volts * volts), part.shape,
                     part.isImpedance, load.driver, load.model >= LoadModel::Generator});
            }
        }
    }

private:
    /// Adds what ties one phase of a winding to ground.
    Coil::Side addSide(const Transformer& transformer, int phase, int position) {
        const Winding& winding = transformer.windings[position];
        const double volts =
            winding.kv * 1e3 / (transformer.phases > 1 && !winding.delta ? sqrt3 : 1);
        const Complex leak(0, -transformer.ppm * 0.5e-3 * transformer.kva / transformer.phases /
                                  (volts * volts));
        Coil::Side side{{}, volts, 1 / (volts * winding.tap)};
        for (int end = 0; end < 2; ++end) {
            const int node =
                index(winding.terminal, conductorOf(transformer, phase, 2 * position + end),
                      transformer.phases);
            put(node, node, leak);
            side.ends.at(end) = node;
        }
        if (phase == 0 && !winding.delta) {
            put(side.ends[1], side.ends[1],
                winding.neutralOhms.real() < 0 ? leak : groundingOf(winding.neutralOhms));
        }
        return side;
    }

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
        for (const Winding& winding : transformer.windings) {
            if (transformer.windings[0].kv != transformer.windings[1].kv) {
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
            !kvs.contains(node.bus) || (first[node.bus] == node.phase && !node.isNeutral())) {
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

Complex Coil::voltsAt(const std::vector<Complex>& volts, int winding) const {
    return voltsAcross(volts, sides.at(winding).ends[0], sides.at(winding).ends[1]);
}

std::span<const Coil> Circuit::coilsOf(int transformer) const {
    const auto own = std::ranges::equal_range(coils, transformer, {}, &Coil::transformer);
    return {own.begin(), own.end()};
}

int Circuit::neighbourOf(int transformer, int phase, int winding) const {
    const std::span<const Coil> own = coilsOf(transformer);
    const int node = own[phase].sides.at(winding).ends[0];
    const auto found = std::ranges::find_if(
        own, [&](const Coil& coil) { return coil.sides.at(winding).ends[1] == node; });
    return found == own.end() || node == ground ? 0 : static_cast<int>(found - own.begin()) - phase;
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
    return {found.begin(), std::ranges::find_if(found, &Node::isNeutral)};
}

Circuit circuitOn(std::vector<Node> nodes, const Network& network) {
    Builder builder(std::move(nodes));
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
    return std::move(circuit);
}

Result<Circuit> circuitOf(const Network& network) {
    const Result<std::vector<Node>> nodes = fedNodes(network);
    if (!nodes) {
        return failure(nodes.error());
    }
    Circuit circuit = circuitOn(*nodes, network);
    const LinearSystem unloaded(countOf(circuit.nodes), circuit.admittances);
    if (unloaded.isSingular()) {
        return failure(errorAt(network.source.terminal.place,
                               phrase("Part of the feeder has no path to ground."),
                               phrase("Leave ppm at 1 on transformers with a delta winding.")));
    }
    assignBases(circuit, unloaded.solve(circuit.sourceCurrents), network);
    return circuit;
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
    if (from == to) {
        return;
    }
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
    return phase > 3 ? std::to_string(phase) : std::string{static_cast<char>('A' + phase - 1)};
}

} // namespace loadline
