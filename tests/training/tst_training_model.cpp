#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/layouts.h"
#include "engine/training/megatron_flags.h"
#include "engine/training/remedies.h"
#include "tests/support/training.h"

#include <random>

using namespace loadline;
using namespace loadline::test;
using namespace loadline::training;

namespace {

const std::string llama = "'model': 'Llama-3.1-8B', 'gpu': 'H100', ";
const std::string qwen = "'model': 'Qwen3-30B-A3B', 'gpu': 'H100', ";

/// With the priors, so that the formulas show.
StageMemory memoryOf(const std::string& members, int stage = 0) {
    const TrainRequest request = trainRequest(members).value();
    return CostModel(request.setup, {}, {}).memory(layoutOf(request).value(), stage);
}

StepTime timeOf(const std::string& members) {
    const TrainRequest request = trainRequest(members).value();
    return CostModel(request.setup, {}, {}).stepTime(layoutOf(request).value());
}

TrainRequest randomRequest(std::mt19937& random) {
    const auto any = [&random](std::initializer_list<std::string> choices) {
        return *(choices.begin() + random() % choices.size());
    };
    TrainRequest request =
        trainRequest("'model': '" +
                     any({"Qwen3-0.6B", "Llama-3.1-70B", "Qwen3-30B-A3B", "DeepSeek-V2-Lite",
                          "gpt-oss-20b", "NVIDIA-Nemotron-Nano-9B-v2"}) +
                     "', 'gpu': '" + any({"H100", "RTX 4090", "GB300", "910B"}) +
                     "', 'num_gpus': " + any({"1", "2", "6", "16"}) + ", 'global_batch': " +
                     any({"6", "48"}) + ", 'seq_len': " + any({"512", "8192", "65536"}))
            .value();
    Method& method = request.setup.method;
    method = {.task = static_cast<training::Task>(random() % 4),
              .framework = static_cast<Framework>(random() % frameworkCount),
              .optimizer = static_cast<Optimizer>(random() % 4),
              .attention = random() % 5 == 0 ? Attention::Unfused : Attention::Flash};
    for (int field = 0; field < optionsSchema().size(); ++field) {
        optionsSchema().set(method.options, field, random() % 5 == 0);
    }
    return request;
}

} // namespace

