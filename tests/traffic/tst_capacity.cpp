#include "engine/io/json_input.h"
#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

#include <random>

using namespace loadline;
using namespace loadline::test;

namespace {

QJsonObject parsed(const QByteArray& members) {
    return QJsonDocument::fromJson("{" + members + "}").object();
}

QJsonObject with(QJsonObject request, const QByteArray& members) {
    const QJsonObject more = parsed(members);
    for (auto member = more.begin(); member != more.end(); ++member) {
        request[member.key()] = member.value();
    }
    return request;
}

/// An error comes back as the member `error`.
QJsonObject ask(const char* command, const QJsonObject& request, const Project& project = {}) {
    Problems warnings;
    const JsonView json =
        parseJson({"request.json", QJsonDocument(request).toJson().toStdString()}).value();
    const Result<CommandAnswer> answer =
        workbenchOf(project).run(*builtInRegistry().findCommand(command), json, {}, warnings);
    if (!answer || !warnings.empty()) {
        return {{"error", answer ? described(warnings) : errorsOf(answer)}};
    }
    return QJsonDocument::fromJson(QByteArray::fromStdString(answer->json.dump())).object();
}

QJsonObject chat(const QByteArray& more = {}) {
    return with(
        parsed(
            R"("model": "Qwen3-14B", "gpu": "H100", "request_rate": 30, "prompt_tokens": 1500, "output_tokens": 250,
                          "output_cv": 0.8, "slo": {"ttft_p99_s": 1, "tpot_p90_s": 0.035})"),
        more);
}

QJsonObject firstOption(const QJsonObject& request) {
    return ask("capacity", request)["options"][0].toObject();
}

} // namespace

class CapacityTest : public QObject {
    Q_OBJECT

private slots:
    static void anOverloadedFleetGivesItsRateAndPercentilesOnlyForARunThatEnds() {
        const QJsonObject endless = ask("traffic", chat());
        QVERIFY(endless["overloaded"].toBool() && endless["ttft_p99_s"].isNull() &&
                !endless["slo_met"].toBool());
        const QJsonObject benchmark = ask("traffic", chat(R"("num_requests": 4000)"));
        QVERIFY(benchmark["overloaded"].toBool() && benchmark["ttft_p99_s"].toDouble() > 60);
        VERIFY_NEAR(benchmark["requests_per_s"].toDouble(),
                    endless["sustained_requests_per_s"].toDouble(), 0.04);
        QCOMPARE(benchmark["simulated_requests"].toInt(), 4000 * benchmark["trials"].toInt());
    }

