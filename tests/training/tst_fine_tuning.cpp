#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/edits.h"
#include "engine/project/items.h"
#include "engine/sheet/plain_text.h"
#include "engine/training/checkpoint_size.h"
#include "engine/training/job_edits.h"
#include "engine/training/plan.h"
#include "engine/training/sheets/answer_json.h"
#include "engine/workbench/workbench.h"
#include "tests/support/training.h"

#include <random>

using namespace loadline;
using namespace loadline::test;
using namespace loadline::training;

namespace {

const ItemId job{kindOf<TrainingJob>(), 0};
const std::string llama = "'model': 'Llama-3.1-8B', 'gpu': 'A100', 'recompute': 'full', ";
const std::string lora = llama + "'task': 'lora', ";
const std::string full = llama + "'task': 'sft', 'framework': 'transformers', ";
constexpr double parameters = 8.0303e9;

struct Costed {
    training::Setup setup;
    Prediction told;
    StepTime time;
    StageMemory memory;
    WallTime wall;
};

Costed costed(const std::string& members) {
    const TrainRequest request = trainRequest(members).value();
    const training::Layout layout = layoutOf(request).value();
    const Predictor predictor(request.setup, tunedFor(request.setup));
    const Prediction told = predictor.predict(layout);
    return {request.setup, told, predictor.model().stepTime(layout),
            predictor.model().fullestStage(layout),
            wallTimeOf(request.setup, told, request.tokens)};
}

Project edited(const Project& project, const std::vector<std::pair<std::string, Value>>& fields) {
    std::vector<Edit> edits;
    edits.reserve(fields.size());
    for (const auto& [key, value] : fields) {
        edits.push_back({job, key, value});
    }
    return applyEdits(project, edits).value();
}

Project factoryJob() {
    return edited(addItem({}, kindOf<TrainingJob>())->project,
                  {{"trainer", std::string("llamafactory")},
                   {"task", std::string("lora")},
                   {"num_gpus", 4.0},
                   {"examples", 52000.0},
                   {"mean_seq_len", 600.0}});
}

const TrainingJob& jobOf(const Project& project) {
    return project.list<TrainingJob>()[0];
}

bool shows(const Project& project, const char* key) {
    std::vector<FieldState> fields = fieldsOf(project, job);
    return fieldNamed(fields, key).applies;
}

QString pageOf(const Project& project) {
    return QString::fromStdString(sheetText(workbenchOf(project).sheet(job)));
}

} // namespace

class FineTuningTest : public QObject {
    Q_OBJECT

private slots:
    static void paddingFollowsTheLengths() {
        // OpenOrca's examples average 289 tokens, and were measured at these once padded.
        const training::Lengths orca({.sequenceLength = 4096, .meanLength = 289});
        for (const auto& [sequences, padded] :
             {std::pair{1, 289.0}, {2, 369}, {4, 445}, {8, 524}}) {
            VERIFY_NEAR(orca.of(sequences).mean, padded, 0.04);
            QCOMPARE(orca.of(sequences).longest, 4096.0);
        }
        // Two draws from three short examples and a long one are both short 9 times in 16.
        const Batch table{.sequenceLength = 1000, .lengths = {3000, 100}, .lengthCounts = {1, 3}};
        QCOMPARE(table.exampleLength(), 325.0);
        QCOMPARE(training::Lengths(table).of(2).mean, (9 * 100 + 7 * 1000) / 16.0);
        VERIFY_NEAR(training::Lengths({.sequenceLength = 1000, .meanLength = 900}).of(1).mean, 900,
                    1e-3);
    }

