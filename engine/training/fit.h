#pragma once

#include "engine/training/calibration.h"

namespace loadline::training {

/// What a run came to. Memory is in bytes, on the fullest GPU.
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
    /// Its memory is one rank's in a pipeline, which need not be the fullest.
    bool hasDoubtfulMemory = false;
};

/// Measured over predicted.
struct Errors {
    std::optional<double> time;
    std::optional<double> memory;
};

Errors errorsOf(const Run& run, const SharedConstants& shared, const StackConstants& stack);

/// Fits every constant, each held to its prior by its spread. Outliers count little.
Constants fitConstants(const std::vector<Run>& runs);

/// Fits only a framework's own constants, from `start`.
StackConstants fitStack(const std::vector<Run>& runs, const SharedConstants& shared,
                        const StackConstants& start);

/// The range that holds 90% of such ratios. Few ratios give a wider one, and it always holds 1.
Ratios rangeOf(std::vector<double> ratios, double leastWidth);

/// The median of |predicted / measured − 1|.
double medianError(const std::vector<double>& ratios);

} // namespace loadline::training
