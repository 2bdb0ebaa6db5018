#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/sheets/parts.h"
#include "engine/training/sheets/sheets.h"

#include <numeric>

namespace loadline::training {
namespace {

struct Scored {
    int position = 0;
    Run run;
    /// The errors with the built-in constants, and with the adjusted ones.
    Errors before;
    Errors now;
    Verdict verdict = Verdict::Fits;

    std::optional<double> peakGib() const {
        const std::optional<double> bytes =
            run.measured.allocated ? run.measured.allocated : run.measured.reserved;
        return bytes ? std::optional(*bytes / bytesPerGib) : std::nullopt;
    }
};

struct ScoresRequest {
    using Answer = std::vector<Scored>;
    static constexpr std::size_t spareAnswers = 2;

    AnswerKey<CheckedRuns> set;
    AnswerKey<Adjustment> adjustment;

    bool operator==(const ScoresRequest&) const = default;

    Answer run(const Monitor& /*monitor*/) const {
        const std::shared_ptr<const CheckedRuns> checked = set.get();
        std::vector<Scored> scored;
        for (int position = 0; position < countOf(checked->runs); ++position) {
            const Result<Run>& one = checked->runs[position];
            if (!one) {
                continue;
            }
            const Setup& setup = one->setup;
            const Tuned builtIn = tunedFor(setup);
            const Tuned tuned = tunedBy(*adjustment.get(), setup);
            scored.push_back({position, *one, errorsOf(*one, builtIn.shared, builtIn.stack),
                              errorsOf(*one, tuned.shared, tuned.stack),
                              Predictor(setup, tuned).predict(one->layout).verdict});
        }
        return scored;
    }
};

Chart agreementChart(const char* key, const Text& title, const Text& unit,
                     const std::vector<Scored>& runs, std::optional<double> Errors::* kind) {
    constexpr int mostLabelled = 1000;
    Chart chart{key,
                title,
                {phrase("Measured (%1)", unit), Scale::Logarithmic},
                {phrase("Predicted (%1)", unit), Scale::Logarithmic},
                {{phrase("Exact"), Mark::DashedLine, mutedColour},
                 {phrase("Built-in constants"), Mark::Dots, 1},
                 {phrase("Adjusted"), Mark::Dots, 0}}};
    for (const Scored& one : runs) {
        if (!(one.before.*kind)) {
            continue;
        }
        const double measured =
            kind == &Errors::time ? *one.run.measured.stepSeconds : *one.peakGib();
        const double row = one.position + 1;
        // Among thousands of dots a label is of no use, and wording each would hold up the page.
        const Text label = countOf(runs) <= mostLabelled ? describe(one.run.layout) : Text();
        chart.series[0].points.push_back({measured, exactly(measured)});
        chart.series[1].points.push_back(
            {measured, exactly(measured / *(one.before.*kind)), row, label});
        if (one.now.*kind != one.before.*kind) {
            chart.series[2].points.push_back(
                {measured, exactly(measured / *(one.now.*kind)), row, label});
        }
    }
    std::ranges::sort(chart.series[0].points, {}, &ChartPoint::x);
    std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
    return chart;
}

Section agreementSection(const RunSet& set, int index, const std::vector<Scored>& runs) {
    Section section{.key = "agreement",
                    .title = phrase("Measured and predicted"),
                    .reportRows = 40,
                    .chartColumns = 2};
    section.charts = {
        agreementChart("step_time", phrase("Step time"), phrase("s"), runs, &Errors::time),
        agreementChart("peak_memory", phrase("Peak memory"), phrase("GiB"), runs, &Errors::memory)};
    std::erase_if(section.charts, [](const Chart& chart) { return chart.series.empty(); });
    Table table{{},
                {phrase("Run"), phrase("GPUs"), phrase("Step\ns"), phrase("Predicted\ns"),
                 phrase("Peak\nGiB"), phrase("Predicted\nGiB"), phrase("Verdict")}};
    const auto cell = [](const std::optional<double>& measured,
                         const std::optional<double>& ratio) {
        return measured && ratio ? numberCell(*measured / *ratio) : Cell();
    };
    for (const Scored& one : runs) {
        const Measured& measured = one.run.measured;
        table.rows.push_back(
            {.cells = {{set.runs[one.position].name},
                       countCell(one.run.setup.gpus),
                       cell(measured.stepSeconds, 1),
                       cell(measured.stepSeconds, one.now.time),
                       measured.ranOutOfMemory ? Cell{phrase("OOM")} : cell(one.peakGib(), 1),
                       cell(one.peakGib(), one.now.memory),
                       verdictCell(one.verdict)},
             .key = one.position + 1.0,
             .link = ItemId{kindOf<MeasuredRun>(), index, one.position}});
    }
    section.tables = {table};
    return section;
}

Chart barsOf(const char* key, const Text& title, const Text& unit, const std::vector<Text>& labels,
             const std::vector<double>& values) {
    Chart chart{key, title, {unit}, {}, {{{}, Mark::Bars, 0}}};
    for (std::size_t i = 0; i < std::min(labels.size(), values.size()); ++i) {
        if (values[i] > 0.002 * std::accumulate(values.begin(), values.end(), 0.0)) {
            chart.series[0].points.push_back({values[i], exactly(countOf(chart.y.categories))});
            chart.y.categories.push_back(labels[i]);
        }
    }
    return chart;
}

Section whereSection(const MeasuredRun& measured, const std::optional<StepTime>& predicted) {
    Section section{.key = "time", .title = phrase("Where the time went"), .chartColumns = 2};
    section.notes = {
        sentences({phrase("For “%1”; choose another run in the project tree.", measured.name),
                   measured.matrixTflops
                       ? phrase("Its GEMMs ran at %1 TFLOP/s.", significant(*measured.matrixTflops))
                       : Text(),
                   measured.collectiveSeconds
                       ? phrase("A rank spent %1 in collectives, whether overlapped or not.",
                                duration(*measured.collectiveSeconds))
                       : Text(),
                   measured.linkGbPerS
                       ? phrase("Its links carried %1 GB/s.", significant(*measured.linkGbPerS))
                       : Text()})};
    std::vector<Text> labels;
    std::vector<double> seconds;
    for (std::size_t i = 0; i < timeParts().size() && predicted; ++i) {
        labels.push_back(timeParts()[i].label);
        seconds.push_back(*predicted.*timeParts()[i].member);
    }
    std::vector<Text> ranks(std::min<std::size_t>(32, measured.rankGib.size()));
    std::ranges::generate(ranks, [rank = 0]() mutable { return phrase("Rank %1", rank++); });
    section.charts = {barsOf("predicted", phrase("Predicted step"), phrase("s"), labels, seconds),
                      barsOf("measured", phrase("Measured step"), phrase("s"),
                             {phrase("Compute"), phrase("Exposed collectives"), phrase("Idle"),
                              phrase("Pipeline bubble")},
                             measured.traceSeconds),
                      barsOf("operators", phrase("Measured operators"), phrase("s"),
                             {operatorCategories.begin(), operatorCategories.end()},
                             measured.operatorSeconds),
                      barsOf("ranks", phrase("Measured peak of each rank"), phrase("GiB"), ranks,
                             measured.rankGib)};
    std::erase_if(section.charts, [](const Chart& chart) { return chart.y.categories.empty(); });
    return section;
}

void addAdjustment(const RunSet& set, const Adjustment& adjustment, const std::string& gpu,
                   Sheet& sheet) {
    for (const auto& [key, label, kind] :
         {std::tuple{"step_time", phrase("Step time"), &Errors::time},
          {"peak_memory", phrase("Peak memory"), &Errors::memory}}) {
        if (const std::vector<double> before = ratiosIn(adjustment.before, kind); !before.empty()) {
            sheet.figures.push_back({std::string(key) + "_before", phrase("%1, before", label),
                                     percent(medianError(before)), medianError(before),
                                     phrase("median error, built in")});
            if (before.size() == 1) {
                continue;
            }
            sheet.figures.push_back({std::string(key) + "_after", phrase("%1, after", label),
                                     percent(medianError(ratiosIn(adjustment.after, kind))),
                                     medianError(ratiosIn(adjustment.after, kind)),
                                     phrase("median error, held out")});
        }
    }
    const Text runs = counted(countOf(adjustment.runs), "%1 run", "%1 runs");
    const Text framework = labelOf(set.method.framework);
    Finding finding{Tone::Good, phrase("Predictions for %1 on the %2 are calibrated by %3.",
                                       framework, gpu, runs)};
    if (!set.isUsed) {
        finding = {Tone::Plain,
                   phrase("These runs are compared with the predictions, but do not adjust them.")};
    } else if (adjustment.runs.empty() && !adjustment.failures.empty()) {
        finding = {Tone::Plain, phrase("A job on the %1 is never said to fit if it needs as much "
                                       "memory as a run that ran out of it.",
                                       gpu)};
    } else if (adjustment.runs.empty()) {
        finding = {Tone::Plain, phrase("Enter a run's step time or peak memory, and it adjusts the "
                                       "predictions for %1 on the %2.",
                                       framework, gpu)};
    } else if (!adjustment.helps) {
        finding = {Tone::Plain, phrase("On held-out runs, adjusting does no better than the "
                                       "built-in constants, so those are kept.")};
    } else if (adjustment.runs.size() == 1) {
        finding.text =
            sentences({finding.text, phrase("A second run would show how much that helps.")});
    }
    sheet.findings.insert(sheet.findings.begin(), finding);
}

/// Runs with a trace come first, as they have more to show.
int fastestOf(const RunSet& set) {
    const auto fastest = std::ranges::min_element(set.runs, {}, [](const MeasuredRun& run) {
        return std::pair(run.traceSeconds.empty(),
                         run.stepSeconds.value_or(1e99) / run.batch.tokens());
    });
    return static_cast<int>(fastest - set.runs.begin());
}

} // namespace

std::vector<Finding> runSetProblems(const Project& project, int index, const Tuner& tuner) {
    const RunSet& set = project.list<RunSet>()[index];
    const ItemId id{kindOf<RunSet>(), index};
    std::vector<Finding> findings;
    for (int position = 0; position < countOf(set.runs); ++position) {
        const auto& checked = tuner.checked(index);
        const std::optional<Problem> doubt =
            checked ? (*checked)->doubts[position] : checked.error().front();
        if (!doubt) {
            continue;
        }
        const Problem& problem = *doubt;
        const Text text = sentences({problem.message, problem.fix});
        if (indexOfField(runSetSchema().specs(), problem.place.field) >= 0) {
            findings.push_back({Tone::Warning,
                                phrase("“%1” is not used. %2", set.name, text),
                                {},
                                id,
                                problem.place.field,
                                problem.message});
            break;
        }
        findings.push_back({Tone::Warning,
                            phrase("“%1” is not used. %2", set.runs[position].name, text),
                            {},
                            {kindOf<MeasuredRun>(), index, position},
                            problem.place.field,
                            problem.message});
    }
    return findings;
}

Sheet runSetSheet(const Project& project, int index, int focus, const Tuner& tuner,
                  const View& view) {
    const RunSet& set = project.list<RunSet>()[index];
    const std::shared_ptr<const CheckedRuns> checked = tuner.checked(index).value_or(nullptr);
    const bool hasRuns = checked && std::ranges::any_of(checked->runs, [](const Result<Run>& run) {
                             return run.has_value();
                         });
    const std::string gpu = hasRuns ? checked->gpu : set.gpu;
    const std::shared_ptr<const Adjustment> adjustment =
        tuner.adjustmentFor(gpu, set.method.framework);
    Sheet sheet{set.name, Text::join({counted(countOf(set.runs), "%1 run", "%1 runs"),
                                      Model{.name = set.model}.shortName(), set.gpu,
                                      labelOf(set.method.framework)},
                                     " · ")};
    sheet.findings = runSetProblems(project, index, tuner);
    if (hasRuns || set.runs.empty()) {
        addAdjustment(set, *adjustment, gpu, sheet);
    }
    if (set.damagedFiles + set.missingFiles > 0) {
        sheet.findings.push_back(
            {Tone::Warning, phrase("Profile files skipped as damaged: %1. Missing: %2.",
                                   set.damagedFiles, set.missingFiles)});
    }
    std::vector<Tab> tabs;
    if (hasRuns) {
        tabs.push_back({"agreement", phrase("Measured and predicted"), [&] {
                            return agreementSection(
                                set, index,
                                *tuner.cache().answer(ScoresRequest{checked, adjustment}));
                        }});
    }
    if (!set.runs.empty()) {
        tabs.push_back({"time", phrase("Where the time went"), [&] {
                            const int shown = focus >= 0 ? focus : fastestOf(set);
                            const Run* run =
                                checked && checked->runs[shown] ? &*checked->runs[shown] : nullptr;
                            return whereSection(
                                set.runs[shown],
                                run != nullptr
                                    ? std::optional(Predictor(run->setup, tuner(run->setup))
                                                        .model()
                                                        .stepTime(run->layout))
                                    : std::nullopt);
                        }});
    }
    sheet.sections = sectionsInView(tabs, view);
    sheet.assumptions = {
        phrase("The adjustment refits the framework's twelve constants on all runs with this GPU "
               "type and framework. The error after it is measured by 8-fold cross-validation.")};
    sheet.assumptions.push_back(
        phrase("The built-in constants were fitted on public runs, including LM-SimBench's "
               "Qwen1.5-1.8B. For those runs, the error before is not a held-out error."));
    if (!set.source.empty()) {
        sheet.assumptions.push_back(phrase("The runs of “%1” are from %2.", set.name, set.source));
    }
    return sheet;
}

} // namespace loadline::training
