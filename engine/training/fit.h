#pragma once

#include "engine/training/calibration.h"

namespace loadline::training {

/// The measured results of a run. Memory is in bytes, on the fullest GPU.
struct Measured {
    std::optional<double> stepSeconds;
    std::optional<double> allocated;
    std::optional<double> reserved;
    bool ranOutOfMemory = false;
};

struct Run {
    Setup setup;
    Layout layout;
    Measured measured;
    /// Runs of one source weigh together, and errors are reported by source.
    std::string source;
    /// The memory figure is from one rank of a pipeline, which need not be the fullest.
    bool hasDoubtfulMemory = false;
    /// Runs of one job at several GPU counts share this name.
    std::string series;
};

/// The ratios of measured to predicted values.
struct Errors {
    std::optional<double> time;
    std::optional<double> memory;
};

Errors errorsOf(const Run& run, const SharedConstants& shared, const StackConstants& stack);

/// Fits every constant, each held to its prior by its spread. Outliers count little.
Constants fitConstants(const std::vector<Run>& runs);

/// Fits the constants of `TrainerModel` on fine-tuning runs, and leaves the others as they are.
TrainerConstants fitTrainerConstants(const std::vector<Run>& runs, SharedConstants shared);

/// Fits only a framework's own constants, from `start`.
StackConstants fitStack(const std::vector<Run>& runs, const SharedConstants& shared,
                        const StackConstants& start);

/// Returns the interval that holds 90% of such ratios. It is wider for few ratios, and always
/// includes 1.
Ratios rangeOf(std::vector<double> ratios, double leastWidth);

/// Returns the median of |predicted / measured − 1|.
double medianError(const std::vector<double>& ratios);
/// Returns the error below which `share` of them lie.
double errorAtShare(const std::vector<double>& ratios, double share);

} // namespace loadline::training
