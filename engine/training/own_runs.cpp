#include "engine/training/own_runs.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/training/hardware_limits.h"
#include "engine/training/rules.h"

namespace loadline::training {
namespace {

/// Fewer held-out errors than this say too little about a prediction interval.
constexpr int enoughRuns = 5;
// These intervals come from scaling a published run's prediction to another run of its job: on as
// many GPUs with a like micro batch, and on any others.
constexpr Ratios likeThePilot{0.93, 1.09};
constexpr Ratios unlikeThePilot{0.88, 1.14};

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

/// Whatever the cost model says, a layout that needs as much memory as a run that hit OOM is not
/// safe.
void heedFailures(Adjustment& adjustment, const SharedConstants& shared,
                  const StackConstants& stack) {
    if (adjustment.failures.empty()) {
        return;
    }
    const auto peakOf = [&](const Run& run) {
        return CostModel(run.setup, shared, stack).peakAllocated(run.layout);
    };
    double mostThatLived = 0;
    for (const Run& run : adjustment.runs) {
        mostThatLived = std::max(mostThatLived, peakOf(run));
    }
    for (const Run& run : adjustment.failures) {
        const double peak = peakOf(run);
        adjustment.doubtedFrom = std::min(adjustment.doubtedFrom, peak);
        adjustment.failsFrom =
            peak > mostThatLived ? std::min(adjustment.failsFrom, peak) : adjustment.failsFrom;
    }
}

/// Returns the built-in coverage, extended by the layouts of the user's timed runs.
std::optional<Coverage> coverageWith(const Adjustment& adjustment, const Tuned& builtIn,
                                     const Setup& setup) {
    std::vector<Coverage> coverages;
    if (builtIn.coverage) {
        coverages = {*builtIn.coverage};
    }
    for (const int index : adjustment.novelRuns) {
        addTimedRun(coverages, adjustment.runs[index].setup, adjustment.runs[index].layout);
    }
    const Coverage* found = coverageFor(coverages, setup);
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

void sumUp(Adjustment& adjustment) {
    const auto rangeIn = [&adjustment](std::optional<double> Errors::* kind, double least) {
        const std::vector<double> ratios = ratiosIn(adjustment.after, kind);
        return countOf(ratios) >= enoughRuns ? std::optional(rangeOf(ratios, least)) : std::nullopt;
    };
    adjustment.timeRange = rangeIn(&Errors::time, 0.05);
    adjustment.memoryRange = rangeIn(&Errors::memory, 0.04);
    std::vector<Coverage> covered;
    for (int index = 0; index < countOf(adjustment.runs); ++index) {
        if (const Run& run = adjustment.runs[index]; run.measured.stepSeconds) {
            const std::vector<Coverage> before = covered;
            addTimedRun(covered, run.setup, run.layout);
            if (covered != before) {
                adjustment.novelRuns.push_back(index);
            }
        }
    }
}

/// Returns the timed runs of this very job: those on as many GPUs or, if there are none, the
/// others.
std::vector<const Run*> pilotsOf(const Adjustment& adjustment, const Setup& setup) {
    std::vector<const Run*> pilots;
    for (const Run& run : adjustment.runs) {
        Batch batch = run.setup.batch;
        batch.size = setup.batch.size;
        if (run.measured.stepSeconds && run.setup.model.shape == setup.model.shape &&
            run.setup.method == setup.method && batch == setup.batch &&
            run.setup.host == setup.host && run.setup.isOnPcie() == setup.isOnPcie()) {
            pilots.push_back(&run);
        }
    }
    const auto isElsewhere = [&setup](const Run* run) { return run->setup.gpus != setup.gpus; };
    if (!std::ranges::all_of(pilots, isElsewhere)) {
        std::erase_if(pilots, isElsewhere);
    }
    return pilots;
}

/// A fit trusts a lone run only in part. A run of the job itself is followed all the way.
void scaleTo(const std::vector<const Run*>& pilots, Tuned& tuned) {
    // A few latencies do not scale, so it takes some rounds.
    for (int round = 0; round < 6; ++round) {
        std::vector<double> ratios;
        ratios.reserve(pilots.size());
        for (const Run* run : pilots) {
            ratios.push_back(errorsOf(*run, tuned.shared, tuned.stack).time.value());
        }
        const double ratio = median(ratios);
        StackConstants& stack = tuned.stack;
        TrainerConstants& trainer = tuned.shared.trainer;
        for (double* cost :
             {&stack.matrix, &stack.attention, &stack.traffic, &stack.host, &stack.optimizer}) {
            *cost *= ratio;
        }
        for (double* rate :
             {&stack.link, &stack.network, &trainer.hostRate, &trainer.hostOptimizerRate}) {
            *rate /= ratio;
        }
    }
}

void followPilots(const std::vector<const Run*>& pilots, const Setup& setup, Tuned& tuned) {
    scaleTo(pilots, tuned);
    const Run& first = *pilots.front();
    // Nothing of a pilot on one GPU tells how the job scales.
    if (first.setup.gpus == 1 && setup.gpus > 1) {
        return;
    }
    // The predictor widens an interval by the step's share of waiting, which a pilot has measured.
    const double doubt =
        setup.method.runsTransformers()
            ? doubtOf(CostModel(first.setup, tuned.shared, tuned.stack).stepTime(first.layout))
            : 1;
    std::vector<double> ratios;
    std::vector<Coverage> coverages;
    for (const Run* run : pilots) {
        ratios.push_back(errorsOf(*run, tuned.shared, tuned.stack).time.value());
        addTimedRun(coverages, run->setup, run->layout);
    }
    const Ratios seen{std::ranges::min(ratios), std::ranges::max(ratios)};
    tuned.ranges.time = (first.setup.gpus == setup.gpus ? likeThePilot : unlikeThePilot)
                            .orWider(seen)
                            .widened(1 / doubt);
    tuned.coverage = coverages.front();
    tuned.basis = Basis::Calibrated;
    tuned.remark = {};
}

Result<Run> runOf(Setup setup, const MeasuredRun& measured) {
    const auto bytes = [](const std::optional<double>& gib) {
        return gib ? std::optional(*gib * bytesPerGib) : std::nullopt;
    };
    setup.gpus = measured.gpus;
    setup.batch = measured.batch;
    Run run{setup,
            defaultLayout(setup, measured.layout),
            {measured.stepSeconds, bytes(measured.allocatedGib), bytes(measured.reservedGib),
             measured.ranOutOfMemory}};
    Problems problems = checkSetup(run.setup);
    if (const Rule rule = brokenRule(run.setup, run.layout); rule != Rule::None) {
        problems.push_back(explain(rule, run.setup, run.layout));
    }
    return problems.empty() ? Result<Run>(run) : failure(problems);
}

/// This request holds no names, so that a rename refits nothing.
struct RunsRequest {
    using Answer = CheckedRuns;
    static constexpr std::size_t spareAnswers = 4;

    /// Each run has its own GPU count and batch.
    Setup shared;
    std::vector<MeasuredRun> runs;

    std::size_t hash() const {
        return hashOf(runs.size(), shared.gpu.name, shared.model.shape.layers);
    }
    bool operator==(const RunsRequest&) const = default;

    Answer run(const Monitor& /*monitor*/) const {
        CheckedRuns checked{shared.gpu.name, shared.method.framework};
        for (const MeasuredRun& measured : runs) {
            const Result<Run>& one = checked.runs.emplace_back(runOf(shared, measured));
            checked.doubts.push_back(one ? whyNotBelieved(*one) : one.error().front());
        }
        return checked;
    }
};

} // namespace

Result<std::shared_ptr<const CheckedRuns>> checkRuns(const Project& project, const RunSet& set,
                                                     Cache& cache) {
    if (set.model.empty()) {
        return failure(fieldError("model", phrase("The files do not say which model was trained."),
                                  phrase("Choose it, or import its config.json.")));
    }
    const Result<Model> model = findModel(set.model, project.models);
    const Result<Gpu> gpu = findGpu(set.gpu, project.gpus);
    if (!model || !gpu) {
        return failure(model ? gpu.error() : model.error());
    }
    RunsRequest request{{*model, *gpu, set.fabric, 1, set.method}, set.runs};
    request.shared.host = set.host;
    request.shared.model.name = request.shared.model.localName = "";
    for (MeasuredRun& run : request.runs) {
        run.name.clear();
    }
    return cache.answer(std::move(request));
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
        return fieldError("step_time_s",
                          phrase("It differs from its prediction by a large factor."),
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

Adjustment adjustmentBy(const std::vector<std::shared_ptr<const CheckedRuns>>& sets) {
    const Constants& constants = trainingCalibration().constants;
    const Framework framework = sets.at(0)->framework;
    Adjustment adjustment;
    for (const std::shared_ptr<const CheckedRuns>& set : sets) {
        for (std::size_t i = 0; i < set->runs.size(); ++i) {
            const Result<Run>& run = set->runs[i];
            const Errors errors =
                run ? errorsOf(*run, constants.shared, constants.of(framework)) : Errors();
            if (run && run->measured.ranOutOfMemory) {
                adjustment.failures.push_back(*run);
            } else if ((errors.time || errors.memory) && !set->doubts[i]) {
                adjustment.runs.push_back(*run);
                adjustment.before.push_back(errors);
            }
        }
    }
    if (!adjustment.runs.empty()) {
        adjustment.stack = fitStack(adjustment.runs, constants.shared, constants.of(framework));
        crossValidate(adjustment, constants.shared, constants.of(framework));
        adjustment.helps = summedError(adjustment.after) <= summedError(adjustment.before) + 1e-9;
        sumUp(adjustment);
    }
    heedFailures(adjustment, constants.shared,
                 adjustment.adjusts() ? adjustment.stack : constants.of(framework));
    return adjustment;
}

Tuned tunedBy(const Adjustment& adjustment, const Setup& setup) {
    Tuned tuned = tunedFor(setup);
    tuned.doubtedFrom = adjustment.doubtedFrom;
    tuned.failsFrom = adjustment.failsFrom;
    const std::vector<const Run*> pilots = pilotsOf(adjustment, setup);
    if (!adjustment.adjusts() && pilots.empty()) {
        return tuned;
    }
    tuned.stack = adjustment.adjusts() ? adjustment.stack : tuned.stack;
    const Text own =
        counted(countOf(adjustment.runs), "The constants are adjusted by %1 run of yours.",
                "The constants are adjusted by %1 runs of yours.");
    // Runs of another kind say little about this setup's prediction error.
    const auto isAlike = [&setup](const Run& run) {
        return run.measured.stepSeconds && run.setup.model.shape == setup.model.shape &&
               run.setup.method.isLora() == setup.method.isLora() &&
               (setup.gpus == 1 ||
                (run.setup.gpus > 1 && run.setup.isOnPcie() == setup.isOnPcie()));
    };
    if (adjustment.adjusts() && adjustment.timeRange &&
        std::ranges::any_of(adjustment.runs, isAlike)) {
        tuned.basis = Basis::Calibrated;
        tuned.ranges = {*adjustment.timeRange,
                        adjustment.memoryRange.value_or(tuned.ranges.memory)};
        tuned.remark = {};
        tuned.coverage = coverageWith(adjustment, tuned, setup);
    } else if (!pilots.empty()) {
        followPilots(pilots, setup, tuned);
    }
    tuned.remark = sentences({tuned.remark, own});
    return tuned;
}

} // namespace loadline::training
