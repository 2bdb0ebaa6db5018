#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/loss/items.h"
#include "engine/project/edits.h"
#include "engine/study/checks.h"
#include "engine/study/command.h"
#include "engine/study/freeze.h"
#include "engine/study/sheets/sheets.h"
#include "engine/study/slurm_export.h"
#include "engine/training/plan.h"
#include "engine/workbench/project_file.h"
#include "tests/support/studies.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

const ItemId studyId{kindOf<Study>(), 0};

/// Pre-training under Megatron, over two models.
Project modelStudy() {
    Project project = addItem({}, kindOf<TrainingJob>(), {}, "Qwen3-0.6B").value().project;
    const ItemId job{kindOf<TrainingJob>(), 0};
    project =
        applyEdits(project, {{job, "framework", "megatron"}, {job, "task", "pretraining"}}).value();
    project = addItem(project, kindOf<Study>()).value().project;
    project.list<Study>()[0].gpuCounts = {4};
    project.list<Study>()[0].factors = {{"Size", "model", "Qwen3-0.6B Qwen3-8B"}};
    return project;
}

QString refusalOf(const Project& project) {
    return errorsOf(checkExportable(planOf(project)));
}

int directive(const Project& project, const QString& option) {
    return QRegularExpression("\n#SBATCH --" + option + "=(\\d+)")
        .match(scriptOf(planOf(project)).c_str())
        .captured(1)
        .toInt();
}

} // namespace

class StudyLaunchTest : public QObject {
    Q_OBJECT

private slots:
    static void theUsualCommandCarriesEachModel() {
        const Project project = modelStudy();
        QCOMPARE(refusalOf(project), "");
        const QString script = QString(scriptOf(planOf(project)).c_str()).simplified();
        for (const char* words : {"--hidden-size 1024", "--hidden-size 4096", "--train-iters",
                                  "paths=(MEGATRON_DIR", "DATA_PATH=/path/to/"}) {
            VERIFY_HAS(script, words);
        }
    }

    static void aRunIsAsLongAsItsJobsTargetLossNeeds() {
        Project project = modelStudy();
        project.list<Study>()[0].factors.clear();
        TrainingJob& job = project.list<TrainingJob>()[0];
        job.targetLoss = 2.8;
        const double tokens = training::planJob(project, 0, training::Tuner()).job.tokens;
        QVERIFY(std::abs(tokens / job.tokens - 1) > 0.5);
        const std::vector<std::string> words =
            planOf(project).configurations.at(0).launch->arguments;
        const double steps = std::stod(*std::next(std::ranges::find(words, "--train-iters")));
        QCOMPARE(steps, std::ceil(tokens / job.batch.tokens()));

        project.list<LossSet>() = {{.name = "No runs yet"}};
        job.lossSource = "No runs yet";
        VERIFY_HAS(planOf(project).flaw->problem.message.render().c_str(),
                   "No run of “No runs yet”");
    }

    static void deepSpeedsConfigLiesBesideTheScript() {
        Project project = modelStudy();
        project.models[0] = findModel("SmolLM2-1.7B").value();
        project.list<TrainingJob>()[0].model = project.models[0].name;
        project.list<TrainingJob>()[0].method.framework = training::Framework::MegatronDeepSpeed;
        project.list<TrainingJob>()[0].method.options = {};
        project.list<Study>()[0].factors.clear();
        const QTemporaryDir scratch;
        VERIFY_OK(exportSlurm(planOf(project), scratch.path().toStdString()));
        const study::Entry config = planOf(project).configurations[0].launch->files.at(0);
        QCOMPARE(contentOf(scratch.filePath(config.key.c_str()).toStdString()), config.value);
        VERIFY_HAS(scriptOf(planOf(project)).c_str(), ("\"$folder\"/" + config.key).c_str());
        VERIFY_OK(exportSlurm(planOf(project), scratch.path().toStdString()));
    }

    static void aFactorThatIsNotPassedIsNamed() {
        Project project = modelStudy();
        std::string& command = project.list<Study>()[0].slurm.command;
        // The two models get different layouts, which must not hide that neither is named.
        command = "./train --out {run_id} --mbs {micro_batch} --recompute {recompute}";
        VERIFY_HAS(refusalOf(project), "does not pass the parameter “Size”");
        VERIFY_HAS(refusalOf(project), "Add {model}");
        QVERIFY(!frozenNow(planOf(project), {}));
        command = "./train {model} {overrides}";
        QCOMPARE(refusalOf(project), "");
        VERIFY_HAS(scriptOf(planOf(project)).c_str(), "LOADLINE_MODEL=Qwen/Qwen3-8B");
        project.list<Study>()[0].factors.push_back({"Budget", "tokens", "1e7 2e7"});
        VERIFY_HAS(refusalOf(project), "“Budget”");
    }

    static void levelsThatComeToOneCommandAreRefused() {
        Project project = studyProject();
        for (const Factor& factor : {Factor{"Length", "tokens_per_sequence", "300 600"},
                                     {"Batch", "actor_micro_batch", "16 32"}}) {
            project.list<Study>()[0].factors = {{"Rank", "lora_rank", "8 16"}, factor};
            VERIFY_HAS(refusalOf(project), "would launch the same command");
            VERIFY_HAS(refusalOf(project), ("“" + factor.name + "”").c_str());
        }
    }

