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

/// `run` must outlive the result.
LeftOutRun leftOutRunOf(const Run& run, const Calibration& without);

/// Returns the held-out ratios of one kind, from one source or from all.
std::vector<double> ratiosOf(const std::vector<LeftOutRun>& runs,
                             std::optional<double> Errors::* kind, const std::string& source = {});

/// Returns the share of the held-out ratios that lie in their prediction interval.
double coverageOf(const std::vector<LeftOutRun>& runs, std::optional<double> Errors::* kind,
                  Ratios Ranges::* range);

/// Returns the median of those intervals' tops over their bottoms.
double medianWidthOf(const std::vector<LeftOutRun>& runs, std::optional<double> Errors::* kind,
                     Ratios Ranges::* range);

/// Returns the measured speed-up over the predicted one, for each pair of a series in which the GPU
/// count doubles from `gpus`, or from any count.
std::vector<double> speedUpRatiosOf(const std::vector<LeftOutRun>& runs,
                                    std::optional<int> gpus = {});

struct VerdictCounts {
    int failures = 0;
    int failuresCalledFits = 0;
    int successes = 0;
    int successesCalledFits = 0;
    int successesCalledDoesNotFit = 0;
};

VerdictCounts verdictsOf(const std::vector<LeftOutRun>& runs);

} // namespace loadline::training
