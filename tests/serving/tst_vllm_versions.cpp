#include "engine/catalog/catalog.h"
#include "engine/core/numbers.h"
#include "engine/serving/cache_layout.h"
#include "engine/serving/formats/serve_request.h"
#include "engine/serving/remedies.h"
#include "tests/support/support.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

MemoryPlan planOf(const Replica& setup) {
    return planMemory(setup, servingCalibration().memory);
}

ServeRequest requestOf(const QString& json) {
    Problems warnings;
    return readServeRequest(parseJson({"request.json", json.toStdString()}).value(), {}, {}, {},
                            warnings)
        .value();
}

/// A 3B decoder under a tower that takes any resolution, and video.
Model visionModel() {
    Model model = findModel("Qwen2.5-3B").value();
    model.maxContext = 128000;
    model.visionParameters = 669e6;
    model.vision = {.layers = 32,
                    .hiddenSize = 1280,
                    .mlpSize = 3420,
                    .gatedMlp = true,
                    .heads = 16,
                    .patchValues = 1176,
                    .patchesPerToken = 4,
                    .imageTokens = 16384,
                    .takesVideo = true};
    return model;
}

Replica visionReplica(const ServingSettings& settings) {
    return makeReplica(visionModel(), findGpu("RTX 5090").value(), {}, settings).value();
}

} // namespace

class VllmVersionsTest : public QObject {
    Q_OBJECT

private slots:
    static void aVersionIsReadAsItWasMeant() {
        const auto series = [](const char* written) {
            const QString request = R"({"model": "Qwen3-8B", "gpu": "H100", "vllm_version": %1})";
            return requestOf(request.arg(written)).replica.version.series();
        };
        QCOMPARE(series("0.30"), "0.30");
        QCOMPARE(series("0.10"), "0.10");
        QCOMPARE(series("0.9"), "0.9");
        QCOMPARE(series(R"("v0.21.1rc2")"), "0.21");
        QCOMPARE(series(R"("0.3.3")"), "0.3");
        QCOMPARE(series("null"), newestVllm.series());
    }

    static void defaultsFollowTheVersion() {
        const auto on = [](const char* gpu, const char* version) {
            return replica("Qwen3-8B", gpu, {.vllmVersion = version});
        };
        QCOMPARE(on("H100", "0.19").memoryUtilization, 0.9);
        QCOMPARE(on("H100", "0.20").memoryUtilization, 0.92);
        QCOMPARE(on("H100", "0.33").memoryUtilization, 0.92);
        QCOMPARE(on("H100", "0.34").memoryUtilization, 1);
        QCOMPARE(on("RTX 3090", "0.7.3").maxSequences, 256);
        QCOMPARE(on("RTX 3090", "0.8.1").maxSequences, 1024);
        QCOMPARE(on("RTX 3090", "0.8.5").maxSequences, 256);
        QCOMPARE(on("B200", "0.27").maxBatchedTokens, 8192);
        QCOMPARE(on("B200", "0.28").maxBatchedTokens, 16384);
        QCOMPARE(on("H200", "0.28").maxBatchedTokens, 8192);
    }

    static void theFirstV1EngineSamplesForMoreSequences() {
        ServingSettings settings{.tp = 2,
                                 .weightPrecision = Precision::Int8,
                                 .maxModelLength = 4096,
                                 .vllmVersion = "0.8.1"};
        QVERIFY(planOf(replica("Qwen2.5-32B", "RTX 3090", settings)).verdict ==
                Verdict::DoesNotFit);
        settings.maxSequences = 64;
        QVERIFY(planOf(replica("Qwen2.5-32B", "RTX 3090", settings)).verdict !=
                Verdict::DoesNotFit);
    }

    static void graphsComeOutOfTheShareFrom020() {
        const auto plan = [](const char* version) {
            return planOf(
                replica("Qwen3-8B", "H100", {.memoryUtilization = 0.9, .vllmVersion = version}));
        };
        const double lost = plan("0.19").kvCache - plan("0.20").kvCache;
        VERIFY_NEAR(lost, plan("0.20").cudaGraphs, 1e-9);
        QVERIFY(lost >= 0.5 * bytesPerGib && lost <= 1.9 * bytesPerGib);
    }

    static void theNewestTakesWhatIsFreeLessAMargin() {
        const MemoryPlan plan = planOf(replica("Qwen3-8B", "H100"));
        QVERIFY(plan.verdict == Verdict::Fits);
        VERIFY_NEAR(plan.untouched(), 0.5 * bytesPerGib + 0.75 * plan.activations, 1e-9);
        const MemoryPlan half = planOf(replica("Qwen3-8B", "H100", {.memoryUtilization = 0.5}));
        QCOMPARE(half.budget, half.total / 2);
    }

