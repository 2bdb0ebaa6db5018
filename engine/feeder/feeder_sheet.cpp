#include "engine/feeder/feeder_sheet.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/diagram.h"
#include "engine/feeder/topology.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace loadline {
namespace {

/// This is ANSI C84.1's range A.
constexpr VoltageRange usualBand{0.95, 1.05};

bool isOutside(double volts) {
    return volts < usualBand.lowest || volts > usualBand.highest;
}

int stepOf(const Network& network, const Regulator& regulator) {
    const Winding& winding = windingOf(network, {regulator.transformer, regulator.winding});
    return static_cast<int>(
        std::round((winding.tap - winding.ratioAt(0)) / winding.ratioPerStep()));
}

Section voltageSection(const PowerFlow& flow) {
    std::map<std::string, VoltageRange> ranges;
    std::map<std::string, Row> rows;
    for (int index = 0; index < countOf(flow.circuit.nodes); ++index) {
        const Node& node = flow.circuit.nodes[index];
        if (node.isNeutral()) {
            continue;
        }
        const double volts = flow.perUnit(index);
        VoltageRange& range =
            ranges.try_emplace(node.bus, VoltageRange{volts, volts}).first->second;
        range = {std::min(range.lowest, volts), std::max(range.highest, volts)};
        std::vector<Cell>& cells = rows[node.bus].cells;
        cells.resize(8);
        cells[0] = {node.bus};
        cells[1] = numberCell(node.baseVolts * std::numbers::sqrt3 / 1e3);
        cells[1 + node.phase] = {withDecimals(volts, 4), volts,
                                 isOutside(volts) ? Tone::Bad : Tone::Plain};
        cells[4 + node.phase] = {withDecimals(flow.degrees(index), 2), flow.degrees(index)};
    }
    Table table{{},
                {phrase("Bus"), phrase("Base\nkV"), phrase("A\npu"), phrase("B\npu"),
                 phrase("C\npu"), phrase("A\ndegrees"), phrase("B\ndegrees"),
                 phrase("C\ndegrees")}};
    for (const Bus& bus : busesOf(flow.network)) {
        if (const auto row = rows.find(bus.name); row != rows.end()) {
            table.rows.push_back(std::move(row->second));
        }
    }
    Section section{.key = "voltages", .title = phrase("Voltages")};
    section.charts.push_back(feederDiagram("voltages", phrase("Worst voltage at each bus (pu)"),
                                           flow.network, ranges, usualBand));
    section.tables.push_back(std::move(table));
    return section;
}

Text noteOn(ControlMode mode) {
    if (mode == ControlMode::Time) {
        return phrase(
            "The controls act only over time, so they move only when a site is simulated.");
    }
    return mode == ControlMode::Off ? phrase("The controls are off.")
                                    : phrase("The steps that the controls settle on.");
}

Section tapSection(const Network& network) {
    Table table{{},
                {phrase("Transformer"), phrase("Control"), phrase("Output bus"), phrase("Tap")}};
    for (const Regulator& regulator : network.regulators) {
        const Transformer& transformer = network.transformers[regulator.transformer];
        table.rows.push_back({{{transformer.name},
                               {regulator.name},
                               {transformer.windings.at(regulator.winding).terminal.bus},
                               countCell(stepOf(network, regulator))}});
    }
    return {.key = "regulators",
            .title = phrase("Regulators"),
            .notes = {noteOn(network.controlMode)},
            .tables = {table}};
}

Section capacitorSection(const Network& network) {
    Table table{
        {},
        {phrase("Capacitor"), phrase("Control"), phrase("Steps in"), phrase("In service\nkvar")}};
    for (const CapacitorControl& control : network.capacitorControls) {
        table.rows.push_back({{{control.capacitor},
                               {control.name},
                               countCell(control.stepsIn),
                               numberCell(control.stepKvar * control.stepsIn)}});
    }
    return {.key = "capacitors",
            .title = phrase("Switched capacitors"),
            .notes = {noteOn(network.controlMode)},
            .tables = {table}};
}

} // namespace

