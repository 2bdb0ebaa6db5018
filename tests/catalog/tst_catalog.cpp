#include "engine/catalog/catalog.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/formats/hf_config.h"
#include "engine/formats/table_input.h"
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
                                          {"Qwen2.5-0.5B", 494032768}}) {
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
                QVERIFY2(listed->shape == model.shape, cells[0].c_str());
            }
        }
        QVERIFY(exact >= 30);
        qInfo("%d published counts are exact", exact);
    }
};

QTEST_GUILESS_MAIN(CatalogTest)
#include "tst_catalog.moc"
