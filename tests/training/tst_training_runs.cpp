#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"
#include "engine/training/items.h"
#include "engine/training/plan.h"
#include "engine/training/recipes.h"
#include "engine/training/tuner.h"
#include "engine/workbench/project_file.h"
#include "engine/workbench/workbench.h"
#include "tests/support/training.h"

#include <QTemporaryDir>
#include <filesystem>

using namespace loadline;
using namespace loadline::test;
using namespace loadline::training;

namespace {

QString pageOf(const Project& project, const ItemId& item) {
    return QString::fromStdString(sheetText(workbenchOf(project).sheet(item)));
}

double stepOf(const Project& project) {
    const Tuner own(project);
    return planJob(project, 0, own).best->stepSeconds.value;
}

} // namespace

class TrainingRunsTest : public QObject {
    Q_OBJECT

private slots:
    static void theRealProfileAndIndexAreRead() {
        NEEDS_DATA();
        const Project project = importFile(dataFile("lm-simbench"))->project;
        QCOMPARE(project.list<ProfileIndex>().at(0).folders.size(), 23U);
        VERIFY_HAS(pageOf(project, {kindOf<ProfileIndex>(), 0}),
                   "11 of 3,168 ranks lack their communication file");
        const RunSet& set = project.list<RunSet>().at(0);
        QCOMPARE(set.model, "Qwen/Qwen1.5-1.8B");
        QCOMPARE(set.runs.size(), 40U);
        const MeasuredRun& run = *findNamed(set.runs, "dp1-tp1-pp1-cp8-RC");
        QCOMPARE(run.stepSeconds, 28.40185);
        QCOMPARE(run.rankGib.size(), 8U);
        VERIFY_NEAR(*run.allocatedGib, 15038.75 / 1024, 1e-4);
        const Tuner own(project);
        QCOMPARE_LT(
            medianError(ratiosIn(own.adjustmentFor("Ascend 910B", Framework::MindSpeed)->after,
                                 &Errors::time)),
            0.08);
    }

    static void everyTableOfASyntheticProfileIsSummed() {
        std::vector<int> progress;
        const Imported imported = importFile(fixture("synthetic-profiles"), {},
                                             {{}, [&](int done, int) { progress.push_back(done); }})
                                      .value();
        QCOMPARE(progress, (std::vector{1, 2, 3}));
        const RunSet& set = imported.project.list<RunSet>().at(0);
        QCOMPARE(set.model, "Qwen/Qwen3-0.6B");
        QCOMPARE(set.missingFiles, 1);
        const MeasuredRun& run = set.runs.at(0);
        QCOMPARE(run.gpus, 2);
        QCOMPARE(run.batch.sequenceLength, 4096);
        QCOMPARE(run.layout.recompute, Recompute::None);
        QCOMPARE(run.stepSeconds, 9.5);
        QCOMPARE(run.allocatedGib, 21);
        QCOMPARE(run.traceSeconds, (std::vector{7.5, 0.5, 0.25, 0.75}));
        QCOMPARE(run.operatorSeconds.front(), 4.5);
        QCOMPARE(run.operatorSeconds.back(), 0.25);
        VERIFY_NEAR(*run.matrixTflops, 200, 1e-9);
        VERIFY_NEAR(*run.collectiveSeconds, 0.03, 1e-9);
        VERIFY_NEAR(*run.linkGbPerS, 20, 1e-9);
        // The launcher with experts multiplies ep into the devices, and always recomputes.
        QCOMPARE(set.runs.at(1).gpus, 16);
        QCOMPARE(set.runs.at(1).layout.recompute, Recompute::Full);
        QVERIFY(importString(projectText(imported.project))->project == imported.project);
    }

