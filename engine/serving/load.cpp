#include "engine/serving/load.h"

namespace loadline {

const Schema<TrafficLoad>& trafficLoadSchema() {
    static const Schema<TrafficLoad> schema = [] {
        Schema<TrafficLoad> s;
        const Text tokens = phrase("tokens");
        const Text none = phrase("none");
        s.add("request_rate", &TrafficLoad::requestRate, phrase("Peak load"))
            .range(1e-4, 1e6)
            .shownIn(phrase("requests/s"))
            .orElse(none)
            .explained(phrase("The requests per second over all replicas. A trace is replayed "
                              "faster or slower, so that this is its mean rate."));
        s.beginGroup(phrase("Workload"));
        s.add("prompt_cv", &TrafficLoad::promptCv, phrase("Prompt spread"))
            .range(0, 10)
            .explained(phrase("The standard deviation of the prompt length divided by its mean."));
        s.add("prompt_range", &TrafficLoad::promptRange, phrase("Prompt range"))
            .range(0, 1e8)
            .shownIn(tokens)
            .orElse(none)
            .explained(phrase("The shortest and the longest prompt, for lengths that are spread "
                              "evenly. It replaces the mean and the spread."));
        s.add("output_range", &TrafficLoad::outputRange, phrase("Output range"))
            .range(0, 1e8)
            .shownIn(tokens)
            .orElse(none)
            .explained(phrase("The shortest and the longest output, for lengths that are spread "
                              "evenly. It replaces the mean and the spread."));
        s.add("output_cap", &TrafficLoad::outputCap, phrase("Max output tokens"))
            .range(1, 1e8)
            .shownIn(tokens)
            .orElse(none)
            .explained(phrase("The requests' max_tokens, at which the longest outputs are cut."));
        s.add("distinct_prompts", &TrafficLoad::distinctPrompts, phrase("Distinct prefixes"))
            .range(1, 1e6)
            .orElse(phrase("not known"))
            .explained(phrase(
                "The number of different shared prefixes, such as system prompts. If it is given, "
                "the prefix-cache hit rate depends on the cache's size and the routing."));
        s.beginGroup(phrase("Arrivals"));
        s.add("arrivals", &TrafficLoad::arrivals, phrase("Arrivals"))
            .oneOf({{"poisson", phrase("Random (Poisson)"), {"gamma", "bursty"}},
                    {"constant", phrase("Evenly spaced")},
                    {"closed", phrase("Closed loop")},
                    {"burst", phrase("All at once")},
                    {"trace", phrase("As in the trace")}})
            .orElse(phrase("automatic"))
            .explained(phrase("In a closed loop, each client sends its next request when its last "
                              "one has finished."));
        s.add("burstiness", &TrafficLoad::burstiness, phrase("Burstiness"))
            .range(0.001, 1e6)
            .explained(phrase("The shape of the gamma distribution of the gaps between requests, "
                              "as in vllm bench: 1 is Poisson, and less is burstier."));
        s.add("concurrency", &TrafficLoad::concurrency, phrase("Concurrency"))
            .range(1, 1e6)
            .orElse(phrase("no limit"))
            .explained(phrase("The most requests that the clients have in flight."));
        s.add("num_requests", &TrafficLoad::requests, phrase("Requests"))
            .range(1, 1e8)
            .orElse(phrase("no limit"))
            .explained(phrase("The run ends after this many requests, as a benchmark does."));
        s.add("duration_s", &TrafficLoad::seconds, phrase("Duration"))
            .range(0.001, 1e8)
            .shownIn(phrase("s"))
            .orElse(phrase("no limit"))
            .explained(phrase("The run ends after this time, as a benchmark does."));
        s.add("daily_curve", &TrafficLoad::dailyCurve, phrase("Daily curve"))
            .range(0, 1e12)
            .orElse(phrase("always at the peak"))
            .explained(phrase("The load in each hour from midnight, in any unit. The largest "
                              "number stands for the peak load."));
        return s;
    }();
    return schema;
}

std::string keyOf(Latency latency, Statistic statistic) {
    constexpr std::array latencies{"ttft", "tpot", "itl", "e2e"};
    constexpr std::array statistics{"mean", "p50", "p90", "p95", "p99"};
    return std::string(latencies.at(static_cast<std::size_t>(latency))) + "_" +
           statistics.at(static_cast<std::size_t>(statistic)) + "_s";
}

Text labelOf(Latency latency) {
    return std::array{"TTFT", "TPOT", "ITL", "E2E"}.at(static_cast<std::size_t>(latency));
}

Text labelOf(Latency latency, Statistic statistic) {
    if (statistic == Statistic::Mean) {
        return phrase("mean %1", labelOf(latency));
    }
    constexpr std::array percentiles{"", "p50", "p90", "p95", "p99"};
    return Text::join({percentiles.at(static_cast<std::size_t>(statistic)), labelOf(latency)}, " ");
}

} // namespace loadline
