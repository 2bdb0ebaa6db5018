#include "engine/training/own_runs.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/hardware_limits.h"
#include "engine/training/rules.h"

namespace loadline::training {
namespace {

/// Fewer left-out errors than this say too little about a range.
constexpr int enoughRuns = 5;

void crossValidate(Adjustment& adjustment, const SharedConstants& shared,
                   const StackConstants& start) {
    constexpr int mostFolds = 8;
    const std::vector<Run>& runs = adjustment.runs;
    const int folds = std::min(mostFolds, countOf(runs));
    adjustment.after.resize(runs.size());
    for (int fold = 0; fold < folds; ++fold) {
        std::vector<Run> kept;
        for (int i = 0; i < countOf(runs); ++i) {
            if (i % folds != fold) {
                kept.push_back(runs[i]);
            }
        }
        const StackConstants stack = fitStack(kept, shared, start);
        for (int i = fold; i < countOf(runs); i += folds) {
            adjustment.after[i] = errorsOf(runs[i], shared, stack);
        }
    }
}

double summedError(const std::vector<Errors>& errors) {
    double sum = 0;
    for (const auto kind : {&Errors::time, &Errors::memory}) {
        const std::vector<double> ratios = ratiosIn(errors, kind);
        sum += ratios.empty() ? 0 : medianError(ratios);
    }
    return sum;
}

/// Whatever the model says, what needs as much as a run that died is not safe.
void heedFailures(const Adjustment& adjustment, Tuned& tuned) {
    if (adjustment.failures.empty()) {
        return;
    }
    const auto peakOf = [&tuned](const Run& run) {
        return CostModel(run.setup, tuned.shared, tuned.stack).peakAllocated(run.layout);
    };
    double mostThatLived = 0;
    for (const Run& run : adjustment.runs) {
        mostThatLived = std::max(mostThatLived, peakOf(run));
    }
    for (const Run& run : adjustment.failures) {
        const double peak = peakOf(run);
        tuned.doubtedFrom = std::min(tuned.doubtedFrom, peak);
        tuned.failsFrom = peak > mostThatLived ? std::min(tuned.failsFrom, peak) : tuned.failsFrom;
    }
}

/// The layouts of the user's timed runs, beside the built-in ones.
std::optional<Coverage> coverageWith(const std::vector<Run>& runs, const Tuned& builtIn,
                                     const Setup& setup) {
    std::vector<Coverage> coverages;
    if (builtIn.coverage) {
        coverages = {*builtIn.coverage};
    }
    for (const Run& run : runs) {
        if (run.measured.stepSeconds) {
            addTimedRun(coverages, run.setup, run.layout);
        }
    }
    const Coverage* found = coverageFor(coverages, setup);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

} // namespace

Result<Run> runOf(const Project& project, const RunSet& set, const MeasuredRun& measured) {
    if (set.model.empty()) {
        return failure(fieldError("model", phrase("The files do not say which model was trained."),
                                  phrase("Choose it, or import its config.json.")));
    }
    const Result<Model> model = findModel(set.model, project.models);
    const Result<Gpu> gpu = findGpu(set.gpu, project.gpus);
    if (!model || !gpu) {
        return failure(model ? gpu.error() : model.error());
    }
    const auto bytes = [](const std::optional<double>& gib) {
        return gib ? std::optional(*gib * bytesPerGib) : std::nullopt;
    };
    Run run{{*model, *gpu, set.fabric, measured.gpus, set.method, measured.batch},
            {},
            {measured.stepSeconds, bytes(measured.allocatedGib), bytes(measured.reservedGib),
             measured.ranOutOfMemory}};
    run.layout = defaultLayout(run.setup, measured.layout);
    Problems problems = checkSetup(run.setup);
    if (const Rule rule = brokenRule(run.setup, run.layout); rule != Rule::None) {
        problems.push_back(explain(rule, run.setup, run.layout));
    }
    return problems.empty() ? Result<Run>(run) : failure(problems);
}

std::optional<Problem> whyNotBelieved(const Run& run) {
    const Constants& constants = trainingCalibration().constants;
    const Errors errors = errorsOf(run, constants.shared, constants.of(run.setup.method.framework));
    const auto isOffBy = [](const std::optional<double>& ratio, double factor) {
        return ratio && (*ratio > factor || *ratio < 1 / factor);
    };
    if (std::optional<Problem> limit = beatenLimit(run)) {
        return limit;
    }
    if (isOffBy(errors.time, 20) || isOffBy(errors.memory, 5)) {
        return fieldError("step_time_s", phrase("It is many times off its prediction."),
                          phrase("Check that its time is in seconds and its memory in GiB."));
    }
    return std::nullopt;
}

std::vector<double> ratiosIn(const std::vector<Errors>& errors,
                             std::optional<double> Errors::* kind) {
    std::vector<double> ratios;
    for (const Errors& one : errors) {
        if (one.*kind) {
            ratios.push_back(*(one.*kind));
        }
    }
    return ratios;
}

const Adjustment& OwnRuns::adjustmentFor(const std::string& gpu, Framework framework) const {
    const auto [entry, isNew] = m_adjustments.try_emplace({gpu, framework});
    Adjustment& adjustment = entry->second;
    if (!isNew) {
        return adjustment;
    }
    const Constants& constants = trainingCalibration().constants;
    for (const RunSet& set : m_project.runSets) {
        for (std::size_t i = 0;
             i < set.runs.size() && set.isUsed && set.method.framework == framework; ++i) {
            const Result<Run> run = runOf(m_project, set, set.runs[i]);
            const Errors errors =
                run ? errorsOf(*run, constants.shared, constants.of(framework)) : Errors();
            if (!run || run->setup.gpu.name != gpu) {
                continue;
            }
            if (run->measured.ranOutOfMemory) {
                adjustment.failures.push_back(*run);
            } else if ((errors.time || errors.memory) && !whyNotBelieved(*run)) {
                adjustment.runs.push_back(*run);
                adjustment.before.push_back(errors);
            }
        }
    }
    if (!adjustment.runs.empty()) {
        adjustment.stack = fitStack(adjustment.runs, constants.shared, constants.of(framework));
        crossValidate(adjustment, constants.shared, constants.of(framework));
        adjustment.helps = summedError(adjustment.after) <= summedError(adjustment.before) + 1e-9;
    }
    return adjustment;
}

Tuned OwnRuns::operator()(const Setup& setup) const {
    Tuned tuned = tunedFor(setup);
    const Adjustment& adjustment = adjustmentFor(setup.gpu.name, setup.method.framework);
    const bool adjusts = !adjustment.runs.empty() && adjustment.helps;
    tuned.stack = adjusts ? adjustment.stack : tuned.stack;
    heedFailures(adjustment, tuned);
    if (!adjusts) {
        return tuned;
    }
    const Text own =
        counted(countOf(adjustment.runs), "The constants are adjusted by %1 run of yours.",
                "The constants are adjusted by %1 runs of yours.");
    // Runs of another kind say little about how far off this one is.
    const auto isAlike = [&setup](const Run& run) {
        return run.measured.stepSeconds && run.setup.model.shape == setup.model.shape &&
               run.setup.method.isLora() == setup.method.isLora() &&
               (setup.gpus == 1 ||
                (run.setup.gpus > 1 && run.setup.isOnPcie() == setup.isOnPcie()));
    };
    const std::vector<double> times = ratiosIn(adjustment.after, &Errors::time);
    if (countOf(times) >= enoughRuns && std::ranges::any_of(adjustment.runs, isAlike)) {
        tuned.basis = Basis::Calibrated;
        tuned.ranges.time = rangeOf(times, 0.05);
        tuned.remark = {};
        tuned.coverage = coverageWith(adjustment.runs, tuned, setup);
        if (const std::vector<double> peaks = ratiosIn(adjustment.after, &Errors::memory);
            countOf(peaks) >= enoughRuns) {
            tuned.ranges.memory = rangeOf(peaks, 0.04);
        }
    }
    tuned.remark = sentences({tuned.remark, own});
    return tuned;
}

} // namespace loadline::training
