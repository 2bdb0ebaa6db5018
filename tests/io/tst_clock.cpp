#include "engine/io/clock.h"
#include "tests/support/support.h"

#include <QDateTime>
#include <QRandomGenerator>

using namespace loadline;

namespace {

/// The seconds from the first to the last, or the refusal.
QString span(const QStringList& texts, bool areLines = false) {
    StampReader reader;
    std::vector<Stamp> stamps;
    for (const QString& text : texts) {
        const std::string bytes = text.toStdString();
        const std::optional<Stamp> stamp = areLines ? reader.inLine(bytes) : reader.inCell(bytes);
        if (!stamp) {
            return "no stamp";
        }
        stamps.push_back(*stamp);
    }
    const Result<std::vector<double>> seconds = elapsedSeconds(stamps, {"a.csv"});
    return seconds ? QString::number(seconds->back(), 'g', 11) : test::errorsOf(seconds);
}

} // namespace

class ClockTest : public QObject {
    Q_OBJECT

private slots:
    static void durationsAreReadAsEachToolWritesThem() {
        QCOMPARE(secondsInDuration("03:04"), 184);
        QCOMPARE(secondsInDuration("100:03:04.5"), 360184.5);
        QCOMPARE(secondsInDuration("2-01:00:05"), 176405);
        QCOMPARE(secondsInDuration("1 day, 2:00:00"), 93600);
        QCOMPARE(secondsInDuration("400 days, 0:00:00.000001"), 34560000.000001);
        for (const char* other : {"", "12", "8:", "1:2:x", "1:99999999999999999999", "1:2:3:4",
                                  "10:00 PM", "2026-03-01 10:00:00"}) {
            QVERIFY2(!secondsInDuration(other), other);
        }
    }

    static void readsCells() {
        QCOMPARE(span({"2026-03-29T01:59:59+01:00", "2026-03-29T03:00:01+02:00"}), "2");
        QCOMPARE(span({"2026-03-01T10:00:00Z", "2026-03-01 05:30:01 -0430"}), "1");
        QCOMPARE(span({"2026-03-01 10:00", "2026-03-01 10:02"}), "120");
        QCOMPARE(span({"2026/03/01 10:00:00.125", "2026/03/01 10:00:01,5"}), "1.375");
        QCOMPARE(span({"20260228 23:59:59", "20260301 00:00:00"}), "1");
        QCOMPARE(span({"1 Mar 2026 11:59:00 AM", "1 Mar 2026 12:01:00 PM"}), "120");
        QCOMPARE(span({"Sat Feb 28 23:59:59 UTC 2026", "Sun Mar  1 00:00:01 UTC 2026"}), "2");
        QCOMPARE(span({"Sat Feb 28 23:59:59 2026", "Sun Mar  1 00:00:01 2026"}), "2");
        QCOMPARE(span({"2026-03-01", "2026-03-03"}), "172800");
        QCOMPARE(span({"2026-03-02 00:00:00", "2026-03-01 00:00:00"}), "-86400");
    }

    static void passesMidnightAndNewYear() {
        QCOMPARE(span({"23:58:00", "23:59:00", "00:01:00"}), "180");
        QCOMPARE(span({"23:58", "00:01"}), "180");
        QCOMPARE(span({"10:00:05", "10:00:04"}), "-1");
        QCOMPARE(span({"0:00:00", "100:00:00"}), "360000");
        QCOMPARE(span({"12-31 23:59:59", "01-01 00:00:00"}), "1");
        QCOMPARE(span({"02-28 23:59:59", "02-29 12:00:00", "03-01 00:00:00"}), "86401");
    }

    static void settlesDayAndMonthByTheWholeColumn() {
        QCOMPARE(span({"01/03/2026 10:00:00", "01/03/2026 10:00:09"}), "9");
        QCOMPARE(span({"01/03/2026 23:59:59", "02/03/2026 00:00:00"}), "1");
        QCOMPARE(span({"03/01/26 23:59:59", "03/02/26 00:00:00"}), "1");
        QCOMPARE(span({"01/03/2026", "13/03/2026"}), "1036800");
        VERIFY_HAS(span({"01/03/2026", "02/05/2026"}), "the day or the month");
        VERIFY_HAS(span({"13/03/2026", "03/14/2026"}), "the day or the month");
        VERIFY_HAS(span({"00:00", "00:01"}), "minutes and seconds");
    }

    static void takesNothingElseForAStamp() {
        for (const char* text : {"", "12", "20260301", "3.5", "1e-5", "1/3", "2026-02-30 10:00:00",
                                 "10:61:00", "2026-03-01 25:00:00", "run 10:00:00", ":", "1:2"}) {
            QCOMPARE(span({text}), "no stamp");
        }
        QCOMPARE(span({"step: 10 loss: 3.2"}, true), "no stamp");
    }

    static void findsStampsInLines() {
        QCOMPARE(span({"[2026-03-01 10:00:00,250] a", "[2026-03-02 10:00:00,750] b"}, true),
                 "86400.5");
        QCOMPARE(span({"INFO 03-01 10:00:00 a", "(pid=7) WARNING 03-03 10:00:00 b"}, true),
                 "172800");
        QCOMPARE(span({"0: 2026-03-29T01:59:59+01:00 a", "1: 2026-03-29T03:00:00+02:00 b"}, true),
                 "1");
        QCOMPARE(span({"I0301 23:59:59.5 a", "I0302 00:00:00.5 b"}, true), "1");
    }

    static void knowsUnixTimeInAnyUnit() {
        QCOMPARE(unixTimeUnit(1.767e9), 1.0);
        QCOMPARE(unixTimeUnit(1.767e12), 1e-3);
        QCOMPARE(unixTimeUnit(1.767e15), 1e-6);
        QCOMPARE(unixTimeUnit(1.767e18), 1e-9);
        QVERIFY(!unixTimeUnit(86400));
    }

    static void agreesWithQtOnSeededTimes() {
        QRandomGenerator random(5);
        for (const char* form :
             {"yyyy-MM-ddTHH:mm:ss", "yyyy/MM/dd HH:mm:ss.zzz", "dd.MM.yyyy HH:mm:ss",
              "M/d/yyyy h:mm:ss AP", "d-MMM-yy H:mm:ss"}) {
            for (int trial = 0; trial < 100; ++trial) {
                const QDateTime start =
                    QDateTime::fromSecsSinceEpoch(random.bounded(1'500'000'000, 2'000'000'000))
                        .toUTC();
                const int seconds = random.bounded(86400);
                QCOMPARE(span({QLocale::c().toString(start, form),
                               QLocale::c().toString(start.addSecs(seconds), form)}),
                         QString::number(seconds));
            }
        }
    }
};

QTEST_GUILESS_MAIN(ClockTest)
#include "tst_clock.moc"
