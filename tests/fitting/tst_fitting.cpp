#include "engine/fitting/least_squares.h"
#include "engine/fitting/statistics.h"
#include "engine/serving/step_fit.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

class FittingTest : public QObject {
    Q_OBJECT

private slots:
    static void quantilesInterpolate() {
        QCOMPARE(median({3, 1, 2, 10}), 2.5);
        QCOMPARE(quantile({0, 10}, 0.9), 9);
        QCOMPARE(quantile({4, 7}, 1), 7);
        QVERIFY(std::isnan(median({})));
    }

    static void leastSquaresFollowsACurvedValley() {
        const std::vector<double> best = leastSquares(
            [](const std::vector<double>& p) {
                return std::vector{10 * (p[1] - p[0] * p[0]), 1 - p[0]};
            },
            {-1.2, 1});
        VERIFY_NEAR(best[0], 1.0, 1e-3);
        VERIFY_NEAR(best[1], 1.0, 1e-3);
    }

    static void theCauchyLossShrugsOffAnOutlier() {
        const auto residuals = [](const std::vector<double>& p) {
            return std::vector{cauchy(p[0] - 1.01, 0.1), cauchy(p[0] - 0.99, 0.1),
                               cauchy(p[0] - 1, 0.1), cauchy(p[0] - 50, 0.1)};
        };
        VERIFY_NEAR(leastSquares(residuals, {1.3})[0], 1.0, 0.01);
    }

    static void theStepFitRecoversASlowerMachine() {
        const StepConstants truth{.weightEfficiency = 0.6, .layerUs = 90, .basePower = 0.3};
        std::vector<MeasuredCurve> curves;
        for (const char* model : {"Llama-3.2-3B", "Qwen3-8B", "Qwen3-14B", "gemma-2-27b"}) {
            MeasuredCurve& curve = curves.emplace_back(
                MeasuredCurve{.name = model, .replica = replica(model, "H200")});
            const StepModel step(curve.replica, 1e12);
            for (const double batch : {1, 8, 32, 128}) {
                const Performance run = step.predict(batch, truth);
                curve.points.push_back({batch, {}, run.medianItl, run.meanItl, run.power});
            }
        }
        QVERIFY(ratiosOf(curves, {}, {}).front().meanItl > 1.25);
        const std::vector<RunRatio> leftOut = crossValidate(curves, {}, LeftOut::Model);
        QCOMPARE(leftOut.size(), 16U);
        for (const RunRatio& ratio : leftOut) {
            VERIFY_NEAR(ratio.meanItl, 1.0, 0.06);
        }
    }
};

QTEST_GUILESS_MAIN(FittingTest)
#include "tst_fitting.moc"
