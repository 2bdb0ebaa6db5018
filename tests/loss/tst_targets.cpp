#include "engine/loss/sheets/parts.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/sheet/plain_text.h"
#include "tests/support/logs.h"
#include "tests/support/support.h"

#include <fmt/format.h>
#include <random>

using namespace loadline;
using namespace loadline::loss;
using namespace loadline::test;

namespace {

constexpr loss::Measure steps = loss::Measure::Step;

double falling(double step) {
    return 2 + 3 / std::pow(step, 0.4);
}

LossRun noisy(const std::string& name, int points, double offset, double scatter,
              std::mt19937& random) {
    std::normal_distribution<double> noise(0, scatter);
    return runOf(name, points, [&](double step) { return falling(step) + offset + noise(random); });
}

LossSet setIn(const std::string& text) {
    return importString(text, "runs.csv").value().project.list<LossSet>().at(0);
}

QString pageOf(const Project& project) {
    return sheetText(setSheet(project.list<LossSet>()[0], 0,
                              priceOf(project, project.list<LossSet>()[0])))
        .c_str();
}

} // namespace

class TargetsTest : public QObject {
    Q_OBJECT

private slots:
    static void theBetterRunWinsForEverySeed() {
        for (int seed = 0; seed < 200; ++seed) {
            std::mt19937 random(seed);
            const int points = seed % 2 == 0 ? 200 : 1000;
            const LossSet set{.runs = {noisy("worse", points, 0.1, 0.1, random),
                                       noisy("better", points, 0, 0.01, random)}};
            const Standings standings = standingsOf(set);
            QCOMPARE(standings.leaderIn(steps)->run->name, "better");
            QCOMPARE_LT(standings.runs[1].level.lowest(), standings.runs[0].level.lowest());
        }
    }

    static void aNoisyRunIsNotHeldBackEither() {
        std::mt19937 random(1);
        for (int round = 0; round < 50; ++round) {
            const LossSet set{.runs = {noisy("better", 500, -0.1, 0.1, random),
                                       noisy("worse", 500, 0, 0.01, random)}};
            QCOMPARE(standingsOf(set).leaderIn(steps)->run->name, "better");
        }
    }

    static void oneLuckyBatchCountsNowhere() {
        for (const double lucky : {1, 2, 30, 60}) {
            const LossSet set{.target = 2.5, .runs = {runOf("a", 60, [lucky](double step) {
                                                 return step == lucky ? 1 : falling(step);
                                             })}};
            const Standings standings = standingsOf(set);
            QVERIFY(!standings.runs[0].step);
            VERIFY_NEAR(standings.runs[0].level.lowest(), falling(60), 0.005);
        }
    }

    static void anUnluckyLastBatchDoesNotDecideWhoEndsLowest() {
        std::mt19937 random(3);
        std::normal_distribution<double> noise(0, 0.06);
        const LossRun done = runOf("done", 2000, [&](double step) {
            return falling(step) + (step == 2000 ? 0.15 : noise(random)) - 0.1;
        });
        LossRun half = noisy("half", 1000, 0, 0.06, random);
        half.plan.totalSteps = 2000;
        VERIFY_HAS(pageOf(projectWith(LossSet{.name = "Runs", .runs = {done, half}})),
                   "No run is forecast to end below “done”");
    }

    static void aSmoothCurveIsTakenAsLogged() {
        const LossSet set{.target = falling(40), .runs = {runOf("a", 60, falling)}};
        const Standings standings = standingsOf(set);
        QCOMPARE(standings.runs[0].step, 40);
        QCOMPARE(standings.runs[0].level.lowest(), falling(60));
    }

    static void aShortSteepCurveKeepsItsLastLoss() {
        const LossSet set =
            setIn("step,loss\n1,2.7\n2,1\n3,0.35\n4,0.06\n5,0.008\n6,0.014\n7,0.01\n8,0.005\n");
        QCOMPARE(standingsOf(set).runs[0].level.lowest(), 0.005);
    }

    static void equalRunsTie() {
        std::mt19937 random(4);
        int ties = 0;
        for (int round = 0; round < 40; ++round) {
            const LossSet set{
                .runs = {noisy("a", 300, 0, 0.1, random), noisy("b", 300, 0, 0.1, random)}};
            ties += pageOf(projectWith(set)).contains("ties with it") ? 1 : 0;
        }
        QCOMPARE_GE(ties, 32);
    }

    static void aRealLogIsJudgedOnItsValidation() {
        NEEDS_DATA();
        LossSet set =
            importFile(dataFile("loss/logs/modded-nanogpt.log"))->project.list<LossSet>().at(0);
        set.target = 3.28;
        QCOMPARE(standingsOf(set).runs[0].step, 5000);
        set.shown = Shown::Train;
        // A single batch is below 3.28 from step 1,744 on, where the mean is 3.56.
        set.target = 3.3;
        VERIFY_NEAR(standingsOf(set).runs[0].step.value_or(0), 4900, 0.05);
    }

