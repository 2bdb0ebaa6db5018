#pragma once

namespace loadline::kernel {

/// The sums and extremes in a trial's row. Times are in ticks.
enum Metric {
    Diverged,
    TicksOutside,
    TicksAbove,
    TicksOverCap,
    TicksBeyondEither,
    /// These ticks are below the band or over the cap, which more load makes worse.
    TicksStrained,
    ViolationIntegral,
    LowestVoltage,
    HighestVoltage,
    PeakKw,
    Kilojoules,
    Tokens,
    LateSamples,
    LatencySamples,
    BatchChanges,
    TapChanges,
    MetricCount
};

/// The values that a trial records in each bin of time. Each model then has its batch and its
/// latency.
enum Channel { BinPeakKw, BinLowest, BinHighest, BinTokens, FirstModelChannel };

} // namespace loadline::kernel
