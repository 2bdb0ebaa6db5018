#include "engine/serving/accuracy.h"
#include "engine/serving/formats/calibration_file.h"
#include "tests/support/support.h"

#include <QRegularExpression>

using namespace loadline;
using namespace loadline::test;

class AccuracyTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        NEEDS_DATA();
        const Result<ReferenceData> data = readReferenceData(dataFile());
        VERIFY_OK(data);
        m_data = *data;
        m_fit = fitServing(m_data);
    }

    void leftOutH100Models() const {
        const Accuracy accuracy = accuracyOf(m_fit.hopper);
        QCOMPARE(accuracy.runs, 182);
        QVERIFY(accuracy.medianItl.median <= 0.06);
        QVERIFY(accuracy.throughput.median <= 0.07);
        QVERIFY(accuracy.power.median <= 0.10);
        for (const ErrorSummary& errors :
             {accuracy.medianItl, accuracy.throughput, accuracy.power}) {
            QVERIFY(errors.ninetieth <= 0.20);
        }
    }

    void leftOutB200Models() const {
        const Accuracy accuracy = accuracyOf(m_fit.blackwell);
        QCOMPARE(accuracy.runs, 185);
        for (const ErrorSummary& errors :
             {accuracy.medianItl, accuracy.throughput, accuracy.power}) {
            QVERIFY(errors.median <= 0.12);
        }
    }

    void rangesHoldAboutNineInTen() const {
        for (const std::vector<RunRatio>& ratios :
             {m_fit.hopper, m_fit.blackwell, m_fit.otherGpu, m_fit.anchored}) {
            for (const double share : {coverage(ratios, &RunRatio::medianItl, &Spreads::medianItl),
                                       coverage(ratios, &RunRatio::meanItl, &Spreads::meanItl),
                                       coverage(ratios, &RunRatio::power, &Spreads::power)}) {
                QVERIFY2(share >= 0.80 && share <= 0.97, qPrintable(QString::number(share)));
            }
        }
    }

    void leftOutStartUps() const {
        const MemoryAccuracy accuracy = memoryAccuracy(m_data.startUps);
        QCOMPARE(accuracy.printedTokens, 13);
        QVERIFY(accuracy.tokens.median <= 0.02);
        QCOMPARE(accuracy.failures, 3);
        QCOMPARE(accuracy.failuresCalledFits, 0);
        QCOMPARE(accuracy.startsCalledDoesNotFit, 0);
    }

    /// Fails when the model has changed and `./dev fit` has not been run.
    void theShippedConstantsAreTheFit() const {
        const QStringList fitted = QString::fromStdString(calibrationText(m_fit.calibration))
                                       .remove(',')
                                       .remove('}')
                                       .split(QRegularExpression("\\s+"));
        const QStringList shipped = QString::fromStdString(calibrationText(servingCalibration()))
                                        .remove(',')
                                        .remove('}')
                                        .split(QRegularExpression("\\s+"));
        QCOMPARE(shipped.size(), fitted.size());
        for (int word = 0; word < fitted.size(); ++word) {
            VERIFY_NEAR(shipped[word].toDouble(), fitted[word].toDouble(), 0.02);
        }
    }

private:
    ReferenceData m_data;
    ServingFit m_fit;
};

QTEST_GUILESS_MAIN(AccuracyTest)
#include "tst_accuracy.moc"
