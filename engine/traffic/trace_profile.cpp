#include "engine/traffic/trace_profile.h"

#include "engine/core/names.h"

#include <cmath>
#include <unordered_map>

namespace loadline {
namespace {

using Requests = std::vector<TraceRequest>;

LengthProfile lengthsOf(const Requests& requests, int TraceRequest::* length) {
    std::unordered_map<int, int> counts;
    for (const TraceRequest& request : requests) {
        ++counts[request.*length];
    }
    LengthProfile profile;
    double within = 0;
    for (const auto& [tokens, count] : std::map(counts.begin(), counts.end())) {
        profile.mean += 1.0 * tokens * count;
        within += count;
        profile.percentiles.resize(1 + static_cast<std::size_t>(100 * within / countOf(requests)),
                                   tokens);
    }
    profile.mean /= countOf(requests);
    return profile;
}

double busiestRate(const Requests& requests, double window) {
    std::ptrdiff_t most = 0;
    auto first = requests.begin();
    for (auto last = requests.begin(); last != requests.end(); ++last) {
        while (last->arrival - first->arrival >= window) {
            ++first;
        }
        most = std::max(most, last - first + 1);
    }
    return static_cast<double>(most) / window;
}

double gapCvOf(const Requests& requests) {
    const int gaps = countOf(requests) - 1;
    const double mean = requests.back().arrival / gaps;
    double squares = 0;
    for (int i = 0; i < gaps; ++i) {
        const double deviation = requests[i + 1].arrival - requests[i].arrival - mean;
        squares += deviation * deviation;
    }
    return std::sqrt(squares / gaps) / mean;
}

std::vector<double> ratesOf(const Requests& requests) {
    // With fewer requests in a part, its rate would be mostly noise.
    constexpr int leastInPart = 50;
    const int parts = std::clamp(countOf(requests) / leastInPart, 2, 240);
    const double width = requests.back().arrival / parts;
    std::vector<double> rates(parts);
    for (const TraceRequest& request : requests) {
        rates[std::min(parts - 1, static_cast<int>(request.arrival / width))] += 1 / width;
    }
    return rates;
}

double cachedTokens(const Trace& trace) {
    std::vector<bool> isCached(trace.prefixes.size());
    double tokens = 0;
    for (const TraceRequest& request : trace.requests) {
        int prefix = request.prefix;
        for (; prefix >= 0 && !isCached[prefix]; prefix = trace.prefixes[prefix].parent) {
            isCached[prefix] = true;
        }
        tokens += prefix < 0 ? 0 : trace.prefixes[prefix].tokens;
    }
    return tokens;
}

} // namespace

TraceProfile profileOf(const Trace& trace) {
    constexpr double minute = 60;
    const Requests& requests = trace.requests;
    TraceProfile profile{.requests = countOf(requests),
                         .seconds = requests.back().arrival,
                         .prompts = lengthsOf(requests, &TraceRequest::prompt),
                         .outputs = lengthsOf(requests, &TraceRequest::output)};
    if (profile.seconds > 0) {
        profile.meanRate = profile.requests / profile.seconds;
        profile.peakRate = std::max(*profile.meanRate, busiestRate(requests, minute));
        profile.gapCv = gapCvOf(requests);
        profile.rates = ratesOf(requests);
    }
    if (!trace.prefixes.empty()) {
        profile.prefixHitShare = cachedTokens(trace) / (profile.prompts.mean * profile.requests);
    }
    return profile;
}

} // namespace loadline
