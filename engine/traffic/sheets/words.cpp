#include "engine/core/numbers.h"
#include "engine/serving/serving_tables.h"
#include "engine/traffic/sheets/parts.h"

namespace loadline::traffic {
namespace {

Finding overloadFinding(const TrafficAnswer& answer) {
    const Text overload =
        phrase("The fleet is overloaded: the load is %1, but it can serve only %2 (%3).",
               requestRate(answer.offeredRate.value_or(0)), significant(answer.sustainedRate),
               rangeText(answer.sustained()));
    return {
        Tone::Bad,
        sentences(
            {overload,
             answer.tally
                 ? phrase("The latencies hold only for a run of this length.")
                 : phrase("The queue grows without bound, so there are no steady latencies.")})};
}

Finding sloFinding(const TrafficAnswer& answer) {
    const Latencies& slo = answer.request.question.slo;
    std::vector<Text> missed;
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            const double seconds = answer.latency(latency, statistic).value_or(Estimate()).value;
            if (const std::optional<double> limit = slo.at(latency, statistic);
                seconds > limit.value_or(never)) {
                missed.push_back(phrase("%1 is %2, over its limit of %3",
                                        labelOf(latency, statistic), latencyText(seconds),
                                        latencyText(*limit)));
            }
        }
    }
    if (answer.keepsSlo()) {
        return {Tone::Good, phrase("The fleet meets the SLO: %1.", describeSlo(slo))};
    }
    return {Tone::Bad, missed.empty()
                           ? phrase("The fleet misses the SLO, as too few requests are served.")
                           : phrase("The fleet misses the SLO: %1.", Text::join(missed, "; "))};
}

Finding memoryWarning(const TrafficAnswer& answer) {
    if (answer.request.question.engine.server == Server::Vllm &&
        answer.anchor.memory.source.empty()) {
        return memoryFinding(Curve(answer.request.replica, {}));
    }
    const MemoryPlan& memory = answer.memory;
    return {toneOf(memory.verdict),
            sentences({phrase("The engine may not start: the KV cache has %1 on each GPU.",
                              gibibytes(memory.kvCache)),
                       memory.objection ? memory.objection->reason : Text()})};
}

} // namespace

Text describeSlo(const Latencies& slo) {
    std::vector<Text> limits;
    for (const Latency latency : everyLatency) {
        for (const Statistic statistic : everyStatistic) {
            if (const std::optional<double> limit = slo.at(latency, statistic)) {
                limits.push_back(
                    phrase("%1 within %2", labelOf(latency, statistic), latencyText(*limit)));
            }
        }
    }
    return Text::join(limits, ", ");
}

Text requestRate(double perSecond) {
    return phrase("%1 requests/s", significant(perSecond));
}

Text describeLoad(const Demand& demand) {
    const std::optional<double> rate = demand.offeredRate();
    Text arrivals = counted(floorToCount(demand.load.requests.value_or(0)), "%1 request",
                            "%1 requests at once");
    if (rate) {
        arrivals = demand.trace ? phrase("a trace at %1", requestRate(*rate)) : requestRate(*rate);
    } else if (demand.load.concurrency) {
        arrivals = phrase("concurrency %1", *demand.load.concurrency);
    }
    return Text::join({arrivals, describeWorkload(meanWorkload(demand))}, " · ");
}

Text describeSetUp(const Replica& replica) {
    return Text::join({phrase("%1 weights", describeReplica(replica)),
                       replica.kvDtype == KvDtype::Fp8 ? phrase("FP8 KV cache") : Text()},
                      ", ");
}

Text describeFleet(const TrafficRequest& request) {
    const EngineSettings& engine = request.question.engine;
    const Text replicas = engine.prefillReplicas
                              ? phrase("%1 prefill and %2 decode replicas", *engine.prefillReplicas,
                                       engine.decodeReplicas.value_or(0))
                              : counted(engine.replicaCount(), "%1 replica", "%1 replicas");
    return phrase("%1 of %2", replicas, describeSetUp(request.replica));
}

std::optional<std::pair<Statistic, double>> limitOf(const Latencies& slo, Latency latency) {
    std::optional<std::pair<Statistic, double>> highest;
    for (const Statistic statistic : everyStatistic) {
        if (const std::optional<double> limit = slo.at(latency, statistic)) {
            highest = {statistic, *limit};
        }
    }
    return highest;
}

std::vector<Finding> trafficFindings(const TrafficAnswer& answer) {
    std::vector<Finding> findings;
    if (answer.isOverloaded()) {
        findings.push_back(overloadFinding(answer));
    }
    if (answer.request.question.hasSlo() && answer.tally) {
        findings.push_back(sloFinding(answer));
    }
    if (answer.memory.verdict != Verdict::Fits) {
        findings.push_back(memoryWarning(answer));
    }
    const Tally tally = answer.tally.value_or(Tally());
    if (tally[Rejected] > 0) {
        findings.push_back(
            {Tone::Warning, phrase("%1 of the requests are rejected, as they are longer than the "
                                   "context of %2 tokens or than the KV cache.",
                                   percent(rejectedShare(tally)),
                                   grouped(answer.request.replica.maxModelLength))});
    }
    if (isCutShort(tally)) {
        findings.push_back({Tone::Warning, phrase("%1 of the requests do not finish within the "
                                                  "run, and the latencies leave them out.",
                                                  percent(tally[Unfinished] / tally[Sent]))});
    }
    if (!answer.isOverloaded() && answer.sustainedRate > 0 &&
        answer.offeredRate > answer.sustained().low) {
        findings.push_back({Tone::Warning, phrase("The fleet can serve up to %1 (%2). At the low "
                                                  "end of that range it is overloaded.",
                                                  requestRate(answer.sustainedRate),
                                                  rangeText(answer.sustained()))});
    }
    return findings;
}

std::vector<Text> trafficAssumptions(const TrafficRequest& request, const Anchor& anchor,
                                     Basis basis) {
    const Question& question = request.question;
    const Workload& workload = request.replica.workload;
    std::vector<Text> notes{phrase("Requests are simulated one by one under the scheduler of %1. "
                                   "Latencies are as a client on the same network sees them.",
                                   labelOf(question.engine.server))};
    if (!question.trace) {
        notes.push_back(phrase("The lengths' standard deviations are %1 of the mean for prompts "
                               "and %2 for outputs, unless a range is given.",
                               percent(question.load.promptCv), percent(workload.outputCv)));
    }
    if (workload.outputCv == 0) {
        notes.push_back(phrase("With no spread of the outputs, the requests are timed as a "
                               "benchmark's: random tokens, decoded greedily."));
    }
    if (anchor.runs > 0) {
        notes.push_back(phrase("Your benchmarks of this set-up (runs: %1) correct the model: "
                               "decode steps take %2 times as long, "
                               "prefill steps %3 times, and the API server %4 times.",
                               anchor.runs, significant(anchor.adjustment.decode),
                               significant(anchor.adjustment.prefill),
                               significant(anchor.adjustment.frontEnd)));
    } else if (basis == Basis::Extrapolated) {
        notes.push_back(
            phrase("Few or no measured runs cover %1 with these settings, so the ranges are wider.",
                   describeReplica(request.replica)));
    }
    if (question.engine.speculation.draftTokens > 0) {
        notes.push_back(phrase("Speculative decoding is taken to yield %1 tokens per step. No "
                               "public run validates that.",
                               significant(question.engine.speculation.yield())));
    }
    notes.push_back(phrase("The ranges contained about nine in ten public benchmark runs whose "
                           "source was held out of the fit."));
    notes.push_back(dataCredit());
    return notes;
}

} // namespace loadline::traffic
