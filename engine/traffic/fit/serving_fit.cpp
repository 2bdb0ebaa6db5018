#include "engine/traffic/fit/serving_fit.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/traffic/anchor.h"
#include "engine/traffic/fit/joint_fit.h"

namespace loadline::traffic {
namespace {

/// Each group with well-recorded runs is a fold. The other groups are dealt out among those folds.
std::map<std::string, int> foldsOf(const std::vector<ReferenceRun>& runs,
                                   const std::vector<SteadyRun>& steadyRuns) {
    std::map<std::string, int> folds;
    for (const ReferenceRun& run : runs) {
        if (run.isWellRecorded) {
            folds.try_emplace(run.group, countOf(folds));
        }
    }
    const int count = countOf(folds);
    for (const SteadyRun& run : steadyRuns) {
        folds.try_emplace(run.group, countOf(folds) % count);
    }
    for (const ReferenceRun& run : runs) {
        folds.try_emplace(run.group, countOf(folds) % count);
    }
    return folds;
}

/// Gives the name of the fold of a run from this source and group.
using FoldOf = std::function<std::string(const std::string& source, const std::string& group)>;

/// Returns the constants that are fitted without each fold of the runs under traffic.
std::map<std::string, StepConstants> withoutEachFold(const JointFit& fit,
                                                     const std::vector<ReferenceRun>& runs,
                                                     const StepConstants& all,
                                                     const FoldOf& foldOf) {
    std::map<std::string, StepConstants> constants;
    for (const ReferenceRun& run : runs) {
        constants[foldOf(run.source, run.group)];
    }
    forEachInParallel(countOf(constants), 0, [&](int index, int /*thread*/) {
        auto& entry = *std::next(constants.begin(), index);
        entry.second = fit.refit(all, [&](const std::string& source, const std::string& group) {
            return foldOf(source, group) != entry.first;
        });
    });
    return constants;
}

Prediction predict(const ReferenceRun& run, const RunModel& model, const StepConstants& constants,
                   const Adjustment& adjustment = {}) {
    const TrafficRequest& request = run.benchmark.request;
    const Question& question = request.question;
    Prediction prediction{&run, trustIn(request, {}).basis, model.simulate(constants, adjustment)};
    if (question.demand().arrivals() == Arrivals::Closed) {
        const SteadyBatch batch(request.replica, memoryOf(request.replica, {}).kvCache);
        const double each =
            1.0 * question.load.concurrency.value_or(1) / question.engine.replicaCount();
        prediction.steadyItl = batch.predict(each, constants).meanItl;
    }
    return prediction;
}

std::vector<Prediction> predictAll(const JointFit& fit, const std::vector<ReferenceRun>& runs,
                                   const std::map<std::string, StepConstants>& constants,
                                   const FoldOf& foldOf) {
    std::vector<Prediction> predictions(runs.size());
    forEachInParallel(countOf(runs), 0, [&](int index, int /*thread*/) {
        const ReferenceRun& run = runs[index];
        predictions[index] =
            predict(run, fit.models()[index], constants.at(foldOf(run.source, run.group)));
    });
    return predictions;
}

/// Adjusts each set-up to three of its runs, and predicts its others.
std::vector<Prediction> predictAnchored(const JointFit& fit, const std::vector<ReferenceRun>& runs,
                                        const std::map<std::string, StepConstants>& bySource) {
    constexpr int anchors = 3;
    std::vector<std::vector<int>> setUps;
    for (int index = 0; index < countOf(runs); ++index) {
        const auto same = std::ranges::find_if(setUps, [&](const std::vector<int>& setUp) {
            const ReferenceRun& first = runs[setUp.front()];
            return first.group == runs[index].group &&
                   isSameSetUp(first.benchmark.request, runs[index].benchmark.request);
        });
        if (runs[index].isWellRecorded) {
            (same == setUps.end() ? setUps.emplace_back() : *same).push_back(index);
        }
    }
    std::erase_if(setUps, [](const std::vector<int>& setUp) { return countOf(setUp) <= anchors; });
    std::vector<Prediction> predictions;
    for (std::vector<int> setUp : setUps) {
        std::vector<Benchmark> given;
        for (int anchor = anchors, size = countOf(setUp); anchor > 0; --anchor) {
            const auto chosen = setUp.begin() + (2 * anchor - 1) * size / (2 * anchors);
            given.push_back(runs[*chosen].benchmark);
            setUp.erase(chosen);
        }
        const StepConstants& constants = bySource.at(runs[setUp.front()].source);
        const Adjustment adjustment = adjustmentTo(given, constants);
        for (const int index : setUp) {
            predictions.push_back(predict(runs[index], fit.models()[index], constants, adjustment));
        }
    }
    return predictions;
}

TrafficSpreads trafficSpreads(const std::function<Spread(const RatioOf&)>& spread) {
    return {spread(ratioOf({Latency::Ttft})), spread(ratioOf({Latency::Tpot})),
            spread(impliedE2eRatio), spread(impliedCapacityRatio)};
}

Spread widest(const Spread& one, const Spread& other) {
    return {std::min(one.low, other.low), std::max(one.high, other.high)};
}

/// A steady batch's latency must hold for other people's closed loops too. Only ML.ENERGY has
/// power.
Ranges rangesOf(Basis basis, const ServingFit& fit, const Spreads& steady) {
    const Spread closedLoops = spreadFor(basis, fit.bySource, steadyRatio);
    return {
        {widest(steady.medianItl, closedLoops), widest(steady.meanItl, closedLoops), steady.power},
        trafficSpreads(
            [&](const RatioOf& ratio) { return spreadFor(basis, fit.bySource, ratio); })};
}

/// Predicts the power of each GPU with the other's constants.
Spread foreignPowerSpread(const std::vector<SteadyRun>& runs, StepConstants constants) {
    std::swap(constants.basePower, constants.blackwellBasePower);
    std::swap(constants.memoryPower, constants.blackwellMemoryPower);
    std::swap(constants.matrixPower, constants.blackwellMatrixPower);
    std::vector<double> ratios;
    ratios.reserve(runs.size());
    for (const SteadyRun& run : runs) {
        ratios.push_back(run.ratio(constants).power);
    }
    return spreadOf(ratios);
}

} // namespace

ServingFit fitServing(const ReferenceData& data, const std::vector<ReferenceRun>& runs,
                      const StepConstants& start, int rounds) {
    ServingFit result;
    ServingCalibration& calibration = result.calibration;
    calibration.memory = fitMemoryConstants(data.startUps);
    const std::vector<SteadyRun> steadyRuns = steadyRunsOf(data.fittedCurves(), calibration.memory);
    JointFit fit(runs, steadyRuns);
    calibration.constants = fit.fitAll(start, rounds);

    const std::map<std::string, int> folds = foldsOf(runs, steadyRuns);
    const FoldOf ofGroup = [&](const std::string& /*source*/, const std::string& group) {
        return std::to_string(folds.at(group));
    };
    const auto byGroup = withoutEachFold(fit, runs, calibration.constants, ofGroup);
    result.byGroup = predictAll(fit, runs, byGroup, ofGroup);
    std::vector<RunRatio> steadyRatios;
    for (const SteadyRun& run : steadyRuns) {
        RunRatio& ratio = steadyRatios.emplace_back(run.ratio(byGroup.at(ofGroup({}, run.group))));
        ratio.group = run.group;
        result.steadyByGroup.push_back({run.gpu, ratio});
    }
    const FoldOf ofSource = [](const std::string& source, const std::string& /*group*/) {
        return source;
    };
    const auto bySource = withoutEachFold(fit, runs, calibration.constants, ofSource);
    result.bySource = predictAll(fit, runs, bySource, ofSource);
    result.anchored = predictAnchored(fit, runs, bySource);
    result.steadyAnchored = anchoredRatios(data.fittedCurves(), calibration);

    Spreads steady = spreadsOf(steadyRatios);
    calibration.calibrated = rangesOf(Basis::Calibrated, result, steady);
    steady.power = widest(steady.power, foreignPowerSpread(steadyRuns, calibration.constants));
    calibration.extrapolated = rangesOf(Basis::Extrapolated, result, steady);
    calibration.anchored = {spreadsOf(result.steadyAnchored),
                            trafficSpreads([&](const RatioOf& ratio) {
                                return spreadOf(ratiosOf(result.anchored, ratio));
                            })};
    return result;
}

} // namespace loadline::traffic