    static void timeFollowsTheMeanAndMemoryTheCutOff() {
        const std::string batch = lora + "'micro_batch': 8, 'seq_len': 2048";
        const Costed whole = costed(batch);
        const Costed padded = costed(batch + ", 'mean_seq_len': 500");
        const Costed flat = costed(batch + ", 'mean_seq_len': 500, 'padding': 'none'");
        QCOMPARE(padded.memory.allocated(), whole.memory.allocated());
        QCOMPARE_LT(flat.memory.allocated(), whole.memory.allocated());
        VERIFY_NEAR(padded.time.total() / whole.time.total(), 0.45, 0.1);
        VERIFY_NEAR(flat.time.total() / whole.time.total(), 0.25, 0.1);
        QCOMPARE(costed(batch + ", 'mean_seq_len': 500, 'packing': true").time.total(),
                 whole.time.total());
        // The allocator's cache grows with varying lengths, but decides nothing.
        QCOMPARE_GT(padded.told.held.value, 1.2 * whole.told.held.value);
        QCOMPARE(padded.told.reserved, whole.told.reserved);
    }

    static void aCheckpointHasTheSixteenBitWeightsOnlyWhereThereIsAMasterCopy() {
        for (const auto& [framework, bytes] : {std::pair{"megatron", 14}, {"transformers", 12}}) {
            const Costed job = costed(std::string("'model': 'Llama-3.1-8B', 'gpu': 'H100', 'task': "
                                                  "'sft', 'num_gpus': 8, 'framework': '") +
                                      framework + "'");
            VERIFY_NEAR(checkpointBytes(job.setup), bytes * 8.03e9, 1e-3);
        }
    }

    static void stepsFollowFromExamplesAndEpochs() {
        const std::string data = lora + "'num_gpus': 4, 'micro_batch': 2, 'accumulation_steps': 8, "
                                        "'seq_len': 2048, 'mean_seq_len': 512, 'examples': 52000, "
                                        "'epochs': 3";
        const Costed plain = costed(data);
        QCOMPARE(plain.setup.batch.size, 64);
        QCOMPARE(plain.wall.steps, 3 * 813.0);
        QCOMPARE(costed(data + ", 'packing': true").wall.steps, 3 * 204.0);
        QCOMPARE(costed(data + ", 'max_steps': 50").wall.steps, 50.0);
        const WallTime wall = costed(data + ", 'eval_examples': 6400, 'eval_steps': 1000, "
                                            "'save_steps': 100, 'start_up_s': 90")
                                  .wall;
        VERIFY_NEAR(wall.evaluation, 3 * 100 * plain.time.total() / 3, 0.02);
        QCOMPARE(wall.saving, plain.wall.saving * 25 / 3);
        QCOMPARE(wall.total.value, plain.wall.training + 90 + wall.evaluation + wall.saving);
        const Costed byTokens = costed(lora + "'tokens': 4096000");
        QCOMPARE(byTokens.wall.total.value, 1000 * byTokens.time.total());
    }

    static void accumulationMustAgreeWithTheBatch() {
        const std::string batch =
            lora + "'num_gpus': 2, 'global_batch': 32, 'accumulation_steps': ";
        QCOMPARE(costed(batch + "4").told.layout.microBatch, 4);
        for (const char* wrong : {"3", "4, 'micro_batch': 2"}) {
            VERIFY_HAS(described(trainRequest(batch + wrong).error()), "accumulation_steps");
        }
        Project project = edited(factoryJob(), {{"micro_batch", 2.0}, {"accumulation_steps", 8.0}});
        QCOMPARE(jobOf(project).batch.size, 64);
        project = edited(project, {{"num_gpus", 2.0}});
        QCOMPARE(jobOf(project).batch.size, 32);
        QCOMPARE(jobOf(applyEdits(project, editsFor(job, {.microBatch = 1})).value()).batch.size,
                 32);
        QVERIFY(!jobOf(edited(project, {{"global_batch", 16.0}})).accumulationSteps);
    }

    static void theOptimizerHasAPeakOfItsOwn() {
        const std::string brief = full + "'seq_len': 128, 'optimizer': 'adam_bf16'";
        VERIFY_NEAR(costed(brief).memory.allocated(), 10 * parameters, 0.005);
        VERIFY_NEAR(costed(brief + ", 'fused_optimizer': true").memory.allocated(), 8 * parameters,
                    0.005);
        // Under mixed precision, two GPUs each need what one did.
        const std::string axolotl = full + "'seq_len': 128, 'trainer': 'axolotl', 'zero_stage': 3";
        QCOMPARE(costed(axolotl + ", 'num_gpus': 2").memory.optimizer,
                 costed(axolotl).memory.optimizer);
    }

