#include "engine/traffic/anchor.h"

#include "engine/core/names.h"
#include "engine/fitting/least_squares.h"
#include "engine/serving/basis.h"
#include "engine/serving/start_ups.h"
#include "engine/traffic/run_model.h"

#include <cmath>

namespace loadline::traffic {
namespace {

/// More runs than this are thinned out evenly.
constexpr int mostRuns = 24;
/// The anchored ranges were found with this many runs. Fewer give ranges between those and the
/// model's.
constexpr double runsForAnchoredRanges = 3;

/// The second parameter is the prefill's factor beyond the decode's, as both run on one machine.
Adjustment adjustmentAt(const std::vector<double>& parameters) {
    return {std::exp(parameters[0]), std::exp(parameters[0] + parameters[1]),
            std::exp(parameters[2])};
}

} // namespace

Adjustment adjustmentTo(const std::vector<Benchmark>& benchmarks, const StepConstants& constants,
                        const Monitor& monitor) {
    std::vector<RunModel> models;
    const int count = std::min(countOf(benchmarks), mostRuns);
    models.reserve(count);
    for (int i = 0; i < count; ++i) {
        models.emplace_back(benchmarks[i * countOf(benchmarks) / count]);
    }
    constexpr int rounds = 3;
    constexpr double priorWeight = 0.05;
    constexpr double mostChange = 1;
    std::vector<double> parameters(3);
    for (int round = 0; round < rounds && count > 0 && !monitor.stop.stop_requested(); ++round) {
        for (RunModel& model : models) {
            model.settle(constants, adjustmentAt(parameters));
        }
        const auto residuals = [&](const std::vector<double>& tried) {
            std::vector<double> all;
            for (const RunModel& model : models) {
                model.addResiduals(constants, adjustmentAt(tried), 1, all);
            }
            std::ranges::transform(tried, std::back_inserter(all),
                                   [](double x) { return priorWeight * x; });
            return all;
        };
        const std::vector<double> found = leastSquares(residuals, parameters, 1e-5);
        for (std::size_t i = 0; i < found.size(); ++i) {
            // The exponents hold only near where they were found.
            parameters[i] += std::clamp(found[i] - parameters[i], -mostChange, mostChange);
        }
    }
    return adjustmentAt(parameters);
}

std::vector<Benchmark> benchmarksFor(const TrafficRequest& request,
                                     const std::vector<MeasuredCurve>& measured) {
    std::vector<Benchmark> found;
    for (const MeasuredCurve& curve : measured) {
        if (!curve.loads.empty() && curve.replica.model.shape == request.replica.model.shape) {
            std::ranges::copy_if(
                benchmarksIn(curve), std::back_inserter(found),
                [&](const Benchmark& run) { return isSameSetUp(run.request, request); });
        }
    }
    return found;
}

Anchor anchorFor(const TrafficRequest& request, const std::vector<MeasuredCurve>& measured,
                 const Monitor& monitor) {
    const std::vector<Benchmark> benchmarks = benchmarksFor(request, measured);
    return {adjustmentTo(benchmarks, servingCalibration().constants, monitor), countOf(benchmarks),
            correctionFor(request.replica, measured, servingCalibration().memory)};
}

Simulator simulatorOf(const Stream& stream, const TrafficRequest& request, const Anchor& anchor) {
    const EngineSettings& engine = request.question.engine;
    Simulator simulator(stream, request.replica, engine,
                        memoryOf(request.replica, engine, anchor.memory).kvCache,
                        servingCalibration().constants, anchor.adjustment);
    simulator.program().source.seed = request.question.seed;
    simulator.judgeBy(request.question.slo);
    return simulator;
}

Simulator simulatorOf(const TrafficRequest& request, const Anchor& anchor) {
    return simulatorOf(streamOf(request.question.demand(), request.question.engine.cachesPrefixes),
                       request, anchor);
}

Trust trustIn(const TrafficRequest& request, const Anchor& anchor) {
    const EngineSettings& engine = request.question.engine;
    const ServingCalibration& calibration = servingCalibration();
    // Benchmarks correct the steps, but say nothing of transfers or of how often drafts are right.
    const bool isUnchecked = engine.prefillReplicas || engine.speculation.draftTokens > 0;
    const Basis basis = isUnchecked ? Basis::Extrapolated
                                    : basisOf(request.replica, runtimeOf(request.replica, engine));
    Trust trust{anchor.runs > 0 && !isUnchecked ? Basis::Calibrated : basis,
                calibration.rangesFor(basis).traffic};
    const double weight =
        isUnchecked ? 0 : std::sqrt(std::min(1.0, anchor.runs / runsForAnchoredRanges));
    for (const auto member : {&TrafficSpreads::ttft, &TrafficSpreads::tpot, &TrafficSpreads::e2e,
                              &TrafficSpreads::throughput}) {
        Spread& spread = trust.spreads.*member;
        const Spread& near = calibration.anchored.traffic.*member;
        spread = {spread.low * std::pow(near.low / spread.low, weight),
                  spread.high * std::pow(near.high / spread.high, weight)};
    }
    return trust;
}

} // namespace loadline::traffic
