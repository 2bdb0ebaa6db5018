#include "engine/training/accuracy.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/fitting/statistics.h"

#include <map>
#include <set>

namespace loadline::training {
namespace {

/// No prediction interval is narrower than these, as the runs of one framework come from few
/// machines and models.
constexpr double leastTimeWidth = 0.1;
constexpr double leastMemoryWidth = 0.06;
constexpr int layoutFolds = 5;

using Filter = std::function<bool(std::size_t run)>;

/// Runs that differ only in their batch or their data-parallel size stay together.
std::string layoutKey(const Run& run) {
    Layout layout = run.layout;
    layout.dp = 2;
    std::string key = run.setup.model.name + describe(layout).render();
    for (const Value& value : methodSchema().values(run.setup.method)) {
        key += editText({}, value);
    }
    return key;
}

/// Returns the name of the fold in which each run is left out.
std::vector<std::string> foldsOf(const std::vector<Run>& runs) {
    std::map<std::string, std::set<std::string>> models;
    for (const Run& run : runs) {
        models[run.source].insert(run.setup.model.name);
    }
    std::map<std::string, int> layouts;
    std::vector<std::string> folds;
    for (const Run& run : runs) {
        const int layout =
            layouts.try_emplace(run.source + layoutKey(run), countOf(layouts)).first->second;
        folds.push_back(models[run.source].size() >= 3 ? run.setup.model.name
                                                       : std::to_string(layout % layoutFolds));
    }
    return folds;
}

/// Returns the constants for each run that were fitted without its fold. A model is left out of
/// every source, and a run in no fold never is.
std::vector<Constants> fitWithout(const std::vector<Run>& runs,
                                  const std::vector<std::string>& folds) {
    std::set<std::string> distinct(folds.begin(), folds.end());
    distinct.erase("");
    const std::vector<std::string> names(distinct.begin(), distinct.end());
    std::vector<Constants> fitted(runs.size());
    forEachInParallel(countOf(names), 0, [&](int fold, int /*thread*/) {
        std::vector<Run> kept;
        for (std::size_t i = 0; i < runs.size(); ++i) {
            if (folds[i] != names[fold] && runs[i].setup.model.name != names[fold]) {
                kept.push_back(runs[i]);
            }
        }
        const Constants constants = fitConstants(kept);
        for (std::size_t i = 0; i < runs.size(); ++i) {
            if (folds[i] == names[fold]) {
                fitted[i] = constants;
            }
        }
    });
    return fitted;
}

std::vector<Errors> errorsWith(const std::vector<Run>& runs,
                               const std::vector<Constants>& constants) {
    std::vector<Errors> errors(runs.size());
    std::ranges::transform(runs, constants, errors.begin(),
                           [](const Run& run, const Constants& own) {
                               return errorsOf(run, own.shared, own.of(run.setup.method.framework));
                           });
    return errors;
}

std::vector<double> pick(const std::vector<Errors>& errors, std::optional<double> Errors::* kind,
                         const Filter& wanted) {
    std::vector<double> ratios;
    for (std::size_t i = 0; i < errors.size(); ++i) {
        if (errors[i].*kind && wanted(i)) {
            ratios.push_back(*(errors[i].*kind));
        }
    }
    return ratios;
}

/// Every framework counts alike, however many runs it has.
Ratios pooledRange(const std::vector<Run>& runs, const std::vector<Errors>& errors,
                   std::optional<double> Errors::* kind) {
    std::vector<double> pooled;
    for (int index = 0; index < frameworkCount; ++index) {
        const std::vector<double> own = pick(errors, kind, [&](std::size_t i) {
            return runs[i].setup.method.framework == static_cast<Framework>(index);
        });
        for (int step = 0; step < 50 && !own.empty(); ++step) {
            pooled.push_back(quantile(own, (step + 0.5) / 50));
        }
    }
    return rangeOf(pooled, leastTimeWidth);
}

/// Returns the interval over the runs whose framework was also timed on another GPU.
Ratios rangeOnOtherGpus(const std::vector<Run>& runs) {
    std::vector<std::string> gpus(runs.size());
    std::ranges::transform(runs, gpus.begin(), [&runs](const Run& run) {
        const bool hasOther =
            std::ranges::count_if(runs, [&run](const Run& other) {
                return other.measured.stepSeconds &&
                       other.setup.method.framework == run.setup.method.framework &&
                       other.setup.gpu.name != run.setup.gpu.name;
            }) > 0;
        return hasOther && run.measured.stepSeconds ? run.setup.gpu.name : std::string();
    });
    return rangeOf(pick(errorsWith(runs, fitWithout(runs, gpus)), &Errors::time,
                        [&](std::size_t i) { return !gpus[i].empty(); }),
                   leastTimeWidth);
}

Evidence evidenceOf(const std::vector<Run>& runs, const std::vector<Errors>& errors,
                    const Ranges& fallback, const Filter& wanted) {
    constexpr std::size_t fewest = 5;
    Evidence evidence{.ranges = fallback};
    const std::vector<double> times = pick(errors, &Errors::time, wanted);
    const std::vector<double> memories = pick(errors, &Errors::memory, wanted);
    if (times.size() < fewest) {
        return evidence;
    }
    for (std::size_t i = 0; i < runs.size(); ++i) {
        if (wanted(i) && errors[i].time) {
            addTimedRun(evidence.coverages, runs[i].setup, runs[i].layout);
            if (!holds(evidence.gpus, runs[i].setup.gpu.name)) {
                evidence.gpus.push_back(runs[i].setup.gpu.name);
            }
        }
    }
    evidence.ranges.time = rangeOf(times, leastTimeWidth);
    evidence.hasMemory = memories.size() >= fewest;
    if (evidence.hasMemory) {
        evidence.ranges.memory = rangeOf(memories, leastMemoryWidth);
    }
    return evidence;
}

void addFineTuningRanges(std::vector<Run> runs, Calibration& calibration) {
    for (Run& run : runs) {
        run.setup.method.framework = Framework::Fsdp;
    }
    const std::vector<Errors> errors =
        errorsWith(runs, std::vector(runs.size(), calibration.constants));
    calibration.fineTuningMemory =
        rangeOf(pick(errors, &Errors::memory, [](std::size_t) { return true; }), leastMemoryWidth);
    const auto isShort = [&runs](std::size_t i) {
        return tokensAtOnce(runs[i].setup.batch, runs[i].layout) < shortMicroBatch;
    };
    calibration.shortMicroBatchTime = rangeOf(pick(errors, &Errors::time, isShort), leastTimeWidth);
}

} // namespace

Validation validate(const std::vector<Run>& runs, const std::vector<Run>& fineTuning) {
    const std::vector<std::string> folds = foldsOf(runs);
    const std::vector<Constants> without = fitWithout(runs, folds);
    const std::vector<Errors> errors = errorsWith(runs, without);
    std::vector<std::string> frameworks(runs.size());
    std::ranges::transform(runs, frameworks.begin(),
                           [](const Run& run) { return keyOf(run.setup.method.framework); });

    Validation validation{.withoutFramework = errorsWith(runs, fitWithout(runs, frameworks))};
    Calibration& calibration = validation.calibration;
    calibration.constants = fitConstants(runs);
    calibration.extrapolated = {pooledRange(runs, validation.withoutFramework, &Errors::time),
                                pooledRange(runs, validation.withoutFramework, &Errors::memory)};
    calibration.otherGpu = rangeOnOtherGpus(runs);
    addFineTuningRanges(fineTuning, calibration);
    const auto evidenceFor = [&](Framework framework, const std::string& withoutFold) {
        return evidenceOf(runs, errors, calibration.extrapolated, [&](std::size_t i) {
            return runs[i].setup.method.framework == framework && folds[i] != withoutFold;
        });
    };
    for (int index = 0; index < frameworkCount; ++index) {
        calibration.evidence.at(index) = evidenceFor(static_cast<Framework>(index), {});
    }
    validation.fineTuning = validateFineTuning(fineTuning, calibration);
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        Calibration own = calibration;
        // The runs of `TrainerModel`'s frameworks are all in the other set.
        if (!run.setup.method.runsTransformers()) {
            own.constants = without[i];
            own.evidence.at(static_cast<std::size_t>(run.setup.method.framework)) =
                evidenceFor(run.setup.method.framework, folds[i]);
        }
        validation.leftOut.push_back(leftOutRunOf(run, own));
    }
    return validation;
}

double rankCorrelation(const Validation& validation, const std::string& source) {
    std::vector<double> measured;
    std::vector<double> predicted;
    for (const LeftOutRun& one : validation.leftOut) {
        if (one.errors.time && one.run->source == source) {
            measured.push_back(*one.run->measured.stepSeconds);
            predicted.push_back(measured.back() / *one.errors.time);
        }
    }
    return spearman(measured, predicted);
}

} // namespace loadline::training
