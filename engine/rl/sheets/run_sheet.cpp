#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/rl/evidence.h"
#include "engine/rl/sheets/parts.h"

namespace loadline::rl {
namespace {

Finding summaryOf(const RlRunSet& set, const Score& before, int rejected) {
    const Text leftOut =
        rejected == 0 ? Text() : counted(rejected, "%1 run is left out.", "%1 runs are left out.");
    if (before.scored() == 0) {
        return rejected > 0
                   ? Finding{Tone::Warning,
                             sentences({leftOut, phrase("No run refits the predictors.")})}
                   : Finding{
                         Tone::Plain,
                         phrase("No run has an outcome or a peak yet. Enter one on the right.")};
    }
    const std::optional<double> error = before.meanErrorMib();
    return {before.correct() == before.scored() && rejected == 0 ? Tone::Good : Tone::Warning,
            sentences({phrase("Without these runs, the phase model gets %1 of %2 right.",
                              before.correct(), before.scored()),
                       error ? phrase("Its peaks are off by %1 MiB on average.", grouped(*error))
                             : Text(),
                       set.use == RunUse::Unused ? phrase("They are not used.")
                                                 : phrase("The predictors are refitted on them."),
                       leftOut})};
}

Chart peakChart(const Series& dots) {
    const auto [least, most] = std::ranges::minmax(dots.points, {}, &ChartPoint::x);
    const Series equal{
        phrase("As predicted"),
        Mark::DashedLine,
        mutedColour,
        {{0.95 * least.x, exactly(0.95 * least.x)}, {1.05 * most.x, exactly(1.05 * most.x)}}};
    return {"peaks",
            phrase("Peaks"),
            {phrase("Predicted GiB")},
            {.label = phrase("Measured GiB"), .fromZero = false},
            {equal, dots}};
}

} // namespace

std::vector<Finding> runSetProblems(const Project& project, int index) {
    std::vector<Finding> findings;
    const std::vector<RlRun>& runs = project.list<RlRunSet>()[index].runs;
    for (int child = 0; child < countOf(runs); ++child) {
        if (const auto seen = observationOf(project, runs[child]); !seen) {
            const Problem& problem = seen.error().front();
            findings.push_back({Tone::Warning,
                                phrase("“%1” is left out. %2", runs[child].name,
                                       sentences({problem.message, problem.fix})),
                                {},
                                {kindOf<RlRun>(), index, child},
                                problem.place.field,
                                problem.message});
        }
    }
    return findings;
}

Sheet runSetSheet(const Project& project, int index, int chosen, const Predictors& predictors,
                  const View& view) {
    const RlRunSet& set = project.list<RlRunSet>()[index];
    const std::shared_ptr<const Predictors> builtIn = predictorsFor({});
    Table table{{},
                {phrase("Run"), phrase("Observed"), phrase("Peak\nGiB"), phrase("Predicted"),
                 phrase("Peak\nGiB")}};
    Series dots{phrase("Run"), Mark::Dots};
    Score before;
    for (int child = 0; child < countOf(set.runs); ++child) {
        const Result<std::optional<Observation>> read = observationOf(project, set.runs[child]);
        const std::optional<Observation> seen = read.value_or(std::nullopt);
        const Cell unscored =
            read ? Cell{phrase("Unresolved")} : Cell{phrase("Left out"), {}, Tone::Warning};
        const std::optional<Guess> observed =
            seen ? std::optional(Guess{seen->label, seen->peakMib}) : std::nullopt;
        const std::optional<Guess> guess =
            seen ? builtIn->predict(seen->setup).guesses.of(Method::Phase) : std::nullopt;
        const double key = child + 1;
        before.add(guess, observed);
        if (seen && seen->peakMib) {
            dots.points.push_back(
                {*guess->peakMib / 1024, exactly(*seen->peakMib / 1024), key, seen->id});
        }
        table.rows.push_back({.cells = {{set.runs[child].name},
                                        seen ? labelCell(observed) : unscored,
                                        gibCell(seen ? seen->peakMib : std::nullopt),
                                        labelCell(guess),
                                        gibCell(seen ? guess->peakMib : std::nullopt)},
                              .key = key,
                              .emphasised = child == chosen,
                              .link = ItemId{kindOf<RlRun>(), index, child}});
    }
    Section runs{.key = "runs", .title = phrase("Runs"), .tables = {table}, .reportRows = 30};
    if (!dots.points.empty()) {
        runs.charts = {peakChart(dots)};
    }
    const std::vector<Finding> rejected = runSetProblems(project, index);
    Sheet sheet{set.name,
                counted(countOf(set.runs), "%1 RL configuration", "%1 RL configurations"),
                Basis::Measured,
                {summaryOf(set, before, countOf(rejected))},
                {},
                sectionsInView({{runs.key, runs.title, [&] { return runs; }},
                                {"predictors", phrase("Predictors"),
                                 [&] { return predictorSection(predictors, nullptr); }}},
                               view),
                {evidenceCredit()}};
    std::ranges::copy(rejected, std::back_inserter(sheet.findings));
    return sheet;
}

} // namespace loadline::rl
