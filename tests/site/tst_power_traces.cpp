#include "engine/core/names.h"
#include "tests/support/sites.h"

#include <QRandomGenerator>
#include <QTime>

using namespace loadline;
using namespace loadline::test;

namespace {

Result<Imported> import(const QString& text) {
    return importString(text.toStdString(), "trace.csv");
}

/// Its GPUs, seconds, and least and most watts; or why it was refused.
QString summaryOf(const QString& text) {
    const Result<Imported> imported = import(text);
    if (!imported || imported->project.list<PowerTrace>().empty()) {
        return errorsOf(imported);
    }
    const PowerTrace& trace = imported->project.list<PowerTrace>().front();
    const auto [least, most] = std::ranges::minmax(*trace.samples.values);
    return QString("%1 GPUs, %2 s, %3 to %4 W")
        .arg(trace.gpus.value_or(0))
        .arg((countOf(*trace.samples.values) - 1) / 10.0)
        .arg(qRound(least))
        .arg(qRound(most));
}

QString warningsOf(const QString& text) {
    return described(import(text).value().warnings);
}

/// Three seconds of two GPUs, at 600 and 90 W. The row takes TIME, GPU and WATTS.
QString twoGpus(const QString& header, const QString& row, int millisApart = 4) {
    QString text = header;
    for (int at = 0; at < 8; ++at) {
        const QTime time = QTime(9, 0).addMSecs(at / 2 * 1000 + at % 2 * millisApart);
        text += QString(row + "\n")
                    .replace("TIME", "2026/05/04 " + time.toString("HH:mm:ss.zzz"))
                    .replace("CLOCK", time.toString("HH:mm:ss"))
                    .replace("GPU#", QString::number(at % 2))
                    .replace("WATTS", at % 2 == 0 ? "600" : "90");
    }
    return text;
}

constexpr const char* steadyPair = "2 GPUs, 3 s, 690 to 690 W";

} // namespace

class PowerTracesTest : public QObject {
    Q_OBJECT

private slots:
    static void gpusAreAddedUp_data() {
        QTest::addColumn<QString>("header");
        QTest::addColumn<QString>("row");
        const auto form = [](const char* name, const char* header, const char* row) {
            QTest::newRow(name) << header << row;
        };
        form("index", "timestamp, index, power.draw [W]\n", "TIME, GPU#, WATTS.00 W");
        form("uuid", "uuid, power.draw [W], timestamp\n", "GPU-a1-GPU#, WATTS.00, TIME");
        form("bus", "timestamp, pci.bus_id, power.draw.instant [W], power.draw.average [W]\n",
             "TIME, 00000000:1GPU#:00.0, WATTS.00 W, 5.00 W");
        form("unnamed", "timestamp, name, power.draw [W], power.limit [W]\n",
             "TIME, NVIDIA H100, WATTS.00 W, 700.00 W");
        form("no header", "", "TIME, GPU#, 30 %, WATTS.00 W");
        form("no header or name", "", "TIME, 700.00 W, WATTS.25 W");
        form("no header or units", "", "GPU#, TIME, 81559, WATTS.00");
        form("own script", "time,gpu,power_w\n", "TIME,GPU#,WATTS");
        form("dmon",
             "#Date       Time        gpu    pwr  gtemp\n#YYYYMMDD   HH:MM:SS    Idx      W      "
             "C\n",
             " 20260504   CLOCK      GPU#    WATTS     -");
        form("plain dmon", "# gpu    pwr  gtemp\n# Idx      W      C\n", "    GPU#    WATTS    40");
    }

    static void gpusAreAddedUp() {
        QFETCH(QString, header);
        QFETCH(QString, row);
        const QString expected = row.contains(".25") ? "2 GPUs, 3 s, 691 to 691 W" : steadyPair;
        for (const int millisApart : {0, 4}) {
            const QString text = twoGpus(header, row, millisApart);
            QCOMPARE(summaryOf(text), expected);
            QStringList lines = text.split('\n');
            lines.insert(header.count('\n') + 4, header);
            QCOMPARE(summaryOf(lines.join('\n')), expected);
        }
    }

    static void columnsOfGpusAreAddedUp() {
        QCOMPARE(summaryOf("t,gpu0_w,gpu1_w\n0,600,90\n3,600,90\n"), steadyPair);
        QCOMPARE(summaryOf("Time,GPU 0,GPU 1\n0,600 W,90 W\n3,600 W,90 W\n"), steadyPair);
        const QString withCpu = "t,gpu0_w,gpu1_w,cpu_w\n0,600,90,5\n3,600,90,5\n";
        QCOMPARE(summaryOf(withCpu), steadyPair);
        VERIFY_HAS(warningsOf(withCpu), "Only the columns of GPUs");
        QCOMPARE(summaryOf("index,t,w\n0,0,5\n1,3,5\n"), "0 GPUs, 3 s, 5 to 5 W");
    }