    static void aDamagedFileIsNamedCountedAndSkipped() {
        const QTemporaryDir folder;
        const std::string model = folder.filePath("qwen3_0.6b_4k").toStdString();
        std::filesystem::copy(fixture("synthetic-profiles/qwen3_0.6b_4k"), model,
                              std::filesystem::copy_options::recursive);
        writeFile(model + "/peak_memory.csv",
                  "optimization_config,rank_id,peak_memory_mb\ndp1-tp1-pp2-cp1-noRC,0,lots\n");
        writeFile(model + "/dp1-tp1-pp2-cp1-noRC/rank_0/comm_time.csv",
                  std::string("\x1f\x8b\0\0\0\x03", 6));
        const Imported imported = importFile(model).value();
        VERIFY_HAS(described(imported.warnings), "Damaged files that were skipped: 2");
        VERIFY_HAS(described(imported.warnings), "peak_memory.csv, line 2: “lots”");
        VERIFY_HAS(described(imported.warnings), "rank_0/comm_time.csv");
        const MeasuredRun& run = imported.project.list<RunSet>().at(0).runs.at(0);
        QVERIFY(run.stepSeconds && run.matrixTflops && !run.allocatedGib && !run.collectiveSeconds);
        VERIFY_HAS(pageOf(imported.project, {kindOf<RunSet>(), 0}), "skipped as damaged: 2");
    }

    static void runsAreReadFromATableAsFromJson() {
        const std::string broken =
            replaced(contentOf(fixture("training-runs.csv")), "8,4,4096", "8,4,long");
        VERIFY_HAS(errorsOf(importString("My runs\n\n" + broken, "runs.csv")), "line 5, seq_len");
        const Project table = importFile(fixture("training-runs.csv"))->project;
        QCOMPARE(table.list<RunSet>().at(0).runs.size(), 3U);
        const Project json =
            importString(
                replaced(
                    "[{'model': 'Qwen3-8B', 'gpu': 'H100', 'num_gpus': 8, 'tp': 2, 'seq_len': "
                    "4096, 'global_batch': 128, "
                    "'options': ['fused_loss'], 'step_time_s': 9.5, 'peak_allocated_gib': 48.25}]",
                    "'", "\""))
                ->project;
        QVERIFY(json.list<RunSet>().at(0).runs.at(0) == table.list<RunSet>()[0].runs[0]);
        QVERIFY(json.list<RunSet>()[0].method == table.list<RunSet>()[0].method);
    }

    static void aRunWithoutItsSetupIsRefused() {
        const std::vector<std::pair<std::string, std::string>> columns{
            {"num_gpus", "8"}, {"global_batch", "128"}, {"seq_len", "4096"}};
        for (const auto& [missing, ignored] : columns) {
            std::string header = "model,gpu,step_time_s";
            std::string row = "Qwen3-8B,H100,7.4";
            std::string json = R"({"model": "Qwen3-8B", "gpu": "H100", "step_time_s": 7.4)";
            for (const auto& [key, value] : columns) {
                header += key == missing ? "" : "," + key;
                row += key == missing ? "" : "," + value;
                json += key == missing
                            ? ""
                            : std::string(", \"").append(key).append("\": ").append(value);
            }
            const QString refusal = QString::fromStdString(missing) + ": A measured run must state";
            VERIFY_HAS(errorsOf(importString(header.append("\n").append(row), "runs.csv")),
                       refusal);
            VERIFY_HAS(errorsOf(importString(json + "}")), refusal);
        }
        VERIFY_HAS(described(importFile(fixture("training-runs.csv"))->warnings),
                   "micro_batch = 1");
        const std::string saved = projectText(importFile(fixture("training-runs.csv"))->project);
        VERIFY_HAS(errorsOf(importString(replaced(saved, "global_batch", "batch"))),
                   "global_batch");
        QVERIFY(!importFile(fixture("synthetic-profiles"))->project.list<RunSet>().at(0).isUsed);
    }

    static void aRunThatBeatsTheHardwareCalibratesNothing() {
        const std::string header =
            "model,gpu,num_gpus,global_batch,seq_len,step_time_s,peak_allocated_gib\n";
        // 128 sequences of 4,096 tokens are 26 PFLOP, which eight H100s cannot do in 2.5 s.
        using Claim = std::pair<const char*, const char*>;
        for (const auto& [figures, limit] : {Claim{"2.5,", "At the peak rates of 8 × H100"},
                                             {"8,100", "more than the H100 has"}}) {
            const Imported imported =
                importString(header + "Qwen3-8B,H100,8,128,4096," + figures, "runs.csv").value();
            VERIFY_HAS(described(imported.warnings), limit);
            VERIFY_HAS(pageOf(imported.project, {kindOf<RunSet>(), 0}), limit);
            QVERIFY(
                Tuner(imported.project).adjustmentFor("H100", Framework::Megatron)->runs.empty());
        }
    }

