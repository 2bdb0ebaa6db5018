#include "engine/core/names.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

std::vector<Measurements> measurementsIn(const std::string& path) {
    return importFile(path).value().project.list<Measurements>();
}

} // namespace

class BenchmarkFilesTest : public QObject {
    Q_OBJECT

private slots:
    static void appendedVllmRunsFormOneCurve() {
        const Measurements read = measurementsIn(fixture("vllm-bench.json")).at(0);
        QCOMPARE(read.model, "Qwen/Qwen3-8B");
        QCOMPARE(read.gpu, "");
        QCOMPARE(read.settings.workload.promptTokens, 1000);
        QCOMPARE(read.settings.workload.outputTokens, 200);
        QCOMPARE(read.points.size(), 2U);
        QCOMPARE(read.points[0].batch, 5);
        QCOMPARE(read.points[1].batch, 16);
        QCOMPARE(read.points[1].running(), 15.2);
        QCOMPARE(read.points[1].meanItl, 0.038);
        QCOMPARE(read.points[1].medianItl, 0.03);
    }

    static void queuedRequestsAreNotTheBatch() {
        const std::string text = replaced(contentOf(fixture("vllm-bench.json")),
                                          "concurrency\": 16", "concurrency\": 200");
        QCOMPARE(importString(text)->project.list<Measurements>()[0].points[1].batch, 15);
    }

    static void guideLlmGivesAMeanAndNoMedian() {
        const Imported imported = importFile(fixture("guidellm.json")).value();
        const Measurements& read = imported.project.list<Measurements>().at(0);
        QCOMPARE(read.points.size(), 1U);
        QCOMPARE(read.points[0].batch, 8);
        QCOMPARE(read.points[0].meanItl, 0.0125);
        QVERIFY(!read.points[0].medianItl);
        QCOMPARE(read.settings.workload.outputCv, 0.25);
        VERIFY_HAS(described(imported.warnings),
                   "benchmarks[1]: This run has no successful request");
    }

    static void aiPerfIsReadByNameInAnyDialect() {
        const Measurements clean = measurementsIn(fixture("aiperf.csv")).at(0);
        QCOMPARE(clean.points.at(0).batch, 32);
        QCOMPARE(clean.points[0].medianItl, 0.01625);
        QCOMPARE(clean.settings.workload.promptTokens, 1200);
        const std::string german =
            "Mein Lauf\r\n\r\nSTD;P50;METRIC;AVG\r\n1,0;19,5;inter token latency "
            "(ms);20,0\r\n9;16,25;Inter Chunk Latency (ms);20\r\n"
            "0;0;Input Sequence Length;1.200\r\n30;0;Output Sequence "
            "Length;300\r\n;;;\r\nMetric;Value\r\nOutput Token Throughput (per sec);1.600,00\r\n";
        QVERIFY(importString(german, "aiperf.csv")->project.list<Measurements>().at(0) == clean);
        VERIFY_HAS(errorsOf(importString("Metric,avg\nInter Token Latency (ms),fast\n", "a.csv")),
                   "a.csv, line 2, Inter Token Latency: “fast” is not a number");
    }

    static void aLatencysUnitIsNeverGuessed() {
        const std::string text = contentOf(fixture("aiperf.csv"));
        VERIFY_HAS(errorsOf(importString(replaced(text, " (ms)", ""), "a.csv")), "no unit of time");
        QCOMPARE(importString(replaced(text, "(ms)", "(ms) new"), "a.csv")
                     ->project.list<Measurements>()[0]
                     .points[0]
                     .batch,
                 32);
    }

    static void mlEnergyIsSplitByGpuAndLayout() {
        const std::vector<Measurements> read = measurementsIn(fixture("mlenergy.json"));
        QCOMPARE(read.size(), 2U);
        QCOMPARE(read[0].gpu, "H100");
        QCOMPARE(read[0].settings.gpus, 2);
        QCOMPARE(read[0].settings.workload.outputCv, 0.33);
        QCOMPARE(read[0].points.at(0).meanItl, 0.015);
        QCOMPARE(read[1].points.at(0).power, 700);
    }

    static void realFilesAreRead() {
        NEEDS_DATA();
        const MeasuredPoint vllm =
            measurementsIn(dataFile("serving-results/vllm-bench-serve.json")).at(0).points.at(0);
        VERIFY_NEAR(vllm.running(), 11.26, 0.001);
        VERIFY_NEAR(vllm.medianItl.value_or(0), 0.009952, 0.001);
        const MeasuredPoint aiPerf =
            measurementsIn(dataFile("serving-results/profile_export_aiperf.csv"))
                .at(0)
                .points.at(0);
        QCOMPARE(aiPerf.meanItl, 0.02776);
        QCOMPARE(aiPerf.medianItl.value_or(0), 0.02267);
        VERIFY_NEAR(measurementsIn(dataFile("serving-results/guidellm-2025-06.json"))
                        .at(0)
                        .points.at(0)
                        .meanItl,
                    0.004942, 0.001);
        QCOMPARE(
            measurementsIn(dataFile("serving-results/guidellm-report-v2.json")).at(0).points.size(),
            2U);
    }
};

QTEST_GUILESS_MAIN(BenchmarkFilesTest)
#include "tst_benchmark_files.moc"