Sheet feederSheet(const Feeder& feeder, const Result<PowerFlow>& flow) {
    Sheet sheet{.title = feeder.name,
                .subtitle = phrase("The feeder with its own loads, and no site")};
    if (!flow) {
        sheet.findings = {
            {Tone::Bad, sentences({flow.error().front().message, flow.error().front().fix})}};
        return sheet;
    }
    std::vector<int> nodes(flow->circuit.nodes.size());
    std::iota(nodes.begin(), nodes.end(), 0);
    std::erase_if(nodes, [&](int node) { return flow->circuit.nodes[node].isNeutral(); });
    const auto volts = [&flow](int node) { return flow->perUnit(node); };
    const auto extreme = [&](const char* key, Text label, int index) {
        const Node& node = flow->circuit.nodes[index];
        return Figure{key,
                      std::move(label),
                      perUnit(volts(index)),
                      volts(index),
                      phrase("bus %1, phase %2", node.bus, phaseName(node.phase)),
                      isOutside(volts(index)) ? Tone::Bad : Tone::Plain};
    };
    const int outside = static_cast<int>(std::ranges::count_if(nodes, isOutside, volts));
    sheet.findings = {
        outside == 0 ? Finding{Tone::Good, phrase("All %1 nodes are between 0.95 and 1.05 per unit "
                                                  "(pu) of their nominal voltage.",
                                                  countOf(nodes))}
                     : Finding{Tone::Warning, phrase("Nodes outside 0.95 to 1.05 per unit (pu) of "
                                                     "their nominal voltage: %1 of %2.",
                                                     outside, countOf(nodes))}};
    if (!feeder.doubts.empty()) {
        sheet.findings.push_back({Tone::Warning, doubtAbout(feeder)});
    }
    if (!flow->settled) {
        sheet.findings.push_back(
            {Tone::Warning, phrase("The regulators do not settle; these are the taps of their last "
                                   "try. Widen their bands, or fix the taps.")});
    }
    std::map<std::string_view, int> phases;
    for (const int node : nodes) {
        ++phases[flow->circuit.nodes[node].bus];
    }
    const int buses = countOf(phases);
    const auto threePhase =
        std::ranges::count_if(phases, [](const auto& bus) { return bus.second == 3; });
    sheet.figures = {
        extreme("lowest_voltage", phrase("Lowest voltage"), std::ranges::min(nodes, {}, volts)),
        extreme("highest_voltage", phrase("Highest voltage"), std::ranges::max(nodes, {}, volts)),
        {"load", phrase("Load"), watts(1e3 * flow->load().real()), 1e3 * flow->load().real(),
         phrase("and %1 kvar", significant(flow->load().imag()))},
        {"buses", phrase("Buses"), buses, buses,
         phrase("%1 with three phases", static_cast<int>(threePhase))}};
    sheet.sections.push_back(voltageSection(*flow));
    if (!flow->network.regulators.empty()) {
        sheet.sections.push_back(tapSection(flow->network));
    }
    if (!flow->network.capacitorControls.empty()) {
        sheet.sections.push_back(capacitorSection(flow->network));
    }
    sheet.assumptions = {phrase("Voltages are line to ground, from an unbalanced three-phase power "
                                "flow with OpenDSS's load models.")};
    if (!feeder.skipped.empty()) {
        sheet.assumptions.push_back(skippedIn(feeder));
    }
    if (!feeder.source.empty()) {
        sheet.assumptions.push_back(creditOf(feeder));
    }
    return sheet;
}

Json powerFlowJson(const Feeder& feeder, const Result<PowerFlow>& flow) {
    Json json = Json::object().add("name", feeder.name).add("converged", flow.has_value());
    if (!flow) {
        return json.add("error", flow.error().front().describe().render());
    }
    Json taps = Json::object();
    for (const Regulator& regulator : flow->network.regulators) {
        taps.add(flow->network.transformers[regulator.transformer].name,
                 stepOf(flow->network, regulator));
    }
    Json capacitors = Json::object();
    for (const CapacitorControl& control : flow->network.capacitorControls) {
        capacitors.add(control.capacitor, control.stepsIn);
    }
    Json voltages = Json::array();
    for (int index = 0; index < countOf(flow->circuit.nodes); ++index) {
        const Node& node = flow->circuit.nodes[index];
        voltages.push(Json::object()
                          .add("bus", node.bus)
                          .add("phase", phaseName(node.phase))
                          .add("vmag_pu", flow->perUnit(index))
                          .add("angle_deg", flow->degrees(index))
                          .onOneLine());
    }
    return json.add("load_w", 1e3 * flow->load().real())
        .add("taps_settled", flow->settled)
        .add("taps", taps)
        .add("capacitor_steps", capacitors)
        .add("skipped", Json::arrayOf(feeder.skipped))
        .add("voltages", voltages);
}

Text creditOf(const Feeder& feeder) {
    return feeder.source.empty()
               ? Text()
               : phrase("The figures of the feeder “%1” are from %2.", feeder.name, feeder.source);
}

} // namespace loadline
