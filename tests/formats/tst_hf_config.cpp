#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "tests/support/support.h"

using namespace loadline;
using namespace loadline::test;

namespace {

/// The tiny Llama as another type, with more keys.
std::string tiny(const std::string& type, const std::string& more = {}) {
    const std::string text = replaced(contentOf(fixture("tiny-llama.json")), "llama", type);
    return more.empty() ? text : replaced(text, "{", "{" + more + ",");
}

Model modelOf(const std::string& text, const std::string& name = "config.json") {
    const Result<Imported> imported = importString(text, name);
    if (!imported) {
        throw std::runtime_error(errorsOf(imported).toStdString());
    }
    return imported->project.models.at(0);
}

double totalOf(const std::string& text) {
    return countParameters(modelOf(text).shape).total();
}

} // namespace

class HfConfigTest : public QObject {
    Q_OBJECT

private slots:
    static void denseModelsAreCountedExactly() {
        // Two embeddings, and in each layer: Q and O, K and V, three MLP matrices and two norms.
        const double llama =
            2 * 64000 + 2 * (2 * 64 * 64 + 2 * 64 * 32 + 3 * 64 * 160 + 2 * 64) + 64;
        QCOMPARE(totalOf(tiny("llama")), llama);
        QCOMPARE(totalOf(tiny("qwen2")), llama + 2 * (64 + 32 + 32));
        QCOMPARE(totalOf(tiny("qwen3")), llama + 2 * 2 * 16);
        QCOMPARE(
            totalOf(
                R"({"model_type": "gpt2", "n_embd": 768, "n_head": 12, "n_layer": 12, "n_positions": 1024, "vocab_size": 50257})"),
            124439808);
    }

    static void expertsAreReadUnderEachSpelling() {
        const std::string sizes =
            R"("COUNT": 8, "num_experts_per_tok": 2, "moe_intermediate_size": [10, 10], "n_shared_experts": 2, "first_k_dense_replace": 1)";
        for (const char* key : {"num_experts", "num_local_experts", "n_routed_experts"}) {
            const Shape shape = modelOf(tiny("deepseek_v2", replaced(sizes, "COUNT", key))).shape;
            QCOMPARE(shape.moeLayers(), 1);
            QCOMPARE(shape.sharedExpertSize, 20);
            QCOMPARE(countParameters(shape).total() - activeParameters(shape), 6 * 3 * 64 * 10);
        }
    }

    static void latentAttentionCachesOneVector() {
        const Shape shape =
            modelOf(
                tiny(
                    "deepseek_v3",
                    R"("kv_lora_rank": 24, "qk_nope_head_dim": 16, "qk_rope_head_dim": 8, "v_head_dim": 16)"))
                .shape;
        QCOMPARE(kvValuesPerLayer(shape, 1), 32);
        QCOMPARE(kvValuesPerLayer(shape, 4), 32);
    }

    static void windowsCountOnlyWhereTheyAreOn() {
        QCOMPARE(modelOf(tiny("mistral", R"("sliding_window": 256)")).shape.windowLayers, 2);
        QCOMPARE(modelOf(tiny("gemma2", R"("sliding_window": 256)")).shape.windowLayers, 1);
        QCOMPARE(modelOf(tiny("qwen2", R"("sliding_window": 256, "use_sliding_window": false)"))
                     .shape.windowLayers,
                 0);
        QCOMPARE(modelOf(tiny("phi3", R"("sliding_window": 4096)")).shape.windowLayers, 0);
        QCOMPARE(
            modelOf(
                tiny(
                    "llama",
                    R"("sliding_window": 8, "layer_types": ["full_attention", "sliding_attention"])"))
                .shape.windowLayers,
            1);
    }

