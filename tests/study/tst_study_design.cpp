#include "engine/core/names.h"
#include "engine/core/sha256.h"
#include "engine/io/headed_table.h"
#include "engine/project/edits.h"
#include "engine/sheet/plain_text.h"
#include "engine/study/checks.h"
#include "engine/study/command.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/sheets.h"
#include "engine/study/slurm_export.h"
#include "engine/workbench/project_file.h"
#include "tests/support/studies.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <numeric>
#include <set>

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId studyId{kindOf<Study>(), 0};

template <class Key>
int spreadOf(const std::map<Key, int>& counts, double kinds) {
    int least = countOf(counts) < kinds ? 0 : std::numeric_limits<int>::max();
    int most = 0;
    for (const auto& [key, count] : counts) {
        least = std::min(least, count);
        most = std::max(most, count);
    }
    return most - least;
}

Project randomProject(QRandomGenerator& random) {
    Project project = studyProject();
    project.list<RlJob>()[0].settings.prompts = 3360;
    Study& study = project.list<Study>()[0];
    std::set<int> counts;
    for (int left = random.bounded(1, 4); left > 0; --left) {
        counts.insert(random.bounded(1, 9));
    }
    study.gpuCounts = {counts.begin(), counts.end()};
    study.seeds.resize(random.bounded(1, 6));
    std::iota(study.seeds.begin(), study.seeds.end(), random.bounded(1000));
    for (const char* key : {"actor_micro_batch", "lora_rank"}) {
        study.factors.push_back(
            {key, key, std::string("1 2 4 8").substr(0, 1 + 2 * random.bounded(4))});
    }
    for (int* seed : {&study.orderSeed, &study.subsetSeed, &study.collectionSeed}) {
        *seed = random.bounded(2147483647);
    }
    study.caps = {.gpusPerAllocation = random.bounded(*counts.rbegin(), 9),
                  .concurrent = random.bounded(1, 6),
                  .wallMinutes = random.bounded(1, 90),
                  .gpuHours = random.bounded(150.0),
                  .requeues = random.bounded(4) == 0};
    return project;
}

void checkBalance(const study::Plan& plan) {
    const Study& study = plan.study();
    std::map<int, int> firsts;
    std::map<int, std::map<int, int>> firstsInCell;
    std::map<int, std::map<std::vector<int>, int>> subsets;
    std::set<std::string> ids;
    for (const study::PlannedPair& pair : plan.pairs) {
        ++firsts[countOf(pair.runs[0].devices)];
        ++firstsInCell[pair.cell][countOf(pair.runs[0].devices)];
        for (const study::PlannedRun& run : pair.runs) {
            QCOMPARE(countOf(run.devices), plan.configurations[run.configuration].gpus);
            QVERIFY(run.devices.back() < study.allocationGpus());
            ++subsets[countOf(run.devices)][run.devices];
            ids.insert(run.id);
        }
    }
    QCOMPARE(ids.size(), plan.configurations.size() * study.seeds.size());
    QVERIFY(spreadOf(firsts, countOf(study.gpuCounts)) <= 1);
    for (const auto& [cell, counts] : firstsInCell) {
        QVERIFY(spreadOf(counts, countOf(study.gpuCounts)) <= 1);
    }
    for (const auto& [size, counts] : subsets) {
        const int all = study.allocationGpus();
        QVERIFY(spreadOf(counts, std::round(std::tgamma(all + 1) / std::tgamma(size + 1) /
                                            std::tgamma(all - size + 1))) <= 1);
    }
}

std::vector<std::string> amendedKeys(const Project& project) {
    std::vector<std::string> keys;
    for (const study::Amendment& amendment : amendmentsOf(planOf(project))) {
        keys.push_back(amendment.key);
    }
    return keys;
}

/// The published protocol and its targets, with one change to the protocol.
Merged editedProtocol(const std::string& from, const std::string& to) {
    const QTemporaryDir scratch;
    const std::string folder = scratch.path().toStdString();
    writeFile(folder + "/targets.csv", contentOf(dataFile("rlvram/estimation/targets.csv")));
    writeFile(folder + "/protocol.json",
              replaced(contentOf(dataFile("rlvram/estimation/protocol.json")), from, to));
    return importFiles({folder}, {}).value();
}

} // namespace

