#include "engine/feeder/loading.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

void addTerm(RatedCurrent& current, int node, Complex weight) {
    if (node != ground) {
        current.terms.emplace_back(node, weight);
    }
}

} // namespace

Complex RatedCurrent::at(const std::vector<Complex>& volts) const {
    Complex sum;
    for (const auto& [node, weight] : terms) {
        sum += weight * volts[node];
    }
    return sum;
}

std::vector<RatedCurrent> ratedCurrents(const Network& network, const Circuit& circuit) {
    std::vector<RatedCurrent> currents;
    for (int position = 0; position < countOf(network.lines); ++position) {
        const Line& line = network.lines[position];
        const double amps = line.normalAmps.value_or(usualLineAmps);
        for (int row = 0; row < line.phases && amps > 0; ++row) {
            RatedCurrent current{Equipment::Line, position};
            for (int column = 0; column < line.phases; ++column) {
                const int at = row * line.phases + column;
                addTerm(current, circuit.indexOf(line.from, column, line.phases),
                        (line.series[at] + line.shunt[at] / 2.0) / amps);
                addTerm(current, circuit.indexOf(line.to, column, line.phases),
                        -line.series[at] / amps);
            }
            currents.push_back(std::move(current));
        }
    }
    for (const Coil& coil : circuit.coils) {
        const Transformer& transformer = network.transformers[coil.transformer];
        const double amps = transformer.normalKva * 1e3 / transformer.phases / coil.ratedVolts[0];
        if (amps > 0) {
            RatedCurrent current{Equipment::Transformer, coil.transformer};
            for (int end = 0; end < 4; ++end) {
                addTerm(current, coil.ends.at(end),
                        coil.admittance * coil.weights[0] * coil.weights.at(end) / amps);
            }
            currents.push_back(std::move(current));
        }
    }
    return currents;
}

std::vector<Loading> loadingsOf(const PowerFlow& flow) {
    const Network& network = flow.network;
    std::vector<Loading> loadings;
    for (const RatedCurrent& current : ratedCurrents(network, flow.circuit)) {
        const int position = current.position;
        if (loadings.empty() || loadings.back().kind != current.kind ||
            loadings.back().position != position) {
            const bool isLine = current.kind == Equipment::Line;
            loadings.push_back(
                {current.kind, position,
                 isLine ? network.lines[position].name : network.transformers[position].name, 0,
                 !isLine || network.lines[position].normalAmps.has_value()});
        }
        loadings.back().share = std::max(loadings.back().share, std::abs(current.at(flow.volts)));
    }
    return loadings;
}

} // namespace loadline
