#pragma once

namespace loadline::kernel {

/// The sums and extremes in a trial's row. Times are in ticks. Power is that of all data centres
/// and batteries together.
enum Metric {
    Diverged,
    TicksOutside,
    TicksBelow,
    TicksAbove,
    TicksOverCap,
    TicksOverloaded,
    /// These ticks are outside the band or over the cap, and the next may also be overloaded.
    TicksBeyondEither,
    TicksBeyondAny,
    /// These ticks are below the band, over the cap or overloaded, which more load makes worse.
    TicksStrained,
    ViolationIntegral,
    LowestVoltage,
    HighestVoltage,
    HighestLoading,
    /// The `Rating::element` that had that loading.
    MostLoaded,
    PeakKw,
    LargestRampKw,
    /// The highest mean of a demand interval.
    DemandKw,
    Kilojoules,
    /// Each second's kilojoules times its price of a kWh.
    PricedKilojoules,
    Tokens,
    LateSamples,
    LatencySamples,
    BatchChanges,
    TapChanges,
    Shifts,
    /// The seconds in which the controller held some GPUs under a lowered power limit.
    SecondsLimited,
    MetricCount
};

/// After those, a row has these for each data centre.
enum CentreMetric { CentreKilojoules, CentrePeakKw, CentreTokens, CentreGpus, CentreMetricCount };

/// Then it has these for each battery. Stored energy is in kilojoules, counted from the start.
enum BatteryMetric {
    Stored,
    LeastStored,
    MostStored,
    /// The kilojoules at its terminals.
    Discharged,
    Charged,
    MostKw,
    MostKvar,
    BatteryMetricCount
};

/// The values that a trial records in each bin of time. Each model then has its batch and its
/// latency, each data centre its kW, and each battery its `BatteryChannel`s.
enum Channel { BinPeakKw, BinLowest, BinHighest, BinTokens, FirstModelChannel };

enum BatteryChannel { BinOutput, BinStored, BatteryChannelCount };

/// Says where the parts of a site have their entries in a trial's row and among its channels.
struct Parts {
    int models = 0;
    int centres = 1;
    int batteries = 0;

    static constexpr int centreMetric(int centre, CentreMetric which) {
        return MetricCount + centre * CentreMetricCount + which;
    }
    constexpr int batteryMetric(int battery, BatteryMetric which) const {
        return MetricCount + centres * CentreMetricCount + battery * BatteryMetricCount + which;
    }
    constexpr int metrics() const { return batteryMetric(batteries, Stored); }

    constexpr int centreChannel(int centre) const {
        return FirstModelChannel + 2 * models + centre;
    }
    constexpr int batteryChannel(int battery, BatteryChannel which) const {
        return centreChannel(centres) + battery * BatteryChannelCount + which;
    }
    constexpr int channels() const { return batteryChannel(batteries, BinOutput); }
};

} // namespace loadline::kernel
