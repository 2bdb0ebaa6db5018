#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/diagram.h"
#include "engine/feeder/topology.h"
#include "engine/site/gauges.h"
#include "engine/site/sheets/parts.h"

namespace loadline {
namespace {

Cell voltageCell(double volts, const Site& site) {
    return {withDecimals(volts, 4), volts,
            volts < site.lowestVoltage || volts > site.highestVoltage ? Tone::Bad : Tone::Plain};
}

Cell gpuCell(const Capacity& capacity) {
    return {capacity.unbounded ? phrase("over %1", grouped(capacity.gpus))
                               : Text(grouped(capacity.gpus)),
            capacity.gpus};
}

Row hostingRow(const Scenario& scenario, const Capacity& free, const Capacity& steered) {
    const Site& site = scenario.site();
    const Capacity& asSet = site.controller == Controller::None ? free : steered;
    const int more = asSet.gpus - scenario.gpusAt(1);
    const bool isOwn = !scenario.feeder || free.bus == lowered(site.bus);
    const bool isTooHigh = std::max(free.shareAbove, steered.shareAbove) > site.hosting.risk;
    Row row{.cells = {{scenario.feeder ? Text(free.bus) : phrase("Under the cap")},
                      gpuCell(free),
                      gpuCell(steered),
                      {Numeral((more > 0 ? "+" : "") + grouped(more)), more,
                       more < 0 ? Tone::Bad : Tone::Plain},
                      {bindingOf(scenario, asSet)},
                      numberCell(free.tokensPerSecond),
                      numberCell(steered.tokensPerSecond),
                      isTooHigh ? Cell{phrase("Too high"), {}, Tone::Warning} : Cell()},
            .emphasised = isOwn};
    if (!isOwn) {
        row.action = Fix{phrase("Move here"), {{scenario.id(), "bus", free.bus}}};
    }
    return row;
}

Series otherCentres(const Site& site, const std::vector<Bus>& buses) {
    Series rings{phrase("Other data centres"), Mark::Ring, 1};
    for (const DataCentre& centre : site.dataCentres) {
        const Bus& bus = *findNamed(buses, lowered(centre.bus));
        rings.points.push_back({bus.position[0], exactly(bus.position[1]), {}, bus.name});
    }
    return rings;
}

} // namespace

const Capacity* capacityAt(const SiteAnswer& study, const std::string& bus, Controller controller) {
    const auto found = std::ranges::find_if(study.capacities, [&](const Capacity& capacity) {
        return capacity.bus == bus && capacity.controller == controller;
    });
    return found == study.capacities.end() ? nullptr : &*found;
}

const Capacity* ownCapacity(const SiteAnswer& study, Controller controller) {
    return capacityAt(study, study.scenario.feeder ? lowered(study.scenario.site().bus) : "",
                      controller);
}

Text bindingOf(const Scenario& scenario, const Capacity& capacity) {
    if (capacity.binding == Binding::Rating) {
        return elementName(*scenario.feeder->network, capacity.element);
    }
    return std::array{Text(), phrase("Low voltage"), phrase("Power cap"),
                      Text(), phrase("Ramp limit"),  phrase("Voltage collapse")}
        .at(static_cast<std::size_t>(capacity.binding));
}

Section busSection(const SiteAnswer& study) {
    const Site& site = study.scenario.site();
    const Network& network = *study.scenario.feeder->network;
    constexpr int fewBuses = 20;
    const std::vector<Bus> buses = busesOf(network);
    const std::vector<const Outcome*> outcomes = contrastedOutcomes(study);
    Section section{
        .key = "feeder",
        .title = phrase("Feeder"),
        .notes = {phrase("This is the worst voltage of each bus on any phase, in per unit (pu) of "
                         "its nominal voltage. One trial in twenty is worse.")},
        .reportRows = 16,
        .chartColumns = countOf(buses) <= fewBuses ? 2 : 1};
    Table table{phrase("Buses"), {phrase("Bus")}};
    for (const Outcome* outcome : outcomes) {
        std::map<std::string, VoltageRange> ranges;
        for (const auto& [bus, lowest] : outcome->lowestAtBus) {
            ranges[bus] = {lowest.low, outcome->highestAtBus.at(bus).high};
        }
        const Text name = labelOf(outcome->controller);
        section.charts.push_back(feederDiagram(keyOf(outcome->controller), name, network, ranges,
                                               {site.lowestVoltage, site.highestVoltage},
                                               lowered(site.bus)));
        if (!site.dataCentres.empty()) {
            section.charts.back().series.push_back(otherCentres(site, buses));
        }
        table.columns.insert(table.columns.end(),
                             {phrase("Lowest\n%1", name), phrase("Highest\n%1", name)});
    }
    for (const Bus& bus : buses) {
        if (!study.scenario.watches(bus.name)) {
            continue;
        }
        Row row{.cells = {{bus.name}}, .emphasised = bus.name == lowered(site.bus)};
        for (const Outcome* outcome : outcomes) {
            row.cells.push_back(voltageCell(outcome->lowestAtBus.at(bus.name).low, site));
            row.cells.push_back(voltageCell(outcome->highestAtBus.at(bus.name).high, site));
        }
        table.rows.push_back(row);
    }
    std::ranges::stable_sort(table.rows, {}, [](const Row& row) { return row.cells[1].number; });
    section.tables = {table};
    return section;
}

Section hostingSection(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    Section section{.key = hostingKey, .title = phrase("Hosting capacity")};
    section.notes = {sentences(
        {phrase("Hosting capacity is the most GPUs, in the fleet's mix of models, at which at most "
                "%1 of %2 trials fail. A trial fails if it is below the voltage band, over the cap "
                "or over a rating for more than %3, or exceeds the ramp limit. All other load "
                "stays as it is.",
                percent(site.hosting.risk), site.hosting.trials,
                duration(site.toleratedShare * site.seconds)),
         site.facility.isCounted ? Text()
                                 : phrase("Servers and cooling are not counted for each GPU."),
         scenario.feeder && !scenario.heedsRatings() ? phrase("Ratings are ignored.") : Text()})};
    if (!site.hosting.wanted) {
        section.action =
            Fix{phrase("Find the hosting capacity"), {{scenario.id(), "hosting", true}}};
        return section;
    }
    const Controller controller = hostingControllers(site).back();
    const Text name = labelOf(controller);
    Table table{{},
                {phrase("Bus"), phrase("No control\nGPUs"), phrase("%1\nGPUs", name),
                 phrase("Headroom\nGPUs"), phrase("Limited by"), phrase("No control\ntokens/s"),
                 phrase("%1\ntokens/s", name), Text()}};
    Chart chart{"capacity",
                phrase("The most GPUs at each bus"),
                {phrase("GPUs")},
                {},
                {{labelOf(Controller::None), Mark::Ring, colourOf(Controller::None)},
                 {name, Mark::Dots, colourOf(controller)}},
                {{phrase("The fleet"), 1.0 * scenario.gpusAt(1), true, true}}};
    const std::vector<std::string> buses = hostingBuses(scenario);
    for (const std::string& bus : buses) {
        const Capacity* free = capacityAt(study, bus, Controller::None);
        const Capacity* steered = capacityAt(study, bus, controller);
        if (!free || !steered) {
            continue;
        }
        const Text label =
            table.rows.emplace_back(hostingRow(scenario, *free, *steered)).cells[0].text;
        if (free->unbounded || steered->unbounded) {
            continue;
        }
        // A bus at the source would squeeze all others into a corner.
        if (steered->gpus > 20 * scenario.gpusAt(1)) {
            chart.x.scale = Scale::Logarithmic;
        }
        const Estimate position = exactly(countOf(chart.y.categories));
        chart.series[0].points.push_back({1.0 * free->gpus, position});
        chart.series[1].points.push_back({1.0 * steered->gpus, position});
        chart.y.categories.push_back(label);
    }
    if (table.rows.size() < buses.size()) {
        section.notes.push_back(
            phrase("Searching: %1 of %2 buses are done.", countOf(table.rows), countOf(buses)));
    }
    if (std::ranges::any_of(table.rows,
                            [](const Row& row) { return !row.cells.back().text.empty(); })) {
        section.notes.push_back(phrase("“Too high” means that, at that size, voltage is also above "
                                       "the band for too long. Lower the taps."));
    }
    if (!table.rows.empty()) {
        section.tables = {table};
    }
    if (chart.y.categories.size() > 1) {
        section.charts = {chart};
    }
    return section;
}

} // namespace loadline
