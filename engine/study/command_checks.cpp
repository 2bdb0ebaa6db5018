#include "engine/study/command_checks.h"

#include "engine/core/names.h"
#include "engine/study/command.h"

#include <unordered_map>

namespace loadline::study {
namespace {

/// This setting describes the data for the prediction, and no framework takes it.
constexpr std::string_view typicalLengthKey = "tokens_per_sequence";

std::optional<Problem> missingCommand(const Plan& plan, const Command& command) {
    for (const Configuration& configuration : plan.configurations) {
        const Launch& launch = *configuration.launch;
        if (commandOf(plan, configuration).empty()) {
            return fieldError("command", launch.usualCommand.error().front().message,
                              phrase("Enter your own under Slurm, with placeholders such as "
                                     "{gpus}, {seed} and {seq_len}."));
        }
        if (command.takesWords() && command.wordsFor(launch).empty()) {
            return fieldError(
                "command",
                holds(command.usedKeys, "arguments")
                    ? phrase("{arguments} is empty, as this job has no default command.")
                    : phrase("{overrides} stands for Megatron's flags, which this job's "
                             "framework does not take."),
                phrase("Pass each setting by its key, such as {seq_len}."));
        }
    }
    return std::nullopt;
}

std::optional<Problem> refusedRun(const Plan& plan, const Command& command) {
    const Study& study = plan.study();
    if (plan.job->is<TrainingJob>() && study.slurm.command.empty() && holds(study.seeds, 0)) {
        return fieldError("seeds", phrase("Megatron takes no seed of 0."),
                          phrase("Use %1 or more.", 1));
    }
    for (const Configuration& configuration : plan.configurations) {
        if (const auto& rejection = configuration.launch->rejection;
            rejection && command.takesWords()) {
            return fieldError(
                "job",
                phrase("%1 cannot run. %2", plan.describe(configuration), rejection->message),
                rejection->fix);
        }
    }
    return std::nullopt;
}

/// The factor's levels may still differ in their command, as each is given a layout that suits it.
std::optional<Problem> unpassedFactor(const Plan& plan) {
    const std::vector<std::string> unpassed = unpassedKeys(plan);
    for (const std::string& key : unpassed) {
        const std::string& factor = plan.cells.factorOfKey.at(key);
        const auto tellsLevelsApart = [&](const auto& other) {
            return other.second == factor && other.first != typicalLengthKey &&
                   !holds(unpassed, other.first) && valuesOf(plan, other.first).size() > 1;
        };
        if (key == "model" || std::ranges::none_of(plan.cells.factorOfKey, tellsLevelsApart)) {
            return fieldError("command",
                              phrase("The command does not pass the parameter “%1”, so all its "
                                     "values would run the same job.",
                                     factor),
                              phrase("Add {%1} to the command, or drop the parameter.", key));
        }
    }
    return std::nullopt;
}

/// The runner itself gives each GPU count its devices, so only runs on one count are compared.
std::optional<Problem> twins(const Plan& plan, const Command& command) {
    std::unordered_map<std::string, const Configuration*> seen;
    for (const Configuration& configuration : plan.configurations) {
        // No word of a command can hold a null byte, so that keeps them apart.
        std::string launch =
            std::to_string(configuration.gpus) + '\0' + commandOf(plan, configuration);
        const std::vector<std::string> variables = command.variablesFor(configuration);
        for (const std::span<const std::string> words :
             {std::span(variables), command.wordsFor(*configuration.launch)}) {
            for (const std::string& word : words) {
                launch.append(1, '\0').append(word);
            }
        }
        const auto [twin, isNew] = seen.try_emplace(std::move(launch), &configuration);
        if (isNew) {
            continue;
        }
        const std::vector<std::string>& levels = plan.cells.cells[configuration.cell].levels;
        const auto differing =
            std::ranges::mismatch(levels, plan.cells.cells[twin->second->cell].levels).in1;
        const std::string& factor = differing == levels.end()
                                        ? plan.cells.factors.back()
                                        : plan.cells.factors[differing - levels.begin()];
        return fieldError("command",
                          phrase("%1 and %2 would launch the same command.",
                                 plan.describe(*twin->second), plan.describe(configuration)),
                          differing == levels.end()
                              ? phrase("Drop the duplicate value.")
                              : phrase("Drop one of these values of the parameter “%1”, or pass "
                                       "the setting that tells them apart.",
                                       factor));
    }
    return std::nullopt;
}

} // namespace

std::vector<std::string> unpassedKeys(const Plan& plan) {
    const Command command = compiledCommand(plan);
    std::vector<std::string> keys;
    if (command.code.empty() || holds(command.usedKeys, "arguments")) {
        return keys;
    }
    for (const auto& [key, factor] : plan.cells.factorOfKey) {
        const auto lacksFlag = [&](const Configuration& one) {
            return holds(one.launch->unflaggedKeys, key);
        };
        const bool isFlagged =
            command.takesWords() && std::ranges::none_of(plan.configurations, lacksFlag);
        if (!isFlagged && !holds(command.usedKeys, key) && key != typicalLengthKey &&
            valuesOf(plan, key).size() > 1) {
            keys.push_back(key);
        }
    }
    return keys;
}

std::optional<Problem> commandProblem(const Plan& plan) {
    const Command command = compiledCommand(plan);
    std::optional<Problem> problem = missingCommand(plan, command);
    problem = problem ? problem : refusedRun(plan, command);
    problem = problem ? problem : unpassedFactor(plan);
    return problem ? problem : twins(plan, command);
}

} // namespace loadline::study
