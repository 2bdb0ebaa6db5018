#include "engine/pilot/pilot_sheet.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/pilot/area.h"
#include "engine/pilot/pilot.h"

#include <fmt/format.h>

namespace loadline::pilot {
namespace {

Numeral gapText(double gap) {
    return Numeral(fmt::format("{:.2g}", gap));
}

Series curveOf(const Text& name, Mark mark, int colour, const std::vector<double>& losses) {
    Series series{name, mark, colour};
    for (const double loss : losses) {
        series.points.push_back({1.0 * countOf(series.points), exactly(loss)});
    }
    return series;
}

/// A GPU's step time for this much work, at the rate of its baseline run.
double scaled(double seconds, const Settings& settings, const Baseline& baseline) {
    return seconds * settings.flops() / baseline.settings.flops();
}

Finding verdictOf(const Outcome& outcome) {
    const std::optional<Agreement> agreement = agreementOf(outcome);
    if (outcome.losses.empty()) {
        return {Tone::Bad, phrase("%1 gave a loss that is not a number.", outcome.machine)};
    }
    if (!agreement) {
        return {Tone::Plain, phrase("The baseline has no run at these sizes, so only the speed can "
                                    "be compared.")};
    }
    if (agreement->departsAt) {
        return {Tone::Bad, phrase("%1 differs from the baseline at step %2, by up to %3 where %4 "
                                  "is allowed. Suspect its hardware or its libraries.",
                                  outcome.machine, *agreement->departsAt,
                                  gapText(agreement->largestGap), gapText(agreement->tolerance))};
    }
    return {Tone::Good,
            phrase("This machine computes correctly: it is within %1 of the baseline "
                   "over %2, where %3 is allowed.",
                   gapText(agreement->largestGap), counted(agreement->steps, "%1 step", "%1 steps"),
                   gapText(agreement->tolerance))};
}

std::vector<Figure> figuresOf(const Outcome& outcome, const Baseline& baseline) {
    const Settings& settings = outcome.settings;
    std::vector<Figure> figures{
        {"step_time", phrase("Step time"), duration(outcome.stepSeconds), outcome.stepSeconds,
         phrase("%1 TFLOP/s", significant(settings.flops() / outcome.stepSeconds / 1e12))}};
    for (const auto& [gpu, seconds] : baseline.stepSeconds) {
        const double theirs = scaled(seconds, settings, baseline);
        const double ratio = outcome.stepSeconds / theirs;
        figures.push_back({"against/" + gpu, phrase("Against the %1", gpu),
                           ratio >= 1 ? phrase("%1× slower", significant(ratio))
                                      : phrase("%1× faster", significant(1 / ratio)),
                           std::nullopt, phrase("%1 per step", duration(theirs))});
    }
    figures.push_back({"steps", phrase("Steps run"),
                       phrase("%1 of %2", countOf(outcome.losses), settings.steps),
                       countOf(outcome.losses), outcome.machine});
    return figures;
}

Section curveSection(const Settings& settings, const Outcome* outcome, const Baseline& baseline) {
    Chart curves{"loss",
                 phrase("Loss"),
                 {phrase("Step")},
                 {.label = phrase("Loss"), .scale = Scale::Logarithmic, .decimals = 6}};
    Chart times{"step_time", phrase("Step time"), {phrase("Seconds")}};
    Series bars{{}, Mark::Bars, mutedColour};
    if (hasSizesOf(settings, baseline)) {
        curves.series = {
            curveOf(phrase("Tutel's baseline"), Mark::Line, mutedColour, baseline.losses)};
        curves.series[0].points.resize(
            std::min(countOf(baseline.losses), std::max(settings.steps, 10)));
    }
    for (const auto& [gpu, seconds] : baseline.stepSeconds) {
        bars.points.push_back({scaled(seconds, settings, baseline), exactly(countOf(bars.points))});
        times.y.categories.emplace_back(gpu);
    }
    times.series = {bars};
    if (outcome) {
        curves.series.push_back(curveOf(phrase("This machine"), Mark::Dots, 0, outcome->losses));
        times.series.push_back(
            {{}, Mark::Bars, 0, {{outcome->stepSeconds, exactly(countOf(bars.points))}}});
        times.y.categories.push_back(phrase("This machine"));
    }
    Section section{
        .key = "curve", .title = phrase("Curve"), .charts = {curves, times}, .chartColumns = 1};
    std::erase_if(section.charts, [](const Chart& chart) { return chart.series.empty(); });
    return section;
}

} // namespace

Sheet pilotSheet(const Pilot& pilot) {
    const Settings& settings = pilot.settings;
    const Baseline& baseline = baselineFor(settings);
    const Outcome* outcome =
        pilot.outcome && pilot.outcome->settings == settings ? &*pilot.outcome : nullptr;
    Sheet sheet{
        pilot.name,
        phrase("%1 · top-%2 of %3 · %4 × %5 tokens · width %6", keyOf(settings.dtype),
               settings.expertsPerToken(), counted(settings.experts, "%1 expert", "%1 experts"),
               settings.sequenceCount(), grouped(settings.tokens), grouped(settings.width)),
        {},
        {{Tone::Plain, phrase("The pilot trains a small mixture-of-experts layer on this "
                              "machine, and checks it against Tutel's baseline. It takes %1 TFLOP.",
                              significant(settings.flops() * settings.steps / 1e12))}},
        {},
        {curveSection(settings, outcome, baseline)},
        {phrase("The baseline's losses and step times are from Microsoft's Tutel. At other "
                "sizes its times are scaled by the arithmetic, which flatters a GPU."),
         phrase("All five GEMMs of a step are done in full. Routing and the loss run on the host, "
                "and count in the step time.")}};
    if (outcome) {
        sheet.basis = Basis::Measured;
        sheet.findings = {verdictOf(*outcome)};
        sheet.figures = figuresOf(*outcome, baseline);
    }
    sheet.findings[0].fixes = {
        {.label = outcome ? phrase("Run again") : phrase("Run the pilot"), .action = runAction}};
    return sheet;
}

Json outcomeJson(const Outcome& outcome) {
    const Baseline& baseline = baselineFor(outcome.settings);
    const std::optional<Agreement> agreement = agreementOf(outcome);
    Json times = Json::object();
    for (const auto& [gpu, seconds] : baseline.stepSeconds) {
        times.add(gpu, scaled(seconds, outcome.settings, baseline));
    }
    return recordJson(outcomeSchema(), outcome)
        .add("tflops", outcome.settings.flops() / outcome.stepSeconds / 1e12)
        .add("baseline_step_time_s", times)
        .add("baseline", agreement
                             ? Json::object()
                                   .add("matches", agreement->steps > 0 && !agreement->departsAt)
                                   .add("steps", agreement->steps)
                                   .add("tolerance", agreement->tolerance)
                                   .add("largest_gap", agreement->largestGap)
                                   .add("first_departure", agreement->departsAt)
                             : Json());
}

} // namespace loadline::pilot
