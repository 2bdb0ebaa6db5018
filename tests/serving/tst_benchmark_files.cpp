#include "engine/core/names.h"
#include "engine/workbench/project_file.h"
#include "tests/support/support.h"

#include <filesystem>

using namespace loadline;
using namespace loadline::test;

namespace {

std::vector<Measurements> measurementsIn(const std::string& path) {
    return importFile(path).value().project.list<Measurements>();
}

std::vector<LoadPoint> loadsOf(const std::string& text) {
    return importString(text, "run.txt").value().project.list<Measurements>().at(0).loads;
}

std::vector<LoadPoint> publicLoads(const std::string& name) {
    return measurementsIn(dataFile("traffic/results/" + name)).at(0).loads;
}

/// Returns -1 for what is not known.
double timeOf(const LoadPoint& point, Latency latency, Statistic statistic = Statistic::Mean) {
    return point.latencies.at(latency, statistic).value_or(-1);
}

std::string benchJson(const std::string& more) {
    return R"({"completed": 100, "total_input_tokens": 50000, "total_output_tokens": 10000,
               "output_throughput": 400, "mean_ttft_ms": 80, )" +
           more + "}";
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

    static void theLoadIsAsTheFileStatesIt() {
        const auto loadOf = [](const std::string& more) {
            return loadsOf(benchJson(more)).at(0).load;
        };
        QVERIFY(loadOf(R"("request_rate": "inf", "max_concurrency": 8)") ==
                (TrafficLoad{.arrivals = Arrivals::Closed, .concurrency = 8, .requests = 100}));
        QVERIFY(loadOf(R"("request_rate": Infinity)").arrivals == Arrivals::Burst);
        QVERIFY(loadOf(R"("request_rate": 4, "burstiness": 0.5, "max_concurrency": 8)") ==
                (TrafficLoad{Arrivals::Poisson, 4, 0.5, 8, 100}));
        QVERIFY(loadOf(R"("request_rate": 4, "burstiness": Infinity)").arrivals ==
                Arrivals::Constant);
        for (const char* unknown : {R"("max_concurrency": 8)", R"("request_rate": "trace")",
                                    R"("request_rate": "inf", "ramp_up_strategy": "linear")"}) {
            QVERIFY(loadOf(unknown) == TrafficLoad{.requests = 100});
        }
    }

    static void eachToolHasItsOwnRangeRatio() {
        const std::string random = R"("dataset_name": "random", "random_range_ratio": )";
        const LoadPoint sglang =
            loadsOf(
                benchJson(
                    random +
                    R"(0, "random_input_len": 1000, "random_output_len": 200, "server_info": {})"))
                .at(0);
        QCOMPARE(sglang.load.promptRange, (std::vector<double>{1, 1000}));
        QCOMPARE(sglang.workload.outputCv, 0.57);
        const LoadPoint vllm =
            loadsOf(benchJson(random + R"(0.5, "random_input_len": 500, "random_output_len": 400)"))
                .at(0);
        QCOMPARE(vllm.load.promptRange, (std::vector<double>{250, 750}));
        // These outputs ended long before their limit.
        QVERIFY(vllm.load.outputRange.empty());
    }

    static void theConsoleGivesEachRunItsOwnLoad() {
        const std::string result =
            "=== Serving Benchmark Result ===\nSuccessful requests: 10\nTotal input tokens: 1000\n"
            "Total generated tokens: 500\nOutput token throughput (tok/s): 90\nMean TTFT (ms): "
            "50\nP99 TTFT (ms): 70\n"
            "P99.9 TTFT (ms): 75\nMean TPOT (ms): 10\nMedian E2EL (ms): 540\n" +
            std::string(50, '=') + "\n";
        const std::vector<LoadPoint> loads =
            loadsOf("Traffic request rate: 2.0\nBurstiness factor: 0.3 (Gamma distribution)\n"
                    "Maximum request concurrency: None\n" +
                    result + result);
        QVERIFY(loads.at(0).load == (TrafficLoad{Arrivals::Poisson, 2, 0.3, {}, 10}));
        QVERIFY(!loads.at(1).load.arrivals);
        QCOMPARE(timeOf(loads[0], Latency::Ttft, Statistic::P99), 0.07);
        QCOMPARE(timeOf(loads[0], Latency::E2e, Statistic::P50), 0.54);
        QCOMPARE(timeOf(loads[0], Latency::E2e), -1);
    }

    static void aRunWithoutTpotIsALoadButNoBatchPoint() {
        Project project =
            importString(benchJson(R"("model_id": "Qwen/Qwen3-8B", "mean_tpot_ms": 0)"))->project;
        Measurements& read = project.list<Measurements>().at(0);
        QVERIFY(read.points.empty());
        read.gpu = "H100";
        read.settings.gpus = 1;
        read.replicas = 2;
        const MeasuredCurve curve = usableCurve(read, {}, {}).value();
        QCOMPARE(curve.replicas, 2);
        QCOMPARE(timeOf(curve.loads.at(0), Latency::Ttft), 0.08);
        const Sheet sheet = workbenchOf(project).sheet({kindOf<Measurements>(), 0});
        QCOMPARE(sheet.sections.at(0).tables.at(0).rows.at(0).cells.at(3).number, 80);
    }

