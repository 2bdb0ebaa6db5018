#include "engine/traffic/fit/joint_fit.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/fitting/least_squares.h"

#include <cmath>

namespace loadline::traffic {
namespace {

/// A pull towards the priors settles the constants that few runs touch.
constexpr double priorWeight = 0.12;
/// A run whose settings are not all known counts for less.
constexpr double doubtfulWeight = 0.4;
/// The runs of one group share their errors, so a group larger than this gains little weight.
constexpr double usualGroupSize = 10;
constexpr double tolerance = 1e-5;

} // namespace

JointFit::JointFit(const std::vector<ReferenceRun>& runs, const std::vector<SteadyRun>& steadyRuns)
    : m_runs(runs), m_steadyRuns(steadyRuns) {
    m_models.reserve(runs.size());
    for (const ReferenceRun& run : runs) {
        m_models.emplace_back(run.benchmark);
        ++m_groupSizes[run.group];
    }
    for (const SteadyRun& run : steadyRuns) {
        ++m_groupSizes[run.group];
    }
}

double JointFit::weightOf(const std::string& group) const {
    return std::pow(std::max(1.0, m_groupSizes.at(group) / usualGroupSize), -0.25);
}

StepConstants JointFit::fitAll(const StepConstants& start, int rounds) {
    StepConstants constants = start;
    for (int round = 0; round < rounds; ++round) {
        forEachInParallel(countOf(m_models), 0,
                          [&](int index, int /*thread*/) { m_models[index].settle(constants); });
        constants = refit(constants, [](const std::string&, const std::string&) { return true; });
    }
    return constants;
}

StepConstants JointFit::refit(const StepConstants& start, const Filter& isUsed) const {
    std::vector<std::pair<const RunModel*, double>> models;
    for (int index = 0; index < countOf(m_runs); ++index) {
        if (const ReferenceRun& run = m_runs[index]; isUsed(run.source, run.group)) {
            models.emplace_back(&m_models[index],
                                weightOf(run.group) * (run.isWellRecorded ? 1 : doubtfulWeight));
        }
    }
    std::vector<std::pair<const SteadyRun*, double>> steadyRuns;
    for (const SteadyRun& run : m_steadyRuns) {
        if (isUsed(steadySource, run.group)) {
            steadyRuns.emplace_back(&run, weightOf(run.group));
        }
    }
    const auto residuals = [&](const std::vector<double>& parameters) {
        const StepConstants constants = constantsAt(parameters);
        std::vector<double> all;
        for (const auto& [model, weight] : models) {
            model->addResiduals(constants, {}, weight, all);
        }
        for (const auto& [run, weight] : steadyRuns) {
            run->addResiduals(constants, weight, all);
        }
        for (const double parameter : parameters) {
            all.push_back(priorWeight * parameter);
        }
        return all;
    };
    return constantsAt(leastSquares(residuals, parametersOf(start), tolerance));
}

} // namespace loadline::traffic
