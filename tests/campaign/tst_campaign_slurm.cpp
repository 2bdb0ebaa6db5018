#include "engine/campaign/area.h"
#include "engine/campaign/calendar.h"
#include "engine/campaign/slurm_export.h"
#include "engine/core/names.h"
#include "tests/support/support.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::campaign;
using namespace loadline::test;

namespace {

/// Notes when the job takes its GPUs and gives them back, as Slurm has counted them.
std::string logged(const std::string& work) {
    return R"(gpus=$SLURM_GPUS_ON_NODE; echo "$gpus {run_id}" >> events; )"
           R"(trap 'echo "-$gpus {run_id}" >> events' EXIT; )" +
           work;
}

/// It saves a step at each start, and ends only when it is told to.
constexpr const char* resumable =
    "echo step >> {dir}/checkpoint; wc -l < {dir}/checkpoint >> starts; "
    "until [ -e go-on ]; do sleep 0.2; done";

Project trialCampaign() {
    Project project = projectWith(
        Campaign{.name = "Trial",
                 .start = today(),
                 .caps = "Caps",
                 .conditions = {.longestJobHours = 1, .trials = 100},
                 .tasks = {{.name = "sweep",
                            .hours = 0.1,
                            .gpus = 4,
                            .sweep = {"lr = 1e-4, 3e-4, 1e-3"},
                            .command = logged("echo {lr} >> rates; sleep 2")},
                           {.name = "main",
                            .hours = 1.5,
                            .gpus = 6,
                            .after = "sweep",
                            .command = logged(resumable)},
                           {.name = "side", .hours = 0.1, .gpus = 3, .command = logged("sleep 2")},
                           {.name = "eval",
                            .hours = 0.1,
                            .gpus = 8,
                            .after = "main; side",
                            .command = logged("true")}}});
    project.allocations = {{"Node", "A100 80GB", 12}};
    project.caps = {{"Caps", 8}};
    return project;
}

Plan plannedAfter(const std::string& sacct) {
    const Project project = importFiles({sacct}, trialCampaign()).value().project;
    Plan plan;
    workbenchOf(project).ask({}, [&](Context& context) { plan = planOf(context, 0); });
    return plan;
}

} // namespace

class CampaignSlurmTest : public QObject {
    Q_OBJECT

private slots:
    static void anExportKeepsItsOrderAndCapAndResumesAKilledJob() {
        const QTemporaryDir scratch;
        const std::string folder = scratch.path().toStdString() + "/a 100% folder";
        const Project project = trialCampaign();
        workbenchOf(project).ask({}, [&](Context& context) {
            VERIFY_OK(slurmExportOf(planOf(context, 0), context).value()(folder));
        });

        QProcess cluster;
        cluster.setProcessChannelMode(QProcess::MergedChannels);
        cluster.start(QString::fromStdString(sourceFile("tests/study/on_local_slurm.sh")),
                      {QString::fromStdString(sourceFile("tests/campaign/run_and_kill.sh")),
                       QString::fromStdString(folder)});
        QVERIFY(cluster.waitForFinished(280000));
        const QByteArray said = cluster.readAll();
        if (cluster.exitCode() == 77) {
            QSKIP(said.constData());
        }
        QVERIFY2(cluster.exitCode() == 0, said.constData());

        // The node has twelve GPUs, so only the scripts keep the cap of eight.
        int held = 0;
        int most = 0;
        std::string order;
        for (const std::string& event : splitAt(trimmed(contentOf(folder + "/events")), '\n')) {
            most = std::max(most, held += std::stoi(event));
            const std::string job = event.substr(event.find(' ') + 1, 4);
            order += job == "side" ? "" : job.substr(0, 1);
        }
        QVERIFY2(most > 4 && most <= 8, contentOf(folder + "/events").c_str());
        QCOMPARE(order, "ssssssmmmmee");
        QCOMPARE(contentOf(folder + "/starts"), "1\n2\n");
        QCOMPARE(wordsOf(replaced(contentOf(folder + "/rates"), "\n", " ")).size(), 3U);

        const Plan midway = plannedAfter(folder + "/sacct-midway.txt");
        QCOMPARE(midway.jobOf(midway.bookings.front()).name, "main");
        QCOMPARE(midway.jobOf(midway.bookings.front()).progress.state, State::Running);
        QCOMPARE(midway.jobOf(midway.bookings.back()).name, "eval");
        QCOMPARE(midway.bookings.front().start, midway.work.now);
        QVERIFY(midway.bookings.size() <= 3);

        const Plan end = plannedAfter(folder + "/sacct.txt");
        QVERIFY(end.isComplete() && end.bookings.empty());
        double gpuSeconds = 0;
        for (const QString& row :
             QString::fromStdString(contentOf(folder + "/sacct.txt")).split('\n')) {
            gpuSeconds +=
                row.section('|', 4, 4).toDouble() * row.section("gres/gpu=", 1).left(1).toDouble();
        }
        QVERIFY(gpuSeconds >= 30);
        QCOMPARE(end.work.spentGpuHours, gpuSeconds / 3600);
    }
};

QTEST_GUILESS_MAIN(CampaignSlurmTest)
#include "tst_campaign_slurm.moc"
