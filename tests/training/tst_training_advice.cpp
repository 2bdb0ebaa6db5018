#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/edits.h"
#include "engine/project/job_names.h"
#include "engine/sheet/plain_text.h"
#include "engine/training/recipes.h"
#include "engine/training/rules.h"
#include "engine/training/sheets/parts.h"
#include "engine/workbench/workbench.h"
#include "tests/support/training.h"

using namespace loadline;
using namespace loadline::test;
using namespace loadline::training;

namespace {

const ItemId job{kindOf<TrainingJob>(), 0};

Project edited(const Project& project, const std::vector<std::pair<std::string, Value>>& fields) {
    std::vector<Edit> edits;
    edits.reserve(fields.size());
    for (const auto& [key, value] : fields) {
        edits.push_back({job, key, value});
    }
    return applyEdits(project, edits).value();
}

/// A new job, made into LoRA under Transformers on four H100s, with examples of 600 tokens.
Project loraJob() {
    return edited(addItem({}, kindOf<TrainingJob>())->project,
                  {{"task", std::string("lora")},
                   {"framework", std::string("transformers")},
                   {"num_gpus", 4.0},
                   {"seq_len", 600.0}});
}

Plan planOf(const Project& project) {
    return planJob(project, 0, Tuner());
}

QString pageOf(const Project& project, const ItemId& item = job) {
    return QString::fromStdString(sheetText(workbenchOf(project).sheet(item)));
}

Prediction predictionOf(const std::string& members) {
    const TrainRequest request = trainRequest(members).value();
    return Predictor(request.setup, tunedFor(request.setup)).predict(layoutOf(request).value());
}

Section gpuSectionOf(Project project) {
    project.list<TrainingJob>()[0].comparesMore = true;
    const Plan plan = planOf(project);
    return hardwareSection(plan, compareHardware(project, plan, Tuner()));
}

} // namespace

class TrainingAdviceTest : public QObject {
    Q_OBJECT

private slots:
    static void aLayoutUnlikeAnyMeasuredIsExtrapolated() {
        const std::string qwen = "'model': 'Qwen3-30B-A3B', 'gpu': 'H100', 'num_gpus': 16, "
                                 "'global_batch': 1024, ";
        const Prediction tuned = predictionOf(qwen + "'ep': 16");
        QCOMPARE(tuned.basis, Basis::Calibrated);
        for (const char* unlike : {"'ep': 16, 'recompute': 'full'", "'ep': 2", "'ep': 8, 'tp': 2",
                                   "'ep': 8, 'micro_batch': 32"}) {
            const Prediction other = predictionOf(qwen + unlike);
            QCOMPARE(other.basis, Basis::Extrapolated);
            QCOMPARE_GT(other.stepSeconds.high / other.stepSeconds.value,
                        1.2 * tuned.stepSeconds.high / tuned.stepSeconds.value);
        }
    }

    static void fineTuningIsCalibratedOnlyWhereItWasMeasured() {
        const std::string fsdp = "'model': 'Llama-3.1-8B', 'gpu': 'A100', 'num_gpus': 8, "
                                 "'framework': 'fsdp', ";
        QCOMPARE(predictionOf(fsdp + "'task': 'sft'").basis, Basis::Calibrated);
        QCOMPARE(predictionOf(fsdp + "'task': 'lora'").basis, Basis::Extrapolated);
        const Prediction brief = predictionOf(fsdp + "'task': 'sft', 'seq_len': 512");
        QCOMPARE(brief.basis, Basis::Extrapolated);
        QCOMPARE_GT(brief.stepSeconds.high, 3 * brief.stepSeconds.value);
        QCOMPARE_GT(brief.allocated.high, 1.5 * brief.allocated.value);
        // However wide the range, 14B weights in 16 bits are more than 24 GB.
        QCOMPARE(predictionOf("'model': 'Qwen3-14B', 'gpu': 'RTX 4090', 'task': 'lora', "
                              "'seq_len': 128, 'recompute': 'full'")
                     .verdict,
                 Verdict::DoesNotFit);
    }