    static void aLevelThatIsPassedInPartIsQuestioned() {
        Project project = studyProject();
        project.list<Study>()[0].levels = {{"a", "size", "lora_rank=8; rollout_n=2"},
                                           {"b", "size", "lora_rank=16; rollout_n=4"}};
        project.list<Study>()[0].slurm.command = "./train {lora_rank}";
        QCOMPARE(refusalOf(project), "");
        VERIFY_HAS(studyProblems(planOf(project)).back().text.render().c_str(), "varies rollout_n");
    }

    static void aRunThatVerlWouldRefuseIsNotExported() {
        Project project = studyProject();
        project.list<Study>()[0].factors = {{"Rank", "lora_rank", "64 1024"}};
        QCOMPARE(planOf(project).configurations.back().verdict, Verdict::DoesNotFit);
        VERIFY_HAS(refusalOf(project), "1024 · 2 GPUs cannot run. vLLM takes no LoRA rank above");
        project.list<Study>()[0].slurm.command = "./my-fork {lora_rank}";
        QCOMPARE(refusalOf(project), "");
        VERIFY_HAS(warnings(planOf(project)).at(0).text.render().c_str(), "no LoRA rank above");
    }

    static void theScriptAsksForCpusAndHostMemory() {
        Project project = exampleProject("grpo-study");
        QCOMPARE(directive(project, "cpus-per-task"), 22);
        // Published runs of this model on four GPUs peaked at 344 GiB.
        QVERIFY(directive(project, "mem") >= 344 && directive(project, "mem") < 450);
        QCOMPARE(directive(modelStudy(), "cpus-per-task"), 16);
        project.list<Study>()[0].slurm.cpus = 64;
        project.list<Study>()[0].slurm.memoryGib = 0;
        QCOMPARE(directive(project, "cpus-per-task"), 64);
        QVERIFY(!contains(scriptOf(planOf(project)), "--mem"));
    }

    static void anExportReplacesOnlyAnExport() {
        Project project = studyProject();
        project.list<Study>()[0] = frozenNow(planOf(project), {}).value();
        const std::string withOutcomes =
            replaced(matrixCsv(planOf(project)), "ref_logprob_micro_batch",
                     "ref_logprob_micro_batch,observed_state");
        using Case = std::pair<const char*, std::string>;
        for (const auto& [name, text] : {Case{"freeze.json", projectText(project)},
                                         {"amendments.json", projectText(project)},
                                         {"study.sbatch", "#!/bin/sh\nmine\n"},
                                         {"runs.csv", contentOf(fixture("rl-runs.csv"))},
                                         {"runs.csv", withOutcomes}}) {
            const QTemporaryDir scratch;
            const std::string folder = scratch.path().toStdString();
            writeFile(folder + "/" + name, text);
            VERIFY_HAS(errorsOf(exportSlurm(planOf(project), folder)), name);
            QCOMPARE(contentOf(folder + "/" + name), text);
            QCOMPARE(QDir(scratch.path()).entryList(QDir::Files).size(), 1);
        }
        const QTemporaryDir scratch;
        const std::string folder = scratch.path().toStdString();
        for (const int retries : {0, 1, 2}) {
            project.list<Study>()[0].caps.retries = retries;
            VERIFY_OK(exportSlurm(planOf(project), folder));
        }
        for (const char* name : {"/study.sbatch", "/freeze.json", "/runs.csv"}) {
            QVERIFY(!contains(contentOf(folder + name), folder));
        }
    }

    static void timeOutsAllowForSlowRlSteps() {
        Project project = addItem({}, kindOf<Study>()).value().project;
        const study::Plan plan = planOf(project);
        const double expected = plan.secondsOf(plan.configurations[0]);
        // Without the mean lengths, a step may take over twice its estimate.
        const double startUp = plan.study().startUpSeconds;
        QCOMPARE_GT(plan.study().caps.payloadSeconds, startUp + 2 * (expected - startUp));
        project.list<Study>()[0].caps.payloadSeconds = static_cast<int>(1.1 * expected);
        QCOMPARE(std::ranges::count(warnings(planOf(project)), "payload_timeout_seconds",
                                    &Finding::field),
                 1);
    }

    static void theTimeLimitFollowsTheGpuCounts() {
        Project project = addItem(exampleProject("lora-8b"), kindOf<Study>()).value().project;
        const int before = project.list<Study>()[0].caps.wallMinutes;
        const Edit fewer{studyId, "gpu_counts", std::vector{4}};
        const Project changed = applyEdits(project, {fewer}).value();
        const study::Plan plan = planOf(changed);
        QVERIFY(changed.list<Study>()[0].caps.wallMinutes < before / 3);
        QVERIFY(3600 * plan.worstGpuHours() < 1.7 * plan.expectedSeconds.allocation);
        const Project slower =
            applyEdits(changed, {{studyId, "gpu_counts", std::vector{1}}}).value();
        QVERIFY(planOf(slower).secondsOf(planOf(slower).configurations[0]) <
                slower.list<Study>()[0].caps.payloadSeconds);

        project.list<Study>()[0].caps.wallMinutes = 777;
        QCOMPARE(applyEdits(project, {fewer}).value().list<Study>()[0].caps.wallMinutes, 777);
    }
};

QTEST_GUILESS_MAIN(StudyLaunchTest)
#include "tst_study_launch.moc"