    static void aUtilisationNamesNoGpus() {
        for (const char* loads : {"97 97 99 98 99 99 97 98", "0 100 0 100 0 100 0 100",
                                  "0 0 2 0 1 1 0 0", "7% 9% 7% 9% 7% 9% 7% 9%"}) {
            QString alone = "time,gpu,power\n";
            QString named = "time,index,gpu,power\n";
            for (int second = 0; const QString& load : QString(loads).split(' ')) {
                alone += QString("%1,%2,250\n").arg(second).arg(load);
                named += QString("%1,0,%2,250\n%1,1,5,100\n").arg(second++).arg(load);
            }
            QCOMPARE(summaryOf(alone), "0 GPUs, 7 s, 250 to 250 W");
            QCOMPARE(summaryOf(named), "2 GPUs, 7 s, 350 to 350 W");
        }
        QCOMPARE(summaryOf("t,gpu,w\n0,40,600\n0,41,90\n3,41,90\n3,40,600\n"), steadyPair);
        QCOMPARE(summaryOf("t,gpu,w\n0,2,600\n3,2,600\n0.1,5,90\n2.9,5,90\n"), steadyPair);
    }

    static void whatIsLeftOutIsSaid() {
        const QString header = "timestamp, index, power.draw [W]\n";
        const QString whole = twoGpus(header, "TIME, GPU#, WATTS.00 W");
        const QString lacking = QString(whole).replace("01.004, 1, 90.00 W", "01.004, 1, [N/A]");
        QCOMPARE(summaryOf(lacking), steadyPair);
        VERIFY_HAS(warningsOf(lacking), "line 5: Rows that have no reading of power");
        QCOMPARE(summaryOf(QString(whole).replace("90.00 W", "[Not Supported]")),
                 "1 GPUs, 3 s, 600 to 600 W");
        QCOMPARE(summaryOf(whole.chopped(7)), steadyPair);
        VERIFY_HAS(warningsOf(whole.chopped(7)), "cut short");
        const QString unnamed = twoGpus("timestamp, power.draw [W]\n", "TIME, WATTS.00 W")
                                    .replace("01.004, 90.00 W", "01.004, [N/A]");
        QCOMPARE(summaryOf(unnamed), steadyPair);
        VERIFY_HAS(warningsOf(unnamed), "their round lacks a GPU");
        QCOMPARE(warningsOf(whole), "");
    }

    static void whatCannotBeToldIsRefused() {
        VERIFY_HAS(summaryOf(twoGpus("time,power_w\n", "TIME,WATTS")), "several GPUs or one");
        VERIFY_HAS(summaryOf(twoGpus("timestamp, index, power.draw [W]\n", "TIME, 0, WATTS.00 W")),
                   "gpu or host");
        VERIFY_HAS(summaryOf(twoGpus("index, power.draw [W]\n", "GPU#, WATTS.00 W")), "no times");
        VERIFY_HAS(summaryOf("t,gpu0_w,gpu1_w\n0,5,\n1,5,\n"), "Too few rows have a reading");
        VERIFY_HAS(summaryOf("t,gpu,w\n0,0,5\n1,0,5\n50,1,5\n51,1,5\n"), "only a part");
    }

    static void clocksKeepTheirDates() {
        const auto between = [](const QString& header, const QStringList& times) {
            return summaryOf(header + ",w\n" + times.join(",5\n") + ",5\n");
        };
        VERIFY_HAS(between("time", {"2026-10-25T02:59:59+02:00", "2026-10-25T02:00:02+01:00"}),
                   " 3 s");
        VERIFY_HAS(between("date,time", {"2026-05-31,23:59:59", "2026-06-01,00:00:01"}), " 2 s");
        VERIFY_HAS(between("time", {"2026-05-04 21:00", "2026-05-05 00:00", "2026-05-05 03:00"}),
                   " 21600 s");
        VERIFY_HAS(between("timestamp", {"1780000000000", "1780000002500"}), " 2.5 s");
        VERIFY_HAS(between("time", {"2026-05-04 23:59:59", "2026-05-08 00:00:00"}), "unbroken run");
        VERIFY_HAS(between("date,time", {"2026-05-04,09:00:00", "2026-05-06,09:00:01"}),
                   "unbroken run");
        VERIFY_HAS(between("time", {"2026-05-04 23:59:59", "2026-04-04 00:00:00"}),
                   "does not rise");
        VERIFY_HAS(between("time", {"01:59:58", "01:59:59", "03:00:00", "03:00:01"}), "line 4");
    }

