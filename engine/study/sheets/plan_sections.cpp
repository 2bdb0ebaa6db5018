#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/rl/sheets/parts.h"
#include "engine/study/checks.h"
#include "engine/study/command.h"
#include "engine/study/command_checks.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/parts.h"
#include "engine/study/slurm_export.h"
#include <span>

namespace loadline::study {
namespace {

constexpr int mostLanes = 12;

Table launchTable(const Plan& plan) {
    Table table{phrase("Launch order"),
                {phrase("Array task"), phrase("Pair"), phrase("Period"), phrase("GPUs"),
                 phrase("Devices"), phrase("Time"), phrase("Verdict")}};
    for (int task = 0; task < countOf(plan.pairs); ++task) {
        const PlannedPair& pair = plan.pairs[task];
        for (int period = 0; period < countOf(pair.runs); ++period) {
            const PlannedRun& run = pair.runs[period];
            const Configuration& configuration = plan.configurations[run.configuration];
            table.rows.push_back({.cells = {countCell(task),
                                            {shortId(plan, pair.id)},
                                            countCell(period + 1),
                                            countCell(configuration.gpus),
                                            {listed(run.devices)},
                                            {duration(run.seconds), run.seconds},
                                            verdictCell(configuration.verdict)},
                                  .key = 1.0 * countOf(table.rows) + 1});
        }
    }
    return table;
}

} // namespace

Fix actionButton(const Text& label, std::string_view action) {
    return {.label = label, .action = action};
}

std::string shortId(const Plan& plan, const std::string& id) {
    const std::string prefix = prefixOf(plan.study()) + "-";
    return id.starts_with(prefix) ? id.substr(prefix.size()) : id;
}

Text configurationHeading(const Plan& plan) {
    return Text::join({joined(plan.cells.factors, " · "), phrase("GPUs")}, " · ");
}

Text shapeOf(const Plan& plan) {
    return phrase("%1 of %2 × %3, %4 at once",
                  counted(countOf(plan.pairs), "%1 allocation", "%1 allocations"),
                  plan.study().allocationGpus(), plan.gpu.name,
                  std::min(plan.study().caps.concurrent, countOf(plan.pairs)));
}

Text costOf(const Plan& plan, double gpuHours) {
    return plan.price ? money(gpuHours * plan.price->perGpuHour, plan.price->currency) : Text();
}

Chart timelineOf(const Plan& plan) {
    const Study& study = plan.study();
    const bool isInHours = plan.elapsedSeconds > 3 * 3600;
    const double unit = isInHours ? 3600 : 60;
    const int lanes = std::min(study.caps.concurrent, countOf(plan.pairs));
    Chart chart{"timeline",
                lanes > mostLanes
                    ? phrase("Expected timeline: the first %1 of %2 slots", mostLanes, lanes)
                    : phrase("Expected timeline, with no wait in the queue"),
                {.label = isInHours ? phrase("Hours") : phrase("Minutes"), .isLinked = true}};
    for (int lane = 1; lane <= std::min(lanes, mostLanes); ++lane) {
        chart.y.categories.push_back(phrase("Slot %1", lane));
    }
    for (const int gpus : study.gpuCounts) {
        chart.series.push_back({gpuCount(gpus), Mark::Boxes, countOf(chart.series)});
    }
    chart.series.push_back({phrase("Predicted to fail"), Mark::Dots, inkColour});
    double key = 0;
    for (const PlannedPair& pair : plan.pairs) {
        for (const PlannedRun& run : pair.runs) {
            ++key;
            if (pair.lane >= mostLanes) {
                continue;
            }
            const Text label = phrase("%1: %2", shortId(plan, run.id), wallTime(run.seconds));
            chart.series[run.configuration % countOf(study.gpuCounts)].points.push_back(
                {run.start / unit, exactly(pair.lane), key, label, run.seconds / unit});
            if (plan.configurations[run.configuration].verdict == Verdict::DoesNotFit) {
                chart.series.back().points.push_back(
                    {(run.start + run.seconds / 2) / unit, exactly(pair.lane), key, label});
            }
        }
    }
    std::erase_if(chart.series, [](const Series& series) { return series.points.empty(); });
    return chart;
}

Section scheduleSection(const Plan& plan) {
    Section section{.key = "schedule",
                    .title = phrase("Schedule"),
                    .charts = {timelineOf(plan)},
                    .tables = capUseSection(capUses(plan)).tables,
                    .reportRows = 36};
    section.tables.push_back(launchTable(plan));
    return section;
}

Section predictionSection(const Plan& plan) {
    const bool isRl = plan.job->is<RlJob>();
    Table table{
        {},
        {configurationHeading(plan), phrase("Verdict"), phrase("Peak\nGiB"), phrase("Run time")}};
    const auto others = std::span(rl::allMethods).subspan(1, isRl ? rl::allMethods.size() - 1 : 0);
    for (const rl::Method method : others) {
        table.columns.push_back(labelOf(method));
    }
    for (const Configuration& configuration : plan.configurations) {
        Row row{{{plan.describe(configuration)},
                 verdictCell(configuration.verdict),
                 rl::gibCell(configuration.guesses.of(rl::Method::Phase)->peakMib),
                 {duration(plan.secondsOf(configuration)), plan.secondsOf(configuration)}}};
        for (const rl::Method method : others) {
            row.cells.push_back(rl::labelCell(configuration.guesses.of(method)));
        }
        table.rows.push_back(row);
    }
    return {.key = "predictions",
            .title = phrase("Predictions"),
            .tables = {table},
            .reportRows = 36,
            .action = Fix{phrase("Add a sweep parameter"), {}, {{kindOf<Factor>(), ""}}}};
}

Section launchSection(const Plan& plan) {
    Section section{
        .key = "launch",
        .title = phrase("Launch"),
        .notes = {phrase("Loadline writes a job array and submits nothing. Its ledger ensures that "
                         "no run is launched twice, however often you submit it.")},
        .snippets = {{phrase("In the exported folder"), submitCommand(plan)},
                     {phrase("Run this afterwards, then import ledger.csv and sacct.txt"),
                      sacctCommand(plan)}}};
    if (const std::string command = commandOf(plan); !command.empty()) {
        section.snippets.insert(section.snippets.begin(), {phrase("Each run's command"), command});
    }
    if (const std::optional<Problem> problem = commandProblem(plan)) {
        section.notes.push_back(sentences({problem->message, problem->fix}));
    }
    if (checkExportable(plan)) {
        section.action = actionButton(phrase("Export for Slurm…"), exportSlurmAction);
    }
    return section;
}

Text scriptDrift(const Plan& plan) {
    if (hasFrozenScript(plan).value_or(true) || !amendmentsOf(plan).empty()) {
        return {};
    }
    return phrase("An export would now differ from the frozen script, as Loadline or its "
                  "calibration has changed. To run the plan as frozen, submit the script that "
                  "you exported then.");
}

Section freezeSection(const Plan& plan) {
    Section section{"freeze", phrase("Freeze")};
    const std::optional<Freeze>& freeze = plan.study().freeze;
    if (!freeze) {
        const bool isTooLate = !plan.study().results.empty();
        section.notes = {isTooLate ? phrase("The plan was not frozen before its runs, so today's "
                                            "predictions are scored.")
                                   : phrase("Freezing records the plan, its predictions, the time "
                                            "and the hashes of its inputs, so that they can be "
                                            "scored fairly. Exporting for Slurm freezes it too.")};
        if (!isTooLate && checkExportable(plan)) {
            section.action = actionButton(phrase("Freeze the plan"), freezeAction);
        }
        return section;
    }
    Table amendments{phrase("Amendments"),
                     {phrase("Setting"), phrase("When frozen"), phrase("Now")}};
    for (const Amendment& amendment : amendmentsOf(plan)) {
        const auto cell = [](const std::string& text) { return Cell{text.empty() ? "–" : text}; };
        amendments.rows.push_back({{{amendment.key}, cell(amendment.frozen), cell(amendment.now)}});
    }
    section.notes = {
        sentences({phrase("Frozen at %1.", freeze->time),
                   amendments.rows.empty() ? phrase("No setting has changed since.") : Text(),
                   scriptDrift(plan)})};
    if (!amendments.rows.empty()) {
        section.tables.push_back(amendments);
    }
    std::string hashes;
    for (const Entry& entry : freeze->hashes) {
        hashes += (hashes.empty() ? "" : "\n") + entry.value + "  " + entry.key;
    }
    section.snippets = {{phrase("SHA-256 of the inputs"), hashes}};
    return section;
}

} // namespace loadline::study
