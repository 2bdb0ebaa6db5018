#include "engine/core/names.h"
#include "engine/loss/sheets/parts.h"
#include "engine/project/edits.h"
#include "engine/sheet/dense_line.h"
#include "engine/training/items.h"
#include "engine/training/plan.h"
#include "engine/workbench/workbench.h"
#include "tests/support/logs.h"
#include "tests/support/support.h"

#include <random>

using namespace loadline;
using namespace loadline::loss;
using namespace loadline::test;

namespace {

double falling(double step) {
    return 2 + 10 / std::sqrt(step);
}

/// It needs 100·(1 + 4000/batch) steps for a loss of 3.
LossRun atBatch(double batch) {
    LossRun run = runOf(std::to_string(batch), 2000,
                        [batch](double step) { return falling(step / (1 + 4000 / batch)); });
    run.tokensPerStep = batch;
    return run;
}

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    static void smoothingIsTensorBoards() {
        const SharedNumbers smooth = smoothed(std::vector{4.0, 2.0, 3.0, 1.0}, 0.6);
        VERIFY_NEAR(smooth[1], 2.75, 1e-9);
        VERIFY_NEAR(smooth[2], 2.877551, 1e-6);
        VERIFY_NEAR(smooth[3], 2.014706, 1e-6);
    }

    static void thinningKeepsEverySpike() {
        std::mt19937 random(1);
        for (int round = 0; round < 200; ++round) {
            std::vector<double> x(1000 + random() % 20000);
            std::iota(x.begin(), x.end(), 0);
            std::vector<double> y(x.size(), 1);
            const std::size_t spike = random() % x.size();
            y[spike] = round % 2 == 0 ? 9 : -9;
            const double from = x[random() % (spike + 1)];
            const double to = x[spike + random() % (x.size() - spike)] + 0.5;
            std::vector<double> edges;
            for (int edge = 0; edge <= 100; ++edge) {
                edges.push_back(std::lerp(from, to, edge / 100.0));
            }
            const auto points = DenseLine(x, y).thinned(edges);
            QCOMPARE_LE(points.size(), 210U);
            const auto found =
                std::ranges::find(points, y[spike], &std::pair<double, double>::second);
            QVERIFY(found != points.end());
            QCOMPARE_LE(std::abs(found->first - x[spike]), 2 * (edges[1] - edges[0]));
        }
    }

    static void theSoonestNeedNotBeTheCheapest() {
        LossSet set{.name = "Set",
                    .target = 3,
                    .allocation = "Cloud",
                    .runs = {runOf("two", 200, falling), runOf("eight", 200, falling)}};
        std::tie(set.runs[0].gpus, set.runs[0].stepSeconds) = std::pair(2, 36.0);
        std::tie(set.runs[1].gpus, set.runs[1].stepSeconds) = std::pair(8, 18.0);
        const Project project{.allocations = {{.name = "Cloud", .price = 2.5}}};
        const Standings standings = standingsOf(set, priceOf(project, set));
        QCOMPARE(standings.leaderIn(loss::Measure::Time)->run->name, "eight");
        QCOMPARE(*standings.toTarget(standings.runs[1], loss::Measure::Time), 1800);
        QCOMPARE(standings.leaderIn(loss::Measure::Money)->run->name, "two");
        QCOMPARE(*standings.toTarget(standings.runs[0], loss::Measure::Money), 5);
    }

    static void aRunThatExplodesNeitherLeadsNorSetsTheScale() {
        const LossSet set{.target = 5,
                          .runs = {runOf("sound", 99, falling), runOf("wild", 9, [](double step) {
                                       return step < 8 ? std::pow(step, 30) : NAN;
                                   })}};
        const Standings standings = standingsOf(set);
        QCOMPARE(standings.leaderIn(loss::Measure::Step)->run->name, "sound");
        QCOMPARE(*lossChart(standings).y.ceiling, 36);
    }

    static void repeatsBecomeAMeanAndABand() {
        const LossSet set{.groupsRepeats = true,
                          .runs = {runOf("muon-seed1", 9, [](double) { return 2; }),
                                   runOf("muon-seed2", 9, [](double) { return 4; }),
                                   runOf("adam-seed1", 9, falling)}};
        const Standings standings = standingsOf(set);
        const Chart chart = curvesChart(standings, stylesOf(standings));
        QCOMPARE(chart.series.size(), 2U);
        const Estimate muon = chart.series[1].points.at(4).y;
        QCOMPARE(std::tuple(muon.low, muon.value, muon.high), std::tuple(2, 3, 4));
    }