    static void aRequestBeyondTheContextIsRejected() {
        const QJsonObject answer = ask(
            "traffic",
            parsed(
                R"("model": "Qwen3-8B", "gpu": "L4", "max_model_len": 1000, "slo": {"e2e_p99_s": 99},
            "requests": {"arrival_s": [7, 5, 6], "prompt_tokens": [900, 2000, 901], "output_tokens": [100, 1, 100]})"));
        QCOMPARE(answer["rejected_requests"].toInt(), 2);
        QCOMPARE(answer["finished_requests"].toInt(), 1);
        QVERIFY(!answer["slo_met"].toBool());
        const QJsonObject none = ask("traffic", chat(R"("max_model_len": 64)"));
        QVERIFY(none["rejected_requests"].toInt() > 0 && none["ttft_mean_s"].isNull() &&
                !none["overloaded"].toBool());
    }

    static void aFleetThatDoesNotServeItsLoadKeepsNoSlo() {
        const QJsonObject lax = chat(R"("slo": {"ttft_p99_s": 20})");
        for (const char* members :
             {R"("duration_s": 15)", R"("request_rate": 3, "concurrency": 2)",
              R"("request_rate": 1, "duration_s": 10, "output_tokens": 1000)"}) {
            const QJsonObject answer = ask("traffic", with(lax, members));
            QVERIFY2(answer["slo_met"].isBool() && !answer["slo_met"].toBool(), members);
        }
        VERIFY_HAS(ask("capacity", with(lax, R"("concurrency": 4)"))["error"].toString(),
                   "concurrency: A plan needs an open-loop load");
    }

    static void rejectionsNeitherHideAnOverloadNorStallARun() {
        const QJsonObject mostly = ask(
            "traffic",
            chat(
                R"("prompt_range": [100, 8000], "output_cv": 0, "max_model_len": 1000, "request_rate": 800)"));
        QVERIFY(mostly["overloaded"].toBool() &&
                mostly["sustained_requests_per_s"].toDouble() > 100);
        const QJsonObject all = ask(
            "traffic",
            chat(
                R"("request_rate": null, "concurrency": 10, "duration_s": 60, "max_model_len": 64)"));
        QCOMPARE(all["rejected_requests"].toInt(), 10000);
    }

    /// The trace is light but for one spike, and its last requests are long.
    static void allOfALongTraceCounts() {
        const QTemporaryDir folder;
        std::string rows = "arrival_s,prompt_tokens,output_tokens\n";
        for (int request = 0; request < 50'000; ++request) {
            const bool isInSpike = request / 1500 == 3;
            rows += std::to_string(isInSpike ? 450 + request % 1500 / 500.0 : request / 10.0) +
                    (request < 45'000 ? ",300,20\n" : ",6000,20\n");
        }
        QJsonObject request = parsed(
            R"("model": "Qwen3-8B", "gpu": "H100", "num_gpus": 1, "weight_precision": "bfloat16", "kv_cache_dtype": "auto",
                                        "max_num_batched_tokens": 8192, "try_disaggregation": false, "slo": {"ttft_p99_s": 1})");
        request["trace"] = folder.filePath("long.csv");
        writeFile(request["trace"].toString().toStdString(), rows);
        const QJsonObject option = firstOption(request);
        QVERIFY(option["replicas"].toInt() > 2);
        const QJsonObject answer = ask("traffic", option["request"].toObject());
        QVERIFY(answer["slo_met"].toBool());
        // An H100 computes about 40,000 of this model's prompt tokens a second.
        VERIFY_NEAR(answer["sustained_requests_per_s"].toDouble() / option["replicas"].toInt(),
                    40'000 / 870.0, 0.3);
    }

    static void denseDataParallelRanksAreReplicasOfTheirOwn() {
        const QJsonObject ranks = ask("traffic", chat(R"("dp": 8)"));
        VERIFY_NEAR(ranks["tpot_mean_s"].toDouble(),
                    ask("traffic", chat(R"("replicas": 8)"))["tpot_mean_s"].toDouble(), 1e-6);
        VERIFY_HAS(
            ask("traffic",
                chat(
                    R"("model": "Qwen3-30B-A3B", "gpu": "L4", "dp": 8, "prompt_tokens": 200000, "max_model_len": 262144)"))
                ["error"]
                    .toString(),
            "cannot hold one request");
    }

    static void badRequestsNameTheirKey_data() {
        QTest::addColumn<QByteArray>("members");
        QTest::addColumn<QString>("error");
        const auto row = [](const QByteArray& members, const QString& error) {
            QTest::newRow(members.constData()) << members << error;
        };
        row(R"("slo": {"ttft_p98_s": 1})", "slo.ttft_p98_s: This is not a latency");
        row(R"("request_rate": null)", "request_rate: This is missing");
        row(R"("arrivals": "closed")", "concurrency: This is missing");
        row(R"("prefill_replicas": 2)", "decode_replicas: A disaggregated fleet");
        row(R"("prompt_range": [9, 3])", "prompt_range: This is not a range");
        row(R"("output_cap": 100)", "output_cap: The max output tokens are below");
        row(R"("duration_s": 1e7)", "duration_s: That is over the limit");
        row(R"("trace": "absent.csv")", "absent.csv: There is no such file");
        row(R"("requests": {"arrival_s": [0], "prompt_tokens": [1, 2], "output_tokens": [1]})",
            "1 arrivals, 2 prompts");
        row(R"("gpu": "T4")", "num_gpus: The KV cache cannot hold one request");
    }

    static void badRequestsNameTheirKey() {
        QFETCH(const QByteArray, members);
        QFETCH(const QString, error);
        VERIFY_HAS(ask("traffic", chat(members))["error"].toString(), error);
    }

    static void theChosenFleetKeepsTheSloOnOtherSeedsAndASmallerOneDoesNot() {
        std::mt19937 random(5);
        for (int round = 0; round < 6; ++round) {
            QJsonObject request = chat(R"("num_gpus": 1, "try_fp8_cache": false)");
            request["request_rate"] = 10 + static_cast<int>(random() % 70);
            request["engine"] = std::array{"vllm", "sglang", "trtllm"}.at(round % 3);
            request["burstiness"] = round < 3 ? 1 : 0.3;
            const QJsonObject option = firstOption(request);
            QJsonObject again = option["request"].toObject();
            int kept = 0;
            for (int seed = 100; seed < 110; ++seed) {
                again["seed"] = seed;
                kept += static_cast<int>(ask("traffic", again)["slo_met"].toBool());
            }
            QVERIFY2(kept >= 9, QJsonDocument(again).toJson());
            if (!again.contains("prefill_replicas")) {
                again["replicas"] = option["replicas"].toInt() - 1;
                QVERIFY2(
                    option["replicas"] == 1 ||
                        ask("traffic", with(again, R"("trials": 20)"))["slo_met_share"].toDouble() <
                            1,
                    QJsonDocument(again).toJson());
            }
        }
    }

    static void optionsComeCheapestFirstAndWhatIsGivenStaysFixed() {
        QJsonObject request = chat(
            R"("gpus": [{"gpu": "H100", "price_per_hour": 3}, {"gpu": "A100", "price_per_hour": 1}, {"gpu": "T4", "price_per_hour": 0.1}],
                                      "weight_precision": "bfloat16", "kv_cache_dtype": "auto", "max_num_seqs": 96)");
        request.remove("gpu");
        const QJsonObject answer = ask("capacity", request);
        const std::map<QString, double> prices{{"H100", 3}, {"A100 80GB", 1}, {"T4", 0.1}};
        double before = 0;
        for (const QJsonValue option : answer["options"].toArray()) {
            const double cost = option["cost_per_hour"].toDouble();
            VERIFY_NEAR(cost,
                        option["replicas"].toInt() * option["num_gpus"].toInt() *
                            prices.at(option["gpu"].toString()),
                        1e-9);
            QVERIFY(std::exchange(before, cost) <= cost);
            QVERIFY(option["request"]["weight_precision"] == "bfloat16" &&
                    option["kv_cache_dtype"] == "auto" && option["request"]["max_num_seqs"] == 96);
        }
        QVERIFY(answer["options"].toArray().size() >= 6);
        VERIFY_HAS(answer["ruled_out"][0]["gpu"].toString() +
                       answer["ruled_out"][0]["reason"].toString(),
                   "T4The weights and one sequence");
    }

    static void aPlaceholderPriceNeverDecides() {
        const QJsonObject answer = ask(
            "capacity",
            chat(
                R"("num_gpus": 1, "gpus": [{"gpu": "H100", "price_per_hour": 900}, {"gpu": "H100 96GB"}])"));
        QVERIFY(answer["options"][0]["placeholder_price"].toBool());
        QCOMPARE(answer["options"][answer["recommended"].toInt()]["gpu"].toString(), "H100");
    }

    static void headroomAndASpareAddReplicas() {
        const QJsonObject plain = chat(
            R"("num_gpus": 1, "weight_precision": "fp8", "kv_cache_dtype": "auto", "try_disaggregation": false)");
        const int replicas = firstOption(plain)["replicas"].toInt();
        QCOMPARE(firstOption(with(plain, R"("spare_replica": true)"))["replicas"].toInt(),
                 replicas + 1);
        QCOMPARE(firstOption(with(plain, R"("headroom": 1)"))["replicas"],
                 firstOption(with(plain, R"("request_rate": 60)"))["replicas"]);
    }

    static void onlyDisaggregationKeepsATightItlUnderLongPrompts() {
        const QJsonObject option = firstOption(chat(
            R"("num_gpus": 1, "prompt_tokens": 8000, "request_rate": 10, "max_num_batched_tokens": 8192,
                                                       "slo": {"itl_p99_s": 0.03, "ttft_p99_s": 3})"));
        QVERIFY(option["prefill_replicas"].toInt() > 0);
        QVERIFY(ask("traffic", option["request"].toObject())["slo_met"].toBool());
        VERIFY_HAS(option["launch"][1]["command"].toString(), "kv_consumer");
    }

    static void aMonthFollowsTheDailyCurve() {
        const QJsonObject answer = ask(
            "capacity",
            chat(
                R"("num_gpus": 1, "price_per_hour": 2, "request_rate": 90, "daily_curve": [0, 2, 4, 2], "try_disaggregation": false,
                                                           "api_input_price": 0.2, "api_output_price": 0.8)"));
        const QJsonValue costs = answer["costs"];
        const int peak = answer["options"][answer["recommended"].toInt()]["replicas"].toInt();
        const int half = costs["replicas_by_hour"][1].toInt();
        QCOMPARE(costs["replicas_by_hour"].toArray(), (QJsonArray{1, half, peak, half}));
        QVERIFY(2 * half >= peak - 1 && 2 * half <= peak + 2);
        QCOMPARE(costs["monthly_cost_fixed"].toDouble(), 730.0 * 2 * peak);
        VERIFY_NEAR(costs["monthly_cost_autoscaled"].toDouble(),
                    730.0 * 2 * (1 + 2 * half + peak) / 4, 1e-9);
        const double perRequest = (0.2 * 1500 + 0.8 * 250) / 1e6;
        VERIFY_NEAR(costs["monthly_cost_api"].toDouble(), 45 * 3600 * 730 * perRequest, 1e-9);
        VERIFY_NEAR(costs["break_even_monthly_requests"].toDouble(), 730 * 2 * peak / perRequest,
                    1e-9);
        QVERIFY(costs["replicas_range"][0].toInt() < peak &&
                costs["replicas_range"][1].toInt() > peak);
    }

    static void eachEngineGetsItsOwnCommand() {
        const auto command = [](const QByteArray& members) {
            return ask("traffic",
                       with(
                           chat(
                               R"("num_gpus": 2, "request_rate": 1, "max_num_seqs": 64, "prefix_caching": false)"),
                           members))["launch"][0]["command"]
                .toString();
        };
        VERIFY_HAS(command(R"("engine": "vllm")"), "--max-num-seqs 64 \\\n");
        VERIFY_HAS(command(R"("engine": "vllm")"), "--no-enable-prefix-caching");
        VERIFY_HAS(command(R"("engine": "sglang")"),
                   "--tp-size 2 \\\n  --context-length 40960 \\\n  --max-running-requests 64");
        VERIFY_HAS(command(R"("engine": "trtllm", "weight_precision": "fp8")"),
                   "trtllm-serve YOUR_FP8_CHECKPOINT \\\n  --tp_size 2");
    }

    /// The benchmarks are those of a GPU with two thirds of an H100's bandwidth and rate.
    static void benchmarksOfASlowerMachineCalibrateTtftAndTpot() {
        const QJsonObject slow = parsed(
            R"("gpu": {"name": "Slow", "memory_gib": 79.2, "memory_gb_per_s": 2230, "tflops_16bit": 660, "tdp_w": 700, "generation": "hopper",
                                                   "large_vllm_defaults": true}, "model": "Qwen3-14B", "prompt_tokens": 1500, "output_tokens": 250, "num_requests": 600)");
        Measurements measured{
            .name = "Sweep", .model = "Qwen3-14B", .gpu = "H100", .settings = {.gpus = 1}};
        for (const double rate : {1.0, 2.5, 4.0}) {
            QJsonObject request = slow;
            request["request_rate"] = rate;
            const QJsonObject run = ask("traffic", request);
            LoadPoint& point = measured.loads.emplace_back(
                LoadPoint{{Arrivals::Poisson, rate, 1, {}, 600}, {1500, {}, 250, 0}});
            point.latencies.at(Latency::Ttft, Statistic::Mean) = run["ttft_mean_s"].toDouble();
            point.latencies.at(Latency::Tpot, Statistic::Mean) = run["tpot_mean_s"].toDouble();
        }
        Project project;
        project.list<Measurements>() = {measured};
        const QJsonObject between = with(slow, R"("request_rate": 3.2)");
        const QJsonObject truth = ask("traffic", between);
        const QJsonObject before = ask("traffic", with(between, R"("gpu": "H100")"));
        const QJsonObject after = ask("traffic", with(between, R"("gpu": "H100")"), project);
        QCOMPARE(after["calibrating_runs"].toInt(), 3);
        for (const char* key : {"ttft_mean_s", "tpot_mean_s"}) {
            QVERIFY(before[key].toDouble() < 0.75 * truth[key].toDouble());
            VERIFY_NEAR(after[key].toDouble(), truth[key].toDouble(), 0.06);
            const auto width = [&](const QJsonObject& answer) {
                return answer["ranges"][key][1].toDouble() / answer["ranges"][key][0].toDouble();
            };
            QVERIFY(width(after) < 0.7 * width(before));
        }
    }

    static void publicTracesAreReplayed() {
        NEEDS_DATA();
        QJsonObject request = parsed(
            R"("model": "Qwen3-30B-A3B", "gpu": "H200", "num_gpus": 4, "replicas": 8, "routing": "prefix_aware", "max_model_len": 131072)");
        request["trace"] =
            QString::fromStdString(dataFile("traffic/traces/mooncake-conversation.jsonl"));
        const QJsonObject aware = ask("traffic", request);
        QCOMPARE(aware["finished_requests"].toInt() + aware["rejected_requests"].toInt(), 3000);
        // The trace repeats 31% of its blocks.
        QVERIFY(aware["prefix_hit_rate"].toDouble() > 0.29 &&
                aware["prefix_hit_rate"].toDouble() < 0.33);
        QVERIFY(ask("traffic", with(request, R"("routing": "round_robin")"))["prefix_hit_rate"]
                    .toDouble() < 0.15);

        request = parsed(
            R"("model": "Qwen3-14B", "gpu": "H100", "num_gpus": 1, "slo": {"ttft_p99_s": 2})");
        request["trace"] = QString::fromStdString(dataFile("traffic/traces/azure-2023-code.csv"));
        const QJsonObject option = firstOption(request);
        QVERIFY(option["replicas"].toInt() > 1);
        QVERIFY(ask("traffic", option["request"].toObject())["slo_met"].toBool());
    }
};

QTEST_GUILESS_MAIN(CapacityTest)
#include "tst_capacity.moc"
