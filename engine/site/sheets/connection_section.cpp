#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/allocation.h"
#include "engine/site/planning.h"
#include "engine/site/sheets/parts.h"

namespace loadline {
namespace {

Table budgetTable(const Scenario& scenario) {
    Table table{phrase("Power at the configured batches, without training"),
                {phrase("Data centre"), phrase("GPUs\nkW"), phrase("Rest of the servers\nkW"),
                 phrase("Cooling and losses\nkW"), phrase("Base load\nkW"), phrase("Total\nkW")}};
    for (const DataCentre& centre : centresOf(scenario.site())) {
        const PowerBudget budget = budgetOf(scenario, countOf(table.rows));
        Row& row = table.rows.emplace_back(Row{{{centre.name}}});
        for (const double watts :
             {budget.gpus, budget.servers, budget.cooling, budget.base, budget.total()}) {
            row.cells.push_back(numberCell(watts / 1e3));
        }
    }
    return table;
}

Table meterTable(const SiteAnswer& study) {
    const Site& site = study.scenario.site();
    const Outcome& own = *study.outcomeOf(site.controller);
    Table table{phrase("At the meter"), {Text(), phrase("Median"), phrase("5–95%")}};
    const auto add = [&table](const Text& label, const Estimate& value, Text (*format)(double)) {
        table.rows.push_back({{{label},
                               {format(value.value), value.value},
                               {Measure{.format = format}.range(value), value.high - value.low}}});
    };
    add(phrase("Largest change within %1", duration(site.contract.rampSeconds)),
        own.spread("largest_ramp_w"), watts);
    add(phrase("Highest mean over %1",
               duration(std::min(site.contract.demandSeconds, site.seconds))),
        own.spread("demand_w"), watts);
    const MonthlyBill bill = billOf(study.scenario, own);
    const std::string currency = currencyCode(site.contract.currency);
    const auto amount = [](double value) { return Text(significant(value)); };
    if (bill.energy) {
        add(phrase("Energy, %1 a month", currency), *bill.energy, amount);
    }
    if (bill.demand) {
        add(phrase("Demand charge, %1 a month", currency), *bill.demand, amount);
    }
    return table;
}

Text billNote(const SiteAnswer& study) {
    const Site& site = study.scenario.site();
    const MonthlyBill bill = billOf(study.scenario, *study.outcomeOf(site.controller));
    return bill.energy || bill.demand
               ? phrase("If this run repeats all month, the bill is %1.",
                        money(bill.total(), site.contract.currency))
               : phrase("For a bill, give the site its prices under “Ramp and bill”.");
}

Chart spectrumChart(const LoadSpectrum& spectrum) {
    Chart chart{"spectrum",
                phrase("Spectrum of the first trial's power"),
                {phrase("Frequency (Hz)"), Scale::Logarithmic},
                {phrase("Amplitude (kW)")},
                {{phrase("Worst 100 s"), Mark::Line, 1}, {phrase("Whole run"), Mark::Line, 0}}};
    for (const LoadSpectrum::Bin& bin : spectrum.bins) {
        chart.series[0].points.push_back({bin.hertz, exactly(bin.worst)});
        chart.series[1].points.push_back({bin.hertz, exactly(bin.typical)});
    }
    return chart;
}

/// What keeping the timetable's caps costs and gains, once that is known.
Text curtailmentText(const SiteAnswer& study) {
    const Site& site = study.scenario.site();
    const Curtailment* found = study.sweeps.curtailment.get();
    if (found == nullptr || found->kept.diverged + found->lifted.diverged > 0) {
        return {};
    }
    const Controller controller = hostingControllers(site).back();
    const double lost = found->lostTokens(site);
    const double whole = found->lifted.tokensPerSecond * site.seconds;
    std::vector<Text> parts{
        lost > 0
            ? phrase("With %1, the timetable's caps cost %2 tokens a run (%3), and save %4 kWh.",
                     labelOf(controller), compact(lost), percent(lost / whole),
                     significant(found->lifted.kwh - found->kept.kwh))
            : phrase("With %1, the timetable's caps cost no tokens.", labelOf(controller))};
    if (const std::optional<double> cost = found->cost(site); cost && lost > 0) {
        parts.push_back(phrase("After the energy that is saved, that is %1.",
                               money(*cost, site.contract.currency)));
    }
    const Capacity* flexible = ownCapacity(study, controller);
    if (found->firmGpus && flexible != nullptr && !flexible->unbounded) {
        parts.push_back(phrase(
            "The site can then host %1, against %2 on a firm connection of %3 with no control.",
            gpuCount(flexible->gpus), grouped(*found->firmGpus), watts(*lowestTimetableCap(site))));
    }
    return sentences(parts);
}

} // namespace

Section connectionSection(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    Section section{.key = connectionKey,
                    .title = phrase("Connection"),
                    .notes = {billNote(study)},
                    .tables = {meterTable(study), budgetTable(scenario)}};
    if (const LoadSpectrum* spectrum = study.sweeps.spectrum.get();
        spectrum != nullptr && spectrum->strongest() != nullptr) {
        section.charts = {spectrumChart(*spectrum)};
        section.notes.push_back(phrase(
            "Between 0.1 and 5 Hz, the strongest oscillation is ± %1 at %2 Hz.",
            watts(1e3 * spectrum->strongest()->worst), significant(spectrum->strongest()->hertz)));
    }
    section.notes = {sentences(section.notes)};
    if (const Text cost = curtailmentText(study); !cost.empty()) {
        section.notes.insert(section.notes.begin(), cost);
    }
    if (lowestTimetableCap(site) && !site.hosting.wanted) {
        section.action =
            Fix{phrase("Find how many GPUs curtailment adds"), {{scenario.id(), "hosting", true}}};
    }
    return section;
}

} // namespace loadline
