#pragma once

#include "engine/serving/formats/reference_data.h"
#include "engine/serving/step_fit.h"

namespace loadline {

/// Absolute errors as shares of the measured value.
struct ErrorSummary {
    double median = 0;
    double ninetieth = 0;
};

struct Accuracy {
    int runs = 0;
    ErrorSummary medianItl;
    ErrorSummary throughput;
    ErrorSummary power;
};

Accuracy accuracyOf(const std::vector<RunRatio>& ratios);

struct MemoryAccuracy {
    int printedTokens = 0;
    ErrorSummary tokens;
    double worstTokens = 0;
    int failures = 0;
    int failuresCalledFits = 0;
    int startsCalledDoesNotFit = 0;
};

/// Scores the memory model, leaving each model's start-ups out of the fit in turn.
MemoryAccuracy memoryAccuracy(const std::vector<StartUp>& startUps);

} // namespace loadline
