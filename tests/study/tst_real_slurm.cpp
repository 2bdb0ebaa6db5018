#include "engine/core/names.h"
#include "engine/io/headed_table.h"
#include "engine/study/slurm_export.h"
#include "tests/support/studies.h"

#include <QTemporaryDir>

#include <set>

using namespace loadline;
using namespace loadline::test;
using study::RunState;

namespace {

// Seed 1 succeeds, 2 runs out of GPU memory or has a fault, 3 hangs, and 4 is killed by the host.
constexpr const char* payload =
    R"(echo {run_id} "$CUDA_VISIBLE_DEVICES${ROCR_VISIBLE_DEVICES:+,9}" >> @/launches; case {seed}:{gpus} in 1:*) sleep 1 ;; )"
    R"(2:2) echo CUDA out of memory; exit 1 ;; 2:4) exit 3 ;; 3:*) sleep 600 ;; 4:*) kill -9 $$ ;; esac)";

int mostAtOnce(const HeadedTable& jobs) {
    std::map<std::string, int> changes;
    for (const TableRow& row : jobs.rows()) {
        if (!contains(jobs.cell(row, "JobID"), ".")) {
            ++changes[jobs.cell(row, "Start")];
            --changes[jobs.cell(row, "End")];
        }
    }
    int now = 0;
    int most = 0;
    for (const auto& [time, change] : changes) {
        most = std::max(most, now += change);
    }
    return most;
}

double summed(const std::string& path, const std::function<double(const QStringList&)>& term) {
    double sum = 0;
    for (const QString& line :
         QString::fromStdString(contentOf(path)).trimmed().split('\n').mid(1)) {
        sum += term(line.split(line.contains('|') ? '|' : ','));
    }
    return sum;
}

} // namespace

class RealSlurmTest : public QObject {
    Q_OBJECT

private slots:
    static void anExportedStudyRunsOnceWithinItsCaps() {
        const QTemporaryDir scratch;
        const std::string folder = scratch.path().toStdString();
        Project project = studyProject();
        Study& study = project.list<Study>()[0];
        study.seeds = {1, 2, 3, 4};
        study.caps = {.concurrent = 2, .wallMinutes = 2, .payloadSeconds = 4, .idleSeconds = 1};
        study.slurm.command = replaced(payload, "@", folder);
        VERIFY_OK(exportSlurm(planOf(project), folder));

        QProcess cluster;
        cluster.setProcessEnvironment(withPretendGpus());
        cluster.setProcessChannelMode(QProcess::MergedChannels);
        cluster.start(
            QString::fromStdString(sourceFile("tests/study/on_local_slurm.sh")),
            {QString::fromStdString(sourceFile("tests/study/submit_twice.sh")), scratch.path()});
        QVERIFY(cluster.waitForFinished(280000));
        const QByteArray said = cluster.readAll();
        if (cluster.exitCode() == 77) {
            QSKIP(said.constData());
        }
        QVERIFY2(cluster.exitCode() == 0, said.constData());

        QCOMPARE(contentOf(folder + "/ledger-2.csv"), contentOf(folder + "/ledger-1.csv"));
        const std::vector<std::string> launches =
            splitAt(trimmed(contentOf(folder + "/launches")), '\n');
        QCOMPARE(launches.size(), 8U);
        for (const study::PlannedPair& pair : planOf(project).pairs) {
            for (const study::PlannedRun& run : pair.runs) {
                const auto line = std::ranges::find_if(launches, [&](const std::string& text) {
                    return text.starts_with(run.id + " ");
                });
                QVERIFY(line != launches.end());
                std::vector<int> ordinals;
                for (const std::string& device : splitAt(line->substr(run.id.size()), ',')) {
                    ordinals.push_back(std::stoi(device) % 4);
                }
                QCOMPARE(ordinals, run.devices);
            }
        }
        // The node has room for three.
        QCOMPARE(
            mostAtOnce(HeadedTable::in(readTextFile(folder + "/sacct-steps.txt").value(), {"JobID"})
                           ->value()),
            2);

        const Project after = withFiles(project, {folder + "/sacct.txt", folder + "/ledger.csv"});
        const study::Accounts accounts = accountsOf(planOf(after));
        QCOMPARE(accounts.count(RunState::Completed), 2);
        QCOMPARE(accounts.count(RunState::MemoryFailure), 1);
        QCOMPARE(accounts.count(RunState::Unresolved), 5);
        for (const study::RunRecord& run : after.list<Study>()[0].results.runs) {
            QVERIFY(run.pair != "trial-s1" || run.peakMib == 30000);
            QVERIFY(run.pair != "trial-s3" ||
                    (run.reason == "timeout" && run.seconds >= 4 && run.seconds < 20));
            QVERIFY(run.pair != "trial-s4" || run.reason == "host_memory");
        }
        const std::string ledger = folder + "/ledger.csv";
        QCOMPARE(accounts.gpuSeconds.task.complete().value(),
                 summed(ledger, [](const QStringList& row) {
                     return row[4].toInt() * row[10].toDouble();
                 }));
        QCOMPARE(accounts.gpuSeconds.runs.complete().value(),
                 summed(ledger, [](const QStringList& row) { return 4 * row[10].toDouble(); }));
        const double whole = summed(folder + "/sacct.txt",
                                    [](const QStringList& row) { return 4 * row[3].toDouble(); });
        QVERIFY(whole >= 4 * 8);
        QCOMPARE(accounts.gpuSeconds.allocation.complete().value(), whole);
        QCOMPARE(accounts.strayJobs, 0);
        QVERIFY(withFiles(after, {folder + "/sacct-steps.txt", folder + "/sacct-1.txt", ledger}) ==
                after);
    }
};

QTEST_GUILESS_MAIN(RealSlurmTest)
#include "tst_real_slurm.moc"
