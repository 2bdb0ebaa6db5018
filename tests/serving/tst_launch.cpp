#include "engine/catalog/catalog.h"
#include "engine/fleet/deployment_replica.h"
#include "engine/serving/remedies.h"
#include "engine/serving/serving_tables.h"
#include "engine/serving/vllm_command.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

QString commandOf(const Replica& setup) {
    return QString::fromStdString(vllmCommand(setup)).remove("\\\n  ");
}

Model blockScaled(const std::string& name) {
    Model model = findModel(name).value();
    model.checkpoint = {.precision = Precision::Fp8, .blockScaled = true};
    return model;
}

Model quantisedBy(const std::string& method) {
    Model model = findModel("Qwen3-8B").value();
    model.checkpoint = {.precision = Precision::Int4, .unusualMethod = method};
    return model;
}

Replica replicaOf(const Model& model, const std::string& gpu, const ServingSettings& settings) {
    return makeReplica(model, findGpu(gpu).value(), {}, settings).value();
}

Verdict verdictOf(const Replica& setup) {
    return Curve(setup, {}).memory().verdict;
}

struct Refused {
    Model model;
    std::string gpu;
    ServingSettings settings;
    const char* words;
};

std::vector<Refused> refusedSetUps() {
    const Model small = findModel("Qwen3-4B").value();
    return {{blockScaled("Qwen3-32B"),
             "H100",
             {.gpus = 16},
             "not a multiple of the quantisation group size of 128"},
            {blockScaled("Qwen3-30B-A3B"),
             "H100",
             {.gpus = 4, .ep = 1, .vllmVersion = "0.19"},
             "not a multiple of the quantisation group size of 128"},
            {findModel("gemma-2-9b").value(),
             "H100",
             {.weightPrecision = Precision::Float16},
             "refuses FP16"},
            {small,
             "V100",
             {.weightPrecision = Precision::Fp8, .vllmVersion = "0.19"},
             "capability 7.5"},
            {small,
             "T4",
             {.weightPrecision = Precision::Fp8, .maxModelLength = 4096, .vllmVersion = "0.13"},
             "capability 8.0"},
            {small, "T4", {.kvDtype = KvDtype::Fp8, .maxModelLength = 4096}, "an FP8 KV cache"},
            {small, "H100", {.blockSize = 24}, "multiple of 16"},
            {small, "H100", {.blockSize = 48, .vllmVersion = "0.13"}, "16, 32, 64 or 128"},
            {small, "H100", {.maxSequences = 512, .maxBatchedTokens = 256}, "too small for 512"},
            {small, "H100", {.memoryUtilization = 1, .vllmVersion = "0.21"}, "more than is free"},
            {small, "H100", {.tp = 1, .dp = 2, .vllmVersion = "0.7.3"}, "data parallelism"},
            {findModel("Nemotron-Nano-9B-v2").value(),
             "RTX 4090",
             {.maxModelLength = 4096, .maxSequences = 512, .vllmVersion = "0.20"},
             "block of recurrent state"}};
}

} // namespace

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    static void theCommandMatchesTheReplica() {
        const QString command = commandOf(replica("Qwen3-30B-A3B", "H100",
                                                  {.tp = 2,
                                                   .dp = 2,
                                                   .weightPrecision = Precision::Fp8,
                                                   .kvDtype = KvDtype::Fp8,
                                                   .maxSequences = 65}));
        for (const char* flag :
             {"vllm serve Qwen/Qwen3-30B-A3B", "--tensor-parallel-size 2", "--data-parallel-size 2",
              "--enable-expert-parallel", "--max-num-seqs 65", "--quantization fp8",
              "--kv-cache-dtype fp8"}) {
            VERIFY_HAS(command, flag);
        }
        QVERIFY(!command.contains("--gpu-memory-utilization") && !command.contains("--nnodes"));
        VERIFY_HAS(commandOf(replica("Qwen3-8B", "H100", {.vllmVersion = "0.21"})),
                   "--gpu-memory-utilization 0.92");
        VERIFY_HAS(commandOf(replica("Qwen3-8B", "V100")), "--dtype float16");
        VERIFY_HAS(commandOf(replica("Qwen3-8B", "H100", {.weightPrecision = Precision::Int4})),
                   "serve YOUR_INT4_CHECKPOINT");
    }

    static void aModelsNameStaysOneShellWord() {
        Replica odd = replica("Qwen3-8B", "H100");
        odd.model.name = "it's $(echo x); a \"name\"";
        const Finished shell = run("bash", {"-c", R"(vllm() { printf %s "$2"; }; )" +
                                                      QString::fromStdString(vllmCommand(odd))});
        QCOMPARE(shell.out.toStdString(), odd.model.name);
    }

    static void theCommandLacksNothingThatVllmAsksFor() {
        Model model = findModel("Qwen3-8B").value();
        model.needsRemoteCode = true;
        VERIFY_HAS(commandOf(replicaOf(model, "H100", {})), "--trust-remote-code");
        QVERIFY(commandOf(replicaOf(model, "H100", {.maxModelLength = 100000}))
                    .startsWith("VLLM_ALLOW_LONG_MAX_MODEL_LEN=1 vllm serve"));
        VERIFY_HAS(
            commandOf(replicaOf(model, "H100", {.maxBatchedTokens = 2048, .vllmVersion = "0.7"})),
            "--enable-chunked-prefill");
        model.visionParameters = 1e8;
        model.vision.takesVideo = true;
        VERIFY_HAS(commandOf(replicaOf(model, "H100", {.mediaInput = MediaInput::None})),
                   "--language-model-only");
        VERIFY_HAS(commandOf(replicaOf(model, "H100", {.mediaInput = MediaInput::Images})),
                   R"(--limit-mm-per-prompt '{"video":0}')");
        VERIFY_HAS(commandOf(replicaOf(model, "H100",
                                       {.mediaInput = MediaInput::None, .vllmVersion = "0.8"})),
                   "--limit-mm-per-prompt image=0,video=0");
    }

    static void aDeprecatedMethodIsAllowed() {
        const std::string name = "Llama-3.1-405B-Instruct-FP8";
        VERIFY_HAS(commandOf(replica(name, "H200", {.gpus = 8})),
                   "--allow-deprecated-quantization");
        QVERIFY(!commandOf(replica(name, "H200", {.gpus = 8, .vllmVersion = "0.13"}))
                     .contains("deprecated"));
    }

    static void aMethodThatVllmLacksDoesNotFit() {
        const Model bnb = quantisedBy("bitsandbytes");
        QCOMPARE(verdictOf(replicaOf(bnb, "H100", {.vllmVersion = "0.27"})), Verdict::Fits);
        QCOMPARE(verdictOf(replicaOf(bnb, "H100", {.vllmVersion = "0.28"})), Verdict::Tight);
        QCOMPARE(verdictOf(replicaOf(bnb, "H100", {.tp = 2})), Verdict::DoesNotFit);
        const Model int8 = quantisedBy("experts_int8");
        QCOMPARE(verdictOf(replicaOf(int8, "A100 80GB", {})), Verdict::Fits);
        QCOMPARE(verdictOf(replicaOf(int8, "T4", {.tp = 4})), Verdict::DoesNotFit);
        const Model exl2 = quantisedBy("exl2");
        QCOMPARE(verdictOf(replicaOf(exl2, "H100", {})), Verdict::DoesNotFit);
        QCOMPARE(verdictOf(replicaOf(exl2, "H100", {.weightPrecision = Precision::Bfloat16})),
                 Verdict::Fits);
    }

    static void aCheckpointMayAskForAnFp8Cache() {
        Model model = findModel("Qwen3-8B").value();
        model.checkpoint = {.precision = Precision::Fp8, .fp8KvCache = true};
        QCOMPARE(replicaOf(model, "H100", {}).kvBytesPerValue(), 1);
        const Replica wide = replicaOf(model, "H100", {.kvDtype = KvDtype::Bits16});
        QCOMPARE(wide.kvBytesPerValue(), 2);
        VERIFY_HAS(commandOf(wide), "--kv-cache-dtype bfloat16");
    }

    static void everyNodeGetsItsCommand() {
        const std::vector<LaunchStep> steps =
            launchSteps(replica("Llama-3.1-70B", "H100", {.tp = 8, .pp = 3}));
        QCOMPARE(steps.size(), 3U);
        VERIFY_HAS(QString::fromStdString(steps[0].command), "--nnodes 3");
        QVERIFY(!QString::fromStdString(steps[0].command).contains("--headless"));
        VERIFY_HAS(QString::fromStdString(steps[2].command), "--node-rank 2");
        VERIFY_HAS(QString::fromStdString(steps[2].command), "--headless");
        QCOMPARE(replica("Llama-3.1-70B", "GB200", {.gpus = 8}).hosts(), 2);
        QCOMPARE(replica("Llama-3.1-70B", "H100", {.gpus = 8}, {.gpusPerNode = 6}).hosts(), 2);

        const std::vector<LaunchStep> onRay =
            launchSteps(replica("Llama-3.1-70B", "H100", {.gpus = 16, .vllmVersion = "0.10"}));
        QCOMPARE(onRay.size(), 3U);
        VERIFY_HAS(QString::fromStdString(onRay[1].command), "ray start --address");
        VERIFY_HAS(QString::fromStdString(onRay[2].command), "--distributed-executor-backend ray");
    }

    static void whatVllmRefusesDoesNotFitAndHasAFix() {
        for (const auto& [model, gpu, settings, words] : refusedSetUps()) {
            const Replica setup = replicaOf(model, gpu, settings);
            QVERIFY2(verdictOf(setup) == Verdict::DoesNotFit, words);
            VERIFY_HAS(QString::fromStdString(memoryFinding(Curve(setup, {})).text.render()),
                       words);
            QVERIFY2(!findMemoryRemedies(setup, settings).empty(), words);
        }
    }

    static void aFamilyThatTheVersionLacksNeverFits() {
        QVERIFY(verdictOf(replica("Qwen3-4B", "H100", {.vllmVersion = "0.8.3"})) == Verdict::Tight);
        QVERIFY(verdictOf(replica("Qwen3-4B", "H100", {.vllmVersion = "0.8.4"})) == Verdict::Fits);
        Replica dropped = replica("Qwen3-4B", "H100");
        dropped.model.family = "baichuan";
        QVERIFY(verdictOf(dropped) == Verdict::Tight);
        QCOMPARE(findMemoryRemedies(dropped, {}).at(0).label.render(), "Use vLLM 0.23");
    }

    static void aRuleHoldsOnlyInItsVersions() {
        QVERIFY(verdictOf(replicaOf(blockScaled("Qwen3-30B-A3B"), "H100", {.gpus = 4, .ep = 1})) ==
                Verdict::Fits);
        QVERIFY(verdictOf(replica(
                    "Nemotron-Nano-9B-v2", "RTX 4090",
                    {.maxModelLength = 4096, .maxSequences = 512, .vllmVersion = "0.19"})) !=
                Verdict::DoesNotFit);
        QVERIFY(verdictOf(replica("Qwen3-4B", "V100", {.vllmVersion = "0.19"})) == Verdict::Fits);
        QVERIFY(verdictOf(replica("Qwen3-4B", "V100")) == Verdict::Tight);
    }
};

QTEST_GUILESS_MAIN(LaunchTest)
#include "tst_launch.moc"
