#include "engine/site/gauges.h"

#include "engine/core/names.h"
#include "engine/feeder/loading.h"
#include "engine/site/site_network.h"

namespace loadline {
namespace {

/// Equipment carries a bus's power if it takes more than this share of it. Elsewhere, currents
/// move only as the voltage does.
constexpr double leastShare = 0.2;

void addBus(SiteGauges& gauges, const UnloadedFeeder& feeder, const std::string& bus) {
    if (gauges.buses.emplace(lowered(bus), countOf(gauges.sums)).second) {
        for (const int node : feeder.phasesOf(bus)) {
            gauges.sums.push_back({{{node, 1 / feeder.circuit().nodes[node].baseVolts}}});
        }
    }
}

int elementOf(const Network& network, const RatedCurrent& current) {
    return current.position + (current.kind == Equipment::Line ? 0 : countOf(network.lines));
}

/// The power of three phases that each carry as much as this one may.
double ratedKva(const Network& network, const Circuit& circuit, const RatedCurrent& current) {
    if (current.kind == Equipment::Line) {
        return kernel::phases * network.lines[current.position].normalAmps.value_or(0) *
               circuit.nodes[current.terms.front().first].baseVolts / 1e3;
    }
    const Transformer& transformer = network.transformers[current.position];
    return kernel::phases * transformer.normalKva / transformer.phases;
}

void addRatings(SiteGauges& gauges, const Site& site, const Network& network,
                const UnloadedFeeder& feeder) {
    const Circuit& circuit = feeder.circuit();
    std::vector<RatedCurrent> currents = ratedCurrents(network, circuit);
    std::erase_if(currents, [](const RatedCurrent& one) { return one.terms.empty(); });
    std::map<int, std::uint32_t> carriers;
    const auto trace = [&](const std::string& bus, std::uint32_t centres) {
        const std::vector<Complex> volts = feeder.answerTo(bus);
        const double kva =
            kernel::phases * circuit.nodes[feeder.phasesOf(bus).front()].baseVolts / 1e3;
        for (const RatedCurrent& current : currents) {
            if (std::abs(current.at(volts)) * ratedKva(network, circuit, current) >
                leastShare * kva) {
                carriers[elementOf(network, current)] |= centres;
            }
        }
    };
    const std::vector<DataCentre> centres = centresOf(site);
    for (int i = 0; i < countOf(centres); ++i) {
        trace(centres[i].bus, 1U << i);
    }
    for (const Battery& battery : site.batteries) {
        trace(busOf(site, battery), 0);
    }
    for (const RatedCurrent& current : currents) {
        if (const auto found = carriers.find(elementOf(network, current));
            found != carriers.end()) {
            gauges.ratings.push_back({countOf(gauges.sums), found->first, found->second,
                                      static_cast<float>(ratedKva(network, circuit, current))});
            gauges.sums.push_back(
                {current.terms, current.kind == Equipment::Line ? -1 : current.position});
        }
    }
}

} // namespace

SiteGauges gaugesOf(const ResolvedSite& scenario, const Network& network) {
    const Site& site = scenario.site();
    const UnloadedFeeder feeder(network);
    SiteGauges gauges;
    for (const DataCentre& centre : centresOf(site)) {
        if (scenario.shiftsLoad()) {
            addBus(gauges, feeder, centre.bus);
        }
    }
    for (const Battery& battery : site.batteries) {
        if (battery.hasDroop()) {
            addBus(gauges, feeder, busOf(site, battery));
        }
    }
    if (scenario.heedsRatings()) {
        addRatings(gauges, site, network, feeder);
    }
    return gauges;
}

std::string elementName(const Network& network, int element) {
    const int lines = countOf(network.lines);
    return element < lines ? "line." + network.lines[element].name
                           : "transformer." + network.transformers[element - lines].name;
}

} // namespace loadline
