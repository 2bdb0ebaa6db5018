#include "engine/training/fine_tuning_accuracy.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/fitting/statistics.h"

#include <map>

namespace loadline::training {
namespace {

constexpr double leastWidth = 0.05;

using FoldOf = std::string (*)(const Run&);
using Folds = std::map<std::string, TrainerConstants>;

std::string modelOf(const Run& run) {
    return run.setup.model.name;
}

std::string sourceOf(const Run& run) {
    return run.source;
}

Folds fitWithoutEach(const std::vector<Run>& runs, FoldOf foldOf, const SharedConstants& shared) {
    Folds folds;
    for (const Run& run : runs) {
        folds.try_emplace(foldOf(run));
    }
    forEachInParallel(countOf(folds), 0, [&](int index, int /*thread*/) {
        auto& fold = *std::next(folds.begin(), index);
        std::vector<Run> kept;
        std::ranges::copy_if(runs, std::back_inserter(kept),
                             [&](const Run& run) { return foldOf(run) != fold.first; });
        fold.second = fitTrainerConstants(kept, shared);
    });
    return folds;
}

/// Returns a run's errors as they would be at the usual doubt.
Errors usualErrorsOf(const Run& run, const SharedConstants& shared) {
    const StackConstants stack = priorOf(run.setup.method.framework);
    const CostModel model(run.setup, shared, stack);
    const StageMemory memory = model.fullestStage(run.layout);
    const double cached = run.measured.allocated ? 0 : model.heldFor(memory) - memory.allocated();
    Errors errors = errorsOf(run, shared, stack);
    if (errors.time) {
        errors.time = std::pow(*errors.time, 1 / doubtOf(model.stepTime(run.layout)));
    }
    if (errors.memory) {
        errors.memory = std::pow(*errors.memory, 1 / doubtOf(memory, cached));
    }
    return errors;
}

/// The runs of a source are much alike, so none counts for more than this many.
Ratios rangeOver(const std::map<std::string, std::vector<double>>& bySource) {
    constexpr int mostOfSource = 30;
    std::vector<double> pooled;
    for (const auto& [source, ratios] : bySource) {
        const int count = std::min(mostOfSource, countOf(ratios));
        for (int step = 0; step < count; ++step) {
            pooled.push_back(quantile(ratios, (step + 0.5) / count));
        }
    }
    return rangeOf(pooled, leastWidth);
}

/// `errors` are those of `runs`, each with its source held out.
void setEvidence(const std::vector<Run>& runs, const std::vector<Errors>& errors,
                 const std::function<bool(const Run&)>& counts, Calibration& calibration) {
    Evidence evidence{.hasMemory = true};
    std::map<std::string, std::vector<double>> times;
    std::map<std::string, std::vector<double>> memories;
    std::array<std::vector<Coverage>, frameworkCount> coverages;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run& run = runs[i];
        if (counts(run) && errors[i].time) {
            times[run.source].push_back(*errors[i].time);
            addTimedRun(coverages.at(static_cast<std::size_t>(run.setup.method.framework)),
                        run.setup, run.layout);
            if (!holds(evidence.gpus, run.setup.gpu.name)) {
                evidence.gpus.push_back(run.setup.gpu.name);
            }
        }
        if (counts(run) && errors[i].memory) {
            memories[run.source].push_back(*errors[i].memory);
        }
    }
    evidence.ranges = {rangeOver(times), rangeOver(memories)};
    for (const Framework framework : {Framework::Transformers, Framework::DeepSpeed}) {
        const auto index = static_cast<std::size_t>(framework);
        evidence.coverages = coverages.at(index);
        calibration.evidence.at(index) = evidence;
    }
}

std::vector<LeftOutRun> leaveOut(const std::vector<Run>& runs, FoldOf foldOf, const Folds& folds,
                                 const std::vector<Errors>& errors, Calibration calibration) {
    std::vector<LeftOutRun> leftOut;
    for (const auto& fold : folds) {
        const auto isKept = [&](const Run& run) { return foldOf(run) != fold.first; };
        calibration.constants.shared.trainer = fold.second;
        setEvidence(runs, errors, isKept, calibration);
        for (const Run& run : runs) {
            if (!isKept(run)) {
                leftOut.push_back(leftOutRunOf(run, calibration));
            }
        }
    }
    return leftOut;
}

} // namespace

FineTuningValidation validateFineTuning(const std::vector<Run>& runs, Calibration& calibration) {
    SharedConstants shared = calibration.constants.shared;
    const Folds byModel = fitWithoutEach(runs, modelOf, shared);
    const Folds bySource = fitWithoutEach(runs, sourceOf, shared);
    std::vector<Errors> errors;
    for (const Run& run : runs) {
        shared.trainer = bySource.at(run.source);
        errors.push_back(usualErrorsOf(run, shared));
    }
    FineTuningValidation validation{leaveOut(runs, modelOf, byModel, errors, calibration),
                                    leaveOut(runs, sourceOf, bySource, errors, calibration)};
    calibration.constants.shared.trainer = fitTrainerConstants(runs, shared);
    setEvidence(runs, errors, [](const Run&) { return true; }, calibration);
    calibration.speedUp = rangeOf(speedUpRatiosOf(validation.withoutSource), leastWidth);
    return validation;
}

} // namespace loadline::training
