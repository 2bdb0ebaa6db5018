#include "engine/catalog/catalog.h"
#include "engine/catalog/formats/hf_config.h"
#include "engine/catalog/weight_size.h"
#include "engine/core/names.h"
#include "engine/serving/footprint.h"
#include "tests/support/support.h"

#include <QTemporaryDir>

using namespace loadline;
using namespace loadline::test;

namespace {

/// Four layers: three of linear attention and one of full, one with an MLP and three with experts.
std::string hybrid(const std::string& more = {}) {
    return "{" + more + (more.empty() ? "" : ",") +
           R"("model_type": "qwen3_next", "num_hidden_layers": 4, "hidden_size": 1024, "vocab_size": 4096,)"
           R"("num_attention_heads": 8, "intermediate_size": 2048, "num_experts": 64, "mlp_only_layers": [0]})";
}

Model quantised(const std::string& settings) {
    return importString(hybrid(R"("quantization_config": {)" + settings + "}"))
        .value()
        .project.models.at(0);
}

/// Attention, recurrent layers, MLP, shared experts, routed experts and head.
QList<double> bitsOf(const Model& model) {
    const StoredBits bits = storedBits(model.shape, model.checkpoint);
    return {bits.attention,     bits.recurrent,     bits.mlp,
            bits.sharedExperts, bits.routedExperts, bits.head};
}

QList<double> everywhere(double bits) {
    return {bits, bits, bits, bits, bits, 16};
}

} // namespace

class HfQuantisationTest : public QObject {
    Q_OBJECT

private slots:
    static void eachFormTakesItsOwnBits_data() {
        QTest::addColumn<QString>("settings");
        QTest::addColumn<QList<double>>("bits");
        const auto row = [](const char* name, const QString& settings, const QList<double>& bits) {
            QTest::newRow(name) << settings << bits;
        };
        const QString gptq = R"("quant_method": "gptq", "bits": 4, "sym": true, )";
        const QString int4 = R"("config_groups": {"a": {"targets": ["Linear"], "weights":)"
                             R"({"num_bits": 4, "type": "int", "group_size": 32}}},)";
        row("GPTQ", gptq + R"("group_size": 64)", everywhere(4.25));
        row("GPTQ with its head", gptq + R"("lm_head": true)",
            {4.125, 4.125, 4.125, 4.125, 4.125, 4.125});
        row("GPTQ by expression",
            gptq + R"("dynamic": {"-:.*attn.*": {}, "+:.*shared_expert.*": {"bits": 8}})",
            {16, 16, 4.125, 8.125, 4.125, 16});
        row("GPTQ by list",
            gptq + R"("modules_in_block_to_quantize": [["self_attn"], ["mlp.experts"]])",
            {4.125, 16, 16, 16, 4.125, 16});
        row("3 bits", R"("quant_method": "gptq", "bits": 3)", everywhere(3.125));
        row("AWQ",
            R"("quant_method": "awq", "bits": 4, "group_size": 32, "modules_to_not_convert": ["gate"])",
            everywhere(4.625));
        row("AutoRound",
            R"("quant_method": "auto-round", "bits": 4, "extra_config": {"model.layers.3.self_attn": {"bits": 16}})",
            {16, 4.125, 4.125, 4.125, 4.125, 16});
        row("expressions",
            int4 + R"("ignore": ["re:.*linear_attn.*", "re:.*shared_expert.*", "re:.*mlp.gate$"])",
            {4.5, 16, 4.5, 16, 4.5, 16});
        row("look-ahead", int4 + R"("ignore": ["re:^(?!.*\\.experts\\.).*"])",
            {16, 16, 16, 16, 4.5, 16});
        row("several groups",
            R"("config_groups": {)"
            R"("a": {"targets": ["Linear"], "weights": {"num_bits": 4, "type": "float", "group_size": 16}},)"
            R"("b": {"targets": ["re:.*attn.*", "lm_head"], "weights": {"num_bits": 8, "type": "float"}}})",
            {8, 8, 4.5, 4.5, 4.5, 8});
        row("globs",
            R"("quant_algo": "NVFP4", "exclude_modules": ["model.language_model.layers.0*", "*self_attn*"])",
            {16, 8.333, 16, 4.5, 4.5, 16});
        row("by layer",
            R"("quant_algo": "MIXED_PRECISION", "quantized_layers": {)"
            R"("model.layers.3.self_attn": {"quant_algo": "MXFP8"},)"
            R"("model.layers.1.mlp.experts": {"quant_algo": "W4A16_NVFP4"}})",
            {8.25, 16, 16, 16, 12.167, 16});
        row("FP8", R"("quant_method": "fp8", "weight_block_size": [128, 128])", everywhere(8));
        row("FP4 experts", R"("quant_method": "fp8", "expert_dtype": "fp4")",
            {8, 8, 8, 8, 4.25, 16});
        row("MXFP4",
            R"("quant_method": "mxfp4", "modules_to_not_convert": ["model.layers.*.self_attn"])",
            {16, 4.25, 4.25, 4.25, 4.25, 16});
        row("bitsandbytes",
            R"("quant_method": "bitsandbytes", "load_in_4bit": true, "llm_int8_skip_modules": ["model.layers.0.mlp"])",
            {4.5, 4.5, 16, 4.5, 4.5, 16});
        row("Quark",
            R"("quant_method": "quark", "global_quant_config": {"weight": {"dtype": "fp4", "group_size": 32}},)"
            R"("exclude": ["*shared_expert*"], "layer_quant_config": {"*self_attn*": {"weight": {"dtype": "fp8_e4m3"}}})",
            {8, 4.25, 4.25, 16, 4.25, 16});
    }

