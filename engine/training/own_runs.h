#pragma once

#include "engine/project/project.h"
#include "engine/training/fit.h"

#include <map>

namespace loadline::training {

/// A typed or imported run with its names looked up. A problem's place is a key of the run or its
/// set.
Result<Run> runOf(const Project& project, const RunSet& set, const MeasuredRun& measured);

/// What the user's runs on one GPU type and framework make of its constants.
struct Adjustment {
    std::vector<Run> runs;
    StackConstants stack;
    /// For each run: with the built-in constants, and with those fitted on the other runs.
    std::vector<Errors> before;
    std::vector<Errors> after;
    /// False if leaving runs out shows that the adjustment does harm.
    bool helps = true;
    /// Those that ran out of memory.
    std::vector<Run> failures;
};

/// It beats the hardware's limits, or is so far from its prediction that a unit is the likely
/// cause. Such a run adjusts nothing.
std::optional<Problem> whyNotBelieved(const Run& run);

std::vector<double> ratiosIn(const std::vector<Errors>& errors,
                             std::optional<double> Errors::* kind);

/// Gives any setup its constants, adjusted by the project's runs. Each adjustment is fitted once,
/// when it is first needed. The project must outlive it, and only one thread may use it.
class OwnRuns {
public:
    explicit OwnRuns(const Project& project) : m_project(project) {}

    const Adjustment& adjustmentFor(const std::string& gpu, Framework framework) const;
    Tuned operator()(const Setup& setup) const;

private:
    const Project& m_project;
    mutable std::map<std::pair<std::string, Framework>, Adjustment> m_adjustments;
};

} // namespace loadline::training