    static void eachSavingTakesItsBytes() {
        constexpr double tokens = 4096;
        const Costed plain = costed(lora + "'seq_len': 4096");
        VERIFY_NEAR(plain.memory.logits, 13 * tokens * 128256, 0.1);
        QCOMPARE(costed(lora + "'fused_linear_loss': true").memory.logits, 0.0);
        VERIFY_NEAR(plain.memory.logits -
                        costed(lora + "'fused_kernels': ['cross_entropy']").memory.logits,
                    4 * tokens * 128256, 1e-9);
        const std::string qlora = llama + "'task': 'qlora', 'kbit_upcast': ";
        VERIFY_NEAR(costed(qlora + "true").memory.allocated() -
                        costed(qlora + "false").memory.allocated(),
                    2 * 32 * 4096 * tokens, 1e-9);
        QCOMPARE_GT(costed(qlora + "true").time.total(),
                    1.15 * costed(qlora + "false").time.total());
        const std::string brief = lora + "'seq_len': 128, 'global_batch': 8";
        VERIFY_NEAR(costed(brief + ", 'trainable_embeddings': true").memory.allocated() -
                        costed(brief).memory.allocated(),
                    10 * 2 * 4096.0 * 128256, 0.05);
    }

    static void offloadedBytesMoveToTheHost() {
        const std::string offloaded = llama + "'task': 'sft', 'framework': 'deepspeed', "
                                              "'num_gpus': 2, 'parameter_offload': true, "
                                              "'options': ['optimizer_offload']";
        const Costed roomy = costed(offloaded);
        QCOMPARE(roomy.memory.weights + roomy.memory.optimizer, 0.0);
        VERIFY_NEAR(roomy.told.hostBytes, 18 * parameters + 2 * processBytes, 0.001);
        QCOMPARE(roomy.told.verdict, Verdict::Fits);
        QCOMPARE(costed(offloaded + ", 'host_memory_gib': 160").told.verdict, Verdict::Tight);
        QCOMPARE(costed(offloaded + ", 'host_memory_gib': 64").told.verdict, Verdict::DoesNotFit);
    }

    static void shortMicroBatchesWaitForTheHost() {
        const std::string small =
            "'model': 'Qwen3-0.6B', 'gpu': 'H100', 'task': 'lora', 'seq_len': ";
        VERIFY_NEAR(costed(small + "512").time.total(), costed(small + "128").time.total(), 0.05);
        const std::string qlora = llama + "'task': 'qlora', 'seq_len': ";
        QCOMPARE(costed(qlora + "128").time.dequantising, costed(qlora + "8192").time.dequantising);
    }

    static void linksAndRanksCostTime() {
        const std::string sharded = "'model': 'Llama-3.1-8B', 'gpu': 'RTX 4090', 'task': 'lora', "
                                    "'num_gpus': 4, 'zero_stage': 3, 'recompute': 'full'";
        const double usual = costed(sharded).time.dataParallel;
        QCOMPARE_LT(costed(sharded + ", 'pcie_peer_to_peer': true").time.dataParallel, usual);
        QCOMPARE_GT(costed(sharded + ", 'pcie': 'gen 3 x4'").time.dataParallel, 2 * usual);
        QCOMPARE(costed(sharded).time.longestRank, 0.0);
        const std::string varied =
            lora + "'mean_seq_len': 900, 'accumulation_steps': 4, 'num_gpus': ";
        QCOMPARE(costed(varied + "1").time.longestRank, 0.0);
        VERIFY_NEAR(costed(varied + "4, 'zero_stage': 3").time.longestRank,
                    2 * costed(varied + "4").time.longestRank, 1e-9);
    }

