#include "engine/catalog/catalog.h"
#include "tests/support/support.h"

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

double meanItl(const Replica& setup, double batch) {
    return Curve(setup, {}).at(batch).meanItl.value;
}

/// Runs of `setup` that were all twice as slow as the model says.
MeasuredCurve slowRuns(const Replica& setup, std::initializer_list<double> batches) {
    MeasuredCurve curve{.name = "slow", .replica = setup};
    for (const double batch : batches) {
        curve.points.push_back({.batch = batch, .meanItl = 2 * meanItl(setup, batch)});
    }
    return curve;
}

bool isOrdered(const Estimate& estimate) {
    return 0 < estimate.low && estimate.low <= estimate.value && estimate.value <= estimate.high &&
           std::isfinite(estimate.high);
}

} // namespace

class CurveTest : public QObject {
    Q_OBJECT

private slots:
    static void everyPredictionObeysThePhysics() {
        std::mt19937 random(4);
        const auto anyOf = [&](const auto& list) { return list[random() % list.size()]; };
        for (int trial = 0; trial < 400; ++trial) {
            const ServingSettings settings{.gpus = 1 << random() % 5,
                                           .weightPrecision = static_cast<Precision>(random() % 7),
                                           .workload = {std::exp2(random() % 15),
                                                        {},
                                                        std::exp2(3 + random() % 11),
                                                        static_cast<double>(random() % 3) / 2}};
            const Result<Replica> setup =
                makeReplica(anyOf(builtInModels()), anyOf(builtInGpus()), {}, settings);
            if (!setup) {
                continue;
            }
            const Curve curve(*setup, {});
            const double leastStep =
                footprintOf(*setup).dense.bytes / (1e9 * setup->gpu.memoryGbPerS);
            double before = leastStep;
            for (const int batch : powersOfTwo(2048)) {
                const OperatingPoint point = curve.at(batch);
                QVERIFY(isOrdered(point.medianItl) && isOrdered(point.meanItl) &&
                        isOrdered(point.tokensPerSecond) && isOrdered(point.power) &&
                        isOrdered(point.joulesPerToken()));
                QVERIFY(point.meanItl.value >= before);
                QVERIFY(point.medianItl.value <= point.meanItl.value * (1 + 1e-12));
                QVERIFY(point.power.high <= setup->gpu.tdpWatts * setup->layout.gpus());
                VERIFY_NEAR(point.tokensPerSecond.value * point.meanItl.value, 1.0 * batch, 1e-9);
                QCOMPARE(point.kvLimited, batch > curve.memory().sustainableBatch);
                before = point.meanItl.value;
            }
        }
    }

    static void theUsualLeversPullTheRightWay() {
        const double base = meanItl(replica("Qwen3-32B", "H100", {.gpus = 4}), 64);
        QVERIFY(meanItl(replica("Qwen3-32B", "H200", {.gpus = 4}), 64) < base);
        QVERIFY(meanItl(replica("Qwen3-32B", "H100", {.gpus = 2}), 64) > base);
        QVERIFY(meanItl(replica("Qwen3-32B", "H100", {.gpus = 4, .pp = 4}), 64) > base);
        QVERIFY(
            meanItl(replica("Qwen3-32B", "H100", {.gpus = 4, .weightPrecision = Precision::Fp8}),
                    64) < base);
        QVERIFY(
            meanItl(replica("Qwen3-32B", "H100", {.gpus = 4, .workload = {.promptTokens = 4000}}),
                    64) > 1.5 * base);
        QVERIFY(
            meanItl(replica("Qwen3-32B", "H100", {.gpus = 4}, {.interconnect = Interconnect::Pcie}),
                    64) > 1.2 * base);
        QVERIFY(meanItl(replica("Qwen3-32B", "H100", {.gpus = 4},
                                {.gpusPerNode = 2, .networkGbitPerS = 25}),
                        64) > 2 * base);
    }

    static void geForceCardsReachTheirListedRate() {
        const Replica geForce = replica("Qwen3-4B", "RTX 4090", {.maxModelLength = 8192});
        const double arithmetic = 4096 * footprintOf(geForce).dense.secondsPerToken;
        Replica other = geForce;
        other.gpu.reachesMatrixRate = false;
        QVERIFY(Curve(geForce, {}).decodeStep(4096).dense > arithmetic);
        QVERIFY(Curve(geForce, {}).decodeStep(4096).dense <
                0.9 * Curve(other, {}).decodeStep(4096).dense);
    }

