#include "engine/serving/formats/server_output.h"

#include "engine/io/terminal_colours.h"
#include "engine/serving/formats/benchmark_console.h"
#include "engine/serving/formats/vllm_log.h"

namespace loadline {
namespace {

/// A script that starts a server and then loads it leaves the runs' set-up in the same file.
void takeSetup(Measurements& runs, const Measurements& startUp) {
    const Workload workload = runs.settings.workload;
    runs.settings = startUp.settings;
    runs.settings.workload = workload;
    runs.model = startUp.model.empty() ? runs.model : startUp.model;
    runs.unmodelled = runs.unmodelled.empty() ? startUp.unmodelled : runs.unmodelled;
}

std::optional<Result<std::vector<Measurements>>> readPlainOutput(const TextFile& file,
                                                                 Problems& warnings) {
    if (!isBenchmarkConsole(file)) {
        return isVllmLog(file) ? std::optional(readVllmLog(file, warnings)) : std::nullopt;
    }
    Result<std::vector<Measurements>> all = readBenchmarkConsole(file, warnings);
    if (!all || !isVllmLog(file)) {
        return all;
    }
    Result<std::vector<Measurements>> startUps = readVllmLog(file, warnings);
    if (!startUps) {
        return startUps;
    }
    if (startUps->size() == 1) {
        for (Measurements& runs : *all) {
            takeSetup(runs, startUps->front());
        }
    }
    all->insert(all->end(), startUps->begin(), startUps->end());
    return all;
}

} // namespace

std::optional<Result<std::vector<Measurements>>> readServerOutput(const TextFile& file,
                                                                  Problems& warnings) {
    return hasColours(file.text) ? readPlainOutput({file.name, withoutColours(file.text)}, warnings)
                                 : readPlainOutput(file, warnings);
}

} // namespace loadline
