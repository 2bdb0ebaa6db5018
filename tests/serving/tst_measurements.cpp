#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/serving/formats/serve_request.h"
#include "engine/serving/measurements_sheet.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

std::vector<Measurements> measurementsIn(const std::string& text,
                                         const std::string& name = "out.txt") {
    return importString(text, name).value().project.list<Measurements>();
}

std::string console() {
    return contentOf(fixture("vllm-bench-console.txt"));
}

std::string startUpLog() {
    return contentOf(fixture("vllm-start-up.log"));
}

Measurements on(const std::string& gpu, Measurements measurements) {
    measurements.gpu = gpu;
    return measurements;
}

MemoryPlan memoryWith(const Measurements& log, const std::string& keys) {
    Problems warnings;
    const JsonView json =
        parseJson({"request.json", R"({"model": "Qwen3-14B", "gpu": "L40S", )" + keys + "}"})
            .value();
    return serve(readServeRequest(json, {}, {}, usableCurves({log}, {}, {}), warnings).value())
        .curve.memory();
}

constexpr const char* sglangResult = R"({"backend": "sglang", "request_rate": Infinity,
    "max_concurrency": 16, "completed": 50, "total_input_tokens": 15000, "total_output_tokens": 25000,
    "output_throughput": 800, "mean_tpot_ms": 19.5, "accept_length": null,
    "server_info": {"model_path": "Qwen/Qwen3-32B", "tp_size": 2, "pp_size": 1, "dp_size": 2,
                    "ep_size": 1, "enable_dp_attention": false, "quantization": "fp8",
                    "kv_cache_dtype": "fp8_e4m3", "speculative_algorithm": null}})";

} // namespace

class MeasurementsTest : public QObject {
    Q_OBJECT

private slots:
    static void consoleBlocksFormOneCurve() {
        const std::vector<Measurements> read = measurementsIn(console());
        QCOMPARE(read.size(), 1U);
        QCOMPARE(read[0].model, "Qwen/Qwen3-8B");
        QCOMPARE(read[0].source, "vllm bench serve");
        QCOMPARE(read[0].settings.workload.promptTokens, 600);
        QCOMPARE(read[0].points.size(), 2U);
        QCOMPARE(read[0].points[1].batch, 32);
        QCOMPARE(read[0].points[1].meanItl, 0.032);
        QCOMPARE(read[0].points[1].medianItl, 0.026);
        const std::string stamped =
            replaced("\n" + console(), "\n", "\n[12:00:01] \x1b[32mbench\x1b[0m | ");
        QVERIFY(measurementsIn(stamped.substr(1)).at(0).points == read[0].points);
    }

    static void aBrokenBlockNamesItsLine() {
        VERIFY_HAS(errorsOf(importString(replaced(console(), "969.70", "nan"), "out.txt")),
                   "out.txt, line 25, Output token throughput (tok/s)");
        const Imported partly =
            importString(replaced(console(), "   40\n", "   0\n"), "out.txt").value();
        QCOMPARE(partly.project.list<Measurements>().at(0).points.size(), 1U);
        VERIFY_HAS(described(partly.warnings), "line 3: This run has no successful request");
    }

    static void sglangsResultsSayWhatRan() {
        const Measurements read = measurementsIn(sglangResult, "run.jsonl").at(0);
        VERIFY_HAS(QString::fromStdString(read.source), "SGLang");
        QVERIFY(read.server == Server::Sglang);
        QCOMPARE(read.model, "Qwen/Qwen3-32B");
        QCOMPARE(read.settings.gpus, 2);
        QCOMPARE(read.replicas, 2);
        QVERIFY(read.settings.weightPrecision == Precision::Fp8 &&
                read.settings.kvDtype == KvDtype::Fp8);
        const MeasuredCurve runs = usableCurve(on("H100", read), {}, {}).value();
        const Curve curve(runs.replica, {runs});
        QVERIFY(curve.anchor() && curve.at(8).basis != Basis::Measured);

        const Measurements drafted =
            measurementsIn(replaced(sglangResult, R"(_length": null)", R"(_length": 2.4)"),
                           "run.jsonl")
                .at(0);
        VERIFY_HAS(errorsOf(usableCurve(on("H100", drafted), {}, {})), "speculative decoding");
    }

