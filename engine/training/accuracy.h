#pragma once

#include "engine/training/fit.h"

namespace loadline::training {

/// A held-out run, predicted with constants and intervals that were fitted without it.
struct LeftOutRun {
    const Run* run = nullptr;
    Errors errors;
    Ranges ranges;
    Verdict verdict = Verdict::Fits;
};

struct Validation {
    /// The calibration that is fitted on all runs.
    Calibration calibration;
    std::vector<LeftOutRun> leftOut;
    /// The errors with each framework held out in turn.
    std::vector<Errors> withoutFramework;
};

/// Leaves out one model at a time, or a fifth of the layouts where a source has fewer than three
/// models. `runs` must outlive the result. `fineTuning` gives ranges, and moves no constant.
Validation validate(const std::vector<Run>& runs, const std::vector<Run>& fineTuning);

/// Returns the held-out ratios of one kind, from one source or from all.
std::vector<double> ratiosOf(const Validation& validation, std::optional<double> Errors::* kind,
                             const std::string& source = {});

/// Returns the share of the held-out ratios that lie in their prediction interval.
double coverageOf(const Validation& validation, std::optional<double> Errors::* kind,
                  Ratios Ranges::* range);

/// Returns Spearman's correlation of predicted and measured step times.
double rankCorrelation(const Validation& validation, const std::string& source);

struct VerdictCounts {
    int failures = 0;
    int failuresCalledFits = 0;
    int successes = 0;
    int successesCalledDoesNotFit = 0;
};

VerdictCounts verdictsOf(const Validation& validation);

} // namespace loadline::training