    static void dpoDoublesTheSequencesAndAddsAReference() {
        const Costed sft = costed(lora + "'micro_batch': 2");
        const Costed dpo = costed(lora + "'micro_batch': 1, 'objective': 'dpo'");
        VERIFY_NEAR(dpo.time.total(), sft.time.total() * 4 / 3, 0.05);
        QCOMPARE(dpo.memory.weights, sft.memory.weights);
        VERIFY_NEAR(costed(full + "'objective': 'dpo'").memory.weights, 6 * parameters, 0.001);
        QCOMPARE(sft.told.basis, Basis::Calibrated);
        QCOMPARE(dpo.told.basis, Basis::Extrapolated);
        QVERIFY(!trainRequest(llama + "'framework': 'megatron', 'objective': 'dpo'"));
    }

    static void aTrainerBringsItsDefaults() {
        const std::string bare = "'model': 'Llama-3.1-8B', 'gpu': 'RTX 4090', 'task': 'qlora', ";
        const Costed unsloth = costed(bare + "'framework': 'unsloth'");
        QCOMPARE(unsloth.setup.batch.size, 8);
        QCOMPARE(unsloth.told.layout.recompute, Recompute::Full);
        QCOMPARE(unsloth.memory.logits, 0.0);
        QCOMPARE_GT(unsloth.told.hostBytes, processBytes);
        QCOMPARE(costed(bare + "'trainer': 'unsloth', 'recompute': 'none'").told.hostBytes,
                 processBytes);
        QCOMPARE(costed(bare + "'trainer': 'axolotl'").told.layout.recompute, Recompute::None);
        QCOMPARE(costed(bare + "'trainer': 'trl'").memory.logits, 0.0);
        QCOMPARE_GT(costed(bare + "'trainer': 'TRL SFTTrainer', 'options': []").memory.logits, 0);

        QCOMPARE(jobOf(factoryJob()).method.framework, Framework::Transformers);
        QCOMPARE(jobOf(factoryJob()).method.loraRank, 8);
        const Method moved =
            jobOf(edited(factoryJob(), {{"lora_rank", 64.0}, {"trainer", std::string("unsloth")}}))
                .method;
        QCOMPARE(moved.loraRank, 64);
        QCOMPARE(moved.optimizer, Optimizer::Adam8Bit);
        QVERIFY(!jobOf(edited(factoryJob(), {{"framework", std::string("fsdp")}})).method.trainer);
    }

    static void unslothsLongestSequenceIsNotRefused() {
        QCOMPARE_NE(costed("'model': 'Llama-3.1-8B', 'gpu': 'RTX 4090', 'task': 'qlora', "
                           "'trainer': 'unsloth', 'lora_rank': 32, 'micro_batch': 1, "
                           "'seq_len': 78475")
                        .told.verdict,
                    Verdict::DoesNotFit);
    }

    static void aSeededJobIsWrittenAndReadBack() {
        std::mt19937 random(16);
        const auto any = [&random](std::initializer_list<std::string> choices) {
            return *(choices.begin() + random() % choices.size());
        };
        for (int round = 0; round < 200; ++round) {
            const Costed one = costed(
                "'model': 'Qwen3-8B', 'gpu': 'L40S', 'num_gpus': 4, 'examples': 900, " +
                any({"'task': 'sft', ", "'task': 'lora', ", "'task': 'qlora', "}) +
                any({"'framework': 'transformers', ", "'framework': 'deepspeed', "}) +
                any({"", "'trainer': 'trl', ", "'trainer': 'axolotl', ",
                     "'trainer': 'unsloth', "}) +
                any({"", "'options': [], ", "'options': ['chunked_loss'], "}) +
                any({"", "'optimizer': 'adam_bf16', ", "'fused_kernels': '', "}) +
                any({"", "'seq_lens': [10, 700], ", "'mean_seq_len': 99, 'packing': true, "}) +
                any({"'save_steps': 'epoch'", "'objective': 'dpo'", "'pcie': 'gen 4 x8'"}));
            const std::string text = requestJson(one.setup, one.told.layout).dump();
            Problems warnings;
            const TrainRequest read =
                readTrainRequest(parseJson({"request", text}).value(), {}, {}, warnings).value();
            QVERIFY2(read.setup == one.setup && layoutOf(read).value() == one.told.layout &&
                         warnings.empty(),
                     text.c_str());
        }
    }