    static void onlyCheckedSetUpsAreCalibrated() {
        const auto basis = [](const Replica& setup) { return keyOf(Curve(setup, {}).at(8).basis); };
        QCOMPARE(basis(replica("Qwen3-14B", "H100")), "calibrated");
        QCOMPARE(basis(replica("Qwen3-14B", "B200")), "calibrated");
        QCOMPARE(basis(replica("Qwen3-14B", "H200")), "calibrated");
        QCOMPARE(basis(replica("Qwen3-4B", "T4")), "extrapolated");
        QCOMPARE(basis(replica("Qwen3-14B", "H100", {.pp = 2})), "extrapolated");
        Replica altered = replica("Qwen3-14B", "H100");
        altered.gpu.memoryGbPerS = 2000;
        QCOMPARE(basis(altered), "extrapolated");
    }

    static void measuredPointsStandExactly() {
        const std::vector<MeasuredCurve> curves = usableCurves({}, {}, {});
        QCOMPARE(curves.size(), 5U);
        for (const MeasuredCurve& measured : curves) {
            const Curve curve(measured.replica, curves);
            for (const MeasuredPoint& run : measured.points) {
                const OperatingPoint point = curve.at(run.batch);
                QVERIFY(point.basis == Basis::Measured && point.sustainable());
                QCOMPARE(point.medianItl.value, *run.medianItl);
                QCOMPARE(point.tokensPerSecond.value, run.running() / run.meanItl);
                QCOMPARE(point.power.value, *run.power);
            }
        }
    }

    static void measurementsAnchorTheRestOfTheCurve() {
        const Replica setup = replica("Qwen3-8B", "L40S");
        const Curve curve(setup, {slowRuns(setup, {8, 32})});
        VERIFY_NEAR(curve.at(16).meanItl.value, 2 * meanItl(setup, 16), 1e-9);
        VERIFY_NEAR(curve.at(128).meanItl.value, 2 * meanItl(setup, 128), 1e-9);
        QCOMPARE(keyOf(curve.at(16).basis), "calibrated");
        QCOMPARE(keyOf(curve.at(128).basis), "extrapolated");
        QVERIFY(curve.at(16).meanItl.high / curve.at(16).meanItl.value <
                curve.at(128).meanItl.high / curve.at(128).meanItl.value);
        QCOMPARE(keyOf(Curve(setup, {slowRuns(setup, {8, 32})}, {32}).at(32).basis),
                 "extrapolated");
    }

    static void measurementsOfAnotherSetUpCountLessOrNotAtAll() {
        const MeasuredCurve runs = slowRuns(replica("Qwen3-8B", "L40S"), {16});
        for (const Replica& other :
             {replica("Qwen3-8B", "H100"), replica("Qwen3-4B", "L40S"),
              replica("Qwen3-8B", "L40S", {.vllmVersion = "0.6"}),
              replica("Qwen3-8B", "L40S", {.gpus = 2}),
              replica("Qwen3-8B", "L40S", {.weightPrecision = Precision::Fp8})}) {
            QVERIFY(!Curve(other, {runs}).anchor());
        }
        QVERIFY(!Curve(replica("Qwen3-8B", "L40S", {.maxBatchedTokens = 64}), {runs}).isMeasured());
        const Replica longer = replica("Qwen3-8B", "L40S", {.workload = {.promptTokens = 3000}});
        const OperatingPoint point = Curve(longer, {runs}).at(16);
        QVERIFY(point.basis != Basis::Measured);
        QVERIFY(point.meanItl.value > 1.2 * meanItl(longer, 16) &&
                point.meanItl.value < 1.8 * meanItl(longer, 16));
    }

    static void aBenchmarkOfSeveralReplicasIsSharedOut() {
        const Measurements two{.model = "Qwen3-8B",
                               .gpu = "H100",
                               .replicas = 2,
                               .settings = {.gpus = 1},
                               .points = {{.batch = 32, .meanItl = 0.02, .power = 1000}}};
        const MeasuredPoint point = resolveMeasurements(two, {}, {})->points.at(0);
        QCOMPARE(point.batch, 16);
        QCOMPARE(point.power, 500);
    }
};

QTEST_GUILESS_MAIN(CurveTest)
#include "tst_curve.moc"
