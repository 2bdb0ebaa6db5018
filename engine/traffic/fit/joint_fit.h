#pragma once

#include "engine/serving/step_fit.h"
#include "engine/traffic/formats/reference_runs.h"
#include "engine/traffic/run_model.h"

namespace loadline::traffic {

/// Fits one set of step constants to the benchmarks under traffic and to the steady batches.
class JointFit {
public:
    /// Says whether the runs of this source and group may be used.
    using Filter = std::function<bool(const std::string& source, const std::string& group)>;

    /// Both lists must outlive the fit.
    JointFit(const std::vector<ReferenceRun>& runs, const std::vector<SteadyRun>& steadyRuns);

    /// Returns a model for each run, in their order.
    const std::vector<RunModel>& models() const { return m_models; }
    /// Simulates and solves in turn, so many times, from `start`.
    StepConstants fitAll(const StepConstants& start, int rounds);
    /// Solves for some of the runs, with the models that `fitAll` left.
    StepConstants refit(const StepConstants& start, const Filter& isUsed) const;

private:
    double weightOf(const std::string& group) const;

    const std::vector<ReferenceRun>& m_runs;
    std::vector<RunModel> m_models;
    const std::vector<SteadyRun>& m_steadyRuns;
    std::map<std::string, int> m_groupSizes;
};

} // namespace loadline::traffic