    static void thePrintedSizeIsConcurrencyTimesLengthFrom021() {
        const auto printed = [](const char* version) {
            return CacheLayout(replica("gemma-3-27b", "H100",
                                       {.maxModelLength = 131072, .vllmVersion = version}))
                .printedTokens(20 * bytesPerGib);
        };
        // A block is 16 tokens in 10 layers. There are 7 groups, of which 6 hold only a window.
        constexpr double blocks = 16384;
        QCOMPARE(printed("0.20"), std::floor(blocks / 7) * 16);
        QCOMPARE(printed("0.21"), std::floor(blocks * 131072 / (8192 + 6 * 577)));
        QCOMPARE(printed("0.26"), std::floor(blocks * 131072 / (8192 + 6 * 1089)));
    }

    static void aHybridsPrintedSizeCountsItsStateGroups() {
        // A log of 0.13 has 767,552 tokens in 17.58 GiB, and room for 84.29 sequences.
        Replica setup = replica(
            "Qwen3-Next-80B-A3B-Instruct", "L40S",
            {.tp = 2, .kvDtype = KvDtype::Fp8, .maxModelLength = 32768, .vllmVersion = "0.13"});
        setup.model.shape.stateIsFloat32 = false;
        const CacheLayout cache(setup);
        VERIFY_NEAR(cache.printedTokens(17.58 * bytesPerGib), 767552, 0.002);
        VERIFY_NEAR(17.58 * bytesPerGib / cache.longestSequenceBytes(), 84.29, 0.002);
    }

    static void startUpCountsTheLargestVideo() {
        // vLLM 0.7.3 printed 4.06 GiB of activations at 32,768 tokens, and did not start at
        // 128,000.
        const MemoryPlan shorter =
            planOf(visionReplica({.maxModelLength = 32768, .vllmVersion = "0.7.3"}));
        VERIFY_NEAR(shorter.activations / bytesPerGib, 4.06, 0.1);
        QVERIFY(shorter.verdict == Verdict::Fits);
        QVERIFY(planOf(visionReplica({.vllmVersion = "0.7.3"})).verdict == Verdict::DoesNotFit);
    }

    static void lessMediaInputIsAFix() {
        const ServingSettings settings{.vllmVersion = "0.11"};
        const Replica setup = visionReplica(settings);
        QVERIFY(planOf(setup).verdict == Verdict::DoesNotFit);
        QVERIFY(std::ranges::any_of(findMemoryRemedies(setup, settings), [](const Remedy& remedy) {
            return remedy.key == "multimodal_input" && remedy.value == Value(std::string("images"));
        }));
        const MemoryPlan text = planOf(visionReplica({.mediaInput = MediaInput::None}));
        QCOMPARE(text.vision, 0);
        VERIFY_NEAR(planOf(visionReplica({})).weights - text.weights, 2 * 669e6, 1e-6);
    }

    static void lessMemoryNeverImprovesTheVerdict() {
        for (const char* version : {"0.11", "0.19", "0.21", "0.36"}) {
            for (const double share : {0.9, 0.93, 0.95}) {
                Replica setup = replica("Llama-3.2-3B", "RTX 3090",
                                        {.gpus = 8,
                                         .memoryUtilization = share,
                                         .maxModelLength = 8192,
                                         .vllmVersion = version});
                Verdict before = Verdict::Fits;
                for (int tenths = 800; tenths > 10; --tenths) {
                    setup.gpu.memoryGib = tenths / 10.0;
                    QVERIFY2(planOf(setup).verdict >= before, version);
                    before = planOf(setup).verdict;
                }
            }
        }
    }

    static void thePrintedCommandGivesTheSameFigures() {
        std::mt19937 random(13);
        const auto anyOf = [&](const QStringList& list) {
            return list[static_cast<int>(random() % list.size())];
        };
        const QRegularExpression limit("--((?:max|gpu)-[a-z-]+) ([0-9.]+)");
        for (int trial = 0; trial < 60; ++trial) {
            QJsonObject request{{"model", anyOf({"Qwen3-32B", "gemma-3-27b", "Qwen3-30B-A3B"})},
                                {"gpu", anyOf({"H100", "B200", "L40S"})},
                                {"num_gpus", anyOf({"1", "2"})},
                                {"vllm_version", anyOf({"0.8.1", "0.19", "0.21", "0.36"})},
                                {"batch_sizes", 32}};
            const auto answer = [&request] {
                const Json json = serveJson(serve(requestOf(QJsonDocument(request).toJson())));
                return QJsonDocument::fromJson(QByteArray::fromStdString(json.dump()));
            };
            const QJsonDocument first = answer();
            for (const auto& flag : limit.globalMatch(first["vllm_command"].toString())) {
                request[flag.captured(1).replace('-', '_')] = flag.captured(2);
            }
            QVERIFY(request.contains("max_num_seqs"));
            QCOMPARE(answer()["memory_gib"], first["memory_gib"]);
        }
    }

    static void aRequestAssumesNoCacheHits() {
        const Workload workload =
            requestOf(R"({"model": "Qwen3-32B", "gpu": "H100"})").replica.workload;
        QCOMPARE(workload.prefillTokens(), workload.promptTokens);
    }
};

QTEST_GUILESS_MAIN(VllmVersionsTest)
#include "tst_vllm_versions.moc"
