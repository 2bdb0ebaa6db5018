#pragma once

#include "engine/traffic/trace.h"

#include <optional>

namespace loadline {

/// The distribution of the prompts' or the outputs' lengths.
struct LengthProfile {
    double mean = 0;
    /// For each whole percentage from 0 to 100, the least length that so many requests keep within.
    std::vector<int> percentiles;
};

/// What a trace asks of a service, in a few figures.
struct TraceProfile {
    int requests = 0;
    double seconds = 0;
    /// Rates are in requests a second. A trace whose requests all arrive at once has none.
    std::optional<double> meanRate;
    /// This is the highest rate in any minute, or the mean rate of a shorter trace.
    std::optional<double> peakRate;
    /// The standard deviation of the gaps between requests over their mean: 1 for Poisson arrivals.
    std::optional<double> gapCv;
    /// The rates in equal parts of the trace.
    std::vector<double> rates;
    LengthProfile prompts;
    LengthProfile outputs;
    /// The share of all prompt tokens that an unlimited cache would hold, if prefixes are recorded.
    std::optional<double> prefixHitShare;
};

/// The trace must have a request.
TraceProfile profileOf(const Trace& trace);

} // namespace loadline
