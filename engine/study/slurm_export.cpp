#include "engine/study/slurm_export.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/resources.h"
#include "engine/core/shell.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/checks.h"
#include "engine/study/command.h"
#include "engine/study/command_checks.h"

#include <fmt/format.h>

namespace loadline::study {
namespace {

std::string devicesText(const std::vector<int>& devices, std::string_view separator) {
    return fmt::format("{}", fmt::join(devices, separator));
}

std::string directivesOf(const Plan& plan) {
    const Study& study = plan.study();
    const SlurmOptions& slurm = study.slurm;
    std::string text;
    const auto add = [&text](const std::string& option, bool isWanted = true) {
        text += isWanted ? "#SBATCH --" + option + "\n" : "";
    };
    add("job-name=" + prefixOf(study));
    add(fmt::format("array=0-{}%{}", plan.pairs.size() - 1, study.caps.concurrent));
    add("nodes=1");
    add("ntasks=1");
    add(fmt::format("gres=gpu:{}{}{}", slurm.gpuType, slurm.gpuType.empty() ? "" : ":",
                    study.allocationGpus()));
    add(fmt::format("time={}", study.caps.wallMinutes));
    add(study.caps.requeues ? "requeue" : "no-requeue");
    add("output=slurm-%A_%a.out");
    add("open-mode=append");
    add("partition=" + slurm.partition, !slurm.partition.empty());
    add("account=" + slurm.account, !slurm.account.empty());
    const auto need = [&plan](const std::optional<int>& own, int Launch::* estimate) {
        int most = 0;
        for (const Configuration& configuration : plan.configurations) {
            most = std::max(most, (*configuration.launch).*estimate);
        }
        return own.value_or(most);
    };
    add(fmt::format("cpus-per-task={}", need(slurm.cpus, &Launch::cpus)), slurm.cpus != 0);
    add(fmt::format("mem={}G", need(slurm.memoryGib, &Launch::hostMemoryGib)),
        slurm.memoryGib != 0);
    return text;
}

/// A word that names one of `files` becomes its path in the script's folder.
std::string arrayOf(std::span<const std::string> words, const std::vector<Entry>& files = {}) {
    std::string all;
    for (const std::string& word : words) {
        const bool isFile = std::ranges::find(files, word, &Entry::key) != files.end();
        all += std::string("\n        ") + (isFile ? "\"$folder\"/" : "") + shellWord(word);
    }
    return "(" + all + ")";
}

std::string configurationCases(const Plan& plan) {
    const bool differs = commandOf(plan) != commandOf(plan, plan.configurations.front());
    std::string text;
    for (const Configuration& configuration : plan.configurations) {
        const Command command = compiledCommand(plan, configuration);
        const Launch& launch = *configuration.launch;
        text += fmt::format("    {})\n{}      variables={}\n      overrides={}\n      ;;\n",
                            configuration.id,
                            differs ? "      payload=" + shellWord(command.code + " ") + "\n" : "",
                            arrayOf(command.variablesFor(configuration)),
                            arrayOf(command.wordsFor(launch), launch.files));
    }
    return text;
}

std::string pairCases(const Plan& plan) {
    std::string text;
    for (int task = 0; task < countOf(plan.pairs); ++task) {
        const PlannedPair& pair = plan.pairs[task];
        text += fmt::format("  {}) run_pair {} {}", task, pair.id, pair.seed);
        for (const PlannedRun& run : pair.runs) {
            text += fmt::format(" \\\n    '{} {} {}'", run.id,
                                plan.configurations[run.configuration].id,
                                devicesText(run.devices, " "));
        }
        text += " ;;\n";
    }
    return text;
}

} // namespace

std::string matrixCsv(const Plan& plan) {
    const std::vector<std::string> keys = variableKeys(plan.project, plan.study());
    Table table{{},
                {"array_index", "run_id", "pair_id", "configuration_id", "period", "gpu_count",
                 "gpu_ordinals", "seed", "predicted_verdict"}};
    for (const std::string& factor : plan.cells.factors) {
        table.columns.emplace_back("factor:" + factor);
    }
    table.columns.insert(table.columns.end(), keys.begin(), keys.end());
    for (int task = 0; task < countOf(plan.pairs); ++task) {
        const PlannedPair& pair = plan.pairs[task];
        for (int period = 0; period < countOf(pair.runs); ++period) {
            const PlannedRun& run = pair.runs[period];
            const Configuration& configuration = plan.configurations[run.configuration];
            Row row{{{task},
                     {run.id},
                     {pair.id},
                     {configuration.id},
                     {period + 1},
                     {configuration.gpus},
                     {devicesText(run.devices, ";")},
                     {std::to_string(pair.seed)},
                     {keyOf(configuration.verdict)}}};
            for (const std::string& level : plan.cells.cells[pair.cell].levels) {
                row.cells.push_back({level});
            }
            for (const std::string& key : keys) {
                row.cells.push_back(
                    {std::ranges::find(configuration.settings, key, &Entry::key)->value});
            }
            table.rows.push_back(row);
        }
    }
    return tableCsv(table);
}

std::string scriptOf(const Plan& plan) {
    const Study& study = plan.study();
    const Command command = compiledCommand(plan);
    const std::string_view runner = resource("slurm/runner.sh");
    return fmt::format(
        R"(#!/usr/bin/env bash
{directives}
# {mark}: {runs} runs in {pairs} allocations, {hours} GPU-hours at most.
# Submit it with:   {submit}
# Afterwards run:   {sacct}
# Then import ledger.csv and sacct.txt. Keep this file in its folder, where the ledger is.

allocation_gpus={gpus}
payload_timeout={payload}
idle_timeout={idle}
attempts={attempts}
most_starts={starts}
paths=({paths})
payload={command}

settings_of() {{
  case $1 in
{configurations}  esac
}}
{runner}
case ${{SLURM_ARRAY_TASK_ID:-}} in
{tasks}  *) give_up 'Submit this file with sbatch, and keep its --array.' ;;
esac
)",
        fmt::arg("directives", directivesOf(plan)), fmt::arg("runs", plan.runCount()),
        fmt::arg("pairs", plan.pairs.size()), fmt::arg("hours", compact(plan.worstGpuHours())),
        fmt::arg("mark", scriptMark), fmt::arg("submit", submitCommand(plan)),
        fmt::arg("paths", joined(pathsOf(plan), " ")), fmt::arg("sacct", sacctCommand(plan)),
        fmt::arg("gpus", study.allocationGpus()), fmt::arg("payload", study.caps.payloadSeconds),
        fmt::arg("idle", study.caps.idleSeconds), fmt::arg("attempts", study.caps.retries + 1),
        fmt::arg("starts", plan.mostAllocations() / countOf(plan.pairs)),
        fmt::arg("command", shellWord(command.code + " ")),
        fmt::arg("configurations", configurationCases(plan)),
        fmt::arg("runner", runner.substr(runner.find("\n\n") + 1)),
        fmt::arg("tasks", pairCases(plan)));
}