    static void ownRunsCorrectASlowMachine() {
        Project project = exampleProject("lora-8b");
        project.list<TrainingJob>()[0].layout.microBatch = 1;
        const double before = stepOf(project);
        const ItemId set =
            addItem(project, kindOf<MeasuredRun>(), {kindOf<TrainingJob>(), 0})->focus.owner();
        project = addItem(project, kindOf<MeasuredRun>(), {kindOf<TrainingJob>(), 0})->project;
        const MeasuredRun first = project.list<RunSet>()[0].runs[0];
        project.list<RunSet>()[0].runs.clear();
        for (const int length : {256, 512, 1024, 1536, 3072, 4096}) {
            MeasuredRun& run = project.list<RunSet>()[0].runs.emplace_back(first);
            run.name = std::to_string(length);
            run.batch.sequenceLength = length;
            const Run resolved = Tuner(project).checked(0).value()->runs.back().value();
            run.stepSeconds = 1.3 * Predictor(resolved.setup, tunedFor(resolved.setup))
                                        .predict(resolved.layout)
                                        .stepSeconds.value;
        }
        VERIFY_NEAR(stepOf(project), 1.3 * before, 0.02);
        VERIFY_HAS(pageOf(project, set), "23%  median error, built in");
        VERIFY_HAS(pageOf(project, {kindOf<TrainingJob>(), 0}), "(Calibrated)");
        project.list<RunSet>()[0].isUsed = false;
        QCOMPARE(stepOf(project), before);
    }

    static void aRunThatDiedIsHeededAndASlipIsNot() {
        const ItemId job{kindOf<TrainingJob>(), 0};
        Project project = addItem(exampleProject("lora-8b"), kindOf<MeasuredRun>(), job)->project;
        MeasuredRun& run = project.list<RunSet>()[0].runs[0];
        project.list<TrainingJob>()[0].layout = run.layout;
        const double before = stepOf(project);
        run.stepSeconds = 1e3 * before;
        QCOMPARE(stepOf(project), before);
        VERIFY_HAS(pageOf(project, {kindOf<RunSet>(), 0}), "time is in seconds");
        run.stepSeconds.reset();
        run.ranOutOfMemory = true;
        VERIFY_HAS(pageOf(project, job), "Problem: It should need only");
    }

    static void everyRecipeStartsAJobAndSevenAreFlagged() {
        int invalid = 0;
        for (const Recipe& recipe : builtInRecipes()) {
            const Project project = addItem({}, kindOf<TrainingJob>(), {}, recipe.name)->project;
            const Plan plan = planJob(project, 0, Tuner());
            QCOMPARE(plan.setup.gpu.name == "VR200" && plan.basis != Basis::Extrapolated, false);
            QVERIFY(plan.best || plan.obstruction->nearest);
            invalid += plan.best ? 0 : 1;
        }
        QCOMPARE(builtInRecipes().size(), 87U);
        QCOMPARE(invalid, 7);
    }

    static void thePairVerdictIsConsistent() {
        const Project project = exampleProject("lora-8b");
        const Comparison comparison = compareCounts(project, planJob(project, 0, Tuner()), Tuner());
        const double speedUp =
            comparison.at(2).best->stepSeconds.value / comparison.at(4).best->stepSeconds.value;
        VERIFY_NEAR(comparison.at(4).costOf(1e8).value / comparison.at(2).costOf(1e8).value,
                    2 / speedUp, 1e-9);
        VERIFY_HAS(pageOf(project, {kindOf<TrainingJob>(), 0}),
                   ("4 GPUs are " + withDecimals(speedUp, 2) + "× as fast as 2").c_str());
        VERIFY_HAS(pageOf(exampleProject("qwen3-30b-a3b"), {kindOf<TrainingJob>(), 0}),
                   "32 GPUs are");
    }

    static void capsBind() {
        Project project = addItem(exampleProject("lora-8b"), kindOf<Caps>())->project;
        project.caps[0].budget = 5;
        VERIFY_HAS(pageOf(project, {kindOf<TrainingJob>(), 0}), "Budget exceeded by $");
        VERIFY_HAS(pageOf(project, {kindOf<TrainingJob>(), 0}), "the limit is $5.00.");
        project.caps[0].memoryMargin = 0.85;
        VERIFY_HAS(pageOf(project, {kindOf<TrainingJob>(), 0}), "does not fit");
    }
};

QTEST_APPLESS_MAIN(TrainingRunsTest)
#include "tst_training_runs.moc"
