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
    const Text length = phrase("%1 s", grouped(site.seconds));
    return Text::join(
        {scenario.feeder ? phrase("%1 at bus %2 of %3", gpus, site.bus, site.feeder) : gpus,
         site.powerCap ? phrase("capped at %1", watts(*site.powerCap)) : Text(),
         scenario.gpuCap ? phrase("GPUs capped at %1", watts(*scenario.gpuCap)) : Text(),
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
        scenario.feeder && scenario.powerCap() ? "" : "min_voltage_pu", "peak_power_w",
        "tokens_per_s"};
    std::vector<Figure> figures;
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
    notes.push_back(phrase("Every replica always runs a full batch, and a new batch size acts at "
                           "once: there is no queue and no demand."));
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
    notes.push_back(phrase(
        "The site model and its controllers follow OpenG2G (arXiv 2602.05116 and 2605.05519)."));
    std::erase_if(notes, [](const Text& note) { return note.empty(); });
    return notes;
}

Json metricsJson(const Scenario& scenario, const Outcome& outcome) {
    Json metrics = Json::object();
    for (const Measure& measure : measures()) {
        const Estimate spread = outcome.spread(measure.key);
        const auto known = [&](double value) {
            return measure.appliesTo(scenario) ? Json(value) : Json();
        };
        metrics.add(measure.key, Json::object()
                                     .add("median", known(spread.value))
                                     .add("p05", known(spread.low))
                                     .add("p95", known(spread.high))
                                     .onOneLine());
    }
    return metrics;
}

void addOutcome(Json& json, const Scenario& scenario, const Outcome& outcome) {
    const auto share = [&](bool applies, std::string_view key) {
        return applies && outcome.converged() > 0 ? Json(outcome.shareOver(key, 0)) : Json();
    };
    json.add("not_converged", outcome.diverged)
        .add("violation_share", share(scenario.feeder.has_value(), "violation_time_s"))
        .add("over_cap_share", share(scenario.powerCap().has_value(), "over_cap_time_s"))
        .add("metrics", metricsJson(scenario, outcome));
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

Json siteJson(const SiteAnswer& study) {
    const Scenario& scenario = study.scenario;
    const Site& site = scenario.site();
    Json json = Json::object().add("site", site.name);
    if (!scenario.canRun()) {
        return json.add("error", scenario.problems().front().describe().render());
    }
    json.add("trials", site.trials)
        .add("seed", site.variations.seed)
        .add("duration_s", site.seconds)
        .add("device", study.deviceKind)
        .add("controller", keyOf(site.controller));
    addOutcome(json, scenario,
               *std::ranges::find(study.outcomes, site.controller, &Outcome::controller));
    Json controllers = Json::object();
    for (const Outcome& outcome : study.outcomes) {
        Json one = Json::object();
        addOutcome(one, scenario, outcome);
        controllers.add(keyOf(outcome.controller), one);
    }
    if (study.outcomes.size() > 1) {
        json.add("controllers", controllers);
    }
    Json hosting = Json::array();
    for (const Capacity& capacity : study.capacities) {
        hosting.push(Json::object()
                         .add("bus", scenario.feeder ? Json(capacity.bus) : Json())
                         .add("controller", keyOf(capacity.controller))
                         .add("gpus", capacity.gpus)
                         .add("unbounded", capacity.unbounded)
                         .add("risk", capacity.risk)
                         .add("overvoltage_share", capacity.shareAbove)
                         .add("tokens_per_s", capacity.tokensPerSecond)
                         .onOneLine());
    }
    return site.hosting.wanted ? json.add("hosting", hosting) : json;
}

} // namespace loadline
