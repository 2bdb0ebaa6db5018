#include "engine/study/freeze.h"

#include "engine/core/resources.h"
#include "engine/core/sha256.h"
#include "engine/io/json_output.h"
#include "engine/study/slurm_export.h"

#include <fmt/chrono.h>

#include <cmath>

namespace loadline::study {
namespace {

std::string textOf(const std::vector<Entry>& entries) {
    Json json = Json::object();
    for (const Entry& entry : entries) {
        json.add(entry.key, entry.value);
    }
    return json.dump();
}

std::string textOf(const rl::Observations& runs) {
    Json json = Json::array();
    for (const rl::Observation& run : runs) {
        json.push(recordJson(rl::settingsSchema(), run.setup.settings)
                      .add("model", run.setup.model.name)
                      .add("gpu", run.setup.gpu.name)
                      .add("label", keyOf(run.label))
                      .add("peak_mib", run.peakMib));
    }
    return json.dump();
}

std::string modelsText(const Plan& plan) {
    Json json = Json::array();
    for (const Model& model : modelsOf(plan)) {
        json.push(recordJson(modelSchema(), model));
    }
    return json.dump();
}

} // namespace

std::string utcNow() {
    return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr)));
}

Freeze freezeOf(const Plan& plan, const rl::Observations& runs, const std::string& time) {
    Freeze freeze{time, std::round(plan.expectedSeconds.task),
                  std::round(plan.expectedSeconds.runs),
                  std::round(plan.expectedSeconds.allocation)};
    freeze.settings = settingsOf(plan.project, plan.index);
    freeze.hashes = {
        {std::string(scriptName), sha256(scriptOf(plan))},
        {std::string(matrixName), sha256(matrixCsv(plan))},
        {"settings", sha256(textOf(freeze.settings))},
        {"models", sha256(modelsText(plan))},
        {"gpu", sha256(recordJson(gpuSchema(), plan.gpu).dump())},
        {"evidence",
         sha256(plan.job->is<RlJob>() ? textOf(runs)
                                      : std::string(resource("calibration/training.json")))}};
    for (const Configuration& configuration : plan.configurations) {
        for (const rl::Method method : rl::allMethods) {
            if (const std::optional<rl::Guess>& guess = configuration.guesses.of(method)) {
                freeze.guesses.push_back(
                    {configuration.id, keyOf(method), guess->label,
                     guess->peakMib ? std::optional(std::round(*guess->peakMib)) : std::nullopt});
            }
        }
    }
    return freeze;
}

Result<Study> frozenNow(const Plan& plan, const rl::Observations& runs) {
    if (!plan.study().results.empty()) {
        return failure(errorAt({}, phrase("The study has results, so it is too late to freeze it."),
                               phrase("Duplicate it to plan a new round.")));
    }
    return checkExportable(plan).map([&] {
        Study study = plan.study();
        pinPrefix(study);
        study.freeze = freezeOf(plan, runs, utcNow());
        return study;
    });
}

Result<Study> readyForExport(const Plan& plan, const rl::Observations& runs,
                             const std::string& folder) {
    return checkExportable(plan)
        .and_then([&] { return checkFolder(plan, folder); })
        .and_then([&]() -> Result<Study> {
            Study study = plan.study();
            pinPrefix(study);
            return study.freeze || !study.results.empty() || hasLedger(folder)
                       ? study
                       : frozenNow(plan, runs);
        });
}

std::optional<bool> hasFrozenScript(const Plan& plan) {
    if (!plan.study().freeze || plan.pairs.empty()) {
        return std::nullopt;
    }
    const std::vector<Entry>& hashes = plan.study().freeze->hashes;
    const auto frozen = std::ranges::find(hashes, scriptName, &Entry::key);
    return frozen == hashes.end() ? std::nullopt
                                  : std::optional(frozen->value == sha256(scriptOf(plan)));
}

} // namespace loadline::study
