#include "engine/feeder/meter.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

NodeTerms across(int from, int to = ground) {
    NodeTerms terms{{from, 1}, {to, -1}};
    std::erase_if(terms, [](const auto& term) { return term.first == ground; });
    return terms;
}

} // namespace

Complex valueOf(const NodeTerms& terms, const std::vector<Complex>& volts) {
    Complex sum;
    for (const auto& [node, weight] : terms) {
        sum += weight * volts[node];
    }
    return sum;
}

void addTerms(NodeTerms& terms, Complex weight, const NodeTerms& other) {
    for (const auto& [node, own] : other) {
        terms.emplace_back(node, weight * own);
    }
}

Complex Meter::kvaAt(const std::vector<Complex>& nodeVolts) const {
    Complex sum;
    for (std::size_t phase = 0; phase < volts.size(); ++phase) {
        sum += valueOf(volts[phase], nodeVolts) * std::conj(valueOf(amperes[phase], nodeVolts));
    }
    return sum / 1e3;
}

Meter meterAt(const Circuit& circuit, const Terminal& terminal, int phases) {
    Meter meter{{}, std::vector<NodeTerms>(phases)};
    for (int phase = 0; phase < phases; ++phase) {
        meter.volts.push_back(across(circuit.indexOf(terminal, phase, phases)));
    }
    return meter;
}

Meter meterOn(const Circuit& circuit, const Line& line, int terminal) {
    Meter near = meterAt(circuit, terminal == 0 ? line.from : line.to, line.phases);
    const Meter far = meterAt(circuit, terminal == 0 ? line.to : line.from, line.phases);
    for (int at = 0; at < line.phases * line.phases; ++at) {
        NodeTerms& current = near.amperes[at / line.phases];
        addTerms(current, line.series[at] + line.shunt[at] / 2.0, near.volts[at % line.phases]);
        addTerms(current, -line.series[at], far.volts[at % line.phases]);
    }
    return near;
}

Meter meterOn(const Circuit& circuit, const Network& network, const TapChanger& winding) {
    const std::span<const Coil> coils = circuit.coilsOf(winding.transformer);
    Meter meter = meterAt(circuit, windingOf(network, winding).terminal, countOf(coils));
    for (int phase = 0; phase < countOf(coils); ++phase) {
        meter.amperes[phase] = currentInto(coils[phase], winding.winding);
        if (const int on = circuit.neighbourOf(winding.transformer, phase, winding.winding);
            on != 0) {
            addTerms(meter.amperes[phase], -1, currentInto(coils[phase + on], winding.winding));
        }
    }
    return meter;
}

NodeTerms currentInto(const Coil& coil, int winding) {
    NodeTerms current;
    for (int other = 0; other < countOf(coil.sides); ++other) {
        const Coil::Side& side = coil.sides[other];
        addTerms(current,
                 coil.admittances.at(winding).at(other) * coil.sides[winding].weight * side.weight +
                     (winding == 1 && other == 1 ? coil.core : 0),
                 across(side.ends[0], side.ends[1]));
    }
    return current;
}

} // namespace loadline
