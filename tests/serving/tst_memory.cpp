#include "engine/catalog/catalog.h"
#include "engine/core/numbers.h"
#include "engine/serving/remedies.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

/// Most of the logs behind the constants are of this version.
constexpr const char* logged = "0.19";

MemoryPlan plan(const std::string& model, const std::string& gpu, ServingSettings settings) {
    if (settings.vllmVersion == ServingSettings().vllmVersion) {
        settings.vllmVersion = logged;
    }
    return planMemory(replica(model, gpu, settings), servingCalibration().memory);
}

Result<Parallelism> layoutOf(const std::string& model, const ServingSettings& settings) {
    return makeReplica(*findModel(model), *findGpu("H100"), {}, settings).map(&Replica::layout);
}

} // namespace

class MemoryTest : public QObject {
    Q_OBJECT

private slots:
    static void aKnownStartUpIsReproduced() {
        const MemoryPlan memory =
            plan("Llama-3.1-8B", "H100", {.memoryUtilization = 0.95, .maxModelLength = 8192});
        QVERIFY(memory.verdict == Verdict::Fits);
        VERIFY_NEAR(memory.weights / bytesPerGib, 14.99, 0.002);
        VERIFY_NEAR(memory.kvTokens.value, 476016, 0.01);
        QCOMPARE(std::fmod(memory.kvTokens.value, 16), 0);
        QCOMPARE(memory.longestSequence, bytesPerGib);
    }

    static void onlyTheCachesPrecisionChangesATokensCost() {
        const auto bytesPerToken = [](const std::string& model, const ServingSettings& settings) {
            const MemoryPlan memory = plan(model, "B200", settings);
            return memory.kvCache / memory.kvTokens.value;
        };
        VERIFY_NEAR(bytesPerToken("Llama-3.1-8B", {.weightPrecision = Precision::Int4}), 131072,
                    1e-3);
        VERIFY_NEAR(bytesPerToken("Llama-3.1-8B", {.kvDtype = KvDtype::Fp8}), 65536, 1e-3);
        // Four key-value heads are copied, not split, over eight ranks.
        VERIFY_NEAR(bytesPerToken("Qwen3-30B-A3B", {.gpus = 8}),
                    bytesPerToken("Qwen3-30B-A3B", {.gpus = 4}), 1e-3);
        VERIFY_NEAR(bytesPerToken("Llama-3.1-8B", {.pp = 2}), 65536, 1e-3);
        // Gemma 3's 10 full and 52 window layers are padded to 70.
        VERIFY_NEAR(bytesPerToken("gemma-3-27b", {}), 70.0 * 2 * 16 * 128 * 2, 1e-3);
    }

    static void verdictsCoverEachWayToFail() {
        const MemoryPlan tooLarge = plan("Llama-3.1-70B", "H100", {});
        QVERIFY(tooLarge.verdict == Verdict::DoesNotFit);
        QCOMPARE(tooLarge.kvTokens.value, 0);
        QCOMPARE(tooLarge.sustainableBatch, 0);
        QVERIFY(plan("Llama-3.1-8B", "RTX 4090", {}).verdict == Verdict::DoesNotFit);
        QVERIFY(plan("Llama-3.1-8B", "RTX 4090", {.maxModelLength = 8192}).verdict ==
                Verdict::Fits);
        QVERIFY(plan("Llama-3.1-8B", "RTX 4090", {.maxModelLength = 40000}).verdict ==
                Verdict::Tight);
        QVERIFY(plan("Llama-3.1-8B", "H100", {.memoryUtilization = 0.96}).verdict ==
                Verdict::Tight);
        QVERIFY(plan("Qwen3-8B", "H100", {.maxModelLength = 100000}).risk == Risk::BeyondContext);
        Replica guess = replica("Qwen3-32B", "H200", {.vllmVersion = logged});
        guess.model.guessed = true;
        QVERIFY(planMemory(guess, servingCalibration().memory).verdict == Verdict::Tight);
    }

    static void recurrentStateLimitsTheBatch() {
        const MemoryPlan memory = plan("Nemotron-Nano-9B-v2", "H100", {});
        QVERIFY(memory.sustainableBatch > 256 && memory.sustainableBatch < 400);
    }

    static void olderVersionsReserveMoreForSampling() {
        const auto activations = [](const char* version) {
            return plan("Qwen3-8B", "H100", {.vllmVersion = version}).activations;
        };
        QVERIFY(activations("0.11.0") > 2 * activations("v0.19.1rc2"));
        QCOMPARE(activations("0.1"), activations("0.10"));
        VERIFY_HAS(errorsOf(layoutOf("Qwen3-8B", {.vllmVersion = "eleven"})), "vllm_version");
    }

    static void layoutsAreCompletedOrRefused() {
        QVERIFY(layoutOf("Qwen3-8B", {.gpus = 8, .pp = 2}) == (Parallelism{4, 2, 1}));
        QVERIFY(layoutOf("Qwen3-8B", {.gpus = 8, .tp = 2}) == (Parallelism{2, 1, 4}));
        QVERIFY(layoutOf("Qwen3-30B-A3B", {.gpus = 4, .tp = 1, .dp = 1, .ep = 4}) ==
                (Parallelism{4, 1, 1, true}));
        QVERIFY(layoutOf("Qwen3-30B-A3B", {.gpus = 4, .tp = 1, .dp = 4, .ep = 4}) ==
                (Parallelism{1, 1, 4, true}));
        VERIFY_HAS(errorsOf(layoutOf("Qwen3-8B", {.gpus = 8, .tp = 2, .dp = 2})),
                   "num_gpus: Tensor 2 × pipeline 1 × data 2");
        VERIFY_HAS(errorsOf(layoutOf("Qwen2.5-7B", {.tp = 8})),
                   "tp: The model's 28 attention heads do not divide");
        VERIFY_HAS(errorsOf(layoutOf("Qwen3-8B", {.tp = 4096, .pp = 4096, .dp = 4096})),
                   "num_gpus");
    }

    static void remediesAreTheSmallestThatWork() {
        const ServingSettings settings{.vllmVersion = logged};
        const std::vector<Remedy> remedies =
            findMemoryRemedies(replica("Llama-3.1-8B", "RTX 4090", settings), settings);
        QVERIFY(remedies.size() >= 2);
        QCOMPARE(remedies.front().label.render(), "Limit sequences to 32,768 tokens");
        QCOMPARE(remedies.back().label.render(), "Use 2 GPUs per replica");
        QVERIFY(std::ranges::any_of(
            findMemoryRemedies(replica("gpt-oss-120b", "H100", settings), settings),
            [](const Remedy& remedy) { return remedy.label.render().ends_with("(tight)"); }));
    }
};

QTEST_GUILESS_MAIN(MemoryTest)
#include "tst_memory.moc"
