#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

using namespace loadline::test;

namespace {

Finished cli(const QStringList& arguments, const QByteArray& input = {}) {
    return run(program("loadline-cli"), arguments, input);
}

} // namespace

class LossCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString log(const char* name, const std::string& text) {
        writeFile(m_folder.filePath(name).toStdString(), text);
        return m_folder.filePath(name);
    }

private slots:
    static void lossListsEverySeries() {
        const Finished done =
            cli({"loss", "-", "--json"}, "step,loss,val_loss,lr\n1,3,,0.1\n2,NaN,2.5,0.2\n");
        QCOMPARE(done.status, 0);
        const QJsonValue series = done.json()["runs"][0]["series"];
        QCOMPARE(series[0]["value"].toArray(), (QJsonArray{3, QJsonValue()}));
        QCOMPARE(series[1]["kind"].toString() + series[2]["kind"].toString(), "validationother");
        QCOMPARE(series[1]["step"].toArray(), QJsonArray{2});
    }

    void theStatusSaysWhetherARunMatches() {
        const QString golden = log("golden.csv", "step,loss\n1,3\n2,2\n3,1\n");
        const QString drifted = log("new.csv", "step,loss\n1,3\n2,2.01\n");
        const Finished done = cli({"loss", drifted, "--baseline", golden, "--json"});
        QCOMPARE(done.status, 1);
        VERIFY_HAS(done.err, "differs from the baseline at step 2");
        QCOMPARE(done.json()["runs"][0]["baseline"]["first_departure"].toInt(), 2);
        QCOMPARE(cli({"loss", drifted, "--baseline", golden, "--rtol", "0.01"}).status, 0);
        QCOMPARE(
            cli({"loss", drifted, "--baseline", golden, "--rtol", "0.01", "--complete"}).status, 1);
        QCOMPARE(cli({"loss", golden, "--baseline", golden}).status, 0);
        VERIFY_HAS(cli({"loss", drifted, "--baseline", golden, "--rule", "mine"}).err, "--rule");
    }

    void aColumnCanBeChosen() {
        const QString path = log("ppo.csv", "step,reward,kl\n1,0.1,3\n2,0.2,2\n");
        QCOMPARE(cli({"loss", path}).status, 2);
        VERIFY_HAS(cli({"loss", path}).err, "reward, kl. Choose one with --column");
        QCOMPARE(cli({"loss", path, "--column", "kl", "--json"})
                     .json()["runs"][0]["last_loss"]
                     .toDouble(),
                 2);
    }

    void gpuHoursNeedTheCount() {
        const QString path = log("timed.csv", "step,loss,elapsed_s\n1,3,1800\n2,2,3600\n");
        QVERIFY(cli({"loss", path, "--json"}).json()["runs"][0]["to_target"]["gpu_hours"].isNull());
        QCOMPARE(cli({"loss", path, "--num-gpus", "4", "--json"})
                     .json()["runs"][0]["to_target"]["gpu_hours"]
                     .toDouble(),
                 4);
        VERIFY_HAS(cli({"loss", path, "--num-gpus", "0"}).err, "--num-gpus");
    }

    void aResumedLogIsFollowedFromWhereItResumed() {
        QProcess process;
        const std::string first = "step 1/4 loss 4\nstep 2/4 loss 8\nstep 3/4 loss 9\n";
        process.start(program("loadline-cli"), {"loss", log("again.log", first), "--follow"});
        QVERIFY(process.waitForReadyRead());
        log("again.log", first + "step 2/4 loss 3\nstep 3/4 loss 2\nstep 4/4 loss 1\n");
        QVERIFY(process.waitForFinished());
        VERIFY_HAS(process.readAll(),
                   "9.0000\nagain\t2\t3.0000\nagain\t3\t2.0000\nagain\t4\t1.0000\n");
    }

    void aGrowingLogIsFollowedToItsEnd() {
        QProcess process;
        process.start(program("loadline-cli"),
                      {"loss", log("live.log", "step:1/2 train_loss:3.5\n"), "--follow"});
        QVERIFY(process.waitForReadyRead());
        log("live.log", "step:1/2 train_loss:3.5\nstep:2/2 train_loss:2.5\n");
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.readAll(), "live\t1\t3.5000\nlive\t2\t2.5000\n");
    }

    static void forecastAnswersEachRequest() {
        const Finished done = cli({"forecast", "-", "--json"}, R"([
            {"step": [1000, 1500, 2000, 2500, 3000], "loss": [3.9487, 3.7746, 3.6708, 3.6, 3.5477], "lr_knots": [[0, 1], [9000, 1]], "at_step": 9000},
            {"step": [1, 2], "loss": [3], "at_step": 9}])");
        QCOMPARE(done.status, 2);
        VERIFY_NEAR(done.json()[0]["loss"].toDouble(), 3.3162, 0.002);
        QCOMPARE_LT(done.json()[0]["ranges"]["loss"][0].toDouble(), 3.3162);
        VERIFY_HAS(done.json()[1]["error"].toString(), "2 steps and 1 losses");
    }

    static void thePilotRunsSmall() {
        const Finished done = cli({"pilot", "--dtype", "fp32", "--width", "64", "--tokens", "32",
                                   "--steps", "3", "--json"});
        QCOMPARE(done.json()["losses"].toArray().size(), 3);
        QCOMPARE_LT(done.json()["losses"][2].toDouble(), done.json()["losses"][0].toDouble());
        QCOMPARE_GT(done.json()["step_time_s"].toDouble(), 0);
        QCOMPARE(cli({"pilot", "--experts", "3"}).status, 2);
    }

    static void theProgramStartsWithoutCublas() {
        const QString libraries = run("ldd", {program("loadline-cli")}).out;
        VERIFY_HAS(libraries, "libc.so");
        QVERIFY(!libraries.contains("cublas"));
    }
};

QTEST_GUILESS_MAIN(LossCommandsTest)
#include "tst_loss_commands.moc"
