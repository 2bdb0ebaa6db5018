#include "engine/catalog/catalog.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/serving/steady_batch.h"
#include "engine/traffic/burst.h"
#include "engine/traffic/kernel/registration.h"
#include "engine/traffic/traffic.h"
#include "tests/support/support.h"

#include <random>

using namespace loadline;
using namespace loadline::test;
using namespace loadline::traffic;

namespace {

/// Qwen3-8B caches this many bytes for each token.
constexpr double tokenBytes = 36 * 2 * 8 * 128 * 2;

TrafficRequest requestOf(const Question& question, const std::string& model = "Qwen3-8B") {
    return makeTrafficRequest(findModel(model).value(), findGpu("H100").value(), question).value();
}

Simulator withCache(const Question& question, double tokens,
                    const std::string& model = "Qwen3-8B") {
    return {streamOf(question.demand(), question.engine.cachesPrefixes),
            requestOf(question, model).replica, question.engine, tokens * tokenBytes,
            servingCalibration().constants};
}

/// Leaves only the engine's own times.
Simulator bare(Simulator simulator) {
    Prices& prices = simulator.program().prices;
    prices.requestSeconds = prices.promptTokenSeconds = prices.jitter = 0;
    prices.delay = 1e-9;
    return simulator;
}

Question replaying(std::vector<TraceRequest> requests, std::vector<SharedPrefix> prefixes = {}) {
    return {.engine = {.plansAhead = false},
            .trace =
                std::make_shared<const Trace>(Trace{std::move(requests), std::move(prefixes)})};
}

double mean(const Tally& tally, Latency latency) {
    return tally.latency(latency, Statistic::Mean);
}

/// Makes a fleet with any of the features, whose cache is often too small for its load.
Simulator randomFleet(int seed) {
    std::mt19937 random(seed);
    const auto pick = [&](int count) { return static_cast<int>(random() % count); };
    Question question;
    question.settings = {.pp = 1 + pick(6) / 5,
                         .dp = 1 + pick(6) / 5,
                         .maxModelLength = 3000,
                         .maxSequences = 4 << pick(6),
                         .maxBatchedTokens = 256 << pick(5),
                         .blockSize = 16 * (1 + pick(3)),
                         .workload = {20.0 + pick(1500), {}, 1.0 + pick(300), 0.5 * pick(3)}};
    question.engine = {.server = static_cast<Server>(pick(4)),
                       .routing = static_cast<Routing>(pick(4)),
                       .cachesPrefixes = pick(4) > 0,
                       .plansAhead = pick(2) > 0,
                       .isEager = pick(8) == 0,
                       .speculation = {.draftTokens = pick(3) == 0 ? 3 : 0}};
    if (pick(3) == 0) {
        question.engine.prefillReplicas = 1 + pick(2);
        question.engine.decodeReplicas = 1 + pick(3);
    } else {
        question.engine.replicas = 1 + pick(5);
    }
    question.load = {.requests = 100 + pick(400), .promptCv = 0.4 * pick(3)};
    if (pick(3) == 0) {
        question.load.concurrency = 1 + pick(100);
        // Eager steps are all of one length, so two replicas of a closed loop can finish at the
        // same instant, and only rounding says which is first.
        question.engine.isEager = question.engine.isEager && question.engine.replicaCount() == 1;
    } else {
        question.load.requestRate = 1 + pick(60);
        question.load.burstiness = pick(2) == 0 ? 1 : 0.3;
    }
    if (pick(2) == 0) {
        question.settings.workload.uncachedPromptTokens = pick(100);
        question.load.distinctPrompts = pick(3) == 0 ? std::nullopt : std::optional(1 + pick(40));
    }
    const std::array models{"Qwen3-8B", "Qwen3-30B-A3B", "gpt-oss-20b", "Nemotron-Nano-9B-v2"};
    const int tokens = 3000 << pick(5);
    Simulator simulator = withCache(question, tokens, models.at(pick(4)));
    simulator.program().source.seed = seed;
    return simulator;
}

} // namespace

