#include "engine/rl/evidence.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/json_fields.h"
#include "engine/rl/step_time.h"

namespace loadline::rl {
namespace {

const JsonView& catalogue() {
    static const JsonView json = resourceJson("catalog/rl-runs.json");
    return json;
}

/// A row is: id, workload, level, GPUs, and the peak or null for a memory failure.
Observation readRun(const std::vector<JsonView>& row, const Model& model, const Gpu& gpu) {
    Observation run{row.at(0).text(), setupOf(model, gpu, {})};
    Setup& setup = run.setup;
    setup.tags = {row.at(1).text(), row.at(2).text()};
    applyPublishedTag(setup.tags.workload, setup.settings);
    applyPublishedTag(setup.tags.level, setup.settings);
    setup.settings.gpus = static_cast<int>(row.at(3).number().value());
    run.peakMib = row.at(4).number();
    run.label = run.peakMib ? setup.labelOf(*run.peakMib) : Label::MemoryFailure;
    return run;
}

/// A wrong unit is then the likely cause.
bool isManyTimesOff(double stepSeconds, const Setup& setup) {
    constexpr double factor = 20;
    const std::optional<StepTime> time = stepTimeOf(setup, {});
    const double ratio = time ? stepSeconds / time->total().value : 1;
    return ratio > factor || ratio < 1 / factor;
}

struct FitRequest {
    using Answer = Predictors;
    static constexpr std::size_t spareAnswers = 4;

    Observations own;
    bool isAlone = false;

    bool operator==(const FitRequest&) const = default;
    Answer run(const Monitor& /*monitor*/) const {
        Observations all = own;
        // Someone who imports the published tables has not run them a second time.
        std::ranges::copy_if(publishedRuns(), std::back_inserter(all), [this](const auto& one) {
            return isAlone || std::ranges::find(own, one.id, &Observation::id) == own.end();
        });
        return Predictors(std::move(all), isAlone);
    }
};

} // namespace

const Observations& publishedRuns() {
    static const Observations runs = [] {
        Observations all;
        const Gpu gpu = findGpu(catalogue()["gpu"].text()).value();
        for (const JsonView& group : catalogue()["models"].items()) {
            const Model model = findModel(group["model"].text()).value();
            for (const JsonView& row : group["runs"].items()) {
                all.push_back(readRun(row.items(), model, gpu));
            }
        }
        return all;
    }();
    return runs;
}

bool applyPublishedTag(std::string_view tag, Settings& settings) {
    static const std::vector<JsonView> tags = catalogue()["tags"].items();
    for (const JsonView& entry : tags) {
        if (!tag.empty() && (entry["name"].text() == tag || entry["also"].text() == tag)) {
            Problems none;
            for (const std::string& key : entry["settings"].keys()) {
                readField(entry["settings"][key], settingsSchema(), key, settings, none);
            }
            return true;
        }
    }
    return false;
}

std::optional<double> typicalTokensOf(const std::string& workload, const Observations& runs) {
    const auto found = std::ranges::find_if(runs, [&workload](const Observation& run) {
        return !workload.empty() && run.setup.tags.workload == workload &&
               run.setup.settings.typicalTokens;
    });
    return found == runs.end() ? std::nullopt : found->setup.settings.typicalTokens;
}

Result<std::optional<Observation>> observationOf(const Project& project, const RlRun& run) {
    const Result<Model> model = findModel(run.model, project.models);
    const Result<Gpu> gpu = findGpu(run.gpu, project.gpus);
    if (!model || !gpu) {
        return failure(model ? gpu.error() : model.error());
    }
    if (const Problems problems = checkSettings(run.settings); !problems.empty()) {
        return failure(problems);
    }
    if (!run.outcome && !run.peakMib) {
        return std::nullopt;
    }
    Observation seen{run.name, setupOf(*model, *gpu, run.settings), {}, {}, run.stepSeconds, true};
    seen.setup.tags = run.tags;
    if (!run.settings.typicalTokens && !run.settings.meanPrompt) {
        seen.setup.settings.typicalTokens = typicalTokensOf(run.tags.workload, publishedRuns());
    }
    // The memory that a run reached before it hit OOM is not its peak.
    if (run.outcome != Label::MemoryFailure) {
        seen.peakMib = run.peakMib;
    }
    if (seen.peakMib > 1.02 * seen.setup.capacityMib ||
        seen.peakMib.value_or(seen.setup.capacityMib) < leastEngineMib(seen.setup) / 2) {
        return failure(fieldError("max_completed_run_peak_mib",
                                  phrase("This model on this GPU cannot have had such a peak."),
                                  phrase("Give it in MiB, for one GPU.")));
    }
    if (const double least = leastStepSeconds(seen.setup);
        run.stepSeconds.value_or(least) < least) {
        return failure(fieldError(
            "step_time_s",
            phrase("At their peak rates, these GPUs need %1 for such a step.", duration(least)),
            phrase("Give it in seconds, and check the GPU count, the batch and the mean length.")));
    }
    if (run.stepSeconds && isManyTimesOff(*run.stepSeconds, seen.setup)) {
        return failure(fieldError(
            "step_time_s", phrase("It differs from its prediction by a large factor."),
            phrase("Give it in seconds, and check the GPU count, the batch and the mean length.")));
    }
    seen.label = run.outcome ? *run.outcome
                             : seen.setup.labelOf(std::min(*run.peakMib, seen.setup.capacityMib));
    return seen;
}

std::shared_ptr<const Predictors> predictorsFor(const Project& project) {
    Cache cache;
    return predictorsFor(project, cache);
}

std::shared_ptr<const Predictors> predictorsFor(const Project& project, Cache& cache) {
    static const auto builtIn = std::make_shared<const Predictors>(publishedRuns());
    Observations own;
    bool isAlone = false;
    for (const RlRunSet& set : project.list<RlRunSet>()) {
        for (const RlRun& run : set.runs) {
            if (const auto seen = observationOf(project, run);
                set.use != RunUse::Unused && seen && *seen) {
                own.push_back(**seen);
                isAlone = isAlone || set.use == RunUse::Alone;
            }
        }
    }
    if (own.empty()) {
        return builtIn;
    }
    return cache.answer(FitRequest{std::move(own), isAlone});
}

} // namespace loadline::rl
