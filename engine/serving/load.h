#pragma once

#include "engine/serving/settings.h"

#include <array>

namespace loadline {

/// `Closed` keeps a fixed number of requests in flight, and `Burst` sends them all at once.
enum class Arrivals { Poisson, Constant, Closed, Burst, Trace };

/// When requests arrive, and how their lengths spread around the means of a `Workload`.
struct TrafficLoad {
    /// If not given, it follows from whether there is a trace, a rate or only a concurrency.
    std::optional<Arrivals> arrivals;
    /// Requests a second over all replicas. With a daily curve, it is the rate at the peak.
    std::optional<double> requestRate;
    /// The shape of the gamma distribution of gaps: 1 is Poisson, and less is burstier.
    double burstiness = 1;
    /// The client never has more requests in flight, and times each from when it sends it.
    std::optional<int> concurrency;
    /// Either of these fixes the length of the run, which then starts on an idle server.
    std::optional<int> requests;
    std::optional<double> seconds;
    /// The relative load of equal parts of a day, usually 24.
    std::vector<double> dailyCurve;

    double promptCv = 0;
    /// The least and the greatest of uniformly spread lengths, or empty.
    std::vector<double> promptRange;
    std::vector<double> outputRange;
    /// The requests' `max_tokens`, at which the longest outputs are cut.
    std::optional<int> outputCap;
    /// Prompts begin in this many different ways, which the prefix cache has to hold.
    std::optional<int> distinctPrompts;

    bool operator==(const TrafficLoad&) const = default;
};

const Schema<TrafficLoad>& trafficLoadSchema();

/// TPOT is a request's mean time for each token after the first. ITL pools the single gaps.
enum class Latency { Ttft, Tpot, Itl, E2e };
enum class Statistic { Mean, P50, P90, P95, P99 };

inline constexpr std::array everyLatency{Latency::Ttft, Latency::Tpot, Latency::Itl, Latency::E2e};
inline constexpr std::array everyStatistic{Statistic::Mean, Statistic::P50, Statistic::P90,
                                           Statistic::P95, Statistic::P99};

/// Returns a key such as "ttft_p99_s".
std::string keyOf(Latency latency, Statistic statistic);
Text labelOf(Latency latency);
/// Returns a name such as "p99 TTFT".
Text labelOf(Latency latency, Statistic statistic);

/// Seconds for each statistic of each latency, as far as they are known.
struct Latencies {
    std::array<std::array<std::optional<double>, everyStatistic.size()>, everyLatency.size()> all;

    std::optional<double>& at(Latency latency, Statistic statistic) {
        return all.at(static_cast<std::size_t>(latency)).at(static_cast<std::size_t>(statistic));
    }
    const std::optional<double>& at(Latency latency, Statistic statistic) const {
        return all.at(static_cast<std::size_t>(latency)).at(static_cast<std::size_t>(statistic));
    }

    bool operator==(const Latencies&) const = default;
};

/// One run of a load generator. Its figures cover all the servers that shared the load.
struct LoadPoint {
    TrafficLoad load;
    Workload workload;
    Latencies latencies;
    /// Only output tokens count.
    std::optional<double> tokensPerSecond;
    std::optional<double> requestsPerSecond;

    bool operator==(const LoadPoint&) const = default;
};

} // namespace loadline