class StudyDesignTest : public QObject {
    Q_OBJECT

private slots:
    static void shufflesAsPythonDoes() {
        std::vector<int> items{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
        study::Shuffler(42).shuffle(items);
        QCOMPARE(items, (std::vector{7, 3, 2, 8, 5, 6, 9, 4, 0, 1}));
    }

    static void theProtocolGivesThePublishedMatrix() {
        NEEDS_DATA();
        const std::string path = dataFile("rlvram/estimation/protocol.json");
        const Project project = withFiles({}, {path});
        QVERIFY(importString(contentOf(path)).value().project == project);
        const study::Plan plan = planOf(project);
        QCOMPARE(plan.worstGpuHours(), 66.0);
        QVERIFY(obstacles(plan).empty());
        const std::vector<std::string> columns{"pair_id",           "period",
                                               "gpu_count",         "configuration_id",
                                               "actor_micro_batch", "max_response_length",
                                               "train_batch_size"};
        const HeadedTable ours = HeadedTable::in({"ours", matrixCsv(plan)}, columns)->value();
        const HeadedTable theirs =
            HeadedTable::in(readTextFile(dataFile("rlvram/estimation/matrix.csv")).value(), columns)
                ->value();
        QCOMPARE(ours.rows().size(), 36U);
        for (std::size_t i = 0; i < 36; ++i) {
            for (const std::string& column : columns) {
                QCOMPARE(ours.cell(ours.rows()[i], column), theirs.cell(theirs.rows()[i], column));
            }
            QCOMPARE(ours.cell(ours.rows()[i], "gpu_ordinals"),
                     theirs.cell(theirs.rows()[i], "gpu_subset_ordinals"));
        }
    }

    static void balanceAndCapsHoldForAnyDesign() {
        QRandomGenerator random(5);
        int refused = 0;
        for (int round = 0; round < 150 && !QTest::currentTestFailed(); ++round) {
            const Project project = randomProject(random);
            const study::Plan plan = planOf(project);
            const Study& study = project.list<Study>()[0];
            QVERIFY(!plan.flaw);
            checkBalance(plan);
            const auto [task, runs, allocation] = plan.expectedSeconds;
            QVERIFY(task <= runs + 1e-6 && runs <= allocation &&
                    allocation <= 3600 * plan.worstGpuHours() + 1e-6);
            QCOMPARE(checkExportable(plan).has_value(),
                     plan.worstGpuHours() <= study.caps.gpuHours);
            for (const Finding& obstacle : obstacles(plan)) {
                ++refused;
                for (const Fix& fix : obstacle.fixes) {
                    const Project trimmed = applyEdits(project, fix.edits).value();
                    VERIFY_OK(checkExportable(planOf(trimmed)));
                }
            }
        }
        QVERIFY(refused > 20 && refused < 130);
    }

    static void theJobsCapsBindTheStudy() {
        Project project = addItem(studyProject(), kindOf<Caps>()).value().project;
        project.caps[0].gpus = 8;
        project.caps[0].budget = 10;
        project.allocations[0].price = 1.5;
        const QString errors = errorsOf(checkExportable(planOf(project)));
        VERIFY_HAS(errors, "Run 2 at once");
        VERIFY_HAS(errors, "needs $16.50, and the limit is $10.00");
    }

    static void aBadLevelIsReportedAtItsPart() {
        Project project = studyProject();
        using Case = std::tuple<Factor, const char*>;
        for (const auto& [factor, message] :
             {Case{{"u", "vllm_gpu_memory_utilization", "0.5 1.5"}, "1.5 is too large"},
              {{"u", "lora_rnk", "8"}, "lora_rank"},
              {{"u", "model", "no-such-model"}, "no-such-model"},
              {{"u", "train_batch_size", "3"}, "do not divide evenly"}}) {
            project.list<Study>()[0].factors = {factor};
            VERIFY_HAS(errorsOf(checkExportable(planOf(project))), message);
        }
        project.list<Study>()[0].factors = {{"u", "vllm_gpu_memory_utilization", "0,5; 0,85"}};
        QCOMPARE(planOf(project).configurations.size(), 4U);
        VERIFY_HAS(warnings(planOf(project)).at(0).text.render().c_str(),
                   "3 of the 12 runs are predicted");
    }

    static void aTrainingJobIsStudiedToo() {
        Project project = addItem(exampleProject("lora-8b"), kindOf<Study>()).value().project;
        project = addItem(project, kindOf<Factor>()).value().project;
        const study::Plan plan = planOf(project);
        QCOMPARE(plan.runCount(), 12);
        QVERIFY(plan.configurations[1].workSeconds < plan.configurations[0].workSeconds);
        VERIFY_OK(checkPlan(plan));
        VERIFY_HAS(errorsOf(checkExportable(plan)), "knows no command");
        project.list<Study>()[0].slurm.command = "tune run {overrides}";
        VERIFY_HAS(errorsOf(checkExportable(plan)), "does not take");
        project.list<Study>()[0].slurm.command = "tune run max_seq_len={seq_len}";
        VERIFY_OK(checkExportable(plan));
        VERIFY_HAS(scriptOf(plan).c_str(), "LOADLINE_SEQ_LEN=4096");
    }

    static void onlyPlainMegatronHasAUsualCommand() {
        Project project =
            addItem(addItem({}, kindOf<TrainingJob>(), {}, "Qwen2.5-3B").value().project,
                    kindOf<Study>())
                .value()
                .project;
        const ItemId job{kindOf<TrainingJob>(), 0};
        project =
            applyEdits(project, {{job, "framework", "megatron"}, {job, "task", "pretraining"}})
                .value();
        VERIFY_HAS(commandOf(planOf(project)).c_str(), "pretrain_gpt.py");
        VERIFY_HAS(scriptOf(planOf(project)).c_str(), "--seq-length");
        project = applyEdits(project, {{job, "task", "lora"}}).value();
        QCOMPARE(commandOf(planOf(project)), "");
    }

    static void editsAfterAFreezeAreAmendments() {
        QCOMPARE(sha256("abc").substr(0, 16), "ba7816bf8f01cfea");
        Project project = studyProject();
        const study::Freeze freeze = *frozenNow(planOf(project), {}).value().freeze;
        QCOMPARE(freeze.hashes[0].value, sha256(scriptOf(planOf(project))));
        QCOMPARE(freeze.guesses.size(), 6U);
        project.list<Study>()[0].freeze = freeze;
        QVERIFY(amendmentsOf(planOf(project)).empty());
        project = applyEdits(project, {{{kindOf<RlJob>(), 0}, "vllm_gpu_memory_utilization", 0.9},
                                       {{kindOf<RlJob>(), 0}, "name", "Renamed"},
                                       {studyId, "retries", 1.0}})
                      .value();
        const study::Plan plan = planOf(project);
        QCOMPARE(amendmentsOf(plan).size(), 2U);
        QCOMPARE(amendmentsOf(plan)[0].frozen, "0.6");
        QCOMPARE(plan.configurations[0].verdict, Verdict::DoesNotFit);
        QCOMPARE(guessOf(plan, plan.configurations[0], rl::Method::Phase)->label,
                 rl::Label::WithinMargin);
        QVERIFY(importString(projectText(project)).value().project == project);
        QVERIFY(!duplicateItem(project, studyId).project.list<Study>()[1].freeze);
    }

    static void aFreezePinsTheIdsAndHoldsTheModelAndGpu() {
        Project project = studyProject();
        project.list<Study>()[0] = frozenNow(planOf(project), {}).value();
        project = applyEdits(project, {{studyId, "name", "Renamed"}}).value();
        QCOMPARE(planOf(project).configurations[0].id, "trial-2gpu");
        using Keys = std::vector<std::string>;
        QCOMPARE(amendedKeys(project), Keys());

        Project edited = project;
        edited.models[0].shape.layers = 40;
        edited.gpus = {planOf(project).gpu};
        edited.gpus[0].memoryGib = 80;
        QCOMPARE(amendedKeys(edited),
                 (Keys{"A100 40GB: memory_gib", "Qwen/Qwen2.5-3B-Instruct: num_hidden_layers"}));
        project.allocations[0].gpu = "H100";
        QCOMPARE(amendedKeys(project), Keys{"job.gpu"});
        QCOMPARE(amendedKeys(exampleProject("grpo-study")), Keys());
    }

    static void anEditedProtocolIsNotFrozen() {
        NEEDS_DATA();
        const Merged same = editedProtocol("\n", "\r\n");
        QVERIFY(same.project.list<Study>()[0].freeze);
        QCOMPARE(described(same.warnings), "");
        using Case = std::tuple<const char*, const char*, const char*>;
        for (const auto& [from, to, message] :
             {Case{"2026091501", "7", "changed since then (pair_order_seed)"},
              {"\"retries\": 0", "\"retries\": 1", "changed since then (retries)"},
              {"2026-09-15T", "2025-09-15T", "Nothing shows what was planned"},
              {"Qwen2.5-7B", "Qwen2.5-3B", "line 2, model: This is for Qwen/Qwen2.5-7B-Instruct"},
              {"NVIDIA A100-SXM4-40GB", "H100", "This is for A100 40GB"}}) {
            const Merged edited = editedProtocol(from, to);
            QVERIFY(!edited.project.list<Study>()[0].freeze);
            VERIFY_HAS(described(edited.warnings), message);
        }
    }

    static void levelsMayHoldCommas() {
        Project project = studyProject();
        using Values = std::vector<std::string>;
        using Case = std::tuple<const char*, const char*, Values>;
        for (const auto& [key, text, values] :
             {Case{"max_response_length", "1,024 2,048", {"1024", "2048"}},
              {"max_response_length", "1,024, 2,048", {"1024", "2048"}},
              {"max_response_length", "16,384 32,768", {"16384", "32768"}},
              {"max_response_length", "16,384;", {"16384"}},
              {"actor_micro_batch", "4,8, 16", {"4", "8", "16"}},
              {"vllm_gpu_memory_utilization", "0,5 0,6", {"0.5", "0.6"}},
              {"vllm_gpu_memory_utilization", "0.5,0.6", {"0.5", "0.6"}}}) {
            project.list<Study>()[0].factors = {{"Size", key, text}};
            QCOMPARE(valuesOf(planOf(project), key), values);
        }
        for (const char* text : {"64,128", "1 024 2 048", "long"}) {
            project.list<Study>()[0].factors = {{"Size", "max_response_length", text}};
            VERIFY_HAS(errorsOf(checkPlan(planOf(project))), "Parameter “Size”: “");
        }
        project.list<Study>()[0].factors.clear();
        project.list<Study>()[0].levels = {
            {"a", "b", "vllm_gpu_memory_utilization = 0,5, max_prompt_length=1,536"}};
        QCOMPARE(valuesOf(planOf(project), "vllm_gpu_memory_utilization"), Values{"0.5"});
        QCOMPARE(valuesOf(planOf(project), "max_prompt_length"), Values{"1536"});
    }

    static void theTimelineKeepsTheCountOfARunThatWillFail() {
        Project project = studyProject();
        project.list<Study>()[0].factors = {{"u", "vllm_gpu_memory_utilization", "0.5 0.85"}};
        const Chart timeline = studySheet(planOf(project)).sections.at(0).charts.at(0);
        QCOMPARE(timeline.series.at(0).points.size(), 6U);
        QCOMPARE(timeline.series.at(1).points.size(), 6U);
        QCOMPARE(timeline.series.at(2).points.size(), 3U);
    }

    static void theRequestNamesTheModelAndTheWorkload() {
        const Project project = exampleProject("grpo-study");
        const QString text =
            QString::fromStdString(sheetText(requestSheet(planOf(project)))).simplified();
        VERIFY_HAS(text, "GRPO fine-tuning of Qwen/Qwen2.5-7B-Instruct");
        VERIFY_HAS(text, "32–64 prompts × 2 responses");
        const Project tuning = addItem(exampleProject("lora-8b"), kindOf<Study>()).value().project;
        VERIFY_HAS(sheetText(requestSheet(planOf(tuning))).c_str(), "LoRA of rank");
    }
};

QTEST_GUILESS_MAIN(StudyDesignTest)
#include "tst_study_design.moc"
