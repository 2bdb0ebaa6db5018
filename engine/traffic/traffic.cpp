#include "engine/traffic/traffic.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/traffic/kernel/registration.h"

#include <cmath>

namespace loadline::traffic {
namespace {

constexpr int mostSamples = 100'000;

/// Returns about how many requests a trial measures.
double expectedRequests(const Program& program, double sustainedRate) {
    const Window& window = program.window;
    if (window.steadyRequests > 0) {
        return window.steadyRequests;
    }
    const bool isClosed = program.source.gap == 0 && program.source.trace.size == 0;
    return std::min<double>(window.mostRequests, isClosed && window.seconds < never
                                                     ? sustainedRate * window.seconds
                                                     : never);
}

/// Short runs are repeated more often, so that chance moves their means by a few per cent at most.
int usualTrials(const Question& question, double requests) {
    constexpr double requestsInAll = 40'000;
    return question.trace
               ? 1
               : std::clamp(floorToCount(requestsInAll / std::max(requests, 1.0)), 1, 16);
}

std::vector<Sample> samplesIn(const std::vector<double>& record) {
    std::vector<Sample> samples;
    for (std::size_t start = 0; start < record.size(); start += SampleColumnCount) {
        const auto at = [&](SampleColumn column) { return record[start + column]; };
        if (at(SampleE2e) > 0) {
            samples.push_back({at(SampleTime), at(SampleWaiting), at(SampleRunning),
                               at(SampleCacheShare), at(SampleTtft), at(SampleTpot),
                               at(SampleE2e)});
        }
    }
    return samples;
}

Problem noRoom(const MemoryPlan& memory) {
    return fieldError(
        "num_gpus",
        phrase("The KV cache cannot hold one request: of a GPU's %1, weights take %2 and overheads "
               "%3.",
               gibibytes(memory.total), gibibytes(memory.weights), gibibytes(memory.overheads())),
        phrase("Use more GPUs per replica, smaller weights or a higher GPU memory utilisation."));
}

Estimate spreadBy(double value, const Spread& spread) {
    return {value, value * spread.low, value * spread.high};
}

} // namespace

Text latencyText(double seconds) {
    return seconds < 1 ? milliseconds(seconds) : duration(seconds);
}

double rejectedShare(const Tally& tally) {
    return tally[Rejected] / std::max(tally[Rejected] + tally[Completed], 1e-9);
}

bool isCutShort(const Tally& tally) {
    constexpr double mostUnfinishedShare = 0.2;
    return tally[Unfinished] > mostUnfinishedShare * tally[Sent];
}

double sloUse(const Tally& tally, const Latencies& slo) {
    if (tally[Completed] == 0 || tally[GaveUp] > 0 || rejectedShare(tally) > mostRejectedShare ||
        isCutShort(tally)) {
        return never;
    }
    double use = 0;
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            use = std::max(use, tally.latency(latency, statistic) /
                                    slo.at(latency, statistic).value_or(never));
        }
    }
    return use;
}

bool TrafficAnswer::keepsSlo() const {
    return tally && !isOverloaded() && sloUse(*tally, request.question.slo) <= 1;
}

std::optional<Estimate> TrafficAnswer::latency(Latency latency, Statistic statistic) const {
    if (!tally || tally->latency(latency, Statistic::Mean) == 0) {
        return std::nullopt;
    }
    const TrafficSpreads& spreads = trust.spreads;
    const std::array byLatency{spreads.ttft, spreads.tpot, spreads.tpot, spreads.e2e};
    return spreadBy(tally->latency(latency, statistic),
                    byLatency.at(static_cast<std::size_t>(latency)));
}

Estimate TrafficAnswer::sustained() const {
    return spreadBy(sustainedRate, trust.spreads.throughput);
}

Estimate TrafficAnswer::tokensPerSecond() const {
    const double value = tally ? tally->rate(OutputTokens) : sustainedRate * meanOutput;
    if (!offeredRate || sustainedRate == 0) {
        return spreadBy(value, trust.spreads.throughput);
    }
    // A fleet that keeps up makes what it is asked for, give or take the chance of the lengths and
    // the wait for its last requests.
    constexpr double chance = 0.04;
    const double served = std::min(*offeredRate, sustainedRate);
    const auto share = [&](double sustainedAtBound) {
        return std::min(*offeredRate, sustainedAtBound) / served;
    };
    return {value, value * std::min(share(sustained().low), 1 - chance),
            value * std::max(share(sustained().high), 1 + chance)};
}

Result<TrafficAnswer> simulateTraffic(const TrafficRequest& request, const Anchor& anchor,
                                      ensemble::Device& device, const Monitor& monitor,
                                      bool keepsSamples) {
    const Question& question = request.question;
    Simulator simulator = simulatorOf(request, anchor);
    TrafficAnswer answer{request, memoryOf(request.replica, question.engine, anchor.memory), anchor,
                         trustIn(request, anchor), question.demand().offeredRate()};
    if (!simulator.holdsARequest()) {
        return failure(noRoom(answer.memory));
    }
    if (const Result<void> size = simulator.checkSize(); !size) {
        return failure(size.error());
    }
    answer.sustainedRate = simulator.sustainedRate(monitor.stop);
    answer.meanOutput = simulator.lengths().meanOutput;
    if (answer.isOverloaded() && !question.demand().hasEnd()) {
        return answer;
    }

    const double requests = expectedRequests(simulator.program(), answer.sustainedRate);
    answer.trials = question.trials.value_or(usualTrials(question, requests));
    if (keepsSamples) {
        Window& window = simulator.program().window;
        window.samples =
            std::min(mostSamples, window.steadyRequests > 0 ? mostSamples : window.mostRequests);
        window.sampleStride = answer.sampleStride =
            std::max(1, floorToCount(std::ceil(requests / mostSamples)));
    }
    std::vector<ensemble::Row> rows(answer.trials, {0, Tally().row});
    const Result<void> done = device.run(
        trafficKernel(),
        {{simulator.tables(), ensemble::firstTrials(answer.trials), keepsSamples ? 1 : 0}}, monitor,
        [&](int /*request*/, std::vector<ensemble::Row> some) {
            for (ensemble::Row& row : some) {
                rows[row.trial] = std::move(row);
            }
        });
    if (!done) {
        return failure(done.error());
    }
    answer.tally = meanOf(rows);
    answer.device = device.kind();
    answer.samples = samplesIn(rows.front().record);
    for (const ensemble::Row& row : rows) {
        answer.simulatedRequests += row.numbers[Sent];
        answer.trialsWithinSlo +=
            static_cast<int>(!answer.isOverloaded() && sloUse({row.numbers}, question.slo) <= 1);
    }
    return answer;
}

} // namespace loadline::traffic
