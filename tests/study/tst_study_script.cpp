#include "engine/core/names.h"
#include "engine/study/command.h"
#include "engine/study/freeze.h"
#include "engine/study/slurm_export.h"
#include "tests/support/studies.h"

#include <QStandardPaths>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;
using study::RunState;

namespace {

/// An exported study of one pair, whose script is run as Slurm would run it.
struct Exported {
    QTemporaryDir scratch;
    Project project = studyProject();
    QProcessEnvironment environment = withPretendGpus();

    explicit Exported(const std::string& command) {
        study().seeds = {7};
        study().slurm.command = command;
        environment.insert("SLURM_ARRAY_TASK_ID", "0");
        environment.insert("CUDA_VISIBLE_DEVICES", "4,5,6,7");
    }

    Study& study() { return project.list<Study>()[0]; }
    std::string path(const char* name) const { return scratch.filePath(name).toStdString(); }

    /// Returns what the script complained of.
    QString submit() const {
        if (!exportSlurm(planOf(project), path(""))) {
            throw std::runtime_error("not exported");
        }
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.setWorkingDirectory(scratch.path());
        shell.start("bash", {scratch.filePath("study.sbatch")});
        shell.waitForFinished();
        return shell.readAllStandardError();
    }

    std::vector<study::RunRecord> run() const {
        submit();
        return withFiles(project, {path("ledger.csv")}).list<Study>()[0].results.runs;
    }
};

} // namespace

class StudyScriptTest : public QObject {
    Q_OBJECT

private slots:
    static void namesStayText() {
        const std::string name =
            "a'b\"c $(touch hit) `touch hit` #x\n#SBATCH --time=0\ntouch hit \\ é“";
        Exported study(
            R"(printf '%s|' {model} "<{model}>" '({model})' ${NONE}{gpus} {nothing} > seen; )"
            R"(printf '%s\n' {overrides} > overrides)");
        study.project.models[0].name = study.project.list<RlJob>()[0].model = name;
        study.study().name = name;
        study.study().levels = {{name, name, "lora_rank=8"}};
        study.study().gpuCounts = {2};
        study.study().caps.gpusPerAllocation = 4;
        QCOMPARE(study.run().front().state, RunState::Completed);
        QCOMPARE(contentOf(study.path("seen")),
                 name + "|<" + name + ">|(" + name + ")|2|{nothing}|");
        VERIFY_HAS(contentOf(study.path("overrides")).c_str(),
                   "\nactor_rollout_ref.model.lora_rank=8\n");
        QVERIFY(!QFile::exists(study.scratch.filePath("hit")));
        QVERIFY(!contains(contentOf(study.path("study.sbatch")), "\n#SBATCH --time=0"));
        QCOMPARE(compiledCommand(planOf(study.project)).unknownKeys,
                 std::vector<std::string>{"nothing"});
        if (QStandardPaths::findExecutable("shellcheck").isEmpty()) {
            QSKIP("shellcheck is not installed.");
        }
        const Finished checked = run("shellcheck", {study.scratch.filePath("study.sbatch")});
        QVERIFY2(checked.status == 0, qPrintable(checked.out));
    }

    static void onlyCudasListOfDevicesReachesARun() {
        for (const bool hasCuda : {true, false}) {
            Exported study("env | grep -E '^(CUDA|ROCR|HIP)_VISIBLE' > seen-{gpus}");
            study.environment.insert("ROCR_VISIBLE_DEVICES", "4,5,6,7");
            if (!hasCuda) {
                study.environment.remove("CUDA_VISIBLE_DEVICES");
            }
            study.run();
            QCOMPARE(contentOf(study.path("seen-4")), "CUDA_VISIBLE_DEVICES=4,5,6,7\n");
        }
    }

    static void aMissingPathCostsNoRun() {
        Exported study("");
        study.environment.insert("TRAIN_FILES", "/data/train.parquet");
        study.environment.remove("VAL_FILES");
        VERIFY_HAS(study.submit(), "Set VAL_FILES");
        QVERIFY(!QFile::exists(study.scratch.filePath("ledger.csv")) &&
                !QFile::exists(study.scratch.filePath("claims")));
    }

