#include "engine/fitting/least_squares.h"
#include "engine/fitting/statistics.h"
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
};

QTEST_GUILESS_MAIN(FittingTest)
#include "tst_fitting.moc"