    static void inferencePerfIsReadInSecondsAndTokens() {
        const std::string text = contentOf(fixture("inference-perf.json"));
        const LoadPoint sound = loadsOf(text).at(0);
        QVERIFY(sound.load == (TrafficLoad{Arrivals::Poisson, 10, 1, {}, 600}));
        QCOMPARE(timeOf(sound, Latency::Tpot, Statistic::P99), 0.03);
        QCOMPARE(timeOf(sound, Latency::Itl, Statistic::P50), 0.018);
        const LoadPoint events = loadsOf(replaced(text, "\"mean\": 0.02", "\"mean\": 0.01")).at(0);
        QCOMPARE(timeOf(events, Latency::Tpot), 0.02);
        QCOMPARE(timeOf(events, Latency::Tpot, Statistic::P99), -1);
        QCOMPARE(timeOf(events, Latency::Itl), -1);
    }

    static void aiPerfsJsonAndGuideLlmsCsvStateTheirLoad() {
        const Measurements aiPerf = measurementsIn(fixture("aiperf.json")).at(0);
        QCOMPARE(aiPerf.model, "Qwen/Qwen3-8B");
        QVERIFY(aiPerf.loads.at(0).load == (TrafficLoad{.arrivals = Arrivals::Poisson,
                                                        .requestRate = 4,
                                                        .burstiness = 0.5,
                                                        .concurrency = 64,
                                                        .requests = 200,
                                                        .promptCv = 0.25}));
        QCOMPARE(timeOf(aiPerf.loads[0], Latency::Ttft, Statistic::P99), 0.35);
        QVERIFY(!measurementsIn(fixture("aiperf.csv")).at(0).loads.at(0).load.arrivals);
        const Measurements guide = measurementsIn(fixture("guidellm.csv")).at(0);
        QCOMPARE(guide.model, "Qwen/Qwen3-8B");
        QVERIFY(guide.loads.at(0).load ==
                (TrafficLoad{.arrivals = Arrivals::Closed, .concurrency = 8, .seconds = 60}));
        QVERIFY(guide.loads.at(1).load == (TrafficLoad{Arrivals::Poisson, 2, 1, {}, 100}));
        QCOMPARE(timeOf(guide.loads[0], Latency::Ttft, Statistic::P99), 0.18);
        QCOMPARE(timeOf(guide.loads[0], Latency::E2e), 2.05);
    }

    static void loadsAreSavedAndJoinTheirOwnBatchPoints() {
        const Project project = importFile(fixture("guidellm.csv"))->project;
        QVERIFY(importString(projectText(project))->project == project);
        Project without = project;
        without.list<Measurements>().at(0).loads.clear();
        QVERIFY(importFiles({fixture("guidellm.csv")}, without)->project == project);
    }

    static void everyPublicResultGivesTtft() {
        NEEDS_DATA();
        int files = 0;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(dataFile("traffic/results"))) {
            for (const Measurements& read : entry.is_regular_file() ? measurementsIn(entry.path())
                                                                    : std::vector<Measurements>()) {
                QCOMPARE(read.loads.size(), read.points.size());
                for (const LoadPoint& point : read.loads) {
                    QVERIFY(timeOf(point, Latency::Ttft, Statistic::P99) > 0 &&
                            timeOf(point, Latency::Tpot) > 0);
                    QCOMPARE(point.load.arrivals.has_value(), !read.name.starts_with("summary"));
                }
            }
            files += entry.is_regular_file() ? 1 : 0;
        }
        QVERIFY(files >= 12);
    }

    static void thePublicResultsTrapsAreAvoided() {
        NEEDS_DATA();
        const LoadPoint corrupt = publicLoads("guidellm/sweep-i256-o256-flattened.json").at(1);
        QCOMPARE(corrupt.load.concurrency, 512);
        QCOMPARE(timeOf(corrupt, Latency::Ttft), -1);
        VERIFY_NEAR(corrupt.tokensPerSecond.value(), 43.96 * 256.74, 0.001);
        const LoadPoint overloaded =
            publicLoads("inference-perf/stage_5_lifecycle_metrics.json").at(0);
        VERIFY_NEAR(overloaded.load.concurrency.value(), 440, 0.01);
        VERIFY_NEAR(timeOf(overloaded, Latency::Tpot), 0.02, 0.01);
        QCOMPARE(publicLoads("sglang-bench/agg_local.jsonl").at(0).load.outputRange,
                 (std::vector<double>{1, 128}));
        QVERIFY(publicLoads("vllm-bench/rtx4090-console.txt").at(0).load ==
                (TrafficLoad{.arrivals = Arrivals::Closed, .concurrency = 400, .requests = 1200}));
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
