#include "tests/support/support.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

Finished cli(const QStringList& arguments, const QByteArray& input = {}) {
    return run(program("loadline-cli"), arguments, input);
}

Finished serve(const QByteArray& request) {
    return cli({"serve", "-", "--json"}, request);
}

QString file(const char* name) {
    return QString::fromStdString(fixture(name));
}

QStringList missingKeys(const QJsonValue& object, QStringList keys) {
    keys.removeIf([&](const QString& key) { return object.toObject().contains(key); });
    return keys;
}

} // namespace

/// Scripts depend on these commands, keys and exit statuses: add to them, but change none.
class CliTest : public QObject {
    Q_OBJECT

private slots:
    static void trainAndSearchAgree() {
        const QJsonObject job{{"model", "Qwen3-8B"},
                              {"gpu", "H100"},
                              {"num_gpus", 8},
                              {"global_batch", 64},
                              {"tp", QJsonValue()}};
        const Finished found =
            cli({"search", "-", "--json", "--top", "3"}, QJsonDocument(job).toJson());
        QVERIFY(found.json()["evaluated"].toInt() > 100);
        QCOMPARE(found.json()["layouts"].toArray().size(), 3);
        const QJsonObject best = found.json()["layouts"][0].toObject();
        QJsonObject chosen = job;
        for (const char* key : {"tp", "pp", "vp", "cp", "ep", "etp", "dp", "zero_stage",
                                "sequence_parallel", "micro_batch", "recompute"}) {
            chosen[key] = best[key];
        }
        QJsonObject broken = job;
        broken["tp"] = 3;
        const Finished both =
            cli({"train", "-", "--json"}, QJsonDocument(QJsonArray{chosen, broken}).toJson());
        QCOMPARE(both.status, 2);
        for (const char* key : {"verdict", "step_time_s", "tokens_per_s_per_gpu",
                                "peak_allocated_gib", "peak_reserved_gib", "basis", "ranges"}) {
            QVERIFY2(best.contains(key) && both.json()[0][key] == best[key], key);
        }
        VERIFY_HAS(both.json()[1]["error"].toString(), "The nearest valid layout");
        QCOMPARE(cli({"recipes", "--json"}).json()["recipes"].toArray().size(), 87);
    }

    static void feederGivesEveryVoltage() {
        const QString feeder = QString::fromStdString(sourceFile("resources/feeders/ieee13.dss"));
        const Finished done =
            cli({"feeder", "--tap", "reg1a=16", "--tap", "creg1b=-2", feeder, "--json"});
        QCOMPARE(done.status, 0);
        QCOMPARE(done.json()["voltages"].toArray().size(), 41);
        QCOMPARE(missingKeys(done.json()["voltages"][0], {"bus", "phase", "vmag_pu", "angle_deg"}),
                 QStringList());
        QCOMPARE(done.json()["taps"].toObject(),
                 (QJsonObject{{"reg1a", 16}, {"reg1b", -2}, {"reg1c", 0}}));
        QCOMPARE(cli({"feeder", feeder, "--tap", "reg7=1"}).status, 2);
        VERIFY_HAS(cli({"feeder", "-"}, "new circuit.a\nnew pvsystem.b").err, "line 2");
    }

    static void simulateIsRepeatable() {
        const auto simulate = [](const QStringList& options) {
            const QString example =
                QString::fromStdString(sourceFile("resources/examples/reference-hour.loadline"));
            return cli(QStringList{"simulate", example, "--trials", "20", "--json"} + options);
        };
        const Finished first = simulate({"--threads", "1", "--controller", "rule"});
        QCOMPARE(first.json()["trials"].toInt(), 20);
        QCOMPARE(first.json()["device"].toString(), "cpu");
        for (const char* key :
             {"violation_time_s", "violation_pu_s", "min_voltage_pu", "max_voltage_pu"}) {
            QCOMPARE(missingKeys(first.json()["metrics"][key], {"median", "p05", "p95"}),
                     QStringList());
        }
        QCOMPARE(simulate({"--threads", "3", "--controller", "rule"}).out, first.out);
        QVERIFY(simulate({"--seed", "2", "--controller", "rule"}).json()["metrics"] !=
                first.json()["metrics"]);
        QCOMPARE(simulate({"--controller", "pid"}).status, 2);
        const Finished elsewhere = simulate({"--feeder", file("small-feeder.dss")});
        QCOMPARE(elsewhere.status, 2);
        VERIFY_HAS(elsewhere.err, "no bus “671”");
        NEEDS_DATA();
        const QString theirs =
            QString::fromStdString(dataFile("feeders/openg2g/ieee13/IEEE13Bus.dss"));
        QCOMPARE(simulate({"--feeder", theirs}).out, simulate({}).out);
    }

