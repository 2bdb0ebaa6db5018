#include "engine/study/slurm_export.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/resources.h"
#include "engine/core/shell.h"
#include "engine/formats/study_json.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/checks.h"

#include <fmt/format.h>

#include <filesystem>

namespace loadline::study {
namespace {

std::string variableOf(const std::string& key) {
    return "LOADLINE_" + uppered(key);
}

/// A command whose placeholders have become variables, so that no value is ever read as code.
struct Command {
    std::string code;
    std::vector<std::string> usedKeys;
    std::vector<std::string> unknownKeys;

    /// `quote` is the one that is open at this point, or 0.
    void addPlaceholder(const std::string& key, char quote) {
        const std::string bare =
            key == "overrides" ? (quote == 0 ? "$@" : "$*") : "${" + variableOf(key) + "}";
        const std::string quoted = quote == '"' ? bare : '"' + bare + '"';
        code += quote == '\'' ? '\'' + quoted + '\'' : quoted;
        usedKeys.push_back(key);
    }
};

/// The key in the braces that `text` starts with; empty if it starts otherwise.
std::string placeholderAt(std::string_view text) {
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_", 1);
    return text.starts_with('{') && end < text.size() && text[end] == '}'
               ? std::string(text.substr(1, end - 1))
               : std::string();
}

Command compile(const Plan& plan) {
    std::vector<std::string> keys{"overrides", "gpus", "seed", "run_id", "pair_id", "period"};
    for (const Entry& entry : plan.configurations.front().settings) {
        keys.push_back(entry.key);
    }
    const std::string text = commandOf(plan);
    Command command;
    char quote = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const std::string key =
            at > 0 && text[at - 1] == '$' ? "" : placeholderAt(std::string_view(text).substr(at));
        if (holds(keys, key)) {
            command.addPlaceholder(key, quote);
            at += key.size() + 1;
            continue;
        }
        if (!key.empty()) {
            command.unknownKeys.push_back(key);
        }
        command.code += letter;
        if (letter == '\\' && quote != '\'') {
            command.code += text.substr(++at, 1);
        } else if (letter == quote) {
            quote = 0;
        } else if (quote == 0 && (letter == '"' || letter == '\'')) {
            quote = letter;
        }
    }
    return command;
}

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
    add(fmt::format("cpus-per-task={}", slurm.cpus.value_or(0)), slurm.cpus.has_value());
    add(fmt::format("mem={}G", slurm.memoryGib.value_or(0)), slurm.memoryGib.has_value());
    return text;
}

std::string configurationCases(const Plan& plan, const std::vector<std::string>& usedKeys) {
    const auto words = [](const std::vector<std::string>& texts) {
        std::string all;
        for (const std::string& text : texts) {
            all += "\n        " + shellWord(text);
        }
        return all;
    };
    std::string text;
    for (const Configuration& configuration : plan.configurations) {
        std::vector<std::string> variables;
        for (const Entry& entry : configuration.settings) {
            if (holds(usedKeys, entry.key)) {
                variables.push_back(variableOf(entry.key) + "=" + entry.value);
            }
        }
        text += fmt::format("    {})\n      variables=({})\n      overrides=({})\n      ;;\n",
                            configuration.id, words(variables),
                            holds(usedKeys, "overrides") ? words(configuration.arguments) : "");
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

std::string commandOf(const Plan& plan) {
    if (!plan.study().slurm.command.empty()) {
        return plan.study().slurm.command;
    }
    return plan.job->kind == ItemKind::RlJob
               ? "python3 -m verl.trainer.main_ppo {overrides} data.seed={seed}"
               : "torchrun --standalone --nproc-per-node {gpus} pretrain_gpt.py {overrides} "
                 "--seed {seed}";
}

std::vector<std::string> unknownPlaceholders(const Plan& plan) {
    return compile(plan).unknownKeys;
}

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
    const Command command = compile(plan);
    const std::string_view runner = resource("slurm/runner.sh");
    return fmt::format(
        R"(#!/usr/bin/env bash
{directives}
# A study planned with Loadline: {runs} runs in {pairs} allocations, {hours} GPU-hours at most.
# Submit it with:   sbatch {script}
# Afterwards run:   {sacct}
# Then import ledger.csv and sacct.txt. Keep this file in its folder, where the ledger is.

allocation_gpus={gpus}
payload_timeout={payload}
idle_timeout={idle}
attempts={attempts}
most_starts={starts}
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
        fmt::arg("script", scriptName), fmt::arg("sacct", sacctCommand(plan)),
        fmt::arg("gpus", study.allocationGpus()), fmt::arg("payload", study.caps.payloadSeconds),
        fmt::arg("idle", study.caps.idleSeconds), fmt::arg("attempts", study.caps.retries + 1),
        fmt::arg("starts", plan.mostAllocations() / countOf(plan.pairs)),
        fmt::arg("command", shellWord(command.code + " ")),
        fmt::arg("configurations", configurationCases(plan, command.usedKeys)),
        fmt::arg("runner", runner.substr(runner.find("\n\n") + 1)),
        fmt::arg("tasks", pairCases(plan)));
}

std::string sacctCommand(const Plan& plan) {
    return "sacct --parsable2 --allocations --duplicates -S now-12weeks --name " +
           prefixOf(plan.study()) +
           " -o JobID,State,Submit,ElapsedRaw,AllocTRES,JobName > sacct.txt";
}

Result<void> checkExportable(const Plan& plan) {
    Problems problems;
    for (const Finding& finding : obstacles(plan)) {
        std::vector<Text> cures;
        for (const Cure& cure : finding.cures) {
            cures.push_back(cure.label);
        }
        problems.push_back(
            errorAt({{}, finding.field}, finding.text,
                    cures.empty() ? Text() : phrase("Do one of: %1.", Text::join(cures, "; "))));
    }
    return problems.empty() ? Result<void>() : failure(problems);
}

Result<void> exportSlurm(const Plan& plan, const std::string& folder) {
    const std::optional<Freeze>& freeze = plan.study().freeze;
    const auto write = [&folder](std::string_view name, const std::string& text) {
        return writeFileAtomically(std::filesystem::path(folder) / name, text);
    };
    return checkExportable(plan)
        .and_then([&] {
            // If this fails, so does the first write, which says why.
            std::error_code ignored;
            std::filesystem::create_directories(folder, ignored);
            return write(matrixName, matrixCsv(plan));
        })
        .and_then([&] {
            return freeze ? write("freeze.json", freezeJson(*freeze).dump()) : Result<void>();
        })
        .and_then([&] { return write(scriptName, scriptOf(plan)); });
}

} // namespace loadline::study