    static void eachFormTakesItsOwnBits() {
        QFETCH(const QString, settings);
        QFETCH(const QList<double>, bits);
        const Model model = quantised(settings.toStdString());
        QCOMPARE(model.unknownKeys, "");
        QCOMPARE(bitsOf(model), bits);
    }

    static void expertsInt8LeavesTheRestIn16Bits() {
        QList<double> bits = bitsOf(quantised(R"("quant_method": "experts_int8")"));
        VERIFY_NEAR(bits[4], 8, 0.01);
        bits.removeAt(4);
        QCOMPARE(bits, QList<double>(5, 16));
    }

    static void thePrecisionIsThatOfMostWeights() {
        using Case = std::pair<const char*, Precision>;
        for (const auto& [settings, precision] :
             {Case{R"("quant_method": "awq", "bits": 4)", Precision::Int4},
              {R"("quant_method": "fp8")", Precision::Fp8},
              {R"("quant_method": "fp8", "expert_dtype": "fp4")", Precision::Mxfp4},
              {R"("quant_algo": "NVFP4")", Precision::Nvfp4},
              {R"("load_in_8bit": true)", Precision::Int8},
              {R"("config_groups": {"a": {"weights": {"num_bits": 8, "type": "float"}}})",
               Precision::Fp8}}) {
            QVERIFY2(quantised(settings).checkpoint.precision == precision, settings);
        }
        QCOMPARE(quantised(R"("quant_method": "fp8", "weight_block_size": [64, 64])")
                     .checkpoint.blockSize,
                 64);
    }

    static void whatIsNotUnderstoodCountsAs16BitAndAsAGuess() {
        for (const char* settings :
             {R"("quant_method": "aqlm")", R"("quant_method": "fp8", "ignore": ["re:*a"])"}) {
            const Model model = quantised(settings);
            QCOMPARE(model.unknownKeys, "quantization_config");
            QVERIFY(model.guessed && !isQuantised(model.checkpoint.precision));
        }
    }

    static void aSideFileIsReadHoweverTheModelIsGiven() {
        const QTemporaryDir folder;
        const auto path = [&](const char* name) { return folder.filePath(name).toStdString(); };
        writeFile(path("config.json"), hybrid());
        writeFile(path("hf_quant_config.json"),
                  R"({"quantization": {"quant_algo": "FP8", "kv_cache_quant_algo": "FP8"}})");
        Problems warnings;
        for (const char* name : {"", "config.json", "hf_quant_config.json"}) {
            const Model model = resolveModel(path(name), {}, {}, warnings).value();
            QCOMPARE(bitsOf(model), everywhere(8));
            QVERIFY(model.checkpoint.fp8KvCache);
        }
        for (const char* name : {"", "config.json"}) {
            QCOMPARE(bitsOf(importFile(path(name), {}, {}).value().project.models.at(0)),
                     everywhere(8));
        }
        writeFile(path("other_config.json"), hybrid());
        QCOMPARE(bitsOf(resolveModel(path("other_config.json"), {}, {}, warnings).value()),
                 everywhere(16));
        writeFile(path("other_quantize_config.json"), R"({"bits": 4, "group_size": 32})");
        QCOMPARE(bitsOf(resolveModel(path("other_config.json"), {}, {}, warnings).value()),
                 everywhere(4.5));
        writeFile(path("hf_quant_config.json"), "{");
        VERIFY_HAS(errorsOf(resolveModel(path(""), {}, {}, warnings)), "hf_quant_config.json");
    }

    static void servingHoldsEachPartInItsOwnBits() {
        const auto bytesOf = [](const Model& model) {
            return footprintOf(makeReplica(model, findGpu("H100").value(), {}, {}).value())
                .residentBytes;
        };
        const Model plain = importString(hybrid()).value().project.models.at(0);
        const ParameterCounts counts = countParameters(plain.shape);
        const Model mixed = quantised(R"("quant_method": "gptq", "bits": 4, "group_size": 32,)"
                                      R"("lm_head": true, "dynamic": {"-:.*attn.*": {}})");
        const double converted =
            counts.mlp + counts.sharedExperts + counts.routedExperts + counts.head;
        QCOMPARE(bytesOf(plain) - bytesOf(mixed), converted * (16 - 4.5) / 8);
    }
};

QTEST_GUILESS_MAIN(HfQuantisationTest)
#include "tst_hf_quantisation.moc"
