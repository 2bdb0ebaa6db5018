#include "engine/campaign/slurm_export.h"

#include "engine/campaign/calendar.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/resources.h"
#include "engine/core/shell.h"
#include "engine/launch/save.h"
#include "engine/rl/area.h"
#include "engine/study/command.h"
#include "engine/study/slurm_export.h"
#include "engine/training/area.h"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>

namespace loadline::campaign {
namespace {

/// Clusters limit the jobs that one user may have in the queue.
constexpr int mostLinks = 100;

std::string wordsFor(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) {
        text += " " + shellWord(word);
    }
    return text;
}

int gpusOnEachNode(const Option& option) {
    return (option.gpus + option.nodes() - 1) / option.nodes();
}

std::vector<std::string> ownOptionsOf(const Work& work, const Job& job) {
    std::vector<std::string> words =
        splitAt(work.sbatchOptions + " " + work.taskOf(job).sbatchOptions, ' ');
    std::erase(words, "");
    return words;
}

/// Returns the value of each placeholder but those that only the running job knows.
std::vector<Entry> valuesOf(const Plan& plan, const Booking& booking) {
    const Job& job = plan.jobOf(booking);
    const Option& option = plan.optionOf(booking);
    std::vector<Entry> values = option.settings;
    const auto set = [&values](const std::string& key, const std::string& value) {
        std::erase_if(values, [&key](const Entry& one) { return one.key == key; });
        values.push_back({key, value});
    };
    for (const auto& [key, value] : job.parameters) {
        set(key, value);
    }
    // A job that needs no checkpoint gets an interval that it never reaches.
    constexpr double endless = 1e9;
    const double interval = booking.exposure.interval;
    set("gpus", std::to_string(option.gpus));
    set("nodes", std::to_string(option.nodes()));
    set("gpus_per_node", std::to_string(gpusOnEachNode(option)));
    if (option.launch) {
        set("model", option.launch->repository);
    }
    set("checkpoint_s", fmt::format("{:.0f}", std::min(interval, endless)));
    if (option.stepSeconds > 0) {
        set("save_steps",
            fmt::format("{:.0f}", std::clamp(interval / option.stepSeconds, 1.0, endless)));
    }
    return values;
}

study::Command commandOf(const Plan& plan, const Booking& booking) {
    const Job& job = plan.jobOf(booking);
    if (job.nature == Nature::Study) {
        return {.code = R"(run_study "$LOADLINE_DIR" "$@")"};
    }
    std::vector<std::string> keys{"dir", "run_id", "share", "score_file"};
    std::ranges::transform(valuesOf(plan, booking), std::back_inserter(keys), &Entry::key);
    if (const auto& launch = plan.optionOf(booking).launch; launch && !launch->overrides.empty()) {
        keys.emplace_back("overrides");
    }
    return study::compiledCommand(plan.work.taskOf(job).command, keys);
}

std::optional<Problem> commandProblem(const Plan& plan, const Booking& booking) {
    const Job& job = plan.jobOf(booking);
    const CampaignTask& task = plan.work.taskOf(job);
    const study::Command command = commandOf(plan, booking);
    if (command.code.empty()) {
        return fieldError("command", phrase("“%1” has no command.", task.name),
                          phrase("Enter the line of Bash that starts it."));
    }
    if (!command.unknownKeys.empty()) {
        return fieldError(
            "command",
            phrase("In the command of “%1”, %2 is not a known placeholder.", task.name,
                   "{" + command.unknownKeys.front() + "}"),
            phrase("Correct it or, to keep it as text, put a space inside the braces."));
    }
    std::vector<std::string> needed;
    for (const Entry& parameter : job.parameters) {
        const bool isInOverrides =
            command.takesWords() && holds(job.settingKeys, parameter.key) &&
            !holds(plan.optionOf(booking).launch->unflaggedKeys, parameter.key);
        // Slurm gives a job its GPUs and its time.
        if (parameter.key != "num_gpus" && parameter.key != "hours" && !isInOverrides) {
            needed.push_back(parameter.key);
        }
    }
    if (job.share < 1) {
        needed.insert(needed.end(), {"share", "score_file"});
    }
    for (const std::string& key : needed) {
        if (!holds(command.usedKeys, key) && !contains(task.command, study::variableOf(key))) {
            return fieldError("command",
                              phrase("The command of “%1” does not use %2, so its runs would not "
                                     "do what is planned.",
                                     task.name, "{" + key + "}"),
                              phrase("Add it to the command."));
        }
    }
    return std::nullopt;
}

/// Returns the file from which `run-job.sh` learns what a job is to do.
std::string settingsOf(const Plan& plan, const Booking& booking) {
    const Job& job = plan.jobOf(booking);
    const study::Command command = commandOf(plan, booking);
    std::vector<std::string> needs;
    for (const int earlier : job.after) {
        // A fleet ends at its time limit, and so leaves no mark.
        const Job& other = plan.work.jobs[earlier];
        if (other.nature != Nature::Fleet &&
            (other.progress.state != State::Done || job.rank > 0)) {
            needs.push_back(other.id);
        }
    }
    std::vector<std::string> variables;
    for (const auto& [key, value] : valuesOf(plan, booking)) {
        if (holds(command.usedKeys, key) ||
            std::ranges::count(job.parameters, key, &Entry::key) > 0) {
            variables.push_back(study::variableOf(key) + "=" + value);
        }
    }
    std::vector<std::string> words;
    if (job.nature == Nature::Study) {
        words = ownOptionsOf(plan.work, job);
    } else if (command.takesWords()) {
        words = plan.optionOf(booking).launch->overrides;
        for (const auto& [name, value] : plan.optionOf(booking).launch->environment) {
            variables.push_back(fmt::format("{}={}", name, value));
        }
    }
    return fmt::format(
        "# shellcheck shell=bash disable=SC2034\nneeds=({})\nrank={}\nshare={}\nvariables=({})\n"
        "overrides=({})\npayload={}\n",
        wordsFor(needs), job.rank, job.share, wordsFor(variables), wordsFor(words),
        shellWord(command.code));
}

std::vector<std::string> optionsOf(const Plan& plan, const Booking& booking) {
    const Job& job = plan.jobOf(booking);
    const Option& option = plan.optionOf(booking);
    std::vector<std::string> words{"--job-name=" + slurmNameOf(plan.work.id, job.id),
                                   fmt::format("--time={}", chainOf(plan, booking).minutes)};
    // A study's own jobs ask for its GPUs.
    if (job.nature != Nature::Study && option.gpus > 0) {
        constexpr int cpusForEachGpu = 4;
        const int onEach = gpusOnEachNode(option);
        words.insert(words.end(),
                     {fmt::format("--nodes={}", option.nodes()), "--ntasks-per-node=1",
                      option.gpus % option.nodes() == 0 ? fmt::format("--gres=gpu:{}", onEach)
                                                        : fmt::format("--gpus={}", option.gpus),
                      fmt::format("--cpus-per-task={}", cpusForEachGpu * onEach)});
    }
    std::ranges::move(ownOptionsOf(plan.work, job), std::back_inserter(words));
    return words;
}

std::string submitScript(const Plan& plan) {
    const std::map<std::string, std::string> variables = allocationVariablesOf(plan);
    std::string checks;
    for (const auto& [allocation, variable] : variables) {
        checks += fmt::format("read -ra {} <<<\"${{{}?Set it to the options that lead to this "
                              "allocation, such as --partition=NAME.}}\"\n",
                              lowered(variable), variable);
    }
    std::vector<std::string> running;
    std::string calls;
    for (const Booking& booking : plan.bookings) {
        const Job& job = plan.jobOf(booking);
        if (job.progress.state == State::Running) {
            running.push_back(job.id);
        }
        std::vector<std::string> waits;
        waits.reserve(booking.waitsFor.size());
        for (const int earlier : booking.waitsFor) {
            waits.push_back(plan.jobOf(plan.bookings[earlier]).id);
        }
        const Chain chain = chainOf(plan, booking);
        calls += fmt::format("submit {} {} {}{}", job.id, chain.links,
                             shellWord(joined(waits, " ")), wordsFor(optionsOf(plan, booking)));
        const auto& held = plan.optionOf(booking).holds.gpusByAllocation;
        if (!variables.empty() && !held.empty()) {
            calls += " \"${" + lowered(variables.at(held.begin()->first)) + "[@]}\"";
        }
        calls += "\n";
        if (chain.isShort) {
            calls += fmt::format("echo '{} needs more links than these. Run this script again "
                                 "before they run out.'\n",
                                 job.id);
        }
    }
    return fmt::format(
        "{}\n# To plan the rest again, import the output of:\n#   {}\n{}take_over {}\n{}",
        resource("slurm/campaign-submit.sh"), sacctCommand(plan.work), checks,
        shellWord(joined(running, " ")), calls);
}

} // namespace