    static void validationDecidesOnlyIfAllHaveOne() {
        const std::string both = "run,step,loss,val_loss\noverfit,1,3,3.2\noverfit,2,1,3.1\nsound,"
                                 "1,3,3.2\nsound,2,2,2.1\n";
        const LossSet set = setIn(both);
        const QString page = pageOf(projectWith(set));
        VERIFY_HAS(page, "Lowest validation loss");
        QCOMPARE(standingsOf(set).target, 3.1);
        const LossSet mixed = setIn(both + "plain,1,3,\nplain,2,2.5,\n");
        QVERIFY(standingsOf(mixed).allJudgedOn(SeriesKind::Train));
        VERIFY_HAS(pageOf(projectWith(setIn("run,step,loss,val_loss\na,1,3,\nb,1,,3\n"))),
                   "cannot be compared");
    }

    static void aValidationAtTheStartAloneDecidesNothing() {
        const LossSet set = setIn("step,loss,val_loss\n0,9,9\n10,4,\n20,3,\n");
        QCOMPARE(standingsOf(set).target, 3);
    }

    static void aRunThatLogsSeldomIsNotPutBehind() {
        std::string text = "run,step,val_loss\nseldom,0,4\nseldom,1000,2\n";
        for (int step = 0; step <= 1000; step += 100) {
            text += fmt::format("often,{},{}\n", step, 4 - step * 0.0015);
        }
        LossSet set = setIn(text);
        set.target = 3;
        const Standings standings = standingsOf(set);
        QCOMPARE(std::pair(*standings.runs[0].step, *standings.runs[1].step),
                 std::pair(500.0, 667.0));
    }

    static void aPlaceholderNeverReachesTheTarget() {
        for (const char* text : {"step,loss,val_loss\n1,5,{0}\n2,4,4.5\n3,3.5,{0}\n4,2,2.5\n",
                                 "step,loss,val_loss\n1,5,5.5\n2,4,{0}\n3,3.5,{0}\n4,2,2.5\n",
                                 "step,loss,val_loss\n1,5,{0}\n2,4,{0}\n3,3.5,{0}\n4,2,{0}\n",
                                 "step,loss\n1,{0}\n2,4\n3,3.5\n4,2\n"}) {
            for (const int placeholder : {0, -1, -100}) {
                LossSet set = setIn(fmt::format(fmt::runtime(text), placeholder));
                set.target = 3;
                const Standings standings = standingsOf(set);
                QCOMPARE(standings.runs.at(0).step.value_or(0), 4);
                QVERIFY(!standings.runs.at(0).curve.hasDiverged);
            }
        }
    }

    static void aLossMayTrulyBeNegative() {
        const LossSet set = setIn("step,loss,val_loss\n1,1,1\n2,-1,-1\n3,-1.5,-2\n");
        QCOMPARE(curveOf(set.runs.at(0), Shown::Train).y.size(), 3U);
        QCOMPARE(curveOf(set.runs.at(0), Shown::Validation).y.size(), 3U);
    }

    static void epochsAreNotRankedAgainstSteps() {
        LossSet set = setIn("epoch,loss\n0.5,3\n1.5,2\n");
        VERIFY_HAS(pageOf(projectWith(set)), "after 1.5 epochs");
        QCOMPARE(setIn(runsCsv(set)).runs.at(0).countsEpochs, true);
        set.runs.push_back(runOf("steps", 9, falling));
        VERIFY_HAS(pageOf(projectWith(set)), "cannot be ranked");
    }

    static void gpuHoursAreUnknownUntilTheCountIsEntered() {
        LossSet set = setIn("step,loss,elapsed_s\n1,3,1800\n2,2,3600\n");
        VERIFY_HAS(pageOf(projectWith(set)), "are unknown until");
        QVERIFY(!pageOf(projectWith(set)).contains("Cheapest"));
        set.runs[0].gpus = 8;
        VERIFY_HAS(pageOf(projectWith(set)), "8.00 GPU-h");
        QCOMPARE(setIn("step,loss,world_size\n1,3,4\n2,2,4\n").runs[0].gpus, 4);
    }

    static void aPlaceholderPriceNamesNoCheapest() {
        const LossSet set;
        QCOMPARE((Standings{set, Price{.perGpuHour = 2, .placeholder = true}}.spending()),
                 loss::Measure::GpuHours);
        QCOMPARE((Standings{set, Price{.perGpuHour = 2, .placeholder = false}}.spending()),
                 loss::Measure::Money);
    }
};

QTEST_APPLESS_MAIN(TargetsTest)
#include "tst_targets.moc"
