#include "engine/core/names.h"
#include "engine/loss/curves.h"
#include "engine/loss/formats/loss_log.h"
#include "tests/support/logs.h"
#include "tests/support/support.h"

#include <QTemporaryDir>
#include <filesystem>

using namespace loadline;
using namespace loadline::loss;
using namespace loadline::test;

namespace {

struct Folder {
    QTemporaryDir folder;

    std::string path(const std::string& name = {}) const {
        return folder.path().toStdString() + "/" + name;
    }

    void write(const std::string& name, const std::string& content) const {
        std::filesystem::create_directories(std::filesystem::path(path(name)).parent_path());
        writeFile(path(name), content);
    }

    LossSet read() const { return importFile(path()).value().project.list<LossSet>().at(0); }
};

std::string events(const std::string& tag, int from, int to, float loss, int stride = 1) {
    std::string bytes;
    for (int step = from; step <= to; ++step) {
        bytes += scalarEvent(tag, step * stride, loss, 1.7e9 + step);
    }
    return bytes;
}

} // namespace

class LogFoldersTest : public QObject {
    Q_OBJECT

private slots:
    static void aResumeDropsTheStepsThatItAbandons_data() {
        QTest::addColumn<std::string>("resumed");
        QTest::addColumn<double>("lastStep");
        QTest::addColumn<double>("lastLoss");
        QTest::newRow("marked") << startEvent(51) + events("loss", 51, 70, 3) << 70.0 << 3.0;
        QTest::newRow("unmarked") << events("loss", 51, 70, 3) << 70.0 << 3.0;
        QTest::newRow("nothing logged yet") << startEvent(51) << 50.0 << 4.0;
    }

    static void aResumeDropsTheStepsThatItAbandons() {
        QFETCH(const std::string, resumed);
        const Folder run;
        run.write("events.out.tfevents.1",
                  events("loss", 1, 79, 4) + events("val_loss", 5, 5, 4, 10) +
                      events("loss", 80, 100, 9) + events("val_loss", 100, 100, 9));
        run.write("events.out.tfevents.2", resumed);
        const LossSet set = run.read();
        QCOMPARE(set.runs.size(), 1U);
        QTEST(lossOf(set.runs[0])->steps.back(), "lastStep");
        QTEST(lossOf(set.runs[0])->values.back(), "lastLoss");
        QCOMPARE(lossOf(set.runs[0], Shown::Validation)->steps.back(), 50);
    }

    static void aProjectBesideTheLogsIsNoRun() {
        const Folder folder;
        folder.write("run.csv", "step,loss\n1,3\n2,2.5\n3,2\n");
        folder.write("plan.json", contentOf(sourceFile("resources/examples/loss-curves.loadline")));
        QCOMPARE(folder.read().runs.size(), 1U);
        Problems warnings;
        QVERIFY(!readLossLogs(folder.path("plan.json"), warnings));
    }

    static void aTwinAgainstSamplesIsNoSeries() {
        const Folder run;
        run.write("events.out.tfevents.1",
                  events("lm_loss_vs_samples", 1, 9, 3, 64) + events("lm_loss", 1, 9, 3));
        const LossRun read = run.read().runs.at(0);
        QCOMPARE(namesOf(read.series), (std::vector<std::string>{"lm_loss", "elapsed_s"}));
        QCOMPARE(Meter::of(read, loss::Measure::Time)->perStep(), 1);
    }

    static void foldersForEachSplitAreOneRun() {
        for (const auto& [train, validation] :
             {std::pair{"train", "validation"}, {"Loss_train", "Loss_val"}}) {
            const Folder runs;
            runs.write(std::string("a/") + train + "/events.out.tfevents.1",
                       events("loss", 1, 9, 3));
            runs.write(std::string("a/") + validation + "/events.out.tfevents.1",
                       events("loss", 1, 9, 4));
            const LossSet set = runs.read();
            QCOMPARE(namesOf(set.runs), std::vector<std::string>{"a"});
            QCOMPARE(lossOf(set.runs[0], Shown::Train)->values.back(), 3);
            QCOMPARE(lossOf(set.runs[0], Shown::Validation)->values.back(), 4);
        }
    }

    static void mlflowsRunsHaveTheirNamesAndSettings() {
        const Folder store;
        store.write("0/meta.yaml", "name: Default\n");
        for (const std::string id : {"1", "2", "3"}) {
            store.write("0/" + id + "/meta.yaml",
                        id == "3" ? "lifecycle_stage: deleted\n" : "run_name: try " + id + "\n");
            store.write("0/" + id + "/metrics/train/loss",
                        "1767000000000 4.0 1\n1767000002000 3.0 2\n1767000004000 2.0 3\n17670");
            store.write("0/" + id + "/metrics/val_loss", "1767000004500 2.5 3\n");
            store.write("0/" + id + "/params/lr", "0." + id);
            store.write("0/" + id + "/params/batch", "8");
            store.write("0/" + id + "/artifacts/history.csv", "step,loss\n1,4\n2,3\n");
        }
        const LossSet set = store.read();
        QCOMPARE(namesOf(set.runs), (std::vector<std::string>{"try 1", "try 2"}));
        QCOMPARE(set.runs[1].settings, "lr=0.2");
        QCOMPARE(lossOf(set.runs[0])->steps.size(), 3U);
        QCOMPARE(lossOf(set.runs[0], Shown::Validation)->values.back(), 2.5);
        QCOMPARE(Meter::of(set.runs[0], loss::Measure::Time)->perStep(), 2);
        for (const std::string& path : {set.runs[0].source, store.path("0/1/metrics/train/loss")}) {
            QVERIFY(importFile(path)->project.list<LossSet>().at(0).runs.at(0).series ==
                    set.runs[0].series);
        }
    }

    static void mlflowWithoutStepsKeepsEveryLoss() {
        const Folder run;
        run.write("meta.yaml", "run_name: plain\n");
        run.write("metrics/loss",
                  "1767000000000 4.0 0\n1767000001000 3.0 0\n1767000002000 2.0 0\n");
        QCOMPARE(lossOf(run.read().runs.at(0))->steps.size(), 3U);
    }

    static void aTrainersSummariesAreNoRuns() {
        const Folder output;
        output.write("trainer_state.json", R"({"log_history": [{"loss": 3, "step": 1}]})");
        output.write("eval_results.json", R"({"epoch": 3, "eval_loss": 2})");
        QCOMPARE(output.read().runs.size(), 1U);
    }
};

QTEST_APPLESS_MAIN(LogFoldersTest)
#include "tst_log_folders.moc"