    static void realConsolesAndSglangFilesAreRead() {
        NEEDS_DATA();
        const auto read = [](const std::string& name) {
            return importFile(dataFile("traffic/results/" + name))
                .value()
                .project.list<Measurements>()
                .at(0);
        };
        QCOMPARE(read("vllm-bench/rtx4090-console.txt").points.at(0).batch, 41);
        QCOMPARE(read("sglang-bench/b200-console.txt").points.at(0).batch, 16);
        QVERIFY(read("sglang-bench/b200-console.txt").server == Server::Sglang);
        QCOMPARE(read("sglang-bench/agg_local.jsonl").settings.gpus, 1);
    }

    static void runsWithoutTheirGpuCountCalibrateNothing() {
        Measurements runs = on("L40S", measurementsIn(console()).at(0));
        VERIFY_HAS(errorsOf(usableCurve(runs, {}, {})), "how many GPUs");
        QCOMPARE(usableCurves({runs}, {}, {}).size(), builtInMeasurements().size());
        runs.settings.gpus = 1;
        VERIFY_OK(usableCurve(runs, {}, {}));
    }

    static void runsBeyondTheHardwareCalibrateNothing() {
        // One H100 needs 4.5 ms to read this model's weights.
        Measurements runs{.model = "Qwen3-8B",
                          .gpu = "H100",
                          .settings = {.gpus = 1},
                          .points = {{.batch = 16, .meanItl = 0.004}}};
        VERIFY_HAS(errorsOf(usableCurve(runs, {}, {})), "even at its peak rates");
        QVERIFY(measurementsProblem(projectWith(runs), 0));
        runs.settings.gpus = 4;
        VERIFY_OK(usableCurve(runs, {}, {}));
        runs.points[0].power = 5000;
        VERIFY_HAS(errorsOf(usableCurve(runs, {}, {})), "drew");
        VERIFY_HAS(errorsOf(usableCurve({.model = "Llama-3.1-70B",
                                         .gpu = "H100",
                                         .settings = {.gpus = 1},
                                         .points = {{.batch = 8, .meanItl = 1}}},
                                        {}, {})),
                   "The weights alone");
    }

