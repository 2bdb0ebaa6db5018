#include "engine/serving/formats/bench_serving.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <cmath>

namespace loadline {
namespace {

bool isInfinite(const std::string& number) {
    return holds(std::array{"inf", "infinity"}, folded(number));
}

/// An output that may end early, for one, does not keep to its range.
std::vector<double> rangeOf(double least, double greatest, double mean) {
    const std::vector<double> range{std::max(1.0, std::floor(least)), std::ceil(greatest)};
    const bool isBorneOut = std::abs(mean - (least + greatest) / 2) <= 0.15 * mean;
    return isBorneOut && least < greatest && range[0] < range[1] ? range : std::vector<double>();
}

} // namespace

void takeBenchLatencies(const std::function<std::optional<double>(const std::string&)>& find,
                        BenchmarkRun& run) {
    for (const auto& [latency, name] : {std::pair(Latency::Ttft, "_ttft_ms"),
                                        {Latency::Tpot, "_tpot_ms"},
                                        {Latency::Itl, "_itl_ms"},
                                        {Latency::E2e, "_e2el_ms"},
                                        {Latency::E2e, "_e2e_latency_ms"}}) {
        for (const auto& [statistic, lead] : {std::pair(Statistic::Mean, "mean"),
                                              {Statistic::P50, "p50"},
                                              {Statistic::P50, "median"},
                                              {Statistic::P90, "p90"},
                                              {Statistic::P95, "p95"},
                                              {Statistic::P99, "p99"}}) {
            run.setLatency(latency, statistic, find(std::string(lead) + name), 1e-3);
        }
    }
}

TrafficLoad benchLoad(const std::string& rate, const std::string& burstiness,
                      std::optional<double> concurrency) {
    if (isInfinite(rate)) {
        return countFrom(concurrency) ? closedLoad(concurrency)
                                      : TrafficLoad{.arrivals = Arrivals::Burst};
    }
    const std::optional<double> perSecond = parseNumber(rate);
    if (!(perSecond > 0)) {
        return {};
    }
    return {.arrivals = isInfinite(burstiness) ? Arrivals::Constant : Arrivals::Poisson,
            .requestRate = perSecond,
            .burstiness = parseNumber(burstiness).value_or(1),
            .concurrency = countFrom(concurrency)};
}

void takeRanges(const RandomLengths& lengths, bool isSglangs, BenchmarkRun& run) {
    if (!lengths.dataset.starts_with("random") || !(lengths.input > 0) || !(lengths.output > 0) ||
        !(lengths.rangeRatio >= 0) || lengths.rangeRatio > 1) {
        return;
    }
    // SGLang draws from rL to L, and so did vLLM until it changed to L(1 ± r).
    const double ratio = *lengths.rangeRatio;
    const bool isAround = !isSglangs && run.promptTokens > *lengths.input * (3 + ratio) / 4;
    const double low = isAround ? 1 - ratio : ratio;
    const double high = isAround ? 1 + ratio : 1;
    run.load.promptRange = rangeOf(low * *lengths.input, high * *lengths.input, run.promptTokens);
    run.load.outputRange = rangeOf(low * *lengths.output, high * *lengths.output, run.outputTokens);
    if (const std::vector<double>& range = run.load.outputRange;
        !range.empty() && !run.outputDeviation) {
        run.outputDeviation = (range[1] - range[0]) / std::sqrt(12.0);
    }
}

} // namespace loadline