class TrainingModelTest : public QObject {
    Q_OBJECT

private slots:
    static void modelStateIsTheTextbooks_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<double>("bytesPerParameter");
        QTest::newRow("megatron") << "'zero_stage': 0" << 18.0;
        QTest::newRow("distributed") << "'zero_stage': 1" << 6 + 12.0 / 8;
        QTest::newRow("tensor") << "'zero_stage': 0, 'tp': 8" << 18.0 / 8;
        QTest::newRow("zero 1") << "'framework': 'deepspeed', 'zero_stage': 1" << 4 + 12.0 / 8;
        QTest::newRow("zero 2") << "'framework': 'deepspeed', 'zero_stage': 2" << 2 + 14.0 / 8;
        QTest::newRow("fsdp") << "'framework': 'fsdp'" << 16.0 / 8;
        QTest::newRow("16-bit") << "'framework': 'transformers', 'optimizer': 'adam_bf16'" << 8.0;
        QTest::newRow("8-bit") << "'framework': 'transformers', 'optimizer': 'adam_8bit'" << 6.0;
        QTest::newRow("muon") << "'zero_stage': 0, 'optimizer': 'muon'" << 14.0;
        QTest::newRow("offload") << "'options': ['optimizer_offload']" << 6.0;
        QTest::newRow("lora") << "'task': 'lora', 'lora_rank': 1" << 2.0;
        QTest::newRow("qlora") << "'task': 'qlora', 'lora_rank': 1" << 0.52 + 1.48 * 0.1308;
    }

    static void modelStateIsTheTextbooks() {
        QFETCH(QString, settings);
        QFETCH(double, bytesPerParameter);
        const StageMemory memory =
            memoryOf(llama + "'num_gpus': 8, 'global_batch': 64, " + settings.toStdString());
        VERIFY_NEAR(memory.weights + memory.gradients + memory.optimizer,
                    bytesPerParameter * 8.0303e9, 0.008);
    }

    static void activationsFollowTheirFormula() {
        constexpr double layer = 4096.0 * (8 * 4096 + 4 * 4096 + 4 * 1024 + 6 * 14336);
        const std::string job = llama + "'num_gpus': 8, 'global_batch': 64, ";
        QCOMPARE(memoryOf(job + "'tp': 2").activations, 32 * layer / 2);
        QCOMPARE(memoryOf(job + "'cp': 4").activations, 32 * layer / 4);
        QCOMPARE(memoryOf(job + "'tp': 2, 'sequence_parallel': false").activations,
                 32 * (layer / 2 + 4096.0 * 4 * 4096));
        QCOMPARE(memoryOf(job + "'pp': 4").activations, 32 * layer);
        QCOMPARE(memoryOf(job + "'pp': 4", 3).activations, 8 * layer);
        QCOMPARE(memoryOf(job + "'pp': 4, 'vp': 2").activations, 11 * 4 * layer);
        QCOMPARE(memoryOf(job + "'recompute': 'full'").activations, 32 * 4096.0 * 2 * 4096);
        QCOMPARE(memoryOf(job + "'options': ['fused_loss']").logits, 2 * 4096.0 * 128256);
        QCOMPARE(memoryOf(job + "'attention': 'unfused', 'recompute': 'selective'").activations,
                 32 * layer);
        QCOMPARE(memoryOf(job + "'attention': 'unfused'").activations,
                 32 * (layer + 4 * 32 * 4096.0 * 4096));
    }

    static void sizesMatchPublishedFigures() {
        // NVIDIA lists 1,933 TFLOP/s for 37,556 tokens/s, and PEFT 41,943,040 parameters at
        // rank 16.
        VERIFY_NEAR(modelFlopsPerToken(trainRequest(llama + "'seq_len': 8192")->setup),
                    1933e12 / 37556, 0.01);
        QCOMPARE(trainedParameters(trainRequest(llama + "'task': 'lora'")->setup), 41943040.0);
        QCOMPARE(
            trainedParameters(
                trainRequest(llama +
                             "'task': 'lora', 'lora_rank': 8, 'lora_targets': ['q_proj', 'v_proj']")
                    ->setup),
            3407872.0);
    }

    static void eachKindOfParallelismHasItsCost() {
        const std::string job = qwen + "'num_gpus': 16, 'global_batch': 64, ";
        const StepTime plain = timeOf(job + "'micro_batch': 1");
        QVERIFY(plain.dataParallel > 0 && plain.tensorParallel + plain.contextParallel +
                                                  plain.expertParallel + plain.bubble ==
                                              0);
        QCOMPARE_GT(timeOf(job + "'tp': 2").tensorParallel, 0);
        QCOMPARE_GT(timeOf(job + "'cp': 2").contextParallel, 0);
        QCOMPARE_GT(timeOf(job + "'ep': 16").expertParallel,
                    2 * timeOf(job + "'ep': 8").expertParallel);
        VERIFY_NEAR(timeOf(job + "'pp': 4, 'vp': 3").bubble, timeOf(job + "'pp': 4").bubble / 3,
                    0.05);
        VERIFY_NEAR(timeOf(job + "'recompute': 'full'").attention, plain.attention * 4 / 3, 1e-9);
        QCOMPARE_GT(timeOf(job + "'tp': 2, 'interconnect': 'pcie'").tensorParallel,
                    5 * timeOf(job + "'tp': 2").tensorParallel);
        QCOMPARE_LT(timeOf(job + "'precision': 'fp8_cs'").matrix, 0.75 * plain.matrix);
    }

    static void aBrokenRuleIsNamedWithTheNearestLayout_data() {
        QTest::addColumn<QString>("request");
        QTest::addColumn<QString>("message");
        const auto row = [](const std::string& request, const char* message) {
            QTest::newRow(message) << QString::fromStdString(request) << message;
        };
        row(llama + "'num_gpus': 8, 'tp': 3", "The nearest valid layout is: TP 4 · DP 2");
        row(llama + "'num_gpus': 6, 'tp': 3", "attention heads (32) must be a multiple of tp (3)");
        row(llama + "'num_gpus': 8, 'global_batch': 100",
            "(8 × 1), so that every GPU gets whole micro batches");
        row(llama + "'num_gpus': 8, 'global_batch': 99", "A global batch of 96 would work");
        row(llama + "'vp': 2", "needs a pipeline");
        row(llama + "'pp': 4, 'vp': 2, 'global_batch': 6",
            "micro batches in a step (6) must be a multiple of pp (4)");
        row(llama + "'pp': 64", "32 layers are too few");
        row(llama + "'cp': 2, 'seq_len': 1002", "2 × cp (4)");
        row(llama + "'ep': 2", "no experts");
        row(llama + "'pp': 2, 'options': ['activation_offload']", "cannot be offloaded");
        row(llama + "'global_batch': 2, 'options': ['optimizer_in_backward']",
            "rules out gradient accumulation");
        row(llama + "'precision': 'mxfp8'", "no tensor cores for MXFP8");
        row(llama + "'num_gpus': 8, 'dp': 4", "must equal tp × pp × cp × dp (4)");
        row(llama + "'task': 'lora', 'lora_targets': 'q, z'", "“z” is not one of");
        row(qwen + "'num_gpus': 8, 'ep': 8, 'pp': 2", "etp × ep × pp (16)");
        row(qwen + "'num_gpus': 3, 'ep': 3", "experts (128) must be a multiple of ep (3)");
        row(qwen + "'tp': 2, 'sequence_parallel': false", "needs sequence parallelism");
    }

    static void aBrokenRuleIsNamedWithTheNearestLayout() {
        QFETCH(QString, request);
        QFETCH(QString, message);
        VERIFY_HAS(errorsOf(trainRequest(request.toStdString()).and_then(layoutOf)), message);
    }

    static void unevenLayersAreSplitWithAWarning() {
        const TrainRequest request = trainRequest(llama + "'pp': 5, 'global_batch': 40").value();
        const training::Layout layout = layoutOf(request).value();
        const CostModel model(request.setup, {}, {});
        QCOMPARE((std::vector{model.layersOf(layout, 0), model.layersOf(layout, 1),
                              model.layersOf(layout, 2), model.layersOf(layout, 4)}),
                 (std::vector{6, 7, 7, 6}));
        VERIFY_HAS(described(layoutWarnings(request.setup, layout)), "split unevenly");
        VERIFY_HAS(megatronFlags(request.setup, layout).c_str(),
                   "Etttttt|ttttttt|ttttttt|tttttt|ttttttL");
    }

    static void flagsSayWhatTheyCannotSet() {
        const auto flagsOf = [](const std::string& members) {
            const TrainRequest request = trainRequest(members).value();
            return QString::fromStdString(megatronFlags(request.setup, layoutOf(request).value()));
        };
        VERIFY_HAS(flagsOf(llama + "'task': 'lora', 'framework': 'megatron'"),
                   "must be set too: lora");
        const QString deep = flagsOf(
            "'model': 'DeepSeek-V3', 'gpu': 'H100', 'num_gpus': 128, 'pp': 16, 'vp': 4, 'ep': 8");
        VERIFY_HAS(deep, "|t|mL");
        VERIFY_HAS(deep, "--mtp-num-layers 1");
    }

    static void zeroOffloadMovesGradientsToo() {
        const StageMemory memory = memoryOf(
            llama + "'framework': 'deepspeed', 'zero_stage': 2, 'options': ['optimizer_offload']");
        QCOMPARE_LT(memory.gradients + memory.optimizer, 0.1 * memory.weights);
    }

    static void theSearchIsThatOfBruteForce() {
        std::mt19937 random(4);
        std::int64_t total = 0;
        for (int round = 0; round < 60; ++round) {
            const Setup setup = randomRequest(random).setup;
            const Predictor predictor(setup, tunedFor(setup));
            const Layouts layouts(setup, {}, traitsOf(setup.method.framework));
            std::vector<Prediction> all;
            for (const training::Layout& division : layouts.divisions()) {
                layouts.forEachOf(division, [&](const training::Layout& layout) {
                    all.push_back(predictor.predict(layout));
                });
            }
            const Search found = search(setup, {}, predictor, {.threads = 3});
            QCOMPARE(found.evaluated, std::ssize(all));
            total += found.evaluated;
            QVERIFY(std::ranges::equal(found.fastest,
                                       search(setup, {}, predictor, {.threads = 1}).fastest, {},
                                       &Prediction::layout, &Prediction::layout));
            for (const Prediction& one : all) {
                double fullest = 0;
                int layers = 0;
                for (int stage = 0; stage < one.layout.pp; ++stage) {
                    fullest =
                        std::max(fullest, predictor.model().memory(one.layout, stage).allocated());
                    layers += predictor.model().layersOf(one.layout, stage);
                }
                QCOMPARE(layers, setup.layers());
                QCOMPARE(one.layout.gpus(), setup.gpus);
                QCOMPARE(one.allocated.value, fullest);
                QVERIFY(std::isfinite(one.stepSeconds.value) && one.stepSeconds.value > 0);
                QVERIFY(!one.isLikely ||
                        one.stepSeconds.high >= found.fastest.at(0).stepSeconds.high);
                QVERIFY(std::ranges::any_of(found.front, [&one](const Prediction& edge) {
                    return edge.stepSeconds.value <= one.stepSeconds.value &&
                           edge.allocated.value <= one.allocated.value;
                }));
            }
        }
        QVERIFY(total > 5000);
    }

    static void fixesFitAndHeadroomIsExact() {
        std::mt19937 random(9);
        int fixes = 0;
        int edges = 0;
        for (int round = 0; round < 150; ++round) {
            TrainRequest request = randomRequest(random);
            const Result<training::Layout> layout = layoutOf(request);
            if (!layout) {
                continue;
            }
            const auto verdictOf = [](const Setup& setup, const training::Layout& tried) {
                return Predictor(setup, tunedFor(setup)).predict(tried).verdict;
            };
            const std::vector<Remedy> remedies = verdictOf(request.setup, *layout) == Verdict::Fits
                                                     ? std::vector<Remedy>()
                                                     : remediesFor(request.setup, *layout, Tuner());
            QVERIFY(std::ranges::is_sorted(remedies, {}, &Remedy::slowdown));
            for (const Remedy& remedy : remedies) {
                QCOMPARE(brokenRule(remedy.setup, remedy.prediction.layout), Rule::None);
                QCOMPARE(verdictOf(remedy.setup, remedy.prediction.layout), Verdict::Fits);
                ++fixes;
            }
            if (const int longest =
                    headroomOf(request.setup, *layout, tunedFor(request.setup)).sequenceLength;
                longest > 0) {
                request.setup.batch.sequenceLength = longest;
                QCOMPARE(verdictOf(request.setup, *layout), Verdict::Fits);
                request.setup.batch.sequenceLength += 128;
                QVERIFY(verdictOf(request.setup, *layout) != Verdict::Fits);
                ++edges;
            }
        }
        QVERIFY(fixes > 100 && edges > 20);
    }
};

QTEST_APPLESS_MAIN(TrainingModelTest)
#include "tst_training_model.moc"