    static void theSearchDoesNotBeatTheTunedRecipeByRecomputing() {
        for (const char* name : {"qwen3_30b_a3b_pretrain_16gpu_h100_fp8cs_config",
                                 "qwen3_30b_a3b_pretrain_16gpu_h100_bf16_config"}) {
            const TrainRequest& recipe = findNamed(builtInRecipes(), name)->request;
            const Predictor predictor(recipe.setup, tunedFor(recipe.setup));
            const Prediction best = search(recipe.setup, {}, predictor).best.value();
            QCOMPARE(best.basis, Basis::Calibrated);
            QCOMPARE_LT(predictor.predict(layoutOf(recipe).value()).stepSeconds.value,
                        1.2 * best.stepSeconds.value);
        }
    }

    static void noExampleIsHeadedByAnUnlikeLayout() {
        for (const char* name : {"qwen3-30b-a3b", "lora-8b"}) {
            const Plan plan = planOf(exampleProject(name));
            QCOMPARE(Predictor(plan.setup, plan.tuned).whatIsNew(plan.best->layout).render(), "");
            QCOMPARE(plan.basis, Basis::Calibrated);
        }
    }

    static void anAllocationThatIsTooSmallIsNotRanked() {
        Project project = exampleProject("qwen3-30b-a3b");
        project.list<TrainingJob>()[0].gpus = 2;
        project.list<TrainingJob>()[0].comparesMore = true;
        project.allocations.push_back({.name = "Small", .gpu = "B200", .count = 1});
        project.allocations.push_back({.name = "Enough", .gpu = "H200", .count = 2});
        const Comparison comparison = compareHardware(project, planOf(project), Tuner());
        QCOMPARE(comparison.ownGpus.size(), 2U);
        QCOMPARE(comparison.ownGpus[1].allocation, "Enough");
    }

    static void theMethodTableSaysWhatChoosingGives() {
        const Project project = loraJob();
        const Table table = methodTable(planOf(project), Tuner(), {});
        QCOMPARE(table.rows.size(), 3U);
        for (const Row& row : table.rows) {
            const Plan chosen = planOf(applyEdits(project, row.action->edits).value());
            QCOMPARE(row.cells.back().text.render(), labelOf(chosen.best->verdict).render());
            QVERIFY(chosen.isUsable());
        }
    }

    static void theLongestSequenceIsNeverBelowOneThatFits() {
        TrainRequest request =
            trainRequest("'model': 'Llama-3.1-8B', 'gpu': 'H100', 'task': 'lora', 'micro_batch': 8")
                .value();
        const training::Layout layout = layoutOf(request).value();
        const Tuned tuned = tunedFor(request.setup);
        const int longest = headroomOf(request.setup, layout, tuned).sequenceLength;
        for (const int more : {0, 1}) {
            request.setup.batch.sequenceLength = longest + more;
            QCOMPARE(Predictor(request.setup, tuned).predict(layout).verdict == Verdict::Fits,
                     more == 0);
        }
    }

    static void aFusedLossDoesNotFollowToAnotherFramework() {
        QVERIFY(addItem({}, kindOf<TrainingJob>())
                    ->project.list<TrainingJob>()[0]
                    .method.options.fusedLoss);
        QVERIFY(!loraJob().list<TrainingJob>()[0].method.options.fusedLoss);
        const Project liger = edited(loraJob(), {{"fused_loss", true}, {"seq_len", 700.0}});
        QVERIFY(liger.list<TrainingJob>()[0].method.options.fusedLoss);
    }

    static void theChosenMicroBatchSurvivesPadding() {
        const training::Layout chosen = planOf(loraJob()).best->layout;
        QCOMPARE_GT(chosen.microBatch, 1);
        VERIFY_HAS(pageOf(loraJob()), "Once a batch pads to 2,048 tokens, the largest safe");
        Project padded = edited(loraJob(), {{"seq_len", 2048.0}});
        padded.list<TrainingJob>()[0].layout = PartialLayout::exactly(chosen);
        QVERIFY(planOf(padded).best->isLikely);
        VERIFY_HAS(
            pageOf(edited(loraJob(), {{"micro_batch", 4.0}, {"recompute", std::string("none")}})),
            "a batch that pads to 2,048 tokens needs");
    }

