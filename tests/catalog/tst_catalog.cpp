#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/hf_config.h"
#include "engine/catalog/model_catalog.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/io/table_input.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

Model sharedModel(const std::string& id) {
    Problems warnings;
    return resolveModel(dataFile("model-configs/" + replaced(id, "/", "--") + ".json"), {}, {},
                        warnings)
        .value();
}

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    static void ownItemsGoBeforeTheCatalogue() {
        QCOMPARE(findGpu("H100", {{.name = "H100", .memoryGib = 7}})->memoryGib, 7);
        QCOMPARE(findModel("Qwen3-8B", {{.name = "me/Qwen3-8B", .maxContext = 7}})->maxContext, 7);
    }

    static void modelsAreFoundWithoutPublisherOrTuning() {
        QCOMPARE(findModel("qwen3-8b")->name, "Qwen/Qwen3-8B");
        QCOMPARE(findModel("Qwen2.5-72B-Instruct")->name, "Qwen/Qwen2.5-72B-Instruct");
        QCOMPARE(findModel("meta-llama/Meta-Llama-3.1-8B")->shape.layers, 32);
        QCOMPARE(findModel("DeepSeek-R1")->shape.kvRank, 512);
        VERIFY_HAS(errorsOf(findModel("Qwen3-17B")), "Did you mean");
    }

    static void aTunedModelHasItsOwnContext() {
        QCOMPARE(findModel("Qwen/Qwen2.5-7B")->maxContext, 131072);
        QCOMPARE(findModel("Qwen/Qwen2.5-7B-Instruct")->maxContext, 32768);
        QCOMPARE(findModel("Qwen3-8B-Base")->maxContext, 32768);
        QCOMPARE(findModel("unsloth/Qwen2.5-7B-Instruct")->maxContext, 32768);
    }

    static void shortNamesStandForRealRepositories() {
        using Pair = std::pair<const char*, const char*>;
        for (const auto& [name, repository] :
             {Pair{"Mistral-7B", "mistralai/Mistral-7B-Instruct-v0.3"},
              {"mistralai/Mistral-7B", "mistralai/Mistral-7B-Instruct-v0.3"},
              {"Mixtral-8x7B-Instruct", "mistralai/Mixtral-8x7B-Instruct-v0.1"},
              {"Llama-4-Scout", "meta-llama/Llama-4-Scout-17B-16E-Instruct"},
              {"Qwen/Qwen3-8B-Instruct", "Qwen/Qwen3-8B"},
              {"gemma-2-9b-instruct", "google/gemma-2-9b-it"},
              {"qwen/qwen2.5-7b-instruct", "Qwen/Qwen2.5-7B-Instruct"},
              {"unsloth/Qwen3-8B", "unsloth/Qwen3-8B"}}) {
            Model model = findModel(name).value();
            QCOMPARE(model.name, repository);
            // As a saved project holds it.
            model.name = name;
            QCOMPARE(repositoryOf(model), repository);
        }
        QCOMPARE(repositoryOf({.name = "Qwen3-8B", .shape = {.layers = 3}}), "YOUR_CHECKPOINT");
        Model other = findModel("Qwen3-32B-FP8").value();
        other.checkpoint.precision = Precision::Int4;
        QCOMPARE(repositoryOf(other), "YOUR_CHECKPOINT");
    }

    static void anOlderRecordIsCompletedUnlessItsSizesWereEdited() {
        const Model listed = findModel("Qwen3-8B").value();
        Model saved{.name = listed.name,
                    .family = listed.family,
                    .maxContext = listed.maxContext,
                    .shape = listed.shape};
        Model edited = saved;
        edited.shape.layers = 2;
        completeFromCatalogue(saved);
        completeFromCatalogue(edited);
        QVERIFY(saved == listed);
        QCOMPARE(edited.ropeTheta, Model().ropeTheta);
    }

    static void everyVariantIsSoundAndFindsItself() {
        for (const JsonView& entry : resourceJson("catalog/models.json").items()) {
            for (const JsonView& variant : entry["variants"].items()) {
                const Model model = findModel(variant["name"].text()).value();
                QCOMPARE(model.name, variant["name"].text());
                QCOMPARE(described(checkModel(model)), "");
                QVERIFY(!model.guessed);
            }
        }
    }

    static void builtInModelsAreSoundAndFindThemselves() {
        QVERIFY(builtInModels().size() >= 30);
        for (const Model& model : builtInModels()) {
            QCOMPARE(described(checkModel(model)), "");
            QVERIFY2(findModel(model.name) == model, model.name.c_str());
        }
    }

    static void countsMatchThePublishers() {
        using Count = std::pair<const char*, double>;
        for (const auto& [name, count] : {Count{"Llama-3.1-8B", 8030261248},
                                          {"Qwen3-235B-A22B", 235093634560},
                                          {"DeepSeek-V2-Lite", 15706484224},
                                          {"gemma-2-27b", 27227128320},
                                          {"Nemotron-Nano-9B-v2", 8888227328},
                                          {"Qwen2.5-0.5B", 494032768},
                                          {"phi-4", 14659507200},
                                          {"SmolLM3-3B", 3075098624},
                                          {"Olmo-3-7B-Instruct", 7298011136},
                                          {"gemma-3-1b-it", 999885952},
                                          {"Llama-3_3-Nemotron-Super-49B-v1", 49867145216}}) {
            QVERIFY2(countParameters(findModel(name)->shape).total() == count, name);
        }
        VERIFY_NEAR(activeParameters(findModel("Mixtral-8x7B")->shape), 12.9e9, 0.005);
        VERIFY_NEAR(activeParameters(findModel("DeepSeek-V3")->shape), 37.5e9, 0.005);
    }

    static void everyPublishedCountIsExact() {
        NEEDS_DATA();
        const TextTable table =
            readTextFile(dataFile("model-configs/parameters.csv")).and_then(parseTable).value();
        int exact = 0;
        for (std::size_t line = 1; line < table.rows.size(); ++line) {
            const std::vector<std::string>& cells = table.rows[line].cells;
            const Model model = sharedModel(cells[0]);
            const double total = countParameters(model.shape).total();
            QVERIFY2(!model.guessed, cells[0].c_str());
            if (!cells[1].empty() && cells[4].empty()) {
                QCOMPARE(grouped(total), grouped(*parseNumber(cells[1])));
                ++exact;
            }
            // The table's own count of Kimi-K2 leaves out its 23,040 router biases.
            VERIFY_NEAR(total, *parseNumber(cells[3]), 1e-7);
            if (const Result<Model> listed = findModel(cells[0])) {
                QCOMPARE(listed->name, cells[0]);
                QVERIFY2(listed->shape == model.shape, cells[0].c_str());
                QVERIFY2(listed->checkpoint == model.checkpoint, cells[0].c_str());
                QCOMPARE(listed->unknownKeys, model.unknownKeys);
                QCOMPARE(repositoryOf(model), cells[0]);
                // Only true copies have the checkpoint's own context.
                QVERIFY2(cells[5] != "copy" || listed->maxContext == model.maxContext,
                         cells[0].c_str());
            }
        }
        QVERIFY(exact >= 30);
        qInfo("%d published counts are exact", exact);
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "tst_catalog.moc"
