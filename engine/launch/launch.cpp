#include "engine/launch/launch.h"

#include "engine/launch/formats/config_files.h"
#include "engine/launch/goal.h"
#include "engine/launch/tools/writers.h"
#include "engine/rl/overrides.h"
#include "engine/rl/rejections.h"
#include "engine/training/remedies.h"
#include "engine/training/wall_time.h"

#include <array>
#include <cmath>

namespace loadline::launch {
namespace {

using training::Framework;

/// Reads the files back, so that whatever the tool could not be told is found in one place.
Result<std::vector<Text>> departuresOf(const Launch& launch, const Goal& goal) {
    return configOf(launch).and_then(interpret).map([&goal](const Interpretation& read) {
        std::vector<Text> departures;
        for (const std::string& key : goal.departuresOf(read.request)) {
            departures.push_back(goal.describe(key, read.request));
        }
        return departures;
    });
}

Result<Launch> withWarnings(Launch launch, const Goal& goal) {
    return departuresOf(launch, goal).map([&launch](const std::vector<Text>& departures) {
        for (const Text& departure : departures) {
            launch.warnings.push_back(
                warningAt({}, phrase("%1 cannot run this job as it is set, so its files have %2.",
                                     labelOf(launch.tool), departure)));
        }
        return launch;
    });
}

Framework frameworkFor(Tool tool, Framework own) {
    if (tool == Tool::Torchtitan) {
        return Framework::Torchtitan;
    }
    if (tool == Tool::Megatron) {
        return own == Framework::MegatronDeepSpeed ? own : Framework::Megatron;
    }
    return own == Framework::DeepSpeed ? own : Framework::Transformers;
}

} // namespace

double SettledJob::steps() const {
    constexpr double usualTokens = 1e9;
    constexpr double mostSteps = 2e9;
    return std::clamp(std::ceil(training::stepsFor(setup, tokens.value_or(usualTokens)) - 1e-6),
                      1.0, mostSteps);
}

std::vector<File> Launch::files() const {
    std::vector<File> all = configs;
    // The other tools are started from a checkout, or name no file.
    const std::string folder = configs.empty() ? "" : "cd \"$(dirname \"$0\")\"\n";
    all.push_back({scriptName, "#!/usr/bin/env bash\nset -eu\n" + folder + command + "\n"});
    return all;
}

Result<Launch> launchOf(const SettledJob& job, Tool tool) {
    constexpr std::array writers{writeLlamaFactory, writeAxolotl, writeTrl, writeTorchtitan,
                                 writeMegatron};
    SettledJob moved = job;
    moved.setup.method.framework = frameworkFor(tool, job.setup.method.framework);
    if (const auto obstruction = training::obstructionOf(moved.setup, moved.layout)) {
        return failure(obstruction->problem);
    }
    return writers.at(static_cast<std::size_t>(tool))(moved).and_then(
        [&job](const Launch& launch) { return withWarnings(launch, Goal(job)); });
}

Result<Launch> launchOf(const rl::Setup& setup) {
    if (const std::optional<rl::Rejection> rejection = rl::rejectionOf(setup)) {
        return failure(rejection->problem);
    }
    return withWarnings({Tool::Verl,
                         "0.9.1",
                         {},
                         rl::verlCommand(setup),
                         phrase("Fill in the paths of your data and checkpoints.")},
                        Goal(setup));
}

Result<Launch> nearestLaunch(const SettledJob& job) {
    const training::Method& method = job.setup.method;
    if (method.framework == Framework::Torchtitan) {
        return launchOf(job, Tool::Torchtitan);
    }
    if (method.framework == Framework::Megatron ||
        method.framework == Framework::MegatronDeepSpeed) {
        return launchOf(job, Tool::Megatron);
    }
    if (!method.runsTransformers()) {
        return failure(
            fieldError("framework", phrase("Loadline knows no command that starts this job.")));
    }
    std::optional<Result<Launch>> nearest;
    for (const Tool tool : {Tool::LlamaFactory, Tool::Axolotl, Tool::Trl}) {
        Result<Launch> launch = launchOf(job, tool);
        if (method.trainer && training::keyOf(*method.trainer) == keyOf(tool)) {
            return launch;
        }
        if (!nearest ||
            (launch && (!*nearest || launch->warnings.size() < (*nearest)->warnings.size()))) {
            nearest = std::move(launch);
        }
    }
    return *nearest;
}

Result<Config> configOf(const Launch& launch) {
    std::vector<TextFile> files;
    for (const File& file : launch.files()) {
        files.push_back({file.name, file.text});
    }
    Problems ignored;
    return readConfig(files, OtherConfigs::Ignored, ignored);
}

} // namespace loadline::launch