    static void aCopyWithAnotherModelIsNamedAfterIt() {
        const ItemId copy{kindOf<TrainingJob>(), 1};
        const Project project = applyEdits(duplicateItem(loraJob(), job).project,
                                           {{copy, "model", std::string("Qwen3-14B")}})
                                    .value();
        QCOMPARE(project.list<TrainingJob>()[1].name, "Qwen3-14B training copy");
        const QString subtitle =
            QString::fromStdString(workbenchOf(project).sheet(copy).subtitle.render());
        for (const char* part :
             {"Qwen3-14B", "rank 16", "sequence length 600", "global batch 128"}) {
            VERIFY_HAS(subtitle, part);
        }
        const std::string llama = "Llama-3.1-8B-Instruct";
        QCOMPARE(nameWithModel("Llama 8B LoRA 2", llama, "Qwen3-14B"), "Qwen3-14B LoRA 2");
        QCOMPARE(nameWithModel("Llama LoRA", llama, "Llama-3.2-1B"), "Llama LoRA");
        QCOMPARE(nameWithModel("Instruct  baseline", llama, "Qwen3-14B"), "Instruct  baseline");
    }

    static void onlyTheUsersGpusAreRankedAndNeverOnAPlaceholder() {
        Project project = loraJob();
        project.allocations[0].price = 2.5;
        VERIFY_HAS(gpuSectionOf(project).notes[0].render().c_str(), "To rank GPU types");
        QCOMPARE(gpuSectionOf(project).tables[0].rows.size(), 1U);

        project.allocations.push_back({.name = "Ascend", .gpu = "Ascend 910B"});
        project.allocations.push_back({.name = "Dear", .gpu = "A100 80GB", .price = 20});
        const Section section = gpuSectionOf(project);
        VERIFY_HAS(section.notes[0].render().c_str(), "The cheapest is H100");
        const Row& unpriced = section.tables[0].rows.at(2);
        QCOMPARE(unpriced.cells[0].text.render(), "Ascend 910B");
        QVERIFY(!unpriced.cells[5].number);
    }

    static void aGapInsideTheErrorIsATie() {
        Project project = loraJob();
        project.allocations[0].price = 2.5;
        project.allocations.push_back({.name = "Other", .gpu = "H200", .price = 2.9});
        VERIFY_HAS(gpuSectionOf(project).notes[0].render().c_str(), "tie for the cheapest");
    }

    static void geForceCardsReachTheirListedRate() {
        for (const std::string gpu : {"RTX 4090", "RTX 5090"}) {
            const TrainRequest request =
                trainRequest("'model': 'Llama-3.1-8B', 'task': 'lora', 'gpu': '" + gpu + "'")
                    .value();
            const Tuned tuned = tunedFor(request.setup);
            const double seconds =
                CostModel(request.setup, tuned.shared, tuned.stack).stepTime({}).matrix;
            // Two passes of two operations over 7.5B weights, which are also read.
            const double share = 4 * 7.505e9 * 4096 / seconds / (1e12 * request.setup.gpu.tflops16);
            QVERIFY2(share > 0.9 && share < 1, qPrintable(QString::number(share)));
        }
    }

    static void aPrecisionThatTheGpuCannotRunIsRefused() {
        const auto runs = [](const std::string& gpu, const std::string& precision) {
            return trainRequest("'model': 'Qwen3-0.6B', 'gpu': '" + gpu + "', 'precision': '" +
                                precision + "'")
                .has_value();
        };
        QVERIFY(runs("RTX 5090", "nvfp4") && runs("L40S", "fp8_cs") && runs("B200", "mxfp8"));
        QVERIFY(!runs("RTX 5090", "mxfp8") && !runs("L40S", "fp8_block"));
        QVERIFY(!runs("MI355X", "nvfp4") && !runs("A100", "fp8_cs") && !runs("T4", "bf16"));
    }
};

QTEST_APPLESS_MAIN(TrainingAdviceTest)
#include "tst_training_advice.moc"