class SimulatorTest : public QObject {
    Q_OBJECT

private slots:
    static void skippingAgreesWithSingleSteps() {
        double preemptions = 0;
        for (int seed = 0; seed < 1000; ++seed) {
            Simulator simulator = randomFleet(seed);
            const Tally skipped = simulator.run();
            simulator.program().scheduler.skipsEvents = false;
            const Tally single = simulator.run();
            for (int column = 0; column <= TransferSeconds; ++column) {
                // Within a jump, the gaps between tokens are binned as if they were continuous.
                const bool isGapPercentile =
                    column / statisticKinds == static_cast<int>(Latency::Itl) &&
                    column % statisticKinds > 0;
                QVERIFY2(std::abs(skipped.row[column] - single.row[column]) <=
                             (isGapPercentile ? 0.02 : 1e-6) * single.row[column] + 1e-9,
                         qPrintable(QString("seed %1, column %2: %3, not %4")
                                        .arg(seed)
                                        .arg(column)
                                        .arg(skipped.row[column])
                                        .arg(single.row[column])));
            }
            preemptions += single[Preemptions];
        }
        QVERIFY(preemptions > 1000);
    }

    static void requestsTokensAndBlocksAreConserved() {
        double rejected = 0;
        for (int seed = 1000; seed < 2000; ++seed) {
            const Simulator simulator = randomFleet(seed);
            const Tally tally = simulator.run();
            const QByteArray which = QByteArray::number(seed);
            QVERIFY2(tally[Completed] + tally[Rejected] == simulator.program().window.mostRequests,
                     which);
            QVERIFY2(tally[GeneratedTokens] == tally[OutputTokens], which);
            QVERIFY2(tally[BlocksLeft] == 0, which);
            const double parts = tally.mean(FrontEndSeconds) + tally.mean(QueueSeconds) +
                                 tally.mean(PrefillSeconds) + tally.mean(TransferSeconds);
            VERIFY_NEAR(parts, mean(tally, Latency::Ttft), 1e-6);
            rejected += tally[Rejected];
        }
        QVERIFY(rejected > 0);
    }