Chain chainOf(const Plan& plan, const Booking& booking) {
    const Job& job = plan.jobOf(booking);
    const Estimate& seconds = plan.optionOf(booking).seconds;
    const Exposure& exposure = booking.exposure;
    const double limit =
        60 * std::max(1.0, std::floor(60 * plan.work.conditions.longestJobHours.value_or(1e6)));
    if (job.nature == Nature::Fleet) {
        const double links = std::ceil(exposure.work / limit);
        return {floorToCount(links), floorToCount(std::ceil(exposure.work / links / 60))};
    }
    // A limit that ends a healthy job costs far more than one that is too long.
    const double slowest =
        (exposure.work + job.progress.saved) * std::pow(seconds.high / seconds.value, 2) -
        job.progress.saved;
    const double ample =
        1.25 * slowest * (1 + exposure.save / exposure.interval) + exposure.restart + 600;
    const double loss =
        exposure.interval == never ? 0 : exposure.restart + exposure.interval + exposure.save;
    const double forWork = ample <= limit
                               ? 1
                               : std::ceil(slowest * (1 + exposure.save / exposure.interval) /
                                           std::max(limit - loss, limit / 4));
    // Each failure uses up a link, and a spare one that is not needed is cancelled.
    const double failures = booking.expected.busySeconds / exposure.meanUptime;
    const double spare = 1 + std::floor(failures + 3 * std::sqrt(failures));
    return {floorToCount(std::min<double>(mostLinks, forWork + spare)),
            floorToCount(std::ceil(std::min(ample, limit) / 60)), forWork + spare > mostLinks};
}