    static void hybridsHaveFewAttentionLayers() {
        const Shape mamba =
            modelOf(
                tiny(
                    "nemotron_h",
                    R"("hybrid_override_pattern": "M-M*-", "mamba_num_heads": 4, "mamba_head_dim": 32, "ssm_state_size": 8, "n_groups": 2)"))
                .shape;
        QCOMPARE(mamba.attentionLayers(), 1);
        QCOMPARE(mamba.mlpLayers(), 2);
        QCOMPARE(recurrentStateBytes(mamba), 2 * (4 * 128 * 8 + 2 * (128 + 32) * 3));
        const Shape linear =
            modelOf(
                tiny(
                    "qwen3_next",
                    R"("full_attention_interval": 2, "linear_num_value_heads": 4, "linear_value_head_dim": 8)"))
                .shape;
        QCOMPARE(linear.recurrentLayers, 1);
        QVERIFY(linear.recurrentKind == RecurrentKind::GatedDelta);
    }

    static void sizesAreFoundWhereverThePublisherPutThem() {
        VERIFY_NEAR(totalOf(contentOf(fixture("sectioned-config.json"))), 131.6e9, 0.002);
        VERIFY_NEAR(totalOf(R"({"model_type": "llava", "text_config": {"model_type": "llama"}})"),
                    6738415616, 0);
    }

    static void aNestedDecoderGetsItsFamilysDefaults() {
        const Model model = modelOf(contentOf(fixture("nested-config.json")));
        QCOMPARE(model.shape.vocabulary, 262208);
        QCOMPARE(model.shape.fullAttentionLayers(), 5);
        VERIFY_NEAR(countParameters(model.shape).total(), 3.88e9, 0.001);
        QCOMPARE(model.visionParameters, 2 * (400 + 400) + 25600);
    }

    static void quantisationIsRecognised() {
        using Case = std::pair<const char*, Precision>;
        for (const auto& [settings, precision] :
             {Case{R"("quant_method": "awq", "bits": 4)", Precision::Int4},
              {R"("quant_method": "fp8")", Precision::Fp8},
              {R"("quant_method": "mxfp4")", Precision::Mxfp4},
              {R"("quant_algo": "NVFP4")", Precision::Nvfp4},
              {R"("load_in_8bit": true)", Precision::Int8},
              {R"("config_groups": {"group_0": {"weights": {"num_bits": 8, "type": "float"}}})",
               Precision::Fp8}}) {
            QVERIFY2(
                modelOf(tiny("llama", std::string("\"quantization_config\": {") + settings + "}"))
                        .checkpoint.precision == precision,
                settings);
        }
        VERIFY_HAS(
            described(
                importString(tiny("llama", R"("quantization_config": {"bits": 3})"))->warnings),
            "count as 16-bit");
    }

    static void anUnknownArchitectureIsAGuess() {
        const Imported imported = importString(tiny("brand_new")).value();
        QVERIFY(imported.project.models[0].guessed);
        QVERIFY(imported.project.models[0].shape == modelOf(tiny("llama")).shape);
        VERIFY_HAS(described(imported.warnings), "guess");
    }

    static void aModelIsNamedAfterWhereItLies() {
        QCOMPARE(modelOf(tiny("llama"), "/x/my-model/config.json").name, "my-model");
        QCOMPARE(modelOf(tiny("llama"), "/x/models--org--name/snapshots/abc/config.json").name,
                 "org/name");
        QCOMPARE(modelOf(tiny("llama", R"("_name_or_path": "org/stated")")).name, "org/stated");
    }

    static void badSizesNameTheirKey() {
        VERIFY_HAS(errorsOf(importString(replaced(tiny("llama"), "\"hidden_size\": 64,", ""))),
                   "input.json, hidden_size: This is missing");
        VERIFY_HAS(errorsOf(importString(replaced(tiny("llama"), "1000", "-5"))),
                   "vocab_size: -5 is too small");
        VERIFY_HAS(
            errorsOf(importString(replaced(tiny("llama"), "value_heads\": 2", "value_heads\": 3"))),
            "num_key_value_heads: 4 attention heads");
        VERIFY_HAS(errorsOf(importString(
                       tiny("mixtral", R"("num_experts": 2, "num_experts_per_tok": 4)"))),
                   "num_experts_per_tok");
    }
};

QTEST_GUILESS_MAIN(HfConfigTest)
#include "tst_hf_config.moc"
