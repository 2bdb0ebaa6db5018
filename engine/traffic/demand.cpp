#include "engine/traffic/demand.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/traffic/kernel/arrivals.h"

#include <cmath>
#include <numeric>

namespace loadline::traffic {
namespace {

constexpr double secondsInDay = 86400;
/// With this many requests, a p99 at high load varies by about 3% between seeds.
constexpr int steadyRequests = 10'000;
constexpr int steadyTurnovers = 10;
/// Benchmarks usually send this many requests for each client.
constexpr int usualRounds = 10;

/// Rounds so that the errors cancel, which keeps a mean that is no whole number.
std::vector<int> rounded(const std::vector<double>& lengths) {
    std::vector<int> whole;
    whole.reserve(lengths.size());
    double carried = 0;
    for (const double length : lengths) {
        whole.push_back(std::max(1, floorToCount(std::min(length + carried + 0.5, 1e9))));
        carried = std::clamp(length + carried - whole.back(), -1.0, 1.0);
    }
    return whole;
}

std::vector<int> uniformLengths(const std::vector<double>& range) {
    std::vector<double> lengths(lengthQuantiles);
    for (int i = 0; i < lengthQuantiles; ++i) {
        lengths[i] = std::lerp(range.front(), range.back(), (i + 0.5) / lengthQuantiles);
    }
    return rounded(lengths);
}

/// The lengths have this mean once they are cut at the cap, and this spread before.
std::vector<int> lognormalLengths(double mean, double cv, double cap) {
    static const std::vector<double> normals = normalQuantiles(lengthQuantiles);
    const double sigma = std::sqrt(std::log1p(cv * cv));
    std::vector<double> lengths(lengthQuantiles);
    std::ranges::transform(normals, lengths.begin(), [&](double z) { return std::exp(sigma * z); });
    double sum = std::accumulate(lengths.begin(), lengths.end(), 0.0);
    double total = mean * lengthQuantiles;
    for (int longest = lengthQuantiles - 1; longest > 0 && lengths[longest] * total > cap * sum;
         --longest) {
        sum -= lengths[longest];
        total -= cap;
    }
    for (double& length : lengths) {
        length = std::min(cap, length * total / sum);
    }
    return rounded(lengths);
}

template <class Values>
double meanOf(const Values& values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / countOf(values);
}

void addSyntheticLengths(Stream& stream, const Demand& demand, bool cachesPrefixes) {
    const TrafficLoad& load = demand.load;
    const Workload& workload = stream.means;
    const std::vector<int> prompts =
        load.promptRange.empty() ? lognormalLengths(workload.promptTokens, load.promptCv, 1e9)
                                 : uniformLengths(load.promptRange);
    const std::vector<int> outputs =
        load.outputRange.empty() ? lognormalLengths(workload.outputTokens, workload.outputCv,
                                                    load.outputCap.value_or(1e9))
                                 : uniformLengths(load.outputRange);
    // Prompts that repeat are cached whole, unless the workload says how much of each is new.
    const double uncached =
        workload.uncachedPromptTokens.value_or(load.distinctPrompts ? 0 : workload.promptTokens);
    const double hitShare =
        cachesPrefixes ? std::max(0.0, 1 - uncached / std::max(workload.promptTokens, 1.0)) : 0;

    Source& source = stream.draft.root.source;
    double unshared = 1;
    if (load.distinctPrompts && hitShare > 0) {
        std::vector<SharedPrefix> prefixes(*load.distinctPrompts);
        for (int i = 0; i < countOf(prefixes); ++i) {
            const int prompt = prompts[ArrivalStream::quantileOfPrefix(i, countOf(prefixes))];
            prefixes[i].tokens = static_cast<int>(hitShare * prompt);
        }
        stream.draft.keep(source.prefixes, std::move(prefixes));
        unshared = 1 - hitShare;
    }
    source.hitShare = source.prefixes.size > 0 ? 0 : hitShare;
    stream.lengths = {static_cast<int>(unshared * std::ranges::min(prompts)),
                      std::ranges::max(prompts) + std::ranges::max(outputs), meanOf(prompts),
                      unshared * meanOf(prompts), meanOf(outputs)};
    stream.hasFixedOutputs = !load.outputRange.empty() || workload.outputCv == 0;
    stream.draft.keep(source.prompts, prompts);
    stream.draft.keep(source.outputs, outputs);
}

Lengths lengthsOf(const Trace& trace, bool sharesPrefixes) {
    Lengths lengths{std::numeric_limits<int>::max(), 0, 0, 0, 0};
    const double share = 1.0 / countOf(trace.requests);
    for (const TraceRequest& request : trace.requests) {
        const int shared =
            sharesPrefixes && request.prefix >= 0 ? trace.prefixes[request.prefix].tokens : 0;
        lengths.shortestUnshared = std::min(lengths.shortestUnshared, request.prompt - shared);
        lengths.longest =
            std::max(lengths.longest, floorToCount(1.0 * request.prompt + request.output));
        lengths.meanPrompt += share * request.prompt;
        lengths.meanUnshared += share * (request.prompt - shared);
        lengths.meanOutput += share * request.output;
    }
    return lengths;
}

std::optional<double> meanRateOf(const Trace& trace) {
    const double seconds = trace.requests.back().arrival;
    return seconds > 0 ? std::optional((countOf(trace.requests) - 1) / seconds) : std::nullopt;
}

void addTrace(Stream& stream, const Demand& demand, bool cachesPrefixes) {
    const Trace& trace = *demand.trace;
    Source& source = stream.draft.root.source;
    stream.lengths = lengthsOf(trace, cachesPrefixes);
    stream.draft.share(source.trace, std::span(trace.requests), demand.trace);
    if (cachesPrefixes && !trace.prefixes.empty()) {
        stream.draft.share(source.prefixes, std::span(trace.prefixes), demand.trace);
    } else if (cachesPrefixes && demand.workload.uncachedPromptTokens) {
        source.hitShare =
            std::max(0.0, 1 - *demand.workload.uncachedPromptTokens / stream.lengths.meanPrompt);
    }
    const std::optional<double> offered = demand.offeredRate();
    source.traceStretch = offered ? meanRateOf(trace).value_or(0) / *offered : 0;
}

void addArrivals(Stream& stream, const Demand& demand) {
    const TrafficLoad& load = demand.load;
    Source& source = stream.draft.root.source;
    const std::optional<double> rate = demand.offeredRate();
    source.gap = rate && !demand.trace ? 1 / *rate : 0;
    source.burstiness = demand.arrivals() == Arrivals::Constant ? 0 : load.burstiness;
    source.concurrency = load.concurrency.value_or(0);

    Window& window = stream.draft.root.window;
    window.seconds = load.seconds.value_or(never);
    if (!load.dailyCurve.empty() && source.gap > 0) {
        std::vector<double> shares = load.dailyCurve;
        const double peak = std::ranges::max(shares);
        std::ranges::for_each(shares, [&](double& share) { share /= peak; });
        stream.draft.keep(source.dailyCurve, std::move(shares));
        window.seconds = load.requests ? window.seconds : load.seconds.value_or(secondsInDay);
    }
    double most = load.requests.value_or(mostSimulatedRequests);
    if (demand.trace) {
        most = std::min<double>(most, countOf(demand.trace->requests));
    } else if (rate && window.seconds < never) {
        // Chance adds fewer requests than this to the mean count.
        const double mean = *rate * window.seconds;
        most = std::min(most, mean + 8 * std::sqrt(mean / load.burstiness) + 8 / load.burstiness);
    } else if (!rate && !load.requests && !load.seconds) {
        most = usualRounds * load.concurrency.value_or(1);
    }
    if (!demand.hasEnd()) {
        window.steadyRequests = steadyRequests;
        window.turnovers = steadyTurnovers;
    }
    window.mostRequests = floorToCount(most);
}

Problems checkRange(const char* key, const std::vector<double>& range) {
    if (range.empty() || (range.size() == 2 && range.front() <= range.back())) {
        return {};
    }
    return {fieldError(key, phrase("This is not a range."),
                       phrase("Give two lengths: the shortest, then the longest."))};
}

Problems checkArrivals(const Demand& demand) {
    const TrafficLoad& load = demand.load;
    const auto missing = [](const char* key, const Text& fix) {
        return Problems{fieldError(key, phrase("This is missing."), fix)};
    };
    switch (demand.arrivals()) {
    case Arrivals::Closed:
        return load.concurrency
                   ? Problems()
                   : missing("concurrency", phrase("A closed loop needs its number of clients."));
    case Arrivals::Burst:
        return load.requests || demand.trace
                   ? Problems()
                   : missing("num_requests", phrase("A burst needs its number of requests."));
    case Arrivals::Trace:
        return demand.trace ? Problems()
                            : missing("trace", phrase("Give a trace, or choose other arrivals."));
    default:
        break;
    }
    if (demand.trace) {
        return {fieldError("arrivals", phrase("A trace has its own times of arrival."),
                           phrase("Leave this empty, or take the trace away."))};
    }
    if (!load.requestRate) {
        return missing("request_rate", phrase("Give the requests/s, a concurrency or a trace."));
    }
    const double seconds = load.seconds.value_or(load.dailyCurve.empty() ? 0 : secondsInDay);
    if (!load.requests && seconds * *load.requestRate > mostSimulatedRequests) {
        return {fieldError("duration_s",
                           phrase("That is over the limit of %1 requests in a run.",
                                  grouped(mostSimulatedRequests)),
                           phrase("Shorten the run."))};
    }
    return {};
}

} // namespace

Arrivals Demand::arrivals() const {
    if (trace) {
        return load.arrivals.value_or(Arrivals::Trace);
    }
    return load.arrivals.value_or(load.concurrency && !load.requestRate ? Arrivals::Closed
                                                                        : Arrivals::Poisson);
}

std::optional<double> Demand::offeredRate() const {
    if (arrivals() == Arrivals::Closed || arrivals() == Arrivals::Burst) {
        return std::nullopt;
    }
    if (!trace) {
        return load.requestRate;
    }
    const std::optional<double> recorded = meanRateOf(*trace);
    return recorded && load.requestRate ? load.requestRate : recorded;
}

bool Demand::hasEnd() const {
    return trace || load.requests || load.seconds || !load.dailyCurve.empty() || !offeredRate();
}

Problems checkDemand(const Demand& demand) {
    const TrafficLoad& load = demand.load;
    Problems problems = checkArrivals(demand);
    append(problems, checkRange("prompt_range", load.promptRange));
    append(problems, checkRange("output_range", load.outputRange));
    if (!load.dailyCurve.empty() && std::ranges::max(load.dailyCurve) == 0) {
        problems.push_back(fieldError("daily_curve", phrase("The load is zero all day."),
                                      phrase("Give the load in each hour, or leave this empty.")));
    }
    if (load.outputCap && !demand.trace && load.outputRange.empty() &&
        *load.outputCap < demand.workload.outputTokens) {
        problems.push_back(fieldError(
            "output_cap", phrase("The max output tokens are below the mean output length."),
            phrase("Give the mean output length after truncation.")));
    }
    return problems;
}

Workload meanWorkload(const Demand& demand) {
    Workload workload = demand.workload;
    if (demand.trace) {
        const Lengths lengths = lengthsOf(*demand.trace, true);
        workload.promptTokens = lengths.meanPrompt;
        workload.outputTokens = lengths.meanOutput;
        return workload;
    }
    if (!demand.load.promptRange.empty()) {
        workload.promptTokens = meanOf(demand.load.promptRange);
    }
    if (!demand.load.outputRange.empty()) {
        workload.outputTokens = std::max(1.0, meanOf(demand.load.outputRange));
    }
    return workload;
}

Stream streamOf(const Demand& demand, bool cachesPrefixes) {
    Stream stream{.means = meanWorkload(demand),
                  .rate = demand.offeredRate(),
                  .outputCap = demand.load.outputCap};
    if (demand.trace) {
        addTrace(stream, demand, cachesPrefixes);
    } else {
        addSyntheticLengths(stream, demand, cachesPrefixes);
    }
    addArrivals(stream, demand);
    return stream;
}

} // namespace loadline::traffic