    /// With one slot, the engine is an M/D/1 queue, whose mean wait is ρS / 2(1 − ρ).
    static void oneSlotWaitsAsPollaczekAndKhinchineSay() {
        for (int seed = 0; seed < 6; ++seed) {
            Question question{.settings = {.maxSequences = 1,
                                           .workload = {100.0 + 400 * seed, {}, 5.0 + 9 * seed, 0}},
                              .engine = {.plansAhead = false},
                              .load = {.requestRate = 1, .requests = 1}};
            const double service = mean(bare(withCache(question, 1e5)).run(), Latency::E2e);
            const double utilisation = 0.3 + 0.1 * seed;
            question.load = {.requestRate = utilisation / service, .requests = 400'000};
            const Tally tally = bare(withCache(question, 1e5)).run(seed);
            VERIFY_NEAR(tally.mean(QueueSeconds), utilisation * service / (2 * (1 - utilisation)),
                        0.04);
        }
    }

    static void aClosedLoopObeysLittleAndTheSteadyBatch() {
        const Question question{.settings = {.workload = {500, {}, 300, 0.7}},
                                .load = {.concurrency = 64, .requests = 20'000}};
        const Tally tally = withCache(question, 4e5).run();
        VERIFY_NEAR(tally.rate(Completed) * mean(tally, Latency::E2e), 64.0, 0.01);
        const double steady = SteadyBatch(requestOf(question).replica, 1e12)
                                  .predict(64, servingCalibration().constants)
                                  .meanItl;
        VERIFY_NEAR(mean(tally, Latency::Itl), steady, 0.05);
    }

    static void aSeedGivesTheSameOnAnyNumberOfThreads() {
        const ensemble::Request request{randomFleet(7).tables(), ensemble::firstTrials(9)};
        ensemble::CpuDevice one(1);
        ensemble::CpuDevice five(5);
        const std::vector<ensemble::Row> rows = rowsOf(one, trafficKernel(), request).value();
        QVERIFY(rows == rowsOf(five, trafficKernel(), request).value());
        QVERIFY(rows[0].numbers != rows[1].numbers);
    }

    static void lengthsHaveTheirMeansAndSpread() {
        const Question question{
            .settings = {.workload = {700.5, {}, 90, 1}},
            .load = {.requestRate = 5, .requests = 100'000, .promptCv = 0.8, .outputCap = 128}};
        const Tally tally = withCache(question, 4e5).run();
        VERIFY_NEAR(tally.mean(PromptTokens), 700.5, 0.01);
        VERIFY_NEAR(tally.mean(OutputTokens), 90.0, 0.01);
        VERIFY_NEAR(tally.rate(Completed), 5.0, 0.01);
    }

    static void burstsLengthenTheTailAtTheSameRate() {
        Question question{.settings = {.workload = {2000, {}, 50, 0}},
                          .load = {.requestRate = 8, .requests = 200'000}};
        std::vector<double> tails;
        for (const double burstiness : {10.0, 1.0, 0.1}) {
            question.load.burstiness = burstiness;
            const Tally tally = withCache(question, 4e5).run();
            VERIFY_NEAR(tally.rate(Completed), 8.0, 0.02);
            tails.push_back(tally.latency(Latency::Ttft, Statistic::P99));
        }
        QVERIFY(1.3 * tails[0] < tails[1] && 1.3 * tails[1] < tails[2]);
    }

    static void aDailyCurveThinsTheArrivals() {
        const Question question{.settings = {.workload = {10, {}, 2, 0}},
                                .load = {.requestRate = 2, .dailyCurve = {0, 5, 10, 5}}};
        const Tally tally = withCache(question, 4e5).run();
        QCOMPARE(tally[Seconds], 86400.0);
        VERIFY_NEAR(tally[Completed], 86400.0, 0.015);
    }

    /// Both prompts fit in 20 blocks, but not with their outputs.
    static void theNewestRequestIsPreemptedUnlessTheEngineReserves() {
        Question question = replaying({{0, 128, 100}, {0, 128, 100}});
        const Tally vllm = withCache(question, 320).run();
        QCOMPARE(vllm[Preemptions], 1.0);
        question.engine.server = Server::Trtllm;
        const Tally trtllm = withCache(question, 320).run();
        QCOMPARE(trtllm[Preemptions], 0.0);
        QVERIFY(mean(trtllm, Latency::Ttft) > 5 * mean(vllm, Latency::Ttft));
    }

    static void aLongPromptStallsDecodesByOneChunkOrInSglangByAll() {
        Question question = replaying({{0, 10, 30}, {0.1, 16000, 1}});
        question.settings.maxBatchedTokens = 2048;
        const Tally chunked = withCache(question, 4e5).run();
        question.engine.server = Server::Sglang;
        Simulator sglang = withCache(question, 4e5);
        const double stall = chunked.latency(Latency::Itl, Statistic::P99);
        VERIFY_NEAR(
            stall,
            sglang.model().step({1, 20, 2047, 13000}, servingCalibration().constants).parts.total(),
            0.15);
        // One of the 29 gaps holds the whole prefill, and the 99th percentile lies 72% of the way
        // to it.
        QVERIFY(sglang.run().latency(Latency::Itl, Statistic::P99) > 2.5 * stall);
    }

    static void aRequestWaitsOneMoreStepIfTheEnginePlansAhead() {
        Question question{.settings = {.workload = {8, {}, 400, 0}},
                          .engine = {.plansAhead = false},
                          .load = {.requestRate = 5, .requests = 5000}};
        const Tally inTurn = bare(withCache(question, 4e5)).run();
        VERIFY_NEAR(inTurn.mean(QueueSeconds), 0.5 * mean(inTurn, Latency::Itl), 0.05);
        question.engine.plansAhead = true;
        const Tally ahead = bare(withCache(question, 4e5)).run();
        VERIFY_NEAR(ahead.mean(QueueSeconds), 1.5 * mean(ahead, Latency::Itl), 0.05);
    }

    static void hitsAreWholeBlocksThatAreEvictedFromTheTail() {
        const std::vector<SharedPrefix> tree{{-1, 100}, {0, 330}};
        const auto hits = [&](const std::vector<TraceRequest>& requests, double tokens) {
            return withCache(replaying(requests, tree), tokens).run()[CachedTokens];
        };
        QCOMPARE(hits({{0, 400, 1, 1}, {9, 400, 1, 1}, {19, 200, 1, 0}}, 4096), 320.0 + 96);
        // A prompt that is cached whole still computes its last block.
        QCOMPARE(hits({{0, 330, 1, 1}, {9, 330, 1, 1}}, 4096), 320.0);
        // Of 32 blocks, the stranger takes the 7 that were never used, 5 of no prefix and 8 of the
        // prefix's 20.
        QCOMPARE(hits({{0, 399, 1, 1}, {9, 319, 1}, {19, 399, 1, 1}}, 512), 12.0 * 16);
    }

    static void prefixAwareRoutingHitsWhatRoundRobinCannotHold() {
        Question question{.settings = {.workload = {4000, 200, 50, 0}},
                          .engine = {.replicas = 4},
                          .load = {.requestRate = 8, .requests = 8000, .distinctPrompts = 40}};
        const auto hitRate = [&] {
            const Tally tally = withCache(question, 60'000).run();
            return tally[CachedTokens] / tally[PromptTokens];
        };
        QVERIFY(hitRate() < 0.45);
        question.engine.routing = Routing::PrefixAware;
        QVERIFY(hitRate() > 0.85);
    }

    static void leastLoadHasAShorterTailThanRandomRouting() {
        Question question{.settings = {.workload = {3000, {}, 200, 1}},
                          .engine = {.replicas = 8, .routing = Routing::Random},
                          .load = {.requestRate = 50, .requests = 20'000}};
        const double random = withCache(question, 4e5).run().latency(Latency::Ttft, Statistic::P99);
        question.engine.routing = Routing::LeastLoad;
        QVERIFY(withCache(question, 4e5).run().latency(Latency::Ttft, Statistic::P99) <
                0.8 * random);
    }

    static void speculationYieldsItsMeanInEachStep() {
        const Question question{.settings = {.workload = {100, {}, 2000, 0}},
                                .engine = {.speculation = {.draftTokens = 3, .acceptance = 0.5}},
                                .load = {.concurrency = 4}};
        const Tally tally = withCache(question, 4e5).run();
        VERIFY_NEAR(mean(tally, Latency::Itl) / mean(tally, Latency::Tpot), 1 + 0.5 + 0.25 + 0.125,
                    0.005);
    }

    static void disaggregationTradesTheStallsForATransfer() {
        Question question{.settings = {.workload = {6000, {}, 200, 0}},
                          .engine = {.replicas = 4},
                          .load = {.requestRate = 5, .requests = 3000}};
        question.fabric = {.gpusPerNode = 1, .networkGbitPerS = 100};
        const Tally together = withCache(question, 4e5).run();
        question.engine = {.prefillReplicas = 2, .decodeReplicas = 2};
        const Tally apart = withCache(question, 4e5).run();
        QVERIFY(apart.latency(Latency::Itl, Statistic::P99) <
                0.2 * together.latency(Latency::Itl, Statistic::P99));
        const double onTheWire = 6000 * tokenBytes / (0.6 * 100e9 / 8);
        QVERIFY(apart.mean(TransferSeconds) > onTheWire &&
                apart.mean(TransferSeconds) < onTheWire + 0.08);
    }

    static void theSustainedRateIsWhereTheBacklogBeginsToGrow() {
        for (const double cv : {0.0, 1.0}) {
            Simulator simulator = withCache({.settings = {.workload = {1000, {}, 200, cv}},
                                             .engine = {.replicas = 2},
                                             .load = {.requestRate = 1}},
                                            1e5);
            const double sustained = simulator.sustainedRate();
            simulator.measureSteadily(100'000, 0);
            simulator.scaleLoad(0.96 * sustained);
            QVERIFY(simulator.run()[BacklogGrowth] < 0.005);
            simulator.scaleLoad(1.06 / 0.96);
            QVERIFY(simulator.run()[BacklogGrowth] > 0.03);
        }
    }

    static void aBurstLastsAsLongAsItsLongestOutput() {
        const Replica served = replica("Qwen3-8B", "H100");
        Burst burst{32, 4, 200, 500, 0, 4000};
        const double even = burstSeconds(served, 4e10, burst);
        burst.outputCv = 1;
        const double spread = burstSeconds(served, 4e10, burst);
        QVERIFY(spread > 2.5 * even);
        burst.eager = true;
        QVERIFY(burstSeconds(served, 4e10, burst) > 2 * spread);
    }
};

QTEST_GUILESS_MAIN(SimulatorTest)
#include "tst_simulator.moc"
