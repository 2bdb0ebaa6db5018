#include "engine/feeder/loading.h"

#include "engine/core/names.h"

namespace loadline {

std::vector<RatedCurrent> ratedCurrents(const Network& network, const Circuit& circuit) {
    std::vector<RatedCurrent> currents;
    const auto add = [&currents](Equipment kind, int position, const NodeTerms& terms,
                                 double amps) {
        if (amps > 0) {
            addTerms(currents.emplace_back(RatedCurrent{kind, position}).terms, 1 / amps, terms);
        }
    };
    for (int position = 0; position < countOf(network.lines); ++position) {
        const Line& line = network.lines[position];
        for (const NodeTerms& terms : meterOn(circuit, line, 0).amperes) {
            add(Equipment::Line, position, terms, line.normalAmps.value_or(usualLineAmps));
        }
    }
    for (const Coil& coil : circuit.coils) {
        const Transformer& transformer = network.transformers[coil.transformer];
        add(Equipment::Transformer, coil.transformer, currentInto(coil, 0),
            transformer.normalKva * 1e3 / transformer.phases / coil.sides[0].ratedVolts);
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
