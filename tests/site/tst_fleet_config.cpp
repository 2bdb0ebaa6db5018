#include "engine/core/names.h"
#include "engine/fleet/fleet.h"
#include "engine/site/site.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

Result<Imported> changed(const std::string& from, const std::string& to) {
    return importString(replaced(contentOf(fixture("fleet.json")), from, to), "fleet.json");
}

} // namespace

class FleetConfigTest : public QObject {
    Q_OBJECT

private slots:
    static void everyFieldIsRead() {
        const Imported imported = importFile(fixture("fleet.json")).value();
        const Fleet& fleet = imported.project.list<Fleet>().at(0);
        const Deployment& chat = fleet.deployments.at(0);
        QCOMPARE(chat.name, "chat");
        QCOMPARE(chat.settings.gpus, 4);
        QCOMPARE(chat.replicas, 3);
        QCOMPARE(chat.batch, 64);
        QCOMPARE(chat.deadline, 0.06);
        QCOMPARE(chat.feasibleBatches, (std::vector{16, 64, 256, 512}));
        QCOMPARE(chat.plottedBatches, (std::vector{8, 96}));
        QCOMPARE(chat.ignoredMeasurements, std::vector{96});
        QCOMPARE(fleet.deployments.at(1).settings.workload.outputTokens, 8000);
        QCOMPARE(imported.project.list<Site>()[0].trace.highWatts, 310);
        QCOMPARE(imported.project.list<Site>()[0].trace.longestLow, 9);
        QCOMPARE(imported.project.allocations.size(), 1U);
        QCOMPARE(imported.project.allocations[0].count, 22);
        QCOMPARE(imported.warnings.size(), 1U);
        VERIFY_HAS(described(imported.warnings),
                   "ieee_case_dir: The folder “no/such/feeder” was not found");
    }

    static void mistakesNameFileFieldAndFix_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("message");
        QTest::newRow("syntax") << "\"num_replicas\": 3," << "\"num_replicas\": 3"
                                << "fleet.json, line 4: The JSON is broken";
        QTest::newRow("replicas")
            << "\"num_replicas\": 10" << "\"num_replicas\": -10"
            << "fleet.json, models[1].num_replicas: -10 is too small. Use 0 or more.";
        QTest::newRow("batch") << "size\": 64" << "size\": 65"
                               << "fleet.json, models[0].initial_batch_size: Batch 65 is not among "
                                  "the allowed batch sizes (16, 64, 256, 512). Start at";
        QTest::newRow("gpu")
            << "H100-SXM" << "H900"
            << "fleet.json, data_sources[1].gpu: The GPU “H900” is not known. Did you mean";
        QTest::newRow("model") << "Qwen3-8B" << "Qwen3-8C"
                               << "fleet.json, models[1].model_id: The model “Qwen/Qwen3-8C” is "
                                  "not known. Did you mean “Qwen/Qwen3-8B”?";
        QTest::newRow("heads")
            << "replica\": 4" << "replica\": 3"
            << "fleet.json, models[0].gpus_per_replica: The model's 64 attention heads do not "
               "divide by the tensor-parallel size of 3. Use one of 1, 2, 4, 8";
        QTest::newRow("label") << "\"thinker\""
                                  ", \"model_id"
                               << "\"chat\""
                                  ", \"model_id"
                               << "models[1].model_label: The label “chat” is used twice";
        QTest::newRow("range") << "[4, 9]" << "[9, 4]"
                               << "training_trace_params.seg_lo_range: The range runs backwards";
        QTest::newRow("list") << "[16, 64, 256]" << "[16, \"x\"]"
                              << "models[1].feasible_batch_sizes: “x” is not a number";
    }

    static void mistakesNameFileFieldAndFix() {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, message);
        VERIFY_HAS(errorsOf(changed(from.toStdString(), to.toStdString())), message);
    }

    static void aMisspeltKeyIsPointedOut() {
        const QString warnings = described(changed("num_replicas", "num_replikas")->warnings);
        VERIFY_HAS(warnings, "Did you mean “num_replicas”?");
        VERIFY_HAS(warnings, "num_replicas is missing for chat, thinker, so 1 is assumed");
    }

    static void whatIsNotANumberNeverPassesSilently() {
        VERIFY_HAS(described(changed("0.06", "NaN")->warnings),
                   "models[0].itl_deadline_s: NaN is taken as not given");
        VERIFY_HAS(errorsOf(changed("0.06", "Infinity")),
                   "models[0].itl_deadline_s: “Infinity” is not a number");
    }

    static void withoutAListOnlyTheInitialBatchIsFeasible() {
        QCOMPARE(changed(", \"feasible_batch_sizes\": [16, 64, 256]", "")
                     ->project.list<Fleet>()[0]
                     .deployments[1]
                     .feasibleBatches,
                 std::vector{256});
    }

    static void aModelMayBeAConfigBesideTheFleet() {
        const std::string text =
            replaced(contentOf(fixture("fleet.json")), "Qwen/Qwen3-8B", "tiny-llama.json");
        QCOMPARE(importString(text, fixture("fleet.json"))->project.models.at(1).shape.hiddenSize,
                 64);
    }

    static void allEightPublishedConfigsOpenOrSayWhy() {
        NEEDS_DATA();
        using Opens = std::pair<std::string, int>;
        for (const auto& [name, gpus] : {Opens{"openg2g-config", 4800},
                                         {"offline-model-specs", 23},
                                         {"early-model-list", 23},
                                         {"online-early", 1440},
                                         {"online-v0.2", 1440}}) {
            const Result<Imported> imported = importFile(dataFile("fleet/" + name + ".json"));
            VERIFY_OK(imported);
            QCOMPARE(imported->project.allocations.at(0).count, gpus);
            QVERIFY(!described(imported->warnings).contains("key is not known"));
        }
        QCOMPARE(importFile(dataFile("fleet/online-early.json"))->project.list<Site>()[0].taps,
                 "reg1a=14, reg1b=6, reg1c=15");
        VERIFY_HAS(described(importFile(dataFile("fleet/offline-model-specs.json"))->warnings),
                   "num_replicas is missing");
        VERIFY_HAS(errorsOf(importFile(dataFile("fleet/offline-data-sources.json"))),
                   "lacks a list of models");
        VERIFY_HAS(errorsOf(importFile(dataFile("fleet/online-v0.1.json"))),
                   "deployments[0].spec.initial_batch_size: Batch 128");
        VERIFY_HAS(errorsOf(importFile(dataFile("fleet/online-inconsistent.json"))),
                   "deployments[0].initial_batch_size: Batch 128");
    }

    static void theExampleIsThePublishedFleet() {
        NEEDS_DATA();
        const Project published = importFile(dataFile("fleet/openg2g-config.json"))->project;
        const Project example = exampleProject("five-model-fleet");
        std::vector<Deployment> saved = example.list<Fleet>()[0].deployments;
        // An import takes the newest vLLM, while a saved project keeps its own.
        for (Deployment& deployment : saved) {
            deployment.settings.vllmVersion = ServingSettings().vllmVersion;
            deployment.settings.memoryUtilization.reset();
        }
        QVERIFY(saved == published.list<Fleet>()[0].deployments);
        QVERIFY(example.models == published.models);
    }
};

QTEST_GUILESS_MAIN(FleetConfigTest)
#include "tst_fleet_config.moc"
