#pragma once

#include "engine/training/fit.h"

namespace loadline::training {

/// A run as predicted by constants, and ranges, that it had no part in.
struct LeftOutRun {
    const Run* run = nullptr;
    Errors errors;
    Ranges ranges;
    Verdict verdict = Verdict::Fits;
};

struct Validation {
    /// On all runs.
    Calibration calibration;
    std::vector<LeftOutRun> leftOut;
    /// The same with each framework left out in turn.
    std::vector<Errors> withoutFramework;
};

/// Leaves out one model at a time, or a fifth of the layouts where a source has fewer than three
/// models. `runs` must outlive the result. `fineTuning` gives ranges, and moves no constant.
Validation validate(const std::vector<Run>& runs, const std::vector<Run>& fineTuning);

/// The left-out ratios of one kind, from one source or from all.
std::vector<double> ratiosOf(const Validation& validation, std::optional<double> Errors::* kind,
                             const std::string& source = {});

/// The share of those that lie in their range.
double coverageOf(const Validation& validation, std::optional<double> Errors::* kind,
                  Ratios Ranges::* range);

/// Spearman's correlation of predicted and measured step times.
double rankCorrelation(const Validation& validation, const std::string& source);

struct VerdictCounts {
    int failures = 0;
    int failuresCalledFits = 0;
    int successes = 0;
    int successesCalledDoesNotFit = 0;
};

VerdictCounts verdictsOf(const Validation& validation);

} // namespace loadline::training
