#include "engine/fitting/statistics.h"
#include "engine/serving/accuracy.h"
#include "engine/traffic/anchor.h"
#include "engine/traffic/fit/serving_fit.h"
#include "engine/traffic/run_model.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;
using namespace loadline::traffic;

/// One more round of the fit, from the shipped constants, and all its held-out predictions.
class ServingAccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        NEEDS_DATA();
        const Result<ReferenceData> data = readReferenceData(dataFile());
        const Result<std::vector<ReferenceRun>> runs = readReferenceRuns(dataFile());
        VERIFY_OK(data);
        VERIFY_OK(runs);
        m_data = *data;
        m_runs = *runs;
        m_fit = fitServing(m_data, m_runs, servingCalibration().constants, 1);
    }

    void everyRunGetsAnAnswer() const {
        QCOMPARE(m_fit.bySource.size(), 1033U);
        for (const Prediction& prediction : m_fit.bySource) {
            QVERIFY2(simulatorOf(prediction.run->benchmark.request).holdsARequest() &&
                         prediction.tally.latency(Latency::Tpot, Statistic::Mean) > 0,
                     prediction.run->id.c_str());
        }
    }

    void leftOutGroups() const {
        const std::vector<Prediction> good = wellRecorded(m_fit.byGroup);
        QCOMPARE(good.size(), 579U);
        using Target = std::pair<Metric, double>;
        for (const auto& [metric, most] : {Target{{Latency::Tpot}, 0.08},
                                           {{Latency::E2e}, 0.07},
                                           {{Latency::Ttft}, 0.15},
                                           {{Latency::Ttft, Statistic::P99}, 0.22}}) {
            const double error = medianError(good, ratioOf(metric)).value_or(1);
            QVERIFY2(error <= most, qPrintable(QString("%1, over %2").arg(error).arg(most)));
        }
        QVERIFY(medianOfGroups(good, ratioOf({Latency::Tpot})) <= 0.13);
        QVERIFY(medianOfGroups(good, ratioOf({Latency::Ttft})) <= 0.25);
    }

    void rangesHoldForASourceLeftOut() const {
        using Figure = std::pair<RatioOf, RatioOf>;
        for (const auto& [ratio, spread] :
             {Figure{ratioOf({Latency::Tpot}), ratioOf({Latency::Tpot})},
              {ratioOf({Latency::Ttft}), ratioOf({Latency::Ttft})},
              {ratioOf({Latency::E2e}), impliedE2eRatio},
              {capacityRatio, impliedCapacityRatio},
              {steadyRatio, steadyRatio}}) {
            const double share = coverage(m_fit.bySource, ratio, spread);
            QVERIFY2(share >= 0.85 && share <= 0.95, qPrintable(QString::number(share)));
        }
    }

    void threeRunsOfASetUpHalveItsError() const {
        const RatioOf tpot = ratioOf({Latency::Tpot});
        QVERIFY(medianError(m_fit.anchored, tpot).value() <
                medianError(wellRecorded(m_fit.bySource), tpot).value() / 2);
    }

    void leftOutBatchCurves() const {
        const Accuracy hopper = accuracyOn("H100");
        QCOMPARE(hopper.runs, 182);
        QVERIFY(hopper.medianItl.median <= 0.06);
        QVERIFY(hopper.throughput.median <= 0.07);
        QVERIFY(hopper.power.median <= 0.10);
        for (const ErrorSummary& errors : {hopper.medianItl, hopper.throughput, hopper.power}) {
            QVERIFY(errors.ninetieth <= 0.20);
        }
        const Accuracy blackwell = accuracyOn("B200");
        QCOMPARE(blackwell.runs, 185);
        QVERIFY(blackwell.medianItl.median <= 0.12);
        QVERIFY(blackwell.throughput.median <= 0.135);
        QVERIFY(blackwell.power.median <= 0.12);
    }

    void leftOutStartUps() const {
        const MemoryAccuracy accuracy = memoryAccuracy(m_data.startUps);
        QCOMPARE(accuracy.printedTokens, 13);
        QVERIFY(accuracy.tokens.median <= 0.02);
        QCOMPARE(accuracy.failures, 3);
        QCOMPARE(accuracy.failuresCalledFits, 0);
        QCOMPARE(accuracy.startsCalledDoesNotFit, 0);
    }

    /// Fails when the model has changed and `./dev fit` has not been run. A simulation is rough, so
    /// each round moves the constants that few runs touch. It must hardly move the predictions.
    void theShippedConstantsAreTheFit() const {
        std::vector<double> moves;
        for (const ReferenceRun& run : m_runs) {
            const RunModel model(run.benchmark);
            const auto tpot = [&model](const StepConstants& constants) {
                return model.simulate(constants).latency(Latency::Tpot, Statistic::Mean);
            };
            moves.push_back(std::abs(std::log(tpot(m_fit.calibration.constants) /
                                              tpot(servingCalibration().constants))));
        }
        QVERIFY2(quantile(moves, 0.9) < 0.03, qPrintable(QString::number(quantile(moves, 0.9))));
        const Spread& range = servingCalibration().calibrated.traffic.tpot;
        VERIFY_NEAR(m_fit.calibration.calibrated.traffic.tpot.high, range.high, 0.05);
        VERIFY_NEAR(m_fit.calibration.memory.samplerBytes, servingCalibration().memory.samplerBytes,
                    0.02);
    }

private:
    Accuracy accuracyOn(const std::string& gpu) const {
        std::vector<RunRatio> ratios;
        for (const SteadyPrediction& prediction : m_fit.steadyByGroup) {
            if (prediction.gpu == gpu) {
                ratios.push_back(prediction.ratio);
            }
        }
        return accuracyOf(ratios);
    }

    ReferenceData m_data;
    std::vector<ReferenceRun> m_runs;
    ServingFit m_fit;
};

QTEST_GUILESS_MAIN(ServingAccuracyTest)
#include "tst_serving_accuracy.moc"