    static void anyNumberOfJitteringGpusGivesTheirSum() {
        QRandomGenerator random(3);
        for (int trial = 0; trial < 60; ++trial) {
            const int gpus = random.bounded(1, 17);
            const int interval = random.bounded(300, 3000);
            const bool isNamed = trial % 2 == 0;
            QString text =
                isNamed ? "timestamp, power.draw [W], index\n" : "timestamp, power.draw [W]\n";
            for (int round = 0, rounds = random.bounded(3, 30); round < rounds; ++round) {
                int millis = round * interval + random.bounded(20);
                for (int gpu = 0; gpu < gpus; ++gpu, millis += random.bounded(8)) {
                    text += QString("2026/05/04 %1, %2.00 W%3\n")
                                .arg(QTime(9, 0).addMSecs(millis).toString("HH:mm:ss.zzz"))
                                .arg(100 + 10 * gpu)
                                .arg(isNamed ? ", " + QString::number(gpu) : "");
                }
            }
            const QString summary = summaryOf(text);
            QVERIFY2(summary.startsWith(QString("%1 GPUs").arg(gpus)), qPrintable(summary + text));
            VERIFY_HAS(summary, QString(" %1 to %1 W").arg(gpus * (95 + 5 * gpus)));
        }
    }

    static void slowlyAskedGpusAreAddedUp() {
        for (const auto& [gpus, apart, interval] :
             {std::array{4, 20, 100}, {2, 40, 100}, {8, 100, 1000}, {8, 55, 500}, {1, 0, 20}}) {
            QRandomGenerator random(5);
            QString text = "timestamp, power.draw [W]\n";
            for (int row = 0; row < 40 * gpus; ++row) {
                const int millis = row / gpus * interval + row % gpus * apart + random.bounded(3);
                text += QTime(9, 0).addMSecs(millis).toString("'2026/05/04' HH:mm:ss.zzz") +
                        ", 200.00 W\n";
            }
            VERIFY_HAS(summaryOf(text), QString(" %1 to %1 W").arg(200 * gpus));
        }
    }

    static void evenRowsOfUnnamedGpusDoNotPassAsOne() {
        const auto rows = [](int millisApart, const QList<int>& watts) {
            QString text = "timestamp, power.draw [W]\n";
            for (int row = 0; row < 81; ++row) {
                text +=
                    QTime(9, 0).addMSecs(row * millisApart).toString("'2026/05/04' HH:mm:ss.zzz") +
                    QString(", %1.00 W\n").arg(watts[row % watts.size()] + row / 20);
            }
            return text;
        };
        VERIFY_HAS(summaryOf(rows(25, {600, 90})), "2 at a time");
        VERIFY_HAS(summaryOf(rows(250, {600, 610, 590, 605})), "4 at a time");
        VERIFY_HAS(warningsOf(rows(25, {600})), "not their sum");
        QCOMPARE(summaryOf(rows(1000, {600, 90})), "1 GPUs, 80 s, 90 to 604 W");
        QCOMPARE(warningsOf(rows(1000, {600, 90})), "");
    }

    static void aSiteScalesATraceByItsGpus() {
        const auto peakKw = [](const QString& text, bool trains) {
            Project project = quietSite(3);
            project.list<PowerTrace>() = import(text)->project.list<PowerTrace>();
            if (trains) {
                project.list<Site>()[0].training = {.gpus = 100, .start = 0, .measured = "trace"};
            } else {
                project.list<PowerTrace>()[0].model = project.list<Fleet>()[0].deployments[0].name;
            }
            return trialOf(project).metrics[kernel::PeakKw];
        };
        const QString pair = twoGpus("t,gpu,w\n", "TIME,GPU#,WATTS");
        const QString mean = "t,gpu0_w\n0,345\n3,345\n";
        VERIFY_NEAR(peakKw(pair, true) - trialOf(quietSite(3)).metrics[kernel::PeakKw], 34.5, 1e-3);
        VERIFY_NEAR(peakKw(pair, false), peakKw(mean, false), 1e-6);
    }
};

QTEST_APPLESS_MAIN(PowerTracesTest)
#include "tst_power_traces.moc"
