#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/feeder_sheet.h"
#include "engine/site/compile.h"
#include "engine/site/sheets/parts.h"
#include "engine/site/sheets/site_sheets.h"

namespace loadline {
namespace {

Text subtitleOf(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    const Text gpus = gpuCount(scenario.gpusAt(1));
    const Text all = counted(site.trials, "%1 trial", "%1 trials");
    const Text length = duration(site.seconds);
    return Text::join(
        {scenario.feeder ? phrase("%1 at bus %2 of %3", gpus, site.bus, site.feeder) : gpus,
         site.dataCentres.empty()
             ? Text()
             : counted(countOf(site.dataCentres), "%1 more data centre", "%1 more data centres"),
         site.powerCap ? phrase("capped at %1", watts(*site.powerCap)) : Text(),
         scenario.gpuCaps.contains(0) ? phrase("GPUs capped at %1", watts(scenario.gpuCaps.at(0)))
                                      : Text(),
         study.hasAllTrials() || !scenario.canRun()
             ? phrase("%1 of %2 each", all, length)
             : phrase("%1 of %2 so far", grouped(study.trialsDone()), all)},
        " · ");
}

std::vector<Figure> figuresOf(const SiteAnswer& study, const Outcome& own) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    const std::array<std::string_view, 5> keys{
        "violation_time_s", "over_cap_time_s",
        scenario.feeder && scenario.hasCap() ? "" : "min_voltage_pu", "peak_power_w",
        "tokens_per_s"};
    std::vector<Figure> figures;
    if (const Capacity* most = ownCapacity(study, site.controller); most && !most->unbounded) {
        figures.push_back({"hosting_capacity", phrase("Hosting capacity"), gpuCount(most->gpus),
                           most->gpus, labelOf(site.controller)});
    }
    for (const Measure& measure : measures()) {
        if (measure.appliesTo(scenario) && holds(keys, measure.key)) {
            const Estimate spread = own.spread(measure.key);
            const bool isTooLong = measure.key.ends_with("_time_s") &&
                                   spread.value > site.toleratedShare * site.seconds;
            figures.push_back({std::string(measure.key), measure.label,
                               measure.format(spread.value), spread.value, measure.range(spread),
                               isTooLong ? Tone::Bad : Tone::Plain});
        }
    }
    return figures;
}

Text variationsOf(const Scenario& scenario) {
    const Site& site = scenario.site();
    const Variations& vary = site.variations;
    const bool trains = site.training.gpus > 0;
    const bool hasSolar =
        std::ranges::count(site.neighbours, NeighbourKind::Solar, &Neighbour::kind) > 0;
    const bool predicts = std::ranges::any_of(
        scenario.models, [](const SiteModel& model) { return model.powerSpread > 0; });
    const auto when = [](bool varies, const Text& what) { return varies ? what : Text(); };
    const Text varied = Text::join(
        {when(vary.layout, phrase("server layout")), when(vary.noise, phrase("noise")),
         when(vary.prediction && predicts, phrase("the error of predicted power")),
         when(vary.trainingTrace && trains && !scenario.trainingTrace,
              phrase("the training trace")),
         when(vary.trainingStart && trains, phrase("its start (± %1)", duration(vary.startSpread))),
         when(vary.baseLoad && site.baseKw > 0,
              phrase("base load (± %1)", percent(vary.baseSpread))),
         when(vary.phaseBalance && scenario.feeder,
              phrase("phase balance (± %1)", percent(vary.phaseSpread))),
         when(vary.solar && hasSolar, phrase("PV (± %1)", percent(vary.solarSpread)))},
        ", ");
    return varied.render().empty()
               ? phrase("Nothing is varied, so all trials are the same.")
               : phrase("Trials vary %1, from seed %2. The ranges cover that and nothing else.",
                        varied, std::to_string(vary.seed));
}

Text facilityNote(const Scenario& scenario) {
    const FacilityPower& facility = scenario.site().facility;
    if (!facility.isCounted) {
        return phrase("Only the GPUs' power grows with the fleet. Their servers and cooling are "
                      "not counted, unless the base load holds them.");
    }
    return facility.serverWatts
               ? phrase("Each running GPU adds %1 for the rest of its server, and the PUE is %2.",
                        watts(*facility.serverWatts), plain(facility.pue))
               : phrase("Each running GPU adds its share of a DGX's rated power (575 W for an "
                        "H100), which is a ceiling, and the PUE is %1.",
                        plain(facility.pue));
}

std::vector<Text> equipmentNotes(const Scenario& scenario) {
    const Site& site = scenario.site();
    const auto when = [](bool applies, const Text& note) { return applies ? note : Text(); };
    return {facilityNote(scenario),
            when(!site.dataCentres.empty() || !site.batteries.empty(),
                 phrase("Power, the cap, the ramp limit and the bill are those of all data centres "
                        "and batteries together.")),
            when(scenario.heedsRatings(),
                 phrase("Transformers are held to their normal rating, by default 110% of their "
                        "kVA, and lines only to a rating that the feeder states.")),
            when(site.levers.powerLimit < 1 || site.levers.lowestPowerLimit,
                 phrase("A GPU under a lowered power limit slows in proportion to its power above "
                        "idle. That is a worst case; real GPUs usually lose less.")),
            when(scenario.shiftsLoad(), phrase("Replicas shift at once, and at no cost."))};
}

std::vector<Text> assumptionsOf(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    std::vector<Text> notes{phrase("A site's figures are medians over its trials, with the range "
                                   "from the 5th to the 95th percentile."),
                            variationsOf(scenario)};
    if (study.hasRecords()) {
        notes.push_back(phrase("Plots over time show the median and that range for the first %1 "
                               "trials, with each point the extreme or the mean of %2 s.",
                               grouped(study.outcomeOf(site.controller)->recorded),
                               binSecondsOf(site)));
    }
    notes.push_back(phrase("Every replica always runs a full batch, and a new batch size takes "
                           "effect at once: queues and request arrivals are not simulated."));
    std::ranges::copy(equipmentNotes(scenario), std::back_inserter(notes));
    std::vector<Text> tabled;
    std::vector<Text> traced;
    for (const SiteModel& model : scenario.models) {
        tabled.emplace_back(model.table ? model.label : "");
        traced.emplace_back(!model.points.empty() && model.points.front().trace.values ? model.label
                                                                                       : "");
    }
    if (const Text names = Text::join(tabled, ", "); !names.render().empty()) {
        notes.push_back(phrase("The site's operating tables, whatever the KV cache holds, give the "
                               "power and latency of %1.",
                               names));
    }
    if (const Text names = Text::join(traced, ", "); !names.render().empty()) {
        notes.push_back(phrase("Imported traces give the power of %1.", names));
    }
    if (scenario.feeder) {
        notes.push_back(site.sag == Sag::ShedsPower
                            ? phrase("Below 0.95 pu the site sheds power, as in OpenG2G. Real "
                                     "power supplies do not; see “Connection”.")
                            : phrase("The site keeps its power at any voltage."));
        notes.push_back(creditOf(*scenario.feeder));
    }
    notes.push_back(phrase("The site model and its controllers follow OpenG2G (arXiv 2602.05116 "
                           "and 2605.05519). OFO is online feedback optimisation of the batch "
                           "sizes, and pu is voltage per unit of its nominal value."));
    std::erase_if(notes, [](const Text& note) { return note.empty(); });
    return notes;
}

} // namespace