std::map<std::string, std::string> allocationVariablesOf(const Plan& plan) {
    std::map<std::string, std::string> variables;
    for (const Booking& booking : plan.bookings) {
        for (const auto& [allocation, gpus] : plan.optionOf(booking).holds.gpusByAllocation) {
            variables[allocation];
        }
    }
    std::vector<std::string> taken;
    for (auto& [allocation, variable] : variables) {
        taken.push_back(unusedName(replaced(idFrom(allocation, "allocation"), "-", " "), taken));
        variable = "OPTIONS_FOR_" + uppered(replaced(taken.back(), " ", "_"));
    }
    return variables.size() > 1 ? variables : std::map<std::string, std::string>();
}

std::string sacctCommand(const Work& work) {
    return "sacct --parsable2 --allocations --duplicates -S " +
           (work.start ? isoDate(std::min(*work.start, momentIn(today()).value()) - secondsPerDay)
                       : "now-12weeks") +
           " -o JobID,State,Submit,Start,ElapsedRaw,AllocTRES,JobName > sacct.txt";
}

Result<void> checkExportable(const Plan& plan) {
    Problems problems;
    for (const Finding& obstacle : plan.obstacles()) {
        problems.push_back(fieldError(obstacle.field, obstacle.text));
    }
    std::vector<bool> isNamed(plan.work.tasks.size());
    for (const Booking& booking : plan.bookings) {
        const int task = plan.jobOf(booking).task;
        if (const std::optional<Problem> problem =
                isNamed[task] ? std::nullopt : commandProblem(plan, booking)) {
            problems.push_back(*problem);
            isNamed[task] = true;
        }
    }
    if (problems.empty() && plan.bookings.empty()) {
        problems.push_back(errorAt({}, phrase("Nothing is left to run.")));
    }
    return problems.empty() ? Result<void>() : failure(problems);
}

Result<Export> slurmExportOf(const Plan& plan, Context& context) {
    if (const Result<void> sound = checkExportable(plan); !sound) {
        return failure(sound.error());
    }
    std::vector<launch::File> files{{"run-job.sh", std::string(resource("slurm/campaign-job.sh"))}};
    std::map<std::string, study::Plan> studies;
    for (const Booking& booking : plan.bookings) {
        const Job& job = plan.jobOf(booking);
        files.push_back({"jobs/" + job.id + ".sh", settingsOf(plan, booking)});
        if (job.nature == Nature::Study) {
            studies.emplace(
                job.id, study::planStudy(context.project, plan.work.tasks[job.task].runs.index,
                                         {rl::predictorsOf(context), training::tunerOf(context)}));
        }
    }
    files.push_back({submitName, submitScript(plan)});
    return [files, studies](const std::string& folder) {
        Result<void> done;
        for (const auto& [id, studyPlan] : studies) {
            done = done ? study::exportSlurm(studyPlan, std::filesystem::path(folder) / "runs" / id)
                        : done;
        }
        return done.and_then(
            [&] { return launch::saveFiles(files, folder).map([](const auto&) {}); });
    };
}

} // namespace loadline::campaign
