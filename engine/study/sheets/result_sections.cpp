#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/rl/sheets/parts.h"
#include "engine/study/checks.h"
#include "engine/study/sheets/parts.h"
#include <cmath>

namespace loadline::study {
namespace {

Cell durationCell(const std::optional<double>& seconds) {
    return seconds ? Cell{duration(*seconds), seconds} : numberCell(std::nullopt, 1);
}

Cell stateCell(RunState state) {
    return {labelOf(state),
            {},
            std::array{Tone::Plain, Tone::Warning, Tone::Warning, Tone::Bad, Tone::Good}.at(
                static_cast<std::size_t>(state))};
}

Text reasonOf(const std::string& reason) {
    using Known = std::pair<std::string_view, Text>;
    for (const auto& [key, text] : {Known{"timeout", phrase("Stopped at its time-out")},
                                    {"host_memory", phrase("Host memory")},
                                    {"interrupted", phrase("Ended by Slurm")},
                                    {"devices_busy", phrase("GPUs not idle")},
                                    {"rollout_init_memory", phrase("Out of memory at start-up")},
                                    {"vllm_executor_failure", phrase("vLLM failed")},
                                    {"device_preflight", phrase("GPU check failed")},
                                    {"configuration", phrase("Configuration")},
                                    {"gpu_memory", {}},
                                    {"not_started", {}}}) {
        if (key == reason) {
            return text;
        }
    }
    return replaced(reason, "_", " ");
}

Table totalsTable(const Plan& plan, const Accounts& accounts) {
    const std::optional<Freeze>& freeze = plan.study().freeze;
    const Nested<double> planned =
        freeze ? Nested{freeze->expectedTaskSeconds, freeze->expectedRunSeconds,
                        freeze->expectedAllocationSeconds}
               : plan.expectedSeconds;
    const bool hasResults = !plan.study().results.empty();
    Table table{phrase("Each total includes the one before it, so do not add them"),
                {phrase("GPU time"), phrase("Planned\nGPU-h"), phrase("Planned\ncost"),
                 phrase("Actual\nGPU-h"), phrase("Actual\ncost"), phrase("Times\nmissing")}};
    const auto add = [&](const Text& name, double expected, const Total& actual) {
        Row row{{{name}}};
        for (const auto& [seconds, isKnown] :
             {std::pair{expected, expected > 0},
              {actual.known, hasResults && (actual.known > 0 || actual.unknown == 0)}}) {
            const Text cost = costOf(plan, seconds / 3600);
            row.cells.push_back(
                numberCell(isKnown ? std::optional(seconds) : std::nullopt, 1.0 / 3600));
            row.cells.push_back(isKnown && plan.price ? Cell{cost, seconds} : Cell{"–", 0});
        }
        row.cells.push_back(countCell(actual.unknown));
        row.cells.back().tone = actual.unknown > 0 ? Tone::Warning : Tone::Plain;
        row.cells.resize(hasResults ? row.cells.size() : 3);
        table.rows.push_back(row);
    };
    add(phrase("Task-provisioned"), planned.task, accounts.gpuSeconds.task);
    add(phrase("Reserved during runs"), planned.runs, accounts.gpuSeconds.runs);
    add(phrase("Whole allocation"), planned.allocation, accounts.gpuSeconds.allocation);
    table.columns.resize(table.rows.front().cells.size());
    return table;
}

/// Draws each pair as linked dots. Without results, it draws the expected times.
Chart pairChart(const Plan& plan, const Accounts& accounts, bool inGpuTime) {
    Chart chart{inGpuTime ? "gpu_time" : "wall_time",
                inGpuTime ? phrase("GPU time of each pair") : phrase("Wall time of each pair"),
                {phrase("GPUs"), Scale::PowersOfTwo},
                {inGpuTime ? phrase("GPU-minutes") : phrase("Minutes")}};
    const bool isExpected = plan.study().results.empty();
    std::vector<Series> dots{{phrase("Expected"), Mark::Dots, 0},
                             {labelOf(RunState::Launched), Mark::Dots, mutedColour},
                             {labelOf(RunState::Unresolved), Mark::Dots, 0},
                             {labelOf(RunState::MemoryFailure), Mark::Dots, badColour},
                             {labelOf(RunState::Completed), Mark::Dots, goodColour}};
    for (int index = 0; index < countOf(accounts.pairs); ++index) {
        const std::vector<RunRecord>& runs = accounts.pairs[index].runs;
        const bool isComplete =
            std::ranges::count(runs, RunState::Completed, &RunRecord::state) == countOf(runs);
        Series link{{}, isComplete || isExpected ? Mark::Line : Mark::DashedLine, mutedColour};
        for (int period = 0; period < countOf(runs); ++period) {
            const RunRecord& run = runs[period];
            if (isExpected || (run.seconds && run.state != RunState::NotStarted)) {
                const double seconds =
                    isExpected ? plan.pairs[index].runs[period].seconds : *run.seconds;
                link.points.push_back({1.0 * run.gpus,
                                       exactly((inGpuTime ? run.gpus : 1) * seconds / 60),
                                       index + 1.0, shortId(plan, run.id)});
                dots[static_cast<std::size_t>(run.state)].points.push_back(link.points.back());
            }
        }
        if (link.points.size() > 1) {
            std::ranges::sort(link.points, {}, &ChartPoint::x);
            chart.series.push_back(link);
        }
    }
    std::ranges::copy_if(dots, std::back_inserter(chart.series),
                         [](const Series& series) { return !series.points.empty(); });
    return chart;
}

Table runTable(const Plan& plan, const Accounts& accounts) {
    Table table{phrase("Every run"),
                {phrase("Pair"), phrase("GPUs"), phrase("Time"), phrase("Peak\nGiB"),
                 phrase("Outcome"), phrase("Cause")}};
    for (int index = 0; index < countOf(accounts.pairs); ++index) {
        const PairOutcome& pair = accounts.pairs[index];
        const bool lackedHostMemory =
            std::ranges::count(pair.jobs, "OUT_OF_MEMORY", &AllocationRecord::state) > 0;
        for (const RunRecord& run : pair.runs) {
            const bool isOpen =
                run.state == RunState::Unresolved || run.state == RunState::Launched;
            table.rows.push_back(
                {.cells = {{shortId(plan, pair.id)},
                           countCell(run.gpus),
                           durationCell(run.state == RunState::NotStarted ? std::nullopt
                                                                          : run.seconds),
                           rl::gibCell(run.peakMib),
                           stateCell(run.state),
                           {reasonOf(isOpen && lackedHostMemory ? "host_memory" : run.reason)}},
                 .key = index + 1.0});
        }
    }
    return table;
}

Cell outcomeCell(const ConfigurationOutcome& outcome) {
    if (outcome.observed) {
        return rl::labelCell(outcome.observed);
    }
    if (outcome.hasFailed || outcome.hasPassedMargin) {
        return {outcome.hasFailed ? phrase("Unresolved; a seed failed")
                                  : phrase("Unresolved; a seed exceeded the margin")};
    }
    return {phrase("Unresolved")};
}

Table scoresOf(const Plan& plan, const Accounts& accounts) {
    Table table = rl::scoreTable(phrase(
        "Scored on %1 of %2 configurations",
        static_cast<int>(std::ranges::count_if(
            accounts.outcomes, [](const auto& outcome) { return outcome.observed.has_value(); })),
        countOf(accounts.outcomes)));
    table.columns.push_back(phrase("Approved\nunscored"));
    for (const rl::Method method : rl::allMethods) {
        const bool isRl = plan.job->is<RlJob>();
        if (isRl || method == rl::Method::Phase) {
            const Text name = isRl ? labelOf(method) : phrase("Training model");
            const rl::Score& score = accounts.scores.of(method);
            table.rows.push_back(rl::scoreRow(
                accounts.isFrozen.of(method) ? name : phrase("%1 (not frozen)", name), score));
            table.rows.back().cells.push_back(countCell(score.unscoredApprovals));
        }
    }
    return table;
}

std::vector<Text> caveatsOf(const Accounts& accounts) {
    std::vector<rl::Label> seen;
    for (const ConfigurationOutcome& outcome : accounts.outcomes) {
        if (outcome.observed) {
            seen.push_back(outcome.observed->label);
        }
    }
    if (seen.size() < 2 || std::ranges::count(seen, seen.front()) < countOf(seen)) {
        return {};
    }
    return {phrase("Every resolved configuration is “%1”, so always saying that would score as "
                   "well as any predictor.",
                   labelOf(seen.front()))};
}

struct TimeUnit {
    double seconds = 1;
    Text wall;
    Text gpu;
};

/// Picks one unit for all the figures of a difference, so that they can be compared at a glance.
TimeUnit unitFor(const Difference& difference) {
    const double size = std::max(std::abs(mean(difference.wallSeconds)),
                                 std::abs(mean(difference.gpuSeconds)) / difference.more);
    if (size < 60) {
        return {1, phrase("s"), phrase("GPU-s")};
    }
    return size < 3600 ? TimeUnit{60, phrase("min"), phrase("GPU-min")}
                       : TimeUnit{3600, phrase("h"), phrase("GPU-h")};
}

Text changeText(const std::vector<double>& changes, double scale, const Text& unit) {
    const auto withSign = [scale](double value) {
        return Numeral((value < 0 ? "−" : "+") + significant(std::abs(value) / scale));
    };
    if (changes.size() == 1) {
        return phrase("%1 %2", withSign(changes.front()), unit);
    }
    const Estimate change = meanWithInterval(changes);
    return phrase("%1 %2 (95% interval %3 to %4 %2)", withSign(change.value), unit,
                  withSign(change.low), withSign(change.high));
}

} // namespace

Text differenceText(const Accounts& accounts) {
    if (!accounts.difference) {
        return {};
    }
    const Difference& difference = *accounts.difference;
    const int pairs = countOf(difference.wallSeconds);
    if (pairs == 0) {
        return phrase("No pair completed, so the study cannot say how %1 compare with %2.",
                      gpuCount(difference.more), difference.fewer);
    }
    const TimeUnit unit = unitFor(difference);
    return sentences(
        {phrase("Going from %1 to %2 changes a run's wall time by %3 and its GPU time by %4.",
                difference.fewer, gpuCount(difference.more),
                changeText(difference.wallSeconds, unit.seconds, unit.wall),
                changeText(difference.gpuSeconds, unit.seconds, unit.gpu)),
         pairs == 1 ? phrase("Only one pair completed, so there is no interval.")
                    : phrase("%1 of %2 pairs completed.", pairs, countOf(accounts.pairs))});
}

Section costSection(const Plan& plan, const Accounts& accounts) {
    Section section{.key = "cost",
                    .title = phrase("Cost"),
                    .tables = {totalsTable(plan, accounts)},
                    .chartColumns = 2};
    if (const Chart chart = pairChart(plan, accounts, true); !chart.series.empty()) {
        section.charts = {chart, pairChart(plan, accounts, false)};
    }
    if (plan.study().results.empty()) {
        section.action = actionButton(phrase("Import results…"), importAction);
    } else if (accounts.strayJobs > 0) {
        section.notes = {counted(accounts.strayJobs,
                                 "%1 job belongs to no pair, and is charged too.",
                                 "%1 jobs belong to no pair, and are charged too.")};
    }
    return section;
}

Section outcomeSection(const Plan& plan, const Accounts& accounts) {
    Section section{.key = "outcomes", .title = phrase("Outcomes"), .reportRows = 36};
    if (!plan.configurations.empty()) {
        Table table{phrase("A configuration is resolved once all its seeds are"),
                    {configurationHeading(plan), phrase("Seeds"), phrase("Observed"),
                     phrase("Peak\nGiB"), phrase("Predicted")}};
        for (std::size_t i = 0; i < plan.configurations.size(); ++i) {
            const ConfigurationOutcome& outcome = accounts.outcomes[i];
            table.rows.push_back(
                {{{plan.describe(plan.configurations[i])},
                  {phrase("%1 of %2", outcome.resolvedSeeds, countOf(plan.study().seeds)),
                   outcome.resolvedSeeds},
                  outcomeCell(outcome),
                  rl::gibCell(outcome.observed ? outcome.observed->peakMib : std::nullopt),
                  rl::labelCell(guessOf(plan, plan.configurations[i], rl::Method::Phase))}});
        }
        section.tables = {scoresOf(plan, accounts), table};
        section.notes = caveatsOf(accounts);
        if (plan.job->is<RlJob>() && accounts.scores.of(rl::Method::Phase).scored() > 0) {
            section.action = {phrase("Refit the predictors on these"), {}, {{kindOf<RlRun>(), ""}}};
        }
    }
    if (const Table runs = runTable(plan, accounts); !runs.rows.empty()) {
        section.tables.push_back(runs);
    }
    Table jobs{phrase("The scheduler's jobs"),
               {phrase("Job"), phrase("GPUs"), phrase("Time"), phrase("State")}};
    for (const AllocationRecord& job : plan.study().results.allocations) {
        jobs.rows.push_back(
            {{{Text::join({job.jobId, job.jobName, shortId(plan, job.pair)}, " ")},
              job.gpus ? countCell(*job.gpus) : Cell{"–", 0},
              durationCell(job.seconds),
              {job.state == "OUT_OF_MEMORY" ? phrase("Out of host memory") : job.state}}});
    }
    if (!jobs.rows.empty()) {
        section.tables.push_back(jobs);
    }
    return section;
}

} // namespace loadline::study