    static void promptsCountAgainstTheHardwareAndNoRatioBeatsIt() {
        const auto runOf = [](const std::string& promptTokens) {
            Measurements run =
                on("H100", measurementsIn(R"({"model_id": "Qwen/Qwen3-14B", "max_concurrency": 64,
                "completed": 640, "total_output_tokens": 128000, "output_throughput": 3200,
                "mean_tpot_ms": 20, "total_input_tokens": )" +
                                              promptTokens + "}",
                                          "run.json")
                               .at(0));
            run.settings.gpus = 1;
            return usableCurves({run}, {}, {});
        };
        // Prompts of 8,000 tokens would need 3.4 PFLOP/s.
        QCOMPARE(runOf("5120000").size() + 1, runOf("2560000").size());
        Problems warnings;
        const JsonView request = parseJson({"request.json", R"({"model": "Qwen3-14B", "gpu": "H100",
            "prompt_tokens": 4000, "output_tokens": 200, "batch_sizes": [1]})"})
                                     .value();
        const std::vector<MeasuredCurve> curves = runOf("2560000");
        // Each step reads 28 GB of weights at 3.35 TB/s or less.
        QCOMPARE_GT(serve(readServeRequest(request, {}, {}, curves, warnings).value())
                        .points.at(0)
                        .meanItl.value,
                    0.0083);
    }

    static void theCommandLineAsksForTheCountAndTakesItLater() {
        const QTemporaryDir folder;
        const QString project = folder.filePath("p.loadline");
        const QStringList import{"import",
                                 QString::fromStdString(fixture("vllm-bench-console.txt")), "-o",
                                 project, "--json"};
        const Finished first = run(program("loadline-cli"), import + QStringList{"--gpu", "L40S"});
        QCOMPARE(first.status, 0);
        VERIFY_HAS(first.err, "--num-gpus");
        const Finished second =
            run(program("loadline-cli"), import + QStringList{"--num-gpus", "1"});
        QCOMPARE(second.err, "");
        QCOMPARE(second.json()["measurements"].toArray().size(), 1);
    }

    static void aStartUpLogGivesItsSetUpAndItsTightestRank() {
        const Measurements log = measurementsIn(startUpLog()).at(0);
        QCOMPARE(log.model, "Qwen/Qwen3-14B");
        QCOMPARE(log.settings.gpus, 2);
        QCOMPARE(log.settings.memoryUtilization, 0.85);
        QCOMPARE(log.settings.vllmVersion, "0.16.0");
        QVERIFY(log.startUp == (LoggedMemory{13.88, 19.53, 256000}));
        const std::string longer =
            replaced(replaced(startUpLog(), "19.53", "-1.25"), "256,000", "");
        const std::vector<Measurements> both = measurementsIn(startUpLog() + startUpLog() + longer);
        QCOMPARE(both.size(), 2U);
        QCOMPARE(both[1].startUp.kvCacheGib, -1.25);
    }

    static void theOldEnginesLogIsRead() {
        const Measurements log =
            measurementsIn("INFO Initializing a V0 LLM engine (v0.7.3) with config: "
                           "model='/hub/models--Qwen--Qwen3-8B/snapshots/1', "
                           "max_seq_len=4096, tensor_parallel_size=1, quantization=awq_marlin\n"
                           "INFO Loading model weights took 5.7100 GB\n"
                           "INFO can use total_gpu_memory (23.58GiB) x gpu_memory_utilization "
                           "(0.80) = 18.86GiB\n"
                           "INFO # cuda blocks: 5000, # CPU blocks: 1820\n")
                .at(0);
        QCOMPARE(log.model, "Qwen/Qwen3-8B");
        QVERIFY(log.settings.weightPrecision == Precision::Int4);
        QCOMPARE(log.settings.memoryUtilization, 0.8);
        QVERIFY(log.startUp == (LoggedMemory{5.71, {}, 80000}));
    }

    static void aStartUpLogCorrectsItsOwnSetUpOnly() {
        const Measurements log = on("L40S", measurementsIn(startUpLog()).at(0));
        const std::string same =
            R"("num_gpus": 2, "max_model_len": 8192, "gpu_memory_utilization": )";
        const MemoryPlan logged = memoryWith(log, same + "0.85");
        QCOMPARE(logged.kvTokens.value, 256000);
        VERIFY_NEAR(logged.weights / bytesPerGib, 13.88, 1e-9);
        VERIFY_NEAR(memoryWith(log, same + "0.9").kvCache - logged.kvCache, 0.05 * logged.total,
                    1e-6);

        const std::string newer = same + R"(0.85, "vllm_version": "0.21")";
        VERIFY_NEAR(memoryWith(log, newer).weights / bytesPerGib, 13.88, 1e-9);
        QCOMPARE(memoryWith(log, newer).runtime, memoryWith({}, newer).runtime);
        QCOMPARE(memoryWith(log, R"("num_gpus": 4)").kvCache,
                 memoryWith({}, R"("num_gpus": 4)").kvCache);
        QCOMPARE(measurementsSheet(projectWith(log), 0).sections.at(0).tables.at(0).rows.size(),
                 3U);
    }

    static void aLogThatCannotBeOfThisSetUpCorrectsNothing() {
        const auto objection = [](const std::string& gpu, const std::string& text) {
            return errorsOf(usableCurve(on(gpu, measurementsIn(text).at(0)), {}, {}));
        };
        VERIFY_HAS(objection("RTX 4090", startUpLog()), "vLLM's share of the RTX 4090");
        VERIFY_HAS(objection("L40S", replaced(startUpLog(), "13.88", "4.70")),
                   "of weights on each GPU");
        VERIFY_HAS(objection("L40S", replaced(startUpLog(), "0.85}", "0.85, 'enable_lora': True}")),
                   "enable_lora");
        const std::string excerpt = startUpLog().substr(startUpLog().find("(Worker_TP0"));
        QVERIFY(measurementsIn(excerpt).at(0).startUp == LoggedMemory{13.88});
        QVERIFY(!measurementsIn(excerpt).at(0).settings.gpus);
    }

    static void aServersLogDescribesTheRunsAfterIt() {
        const std::vector<Measurements> read = measurementsIn(startUpLog() + console());
        QCOMPARE(read.size(), 2U);
        QCOMPARE(read[0].settings.gpus, 2);
        QCOMPARE(read[0].settings.workload.promptTokens, 600);
    }
};

QTEST_GUILESS_MAIN(MeasurementsTest)
#include "tst_measurements.moc"