    static void devicesSayWhatIsUsable() {
        qputenv("CUDA_VISIBLE_DEVICES", "-1");
        const Finished done = cli({"devices", "--json"});
        const QJsonArray devices = done.json()["devices"].toArray();
        QCOMPARE(done.status, 0);
        QVERIFY(devices.first()["usable"].toBool());
        QCOMPARE(devices.last()["kind"].toString(), "cuda");
        QVERIFY(!devices.last()["usable"].toBool() && !devices.last()["note"].toString().isEmpty());
        QCOMPARE(cli({"devices", "--device", "cuda"}).status, 1);
        QCOMPARE(cli({"simulate", file("fleet.json"), "--device", "cuda"}).status, 1);
    }

    static void modelCountsParameters() {
        const Finished done = cli({"model", file("tiny-llama.json"), "--json"});
        QCOMPARE(done.status, 0);
        QCOMPARE(done.json()["parameters"].toInteger(), 214336);
        QCOMPARE(done.json()["active_parameters"].toInteger(), 214336);
        VERIFY_HAS(cli({"model", "Qwen3-30B-A3B"}).out, "30,532,122,624");
    }

    static void serveAnswersWithEveryPromisedKey() {
        const Finished done = serve(
            R"({"model": "Qwen3-30B-A3B", "gpu": "H100 80GB", "num_gpus": 2, "tp": 2, "pp": null, "dp": 1, "ep": 2, "weight_precision": "bfloat16",
            "kv_cache_dtype": "auto", "gpu_memory_utilization": 0.9, "max_model_len": 8192, "max_num_seqs": 4096, "max_num_batched_tokens": 8192, "vllm_version": "0.11.1",
            "prompt_tokens": 300, "uncached_prompt_tokens": 200, "output_tokens": 900, "output_cv": 1, "batch_sizes": [4096, 8]})");
        QCOMPARE(done.status, 0);
        QVERIFY(!done.err.contains("not known"));
        VERIFY_HAS(done.err, "cannot hold batch 4,096");
        const QJsonValue answer = done.json().object();
        QCOMPARE(missingKeys(answer, {"verdict", "kv_tokens", "sustainable_batch", "points"}),
                 QStringList());
        const QJsonValue point = answer["points"][0];
        QCOMPARE(missingKeys(point, {"batch_size", "median_itl_s", "mean_itl_s", "tokens_per_s",
                                     "power_w", "kv_limited", "basis", "ranges"}),
                 QStringList());
        QCOMPARE(
            missingKeys(point["ranges"], {"median_itl_s", "mean_itl_s", "tokens_per_s", "power_w"}),
            QStringList());
        QCOMPARE(point["batch_size"].toInt(), 4096);
        QVERIFY(point["kv_limited"].toBool() && !answer["points"][1]["kv_limited"].toBool());
    }

    static void doesNotFitIsAnAnswer() {
        const Finished done =
            serve(R"({"model": "Llama-3.1-70B", "gpu": "RTX 4090", "batch_sizes": [8]})");
        QCOMPARE(done.status, 0);
        QCOMPARE(done.json()["verdict"].toString(), "does_not_fit");
        QCOMPARE(done.json()["kv_tokens"].toInt(-1), 0);
        QVERIFY(done.json()["points"][0]["tokens_per_s"].toDouble() > 0);
    }

    static void aBadItemDoesNotStopTheOthers() {
        const QByteArray config = QByteArray::fromStdString(contentOf(fixture("tiny-llama.json")));
        const Finished done = serve(
            R"([{"model": )" + config +
            R"(, "gpu": "L40S", "batchsize": 1}, {"model": "Qwen3-8B", "gpu": "Z1"}, 7, {"model": ")" +
            file("tiny-llama.json").toUtf8() + R"(", "gpu": "L40S"}])");
        QCOMPARE(done.status, 2);
        const QJsonDocument answers = done.json();
        QCOMPARE(answers[0]["verdict"].toString(), "fits");
        VERIFY_HAS(answers[1]["error"].toString(), "[1].gpu: The GPU “Z1” is not known");
        VERIFY_HAS(answers[2]["error"].toString(), "An object belongs here");
        QCOMPARE(answers[3]["points"], answers[0]["points"]);
        VERIFY_HAS(done.err, "[0].batchsize: This key is not known");
    }

    static void fleetSumsTheConfiguredBatches() {
        const Finished done = cli({"fleet", file("fleet.json"), "--json"});
        QCOMPARE(done.status, 0);
        const QJsonDocument answer = done.json();
        QCOMPARE(answer["gpus"].toInt(), 22);
        const QJsonValue models = answer["models"];
        QCOMPARE(
            missingKeys(models[0], {"label", "batch_size", "recommended_batch_size", "points"}),
            QStringList());
        QCOMPARE(models[0]["recommended_batch_size"].toInt(), 256);
        for (const char* key : {"power_w", "tokens_per_s"}) {
            QCOMPARE(answer[key].toDouble(), 3 * models[0]["points"][1][key].toDouble() +
                                                 10 * models[1]["points"][2][key].toDouble());
        }
        VERIFY_HAS(done.err, "thinker: The configured batch of 256 is too large for the KV cache");
        QVERIFY(cli({"fleet", file("fleet.json"), "--json", "--power-cap-kw", "11.5"})
                    .json()["recommended"]["power_w"]
                    .toDouble() <= 11500);
    }

    static void importBuildsAProjectThatStandsAlone() {
        const QTemporaryDir folder;
        const QString project = folder.filePath("plän.loadline");
        QCOMPARE(cli({"import", file("fleet.json"), "-o", project}).status, 0);
        QCOMPARE(cli({"fleet", project, "--json"}).out,
                 cli({"fleet", file("fleet.json"), "--json"}).out);
        QCOMPARE(cli({"import", file("vllm-bench.json"), file("fleet.json"), "--gpu", "l40s",
                      "--num-gpus", "1", "-o", project})
                     .status,
                 0);
        const QJsonDocument all = cli({"run", project, "--json"}).json();
        QCOMPARE(all["fleets"].toArray().size(), 1);
        QVERIFY(all["measurements"][0]["usable"].toBool());
        VERIFY_HAS(cli({"run", project}).out,
                   "Batch 256 is the best that meets the TPOT SLO of 60 ms");
        const QByteArray request = R"({"model": "Qwen3-8B", "gpu": "L40S", "batch_sizes": [16]})";
        const QJsonValue point =
            cli({"serve", "-", "--json", "--project", project}, request).json()["points"][0];
        QCOMPARE(point["basis"].toString(), "measured");
        QCOMPARE(point["tokens_per_s"].toDouble(), 400.0);
    }

    static void importLosesNothing() {
        const QTemporaryDir folder;
        const QString notes = folder.filePath("notes.txt");
        writeFile(notes.toStdString(), "mine");
        QCOMPARE(cli({"import", file("fleet.json"), "-o", notes}).status, 2);
        QCOMPARE(contentOf(notes.toStdString()), "mine");
        QCOMPARE(
            cli({"import", file("fleet.json"), notes, "-o", folder.filePath("a.loadline")}).status,
            2);
        QVERIFY(!QFile::exists(folder.filePath("a.loadline")));
        QCOMPARE(
            cli({"import", file("fleet.json"), "-o", folder.filePath("no/folder.loadline")}).status,
            1);
        VERIFY_HAS(cli({"import", file("aiperf.csv"), "-o", folder.filePath("b.loadline")}).err,
                   "with --model, --gpu, --num-gpus");
    }

    static void usageMistakesExitWithTwo() {
        for (const QStringList& arguments : {QStringList(),
                                             {"frobnicate"},
                                             {"fleet"},
                                             {"fleet", "missing.json"},
                                             {"fleet", file("tiny-llama.json")},
                                             {"model", file("fleet.json")}}) {
            const Finished done = cli(arguments);
            QCOMPARE(done.status, 2);
            QVERIFY(done.out.isEmpty() && !done.err.isEmpty());
        }
        QCOMPARE(cli({"--help"}).status, 0);
    }

    static void theCommandLineLinksNoQt() {
        const Finished libraries = run("ldd", {program("loadline-cli")});
        VERIFY_HAS(libraries.out, "libstdc++");
        QVERIFY(!libraries.out.contains("Qt"));
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "tst_cli.moc"