    static void everyFixFitsOnceItIsApplied() {
        const Project project = edited(factoryJob(), {{"gpu", std::string("RTX 4090")},
                                                      {"micro_batch", 2.0},
                                                      {"accumulation_steps", 4.0},
                                                      {"zero_stage", 0.0}});
        const Plan plan = planJob(project, 0, Tuner());
        QCOMPARE_NE(plan.best->verdict, Verdict::Fits);
        std::string labels;
        for (const Remedy& fix : remediesFor(plan.setup, plan.best->layout, Tuner())) {
            const auto edits =
                editsFor(job, fix.setup, PartialLayout::exactly(fix.prediction.layout));
            const Plan fixed = planJob(applyEdits(project, edits).value(), 0, Tuner());
            QCOMPARE(fixed.best->verdict, Verdict::Fits);
            QCOMPARE(fixed.best->stepSeconds, fix.prediction.stepSeconds);
            labels += fix.label.render();
        }
        for (const char* wanted : {"Liger", "QLoRA", "Offload the weights"}) {
            VERIFY_HAS(labels.c_str(), wanted);
        }
    }

    static void aSpeedUpHasItsOwnRangeAndSaysWhyItIsAboveLinear() {
        const Plan plan = planJob(factoryJob(), 0, Tuner());
        const Comparison pair = comparePair(plan, Tuner());
        const Estimate gain = speedUpOf(pair.at(2), pair.at(4), plan.job.tokens);
        const Estimate time = plan.secondsFor(plan.job.tokens);
        QVERIFY(gain.value > 1.5 && gain.value < 2 && gain.low < gain.value);
        QCOMPARE_LT(gain.high / gain.low, time.high / time.low);
        QVERIFY(whyAboveLinear(pair.at(2), pair.at(4)).empty());
        const auto optionOf = [](const Costed& one) { return Option{one.setup, {}, {}, one.told}; };
        const std::string batch = "'model': 'Llama-3.1-8B', 'gpu': 'A100', 'task': 'lora', "
                                  "'global_batch': 8, ";
        VERIFY_HAS(whyAboveLinear(optionOf(costed(batch + "'num_gpus': 2, 'recompute': 'full'")),
                                  optionOf(costed(batch + "'num_gpus': 4")))
                       .render()
                       .c_str(),
                   "needs gradient checkpointing");
        const auto replicas = [&](const std::string& gpus) {
            return optionOf(
                costed(batch + "'micro_batch': 1, 'zero_stage': 0, 'num_gpus': " + gpus));
        };
        QCOMPARE(speedUpOf(replicas("2"), replicas("4"), 1e9).high, 2.0);
        QCOMPARE(speedUpOf(replicas("4"), replicas("2"), 1e9).low, 0.5);
    }

    static void thePageItemisesTheWholeJob() {
        const QString page =
            pageOf(edited(factoryJob(), {{"eval_examples", 500.0}, {"host_memory_gib", 256.0}}));
        for (const char* part : {"3 epochs of 52,000 examples (1,221 steps)", "LLaMA-Factory",
                                 "Start-up", "Evaluation", "Saving", "Host memory per node"}) {
            VERIFY_HAS(page, part);
        }
        VERIFY_HAS(pageOf(edited(factoryJob(), {{"host_memory_gib", 8.0}})),
                   "The host is short of memory");
    }

    static void fieldsShowOnlyWhereTheyApply() {
        const Project pretraining = addItem({}, kindOf<TrainingJob>())->project;
        for (const char* key : {"lora_rank", "fused_kernels", "epochs", "objective"}) {
            QVERIFY2(!shows(pretraining, key) && shows(factoryJob(), key), key);
        }
        for (const char* key : {"tokens", "tp", "comm_overlap"}) {
            QVERIFY2(shows(pretraining, key) && !shows(factoryJob(), key), key);
        }
        QVERIFY(!shows(pretraining, "ep") && !shows(factoryJob(), "quantization"));
        QVERIFY(shows(edited(factoryJob(), {{"tp", 2.0}}), "tp"));
    }
};

QTEST_APPLESS_MAIN(FineTuningTest)
#include "tst_fine_tuning.moc"
