#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/area.h"
#include "engine/loss/sheets/parts.h"
#include "engine/loss/sheets/sheets.h"

#include <cmath>
#include <set>

namespace loadline::loss {
namespace {

Text whyNoneLeads(const Standings& standings) {
    if (!standings.target) {
        return phrase("Every run has diverged.");
    }
    const bool isReached = std::ranges::any_of(
        standings.runs, [](const Standing& one) { return one.step && !one.curve.hasDiverged; });
    if (isReached) {
        return phrase("Some runs count epochs and others steps, so they cannot be ranked. Enter "
                      "their step time or their tokens a step.");
    }
    return standings.allJudgedOn(SeriesKind::Validation)
               ? phrase("No run reaches a validation loss of %1 without diverging.",
                        lossText(*standings.target))
               : phrase("No run reaches a loss of %1 without diverging.",
                        lossText(*standings.target));
}

Text whoLeads(const Standings& standings) {
    const Measure measure = tellingMeasure(standings);
    const Standing* first = standings.leaderIn(measure);
    if (first == nullptr) {
        return whyNoneLeads(standings);
    }
    const Numeral target = lossText(*standings.target);
    const Text amount = amountText(standings, *first, measure);
    const Text lead =
        standings.runs.size() == 1
            ? phrase("“%1” reaches a loss of %2 after %3.", first->run->name, target, amount)
            : phrase("“%1” is the first to reach a loss of %2, after %3.", first->run->name, target,
                     amount);
    const Standing* tied = standings.tiedWith(*first, measure);
    const Standing* cheapest = standings.leaderIn(standings.spending());
    return sentences(
        {lead,
         first->judgedOn == SeriesKind::Validation ? phrase("That is its validation loss.")
                                                   : Text(),
         first->isForecast ? phrase("That is a forecast.") : Text(),
         tied ? phrase("“%1” ties with it, within the noise of their losses.", tied->run->name)
              : Text(),
         cheapest && cheapest != first
             ? phrase("“%1” gets there at the lowest cost: %2.", cheapest->run->name,
                      amountText(standings, *cheapest, standings.spending()))
             : Text()});
}

/// A run without a forecast ends at its present level, which no single batch decides.
Estimate endOf(const Standing& standing, SeriesKind kind) {
    if (standing.forecast) {
        return standing.forecast->at(standing.forecast->lastStep());
    }
    constexpr double ninetyPercent = 1.645;
    const Level level = levelOf(standing.curve, kind);
    return {level.last, level.last - ninetyPercent * level.noise,
            level.last + ninetyPercent * level.noise};
}

/// Compares the losses that are drawn, since a forecast continues those.
std::optional<Finding> whoEndsLowest(const Standings& standings) {
    std::vector<std::pair<const Standing*, Estimate>> ends;
    std::set<SeriesKind> kinds;
    bool hasForecast = false;
    for (const Standing& one : standings.runs) {
        if (!one.curve.hasDiverged) {
            ends.emplace_back(&one, Estimate());
            kinds.insert(lossOf(*one.run, standings.set.shown)->kind);
            hasForecast = hasForecast || one.forecast;
        }
    }
    if (ends.size() < 2 || kinds.size() > 1 || !standings.set.baseline.empty()) {
        return std::nullopt;
    }
    if (!hasForecast) {
        return Finding{Tone::Plain, phrase("To forecast where a run will end, choose it and enter "
                                           "its planned steps.")};
    }
    for (auto& [standing, end] : ends) {
        end = endOf(*standing, *kinds.begin());
    }
    std::ranges::sort(ends, {}, [](const auto& one) { return one.second.value; });
    const auto& [first, lowest] = ends[0];
    const auto& [second, next] = ends[1];
    return Finding{
        Tone::Plain,
        sentences(
            {first->forecast
                 ? phrase("“%1” should end lowest, at %2 (%3 to %4).", first->run->name,
                          lossText(lowest.value), lossText(lowest.low), lossText(lowest.high))
                 : phrase("No run is forecast to end below “%1”, at %2.", first->run->name,
                          lossText(lowest.value)),
             lowest.high >= next.low
                 ? phrase("The gap to “%1” is within the forecast's error.", second->run->name)
                 : Text()})};
}

std::optional<Finding> unlikeLosses(const Standings& standings) {
    if (standings.allJudgedOn(SeriesKind::Train) || standings.allJudgedOn(SeriesKind::Validation)) {
        return std::nullopt;
    }
    return Finding{Tone::Warning, phrase("Some runs are judged on a training loss and others on a "
                                         "validation loss, which cannot be compared.")};
}

/// Reports only runs that have a time, as a GPU count alone would not give the others GPU-hours.
std::optional<Finding> uncounted(const Standings& standings, int index) {
    const auto first = std::ranges::find_if(standings.runs, [&](const Standing& one) {
        return !one.run->gpus && standings.meterOf(*one.run, Measure::Time);
    });
    if (first == standings.runs.end()) {
        return std::nullopt;
    }
    return Finding{
        Tone::Plain,
        phrase("The GPU-hours and cost of “%1” are unknown until its number of GPUs is entered.",
               first->run->name),
        {},
        {kindOf<LossRun>(), index, first->index},
        "num_gpus"};
}

std::optional<Finding> baselineVerdict(const Standings& standings) {
    const auto comparisons = comparisonsOf(standings);
    if (comparisons.empty()) {
        return std::nullopt;
    }
    const auto departs = [](const auto& one) { return !one.second.passes(); };
    const auto first = std::ranges::find_if(comparisons, departs);
    const auto count = static_cast<int>(std::ranges::count_if(comparisons, departs));
    if (count == 0 && comparisons.size() > 1) {
        return Finding{Tone::Good, phrase("All %1 runs match the baseline “%2”.",
                                          countOf(comparisons), standings.set.baseline)};
    }
    const auto& [standing, comparison] = count == 0 ? comparisons.front() : *first;
    return Finding{
        count == 0 ? Tone::Good : Tone::Bad,
        sentences({comparisons.size() > 1 ? phrase("Runs that do not match the baseline: %1 of %2.",
                                                   count, countOf(comparisons))
                                          : Text(),
                   phrase("%1: %2", standing->run->name, describe(comparison))})};
}

/// Tells apart the amounts that cannot be compared.
std::string unitOf(const Standings& standings, const Standing& standing, Measure measure) {
    if (measure == Measure::Money) {
        return standings.price->currency;
    }
    return measure == Measure::Step && standing.run->countsEpochs
               ? "epochs"
               : std::to_string(static_cast<int>(measure));
}

std::vector<Figure> figuresOf(const Standings& standings) {
    const Standing& lowest = *std::ranges::min_element(standings.runs, {}, [](const Standing& one) {
        return std::pair(one.curve.hasDiverged, one.level.lowest());
    });
    std::vector<Figure> figures{
        {"lowest_loss",
         lowest.judgedOn == SeriesKind::Validation ? phrase("Lowest validation loss")
                                                   : phrase("Lowest loss"),
         lossText(lowest.level.lowest()), lowest.level.lowest(), lowest.run->name}};
    if (standings.target) {
        figures.push_back(
            {"target", phrase("Target"), lossText(*standings.target), standings.target,
             standings.set.target ? phrase("as set") : phrase("the lowest that all reach")});
    }
    for (const auto& [key, label, measure] :
         {std::tuple{"soonest", phrase("Fastest"), tellingMeasure(standings)},
          {"cheapest", phrase("Cheapest"), standings.spending()}}) {
        if (const Standing* leader = standings.leaderIn(measure)) {
            figures.push_back({key, label, amountText(standings, *leader, measure),
                               standings.toTarget(*leader, measure), leader->run->name, Tone::Plain,
                               unitOf(standings, *leader, measure)});
        }
    }
    return figures;
}

Cell amountCell(const Standings& standings, const Standing& standing, Measure measure) {
    const std::optional<double> amount = standings.toTarget(standing, measure);
    if (!amount) {
        return numberCell({}, 1);
    }
    Text text = measure == Measure::Step ? grouped(*amount) : compact(*amount);
    text = measure == Measure::Time || measure == Measure::Money ||
                   (measure == Measure::Step && standing.run->countsEpochs)
               ? amountText(standings, standing, measure)
               : text;
    return {standing.isForecast ? phrase("≈ %1", text) : text, amount};
}

Table runTable(const Standings& standings, const std::vector<Series>& styles, int index) {
    Table table{{}, {phrase("Run"), phrase("Last\nloss")}};
    for (const Standing& standing : standings.runs) {
        table.rows.push_back(
            {.cells = {{standing.run->name},
                       standing.curve.hasDiverged ? Cell{phrase("diverged"), INFINITY, Tone::Bad}
                                                  : lossCell(standing.curve.y.back())},
             .colour = styles[table.rows.size()].colour,
             .link = ItemId{kindOf<LossRun>(), index, standing.index}});
    }
    const auto addColumn = [&](const Text& title,
                               const std::function<Cell(const Standing&)>& cellOf) {
        std::vector<Cell> cells(standings.runs.size());
        std::ranges::transform(standings.runs, cells.begin(), cellOf);
        if (std::ranges::any_of(cells, [](const Cell& cell) {
                return cell.number && !cell.isMissing && std::isfinite(*cell.number);
            })) {
            table.columns.push_back(title);
            for (std::size_t i = 0; i < cells.size(); ++i) {
                table.rows[i].cells.push_back(cells[i]);
            }
        }
    };
    addColumn(phrase("Forecast\nat its end"), [](const Standing& one) {
        return one.forecast ? lossCell(one.forecast->at(one.forecast->lastStep()).value)
                            : numberCell({}, 1);
    });
    for (const auto& [title, measure] :
         {std::pair{phrase("Steps\nto target"), Measure::Step},
          {phrase("Tokens\nto target"), Measure::Tokens},
          {phrase("Time\nto target"), Measure::Time},
          standings.spending() == Measure::Money
              ? std::pair{phrase("Cost\nto target"), Measure::Money}
              : std::pair{phrase("GPU-hours\nto target"), Measure::GpuHours}}) {
        addColumn(title, [&standings, wanted = measure](const Standing& one) {
            return amountCell(standings, one, wanted);
        });
    }
    if (const Standing* leader = standings.leaderIn(tellingMeasure(standings))) {
        table.rows[leader - standings.runs.data()].emphasised = true;
    }
    return table;
}

std::optional<Finding> unmeasured(const Standings& standings, const ItemId& id) {
    const Measure measure = standings.set.measure;
    const auto count = std::ranges::count_if(
        standings.runs, [&](const Standing& one) { return !standings.meterOf(*one.run, measure); });
    if (count == 0) {
        return std::nullopt;
    }
    Text fix = measure == Measure::Tokens ? phrase("Enter their tokens a step.")
                                          : phrase("Enter their step time.");
    if (measure >= Measure::GpuHours) {
        fix = phrase("Enter their GPUs and, if it is not logged, their step time.");
    }
    fix = measure == Measure::Money && !standings.price
              ? phrase("Choose the allocation whose price applies.")
              : fix;
    return Finding{Tone::Warning,
                   sentences({phrase("Runs that cannot be plotted on this x-axis: %1.",
                                     static_cast<int>(count)),
                              fix}),
                   {{phrase("Plot against steps"), {{id, "against", std::string("step")}}}}};
}

std::vector<Finding> runProblems(const LossSet& set, int index) {
    std::vector<Finding> findings;
    for (int child = 0; child < countOf(set.runs); ++child) {
        const LossRun& run = set.runs[child];
        const ItemId item{kindOf<LossRun>(), index, child};
        if (lossOf(run) == nullptr) {
            findings.push_back(missingLoss(run, item));
        } else if (const Curve curve = curveOf(run, set.shown); curve.hasDiverged) {
            findings.emplace_back(divergence(run, curve)).item = item;
        }
    }
    return findings;
}

Finding nothingToShow(const LossSet& set, const ItemId& id) {
    if (set.runs.empty()) {
        return {Tone::Plain,
                phrase("Drop training logs on the window, or a folder of them."),
                {{.label = phrase("Import logs…"), .action = importAction}}};
    }
    if (!set.filter.empty()) {
        return {Tone::Warning,
                phrase("No run matches the filter."),
                {{phrase("Show all runs"), {{id, "filter", std::string()}}}}};
    }
    return {Tone::Warning,
            phrase("No run has such a loss."),
            {{phrase("Show any loss"), {{id, "loss", std::string("auto")}}}}};
}

} // namespace

std::vector<Finding> setProblems(const LossSet& set, int index) {
    std::vector<Finding> findings = runProblems(set, index);
    if (!set.baseline.empty()) {
        const Standings standings = standingsOf(set);
        for (const auto& [standing, comparison] : comparisonsOf(standings)) {
            if (!comparison.passes()) {
                findings.push_back({Tone::Bad,
                                    phrase("%1: %2", standing->run->name, describe(comparison)),
                                    {},
                                    {kindOf<LossRun>(), index, standing->index}});
            }
        }
    }
    return findings;
}

Sheet setSheet(const LossSet& set, int index, const std::optional<Price>& price) {
    const ItemId id{kindOf<LossSet>(), index};
    const Standings standings = standingsOf(set, price);
    Sheet sheet{set.name,
                standings.runs.size() == set.runs.size()
                    ? counted(countOf(set.runs), "%1 run", "%1 runs")
                    : phrase("%1 of %2 runs", countOf(standings.runs), countOf(set.runs)),
                {},
                runProblems(set, index)};
    if (standings.runs.empty()) {
        if (sheet.findings.empty()) {
            sheet.findings = {nothingToShow(set, id)};
        }
        return sheet;
    }
    sheet.findings.insert(sheet.findings.begin(),
                          {Tone::Plain,
                           whoLeads(standings),
                           {{.label = phrase("Export all runs…"), .action = exportAction}}});
    if (const std::optional<Finding> verdict = baselineVerdict(standings)) {
        sheet.findings.insert(sheet.findings.begin(), *verdict);
    }
    if (const std::optional<Finding> lacking = unmeasured(standings, id)) {
        sheet.findings.insert(sheet.findings.begin() + 1, *lacking);
    }
    for (const std::optional<Finding>& finding :
         {unlikeLosses(standings), whoEndsLowest(standings), uncounted(standings, index)}) {
        if (finding) {
            sheet.findings.push_back(*finding);
        }
    }
    sheet.basis = Basis::Measured;
    sheet.figures = figuresOf(standings);
    const std::vector<Series> styles = stylesOf(standings);
    sheet.sections = {{.key = "curves",
                       .title = phrase("Curves"),
                       .charts = {curvesChart(standings, styles)},
                       .tables = {runTable(standings, styles, index)},
                       .reportRows = 20},
                      baselineSection(standings, styles, index),
                      speedSection(standings, styles),
                      batchSection(standings)};
    if (const ScalingLaw law{.points = standings.scalingPoints()}; fitChinchilla(law.points)) {
        const Sheet scaling = scalingSheet(law);
        Section& section = sheet.sections.emplace_back(scaling.sections.front());
        section.key = "scaling";
        section.title = phrase("Scaling");
    }
    std::erase_if(sheet.sections, [](const Section& section) { return section.key.empty(); });
    sheet.assumptions = {
        standings.allJudgedOn(SeriesKind::Validation)
            ? phrase("The target and the lowest loss are judged on the validation loss.")
            : phrase("The target and the lowest loss are judged on a moving average whose width "
                     "suits the noise, so that no lucky batch counts."),
        phrase("Smoothing changes only the plot, and is not applied to curves of under 50 points."),
        phrase("Losses can be compared only on the same data and tokenizer.")};
    if (standings.price) {
        sheet.assumptions.push_back(priceAssumption(*standings.price, set.allocation));
    }
    for (const Standing& standing : standings.runs) {
        if (standing.forecast) {
            sheet.basis =
                std::max(*sheet.basis, standing.forecast->basisAt(standing.forecast->lastStep()));
            sheet.assumptions.insert(sheet.assumptions.end(),
                                     {forecastCaveat(), phrase("%1: %2", standing.run->name,
                                                               provenanceOf(*standing.forecast))});
        }
    }
    return sheet;
}

} // namespace loadline::loss