    static void aDirectiveTakesNoFreeText() {
        Exported study("true");
        study.study().slurm.partition = "gpu\n#SBATCH --time=0";
        VERIFY_HAS(errorsOf(exportSlurm(planOf(study.project), study.path(""))), "partition");
        QVERIFY(QDir(study.scratch.path()).isEmpty());
    }

    static void onlyUnresolvedRunsAreRetried() {
        Exported study("if [ {gpus} = 2 ]; then echo torch.OutOfMemoryError; fi; exit 1");
        study.study().caps.retries = 2;
        const std::vector<study::RunRecord> runs = study.run();
        QCOMPARE(std::ranges::count(runs, RunState::MemoryFailure, &study::RunRecord::state), 1);
        QCOMPARE(std::ranges::count(runs, RunState::Unresolved, &study::RunRecord::state), 3);
        QVERIFY(study.run() == runs);
    }

    static void aHostKillIsNoGpuFailure() {
        Exported study("echo CUDA out of memory, as the node running low on memory; exit 1");
        QCOMPARE(study.run().front().reason, "host_memory");
    }

    static void busyDevicesLeaveARunNotStarted() {
        Exported study("echo {run_id} >> launches");
        study.study().caps.idleSeconds = 0;
        study.environment.insert("PRETEND_BUSY", "20000");
        for (const study::RunRecord& run : study.run()) {
            QCOMPARE(run.state, RunState::NotStarted);
            QCOMPARE(run.reason, "devices_busy");
        }
        study.environment.remove("PRETEND_BUSY");
        study.run();
        QVERIFY(!QFile::exists(study.scratch.filePath("launches")));
        // The ledger alone keeps a run from being repeated.
        for (int round = 0; round < 2; ++round) {
            QVERIFY(QDir(study.scratch.filePath("claims")).removeRecursively());
            QCOMPARE(study.run().back().state, RunState::Completed);
            QCOMPARE(std::ranges::count(contentOf(study.path("launches")), '\n'), 2);
        }
    }

    static void aFailureInAPipeIsAFailure() {
        Exported study("(echo CUDA out of memory; exit 1) | tee copy");
        QCOMPARE(study.run().front().state, RunState::MemoryFailure);
    }

    static void overridesReachFunctionsAndSubstitutions() {
        Exported study(
            R"sh(go() { printf '%s\n' {overrides}; }; go other > inside; )sh"
            R"sh(printf '%s\n' "$(printf '%s\n' {overrides})" > nested; printf '%s\n' {overrides} > outside)sh");
        study.run();
        VERIFY_HAS(contentOf(study.path("outside")).c_str(), "\ndata.train_batch_size=32\n");
        QCOMPARE(contentOf(study.path("inside")), contentOf(study.path("outside")));
        QCOMPARE(contentOf(study.path("nested")), contentOf(study.path("outside")));
    }

    static void aFolderWithALedgerKeepsItsScriptAndFreeze() {
        Exported study("true");
        const auto ready = [&study] {
            return readyForExport(planOf(study.project), {}, study.path(""));
        };
        study.study() = ready().value();
        study.run();
        const std::string script = contentOf(study.path("study.sbatch"));
        const std::string freeze = contentOf(study.path("freeze.json"));

        study.study().freeze->time = "later";
        study.study().name = "Renamed";
        study.study().startUpSeconds = 99;
        VERIFY_OK(exportSlurm(planOf(study.project), study.path("")));
        QCOMPARE(contentOf(study.path("freeze.json")), freeze);
        const QJsonDocument amendments =
            QJsonDocument::fromJson(contentOf(study.path("amendments.json")).c_str());
        QCOMPARE(amendments[0]["key"].toString(), "start_up_seconds");
        QCOMPARE(amendments[0]["now"].toString(), "99");
        study.study().freeze.reset();
        QVERIFY(!ready().value().freeze);

        study.study().slurm.command = "false";
        VERIFY_HAS(errorsOf(ready()), "Export into a new folder");
        VERIFY_HAS(errorsOf(exportSlurm(planOf(study.project), study.path(""))),
                   "ledger of another script");
        QCOMPARE(contentOf(study.path("study.sbatch")), script);
    }
};

QTEST_GUILESS_MAIN(StudyScriptTest)
#include "tst_study_script.moc"