std::string submitCommand(const Plan& plan) {
    std::string text;
    for (const std::string& variable : pathsOf(plan)) {
        text += variable + "=/path/to/" + lowered(variable) + " ";
    }
    return text + "sbatch " + std::string(scriptName);
}

std::string sacctCommand(const Plan& plan) {
    return "sacct --parsable2 --allocations --duplicates -S now-12weeks --name " +
           prefixOf(plan.study()) +
           " -o JobID,State,Submit,ElapsedRaw,AllocTRES,JobName > sacct.txt";
}

Result<void> checkPlan(const Plan& plan) {
    Problems problems;
    for (const Finding& finding : obstacles(plan)) {
        std::vector<Text> fixes;
        fixes.reserve(finding.fixes.size());
        for (const Fix& fix : finding.fixes) {
            fixes.push_back(fix.label);
        }
        problems.push_back(
            errorAt({{}, finding.field}, finding.text,
                    fixes.empty() ? Text() : phrase("Do one of: %1.", Text::join(fixes, "; "))));
    }
    return problems.empty() ? Result<void>() : failure(problems);
}

Result<void> checkExportable(const Plan& plan) {
    return checkPlan(plan).and_then([&plan] {
        const std::optional<Problem> problem = commandProblem(plan);
        return problem ? failure(*problem) : Result<void>();
    });
}

} // namespace loadline::study