Sheet siteSheet(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    Sheet sheet{.title = scenario.site().name,
                .subtitle = subtitleOf(study),
                .findings = siteFindings(study)};
    if (scenario.canRun() && sheet.findings.empty()) {
        sheet.findings = {{Tone::Plain, phrase("Simulating the first trials…")}};
    }
    // The worst outcome is the headline, unless a setting is wrong outright. A page shows only a
    // few more, so a remark must not push out a warning.
    std::ranges::stable_sort(sheet.findings, std::greater(), &Finding::tone);
    std::ranges::copy(scenario.findings, std::back_inserter(sheet.findings));
    std::ranges::stable_sort(sheet.findings.begin() + 1, sheet.findings.end(), std::greater(),
                             &Finding::tone);
    if (!study.outcomes.empty() || !scenario.canRun()) {
        std::ranges::stable_partition(sheet.findings,
                                      [](const Finding& one) { return one.tone == Tone::Bad; });
    }
    if (study.outcomes.empty()) {
        return sheet;
    }
    if (const Outcome* own = study.outcomeOf(scenario.site().controller)) {
        sheet.figures = figuresOf(study, *own);
        if (study.hasRecords()) {
            sheet.sections.push_back(timeSection(study));
        }
        sheet.sections.push_back(controllerSection(study));
        if (scenario.feeder && study.hasRecords()) {
            sheet.sections.push_back(busSection(study));
        }
        sheet.sections.push_back(connectionSection(study));
        if (!scenario.site().batteries.empty()) {
            sheet.sections.push_back(batterySection(study));
        }
    }
    if (scenario.feeder || !scenario.site().dataCentres.empty()) {
        sheet.sections.push_back(sitingSection(study));
    }
    if (!hostingBuses(scenario).empty()) {
        sheet.sections.push_back(hostingSection(study));
    }
    sheet.assumptions = assumptionsOf(study);
    // A table is the user's word, and has no basis of ours.
    for (const SiteModel& model : scenario.models) {
        if (!model.table) {
            sheet.basis = std::max(sheet.basis.value_or(Basis::Calibrated), model.basis);
        }
    }
    return sheet;
}

std::vector<Finding> siteProblems(const SiteAnswer& study) {
    std::vector<Finding> problems =
        study.outcomes.empty() ? foreseenFindings(study.scenario) : siteFindings(study);
    std::erase_if(problems, [](const Finding& one) { return one.tone < Tone::Warning; });
    for (Finding& problem : problems) {
        problem.item = study.scenario.id();
        problem.text = phrase("%1: %2", study.scenario.site().name, problem.text);
    }
    std::ranges::copy(study.scenario.findings, std::back_inserter(problems));
    return problems;
}

} // namespace loadline