    static void theFirstStepToDepartIsNamed() {
        const LossRun reference = runOf("a", 100, falling);
        const LossRun run =
            runOf("b", 100, [](double step) { return falling(step) * (step >= 40 ? 1.01 : 1.0); });
        QCOMPARE(compare(run, reference, {}).firstDeparture, 40);
        QCOMPARE(compare(run, reference, {}).misses, 61);
        QVERIFY(compare(run, reference, {.absolute = 0, .relative = 0.011}).matches());
        QVERIFY(compare(run, reference, {Rule::MegatronApproximate}).matches());
        const LossRun broken =
            runOf("c", 100, [](double step) { return step > 70 ? NAN : falling(step); });
        QCOMPARE(compare(broken, reference, {.absolute = 1e9}).firstDeparture, 71);
    }

    static void tutelsRuleRoundsByPrecision() {
        LossRun reference = runOf("a", 10, [](double) { return 1.0004; });
        QVERIFY(!compare(runOf("b", 10, [](double) { return 1.0006; }), reference, {Rule::Tutel})
                     .matches());
        QVERIFY(compare(runOf("b", 10, [](double) { return 0.9996; }), reference, {Rule::Tutel})
                    .matches());
        reference.settings = "dtype=float16";
        QVERIFY(compare(runOf("b", 10, [](double step) { return step > 2 ? 7 : 1.04; }), reference,
                        {Rule::Tutel})
                    .matches());
    }

    static void megatronsGoldenValuesUnderItsOwnRules() {
        NEEDS_DATA();
        const auto golden = [](const std::string& name) {
            return importFile(dataFile("loss/logs/megatron-golden-" + name + ".json"))
                ->project.list<LossSet>()[0]
                .runs[0];
        };
        QVERIFY(compare(golden("gb200"), golden("h100"), {Rule::MegatronApproximate}).matches());
        QVERIFY(!compare(golden("gb200"), golden("h100"), {Rule::MegatronExact}).matches());
        QVERIFY(!compare(golden("a100"), golden("h100"), {Rule::MegatronApproximate}).matches());
    }

    static void twoBatchSizesGiveTheCriticalOne() {
        const LossSet set{.target = 3.0001, .runs = {atBatch(1000), atBatch(8000)}};
        VERIFY_NEAR(standingsOf(set).criticalBatch()->batch(), 4000, 1e-6);
        VERIFY_HAS(errorsOf(standingsOf({.runs = {atBatch(1000)}}).criticalBatch()), "two runs");
    }

    static void aJobTakesItsTokensFromATargetLoss() {
        const Changed added =
            addItem(projectWith(LossSet{.name = "Pilots", .runs = {atBatch(1000), atBatch(8000)}}),
                    kindOf<TrainingJob>())
                .value();
        const auto planned = [&](double target, const std::string& source) {
            const Project project =
                applyEdits(added.project, {{added.focus, "target_loss", target},
                                           {added.focus, "loss_source", source}})
                    .value();
            return training::planJob(project, 0, training::Tuner(project));
        };
        const training::Plan plan = planned(3.0001, "Pilots");
        VERIFY_NEAR(plan.job.tokens, 100 * (4000 + plan.setup.batch.tokens()), 1e-6);
        VERIFY_NEAR(Chinchilla().loss(8.03e9, planned(2.2, "").job.tokens), 2.2, 1e-3);
        VERIFY_HAS(planned(1.5, "").obstruction->problem.message.render().c_str(), "levels off");
    }

    static void theBaselineFollowsItsRun() {
        const LossSet set{.name = "One", .baseline = "a", .runs = {runOf("a", 5, falling)}};
        Project project;
        project.list<LossSet>() = {set, set};
        project.list<LossSet>()[1].name = "Two";
        const ItemId run{kindOf<LossRun>(), 0, 0};
        project = applyEdits(project, {{run, "name", std::string("b")}}).value();
        QCOMPARE(project.list<LossSet>()[0].baseline + project.list<LossSet>()[1].baseline, "ba");
        QCOMPARE(removeItem(project, run)->project.list<LossSet>()[0].baseline, "");
    }
};

QTEST_APPLESS_MAIN(CurvesTest)
#include "tst_curves.moc"
