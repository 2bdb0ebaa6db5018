#include "engine/catalog/formats/hf_config.h"
#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "tests/support/support.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cmath>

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
        QCOMPARE(totalOf(tiny("qwen3", R"("head_dim": 16)")), llama + 2 * 2 * 16);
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
        QCOMPARE(model.visionParameters, 2 * (400 + 400 + 110) + 10 * (768 + 196) + 25600);
    }

    static void latentExpertsWorkInTheirOwnWidth() {
        const std::string sizes =
            R"("hybrid_override_pattern": "ME", "n_routed_experts": 8, "moe_intermediate_size": 20)";
        const Model wide = modelOf(tiny("nemotron_h", sizes));
        const Model latent = modelOf(tiny("nemotron_h", sizes + R"(, "moe_latent_size": 16)"));
        QVERIFY(!latent.guessed);
        QCOMPARE(countParameters(wide.shape).routedExperts, 8 * 2 * 64 * 20);
        QCOMPARE(countParameters(latent.shape).routedExperts, 8 * 2 * 16 * 20);
        QCOMPARE(countParameters(latent.shape).other, 2 * 64 * 16);
    }

    static void aListOfBlocksMeansWhatItsPatternDoes() {
        const Shape pattern =
            modelOf(tiny("nemotron_h", R"("hybrid_override_pattern": "ME*-E")")).shape;
        QCOMPARE(pattern.moeLayers(), 2);
        QCOMPARE(pattern.attentionLayers(), 1);
        for (
            const char* list :
            {R"("layers_block_type": ["mamba", "moe", "attention", "mlp", "moe"])",
             R"("layers_block_type": ["linear_attention", "moe", "full_attention", "mlp", "moe"])"}) {
            const std::string text = tiny("nemotron_h", list);
            QVERIFY(modelOf(text).shape == pattern);
            QVERIFY(modelOf(replaced(text, R"("num_hidden_layers": 2,)", "")).shape == pattern);
        }
        QCOMPARE(modelOf(tiny("nemotron_h", R"("hybrid_override_pattern": "M-")")).shape.experts,
                 0);
    }

    static void fullAndWindowLayersCacheTheirOwnSizes() {
        const std::string sizes =
            R"("head_dim": 16, "sliding_window": 64, "hidden_size_per_layer_input": 0, "attention_k_eq_v": true, )";
        for (const char* own :
             {R"("global_head_dim": 48, "num_global_key_value_heads": 1)",
              R"("per_layer_config": {"1": {"head_dim": 48, "num_key_value_heads": 1}})"}) {
            const Model model = modelOf(tiny("gemma4_text", sizes + own));
            const KvCache cache = kvCacheOf(model.shape, 1, 2);
            QVERIFY(!model.guessed);
            QCOMPARE(cache.window.tokenBytes(), 2 * 2 * 16 * 2);
            QCOMPARE(cache.full.tokenBytes(), 2 * 48 * 2);
            // The full layer has no projection of values.
            QCOMPARE(countParameters(model.shape).attention, 64 * (12 * 16 + 9 * 48));
        }
    }

    static void layersThatShareACacheAddNothingToIt() {
        const std::string text =
            replaced(tiny("gemma3n_text", R"("head_dim": 16, "num_kv_shared_layers": 5)"),
                     R"(layers": 2,)", R"(layers": 15,)");
        const KvCache cache = kvCacheOf(modelOf(text).shape, 1, 2);
        QCOMPARE(cache.full.layers, 2);
        QCOMPARE(cache.window.layers, 8);
    }

    static void searchedBlocksAreSummed() {
        const Shape shape =
            modelOf(
                replaced(tiny("nemotron-nas",
                              R"("block_configs": [)"
                              R"({"attention": {"n_heads_in_group": 2}, "ffn": {"ffn_mult": 6}},)"
                              R"({"attention": {"no_op": true}, "ffn": {"ffn_mult": 12}},)"
                              R"({"attention": {"n_heads_in_group": 4}, "ffn": {"no_op": true}}])"),
                         R"(layers": 2,)", R"(layers": 3,)"))
                .shape;
        QCOMPARE(kvCacheOf(shape, 1, 2).tokenBytes(), (2 + 1) * 2 * 16 * 2);
        QCOMPARE(countParameters(shape).total(),
                 2 * 64000 + 64 * 16 * (4 * 4 + 2 * 3) + 3 * 64 * (256 + 512) + 5 * 64);
    }

    static void anIndexerHasACacheOfItsOwn() {
        const Shape all = modelOf(tiny("deepseek_v32")).shape;
        QCOMPARE(kvCacheOf(all, 4, 2).tokenBytes(), 2 * (2 * 576 + 132));
        QCOMPARE(kvCacheOf(all, 4, 1).tokenBytes(), 2 * (656 + 132));
        QCOMPARE(modelOf(tiny("glm_moe_dsa", R"("indexer_types": ["full", "shared"])"))
                     .shape.indexerBytes,
                 132);
    }

    static void compressedLayersKeepOneEntryForManyTokens() {
        const Model model = modelOf(tiny("deepseek_v4", R"("compress_ratios": [4, 128, 0])"));
        QVERIFY(!model.guessed);
        QVERIFY(model.checkpoint.fp8KvCache);
        QCOMPARE(model.shape.windowLayers, 2);
        QCOMPARE(kvCacheOf(model.shape, 1, 2).full.tokenBytes(), 1024 / 4 + 1024 / 128 + 132 / 4);
    }

    static void parallelLayersHaveBothACacheAndAState() {
        const Shape shape = modelOf(tiny("falcon_h1")).shape;
        QCOMPARE(shape.attentionLayers(), 2);
        QCOMPARE(shape.recurrentLayers, 2);
    }

    static void theStateIsWideOnlyWhereVllmKeepsItSo() {
        const auto isWide = [](const char* type, const std::string& more) {
            return modelOf(tiny(type, more)).shape.stateIsFloat32;
        };
        QVERIFY(!isWide("qwen3_next", ""));
        QVERIFY(!isWide("bamba", ""));
        QVERIFY(isWide("qwen3_5_text", R"("mamba_ssm_dtype": "float32")"));
        QVERIFY(isWide("nemotron_h", R"("hybrid_override_pattern": "M*")"));
        QVERIFY(!isWide("nemotron_h",
                        R"("hybrid_override_pattern": "M*", "mamba_ssm_cache_dtype": "float16")"));
    }

    static void aKeyThatMayBearOnTheSizeMakesAGuess() {
        using Case = std::pair<const char*, const char*>;
        for (const auto& [more, key] :
             {Case{R"("memory_bank_size": 4096)", "memory_bank_size"},
              {R"("num_active_adapters": 2)", "num_active_adapters"},
              {R"("share_mlp_across_layers": true)", "share_mlp_across_layers"},
              {R"("ffn_dim_multiplier": 1.5)", "ffn_dim_multiplier"},
              {R"("moe_latent_size": 16)", "moe_latent_size"},
              {R"("layer_types": ["full_attention", "new_attention"])", "layer_types"},
              {R"("layer_types": ["full_attention"])", "layer_types"},
              {R"("total_ut_steps": 4)", "total_ut_steps"},
              {R"("audio_config": {"hidden_size": 8})", "audio_config"}}) {
            const Imported imported = importString(tiny("llama", more)).value();
            QVERIFY2(imported.project.models[0].guessed, key);
            QCOMPARE(imported.project.models[0].unknownKeys, key);
            VERIFY_HAS(described(imported.warnings), key);
        }
    }

    static void settingsThatBearOnNoSizeMakeNoGuess() {
        const Model model = modelOf(tiny(
            "llama",
            R"("pad_token_id": 3, "attention_dropout": 0.1,)"
            R"("unsloth_fixed": true, "is_llama_config": true, "pretraining_tp": 2, "num_beams": 4,)"
            R"("new_expert_count": null, "use_new_mlp": false, "attn_implementation": "sdpa",)"
            R"("rope_scaling": {"rope_type": "yarn", "factor": 4}, "router_aux_loss_coef": 1)"));
        QCOMPARE(model.unknownKeys, "rope_scaling");
        QVERIFY(!model.guessed);
    }

    static void theContextIsTheOneThatVllmDerives() {
        const auto contextOf = [](const char* more) {
            return modelOf(tiny("llama", more)).maxContext;
        };
        QCOMPARE(contextOf(R"("rope_scaling": {"type": "linear", "factor": 4})"), 8192);
        QCOMPARE(contextOf(R"("rope_scaling": {"rope_type": "llama3", "factor": 8})"), 2048);
        QCOMPARE(contextOf(R"("model_max_length": 4096)"), 4096);
        QCOMPARE(modelOf(tiny("llama", R"("rope_parameters": {"rope_theta": 5e5})")).ropeTheta,
                 5e5);
    }

    static void remoteCodeIsNeededOnlyWhereTransformersLacksTheType() {
        const std::string code = R"("auto_map": {"AutoConfig": "own.Config"})";
        QVERIFY(modelOf(tiny("internlm2", code)).needsRemoteCode);
        QVERIFY(modelOf(tiny("brand_new", code)).needsRemoteCode);
        QVERIFY(!modelOf(tiny("phi3", code)).needsRemoteCode);
        QVERIFY(!modelOf(tiny("internlm2")).needsRemoteCode);
    }

    static void aTowerIsSizedWithItsMergerAndItsLargestImage() {
        const QTemporaryDir folder;
        const std::string config = folder.filePath("config.json").toStdString();
        writeFile(config,
                  tiny("qwen2_5_vl",
                       R"("vision_config": {"depth": 32, "hidden_size": 1280,)"
                       R"("intermediate_size": 3420, "num_heads": 16, "out_hidden_size": 3584})"));
        Problems warnings;
        const Model model = resolveModel(config, {}, {}, warnings).value();
        QVERIFY(!model.guessed);
        // Qwen2.5-VL-7B's checkpoint less its decoder.
        VERIFY_NEAR(model.visionParameters, 8292166656 - 7615616512, 0.001);
        QCOMPARE(model.vision.patchesPerToken, 4);
        QCOMPARE(model.vision.imageTokens, 16384);
        writeFile(folder.filePath("preprocessor_config.json").toStdString(),
                  R"({"max_pixels": 1003520})");
        QCOMPARE(resolveModel(config, {}, {}, warnings)->vision.imageTokens, 1280);
    }

    static void aTowerThatACopyLeavesOutIsImpliedOrMakesAGuess() {
        const std::string multimodal = R"("architectures": ["SomeForConditionalGeneration"])";
        VERIFY_NEAR(modelOf(tiny("gemma3_text", multimodal)).visionParameters, 417e6, 0.002);
        QCOMPARE(modelOf(tiny("gemma3_text")).visionParameters, 0);
        QCOMPARE(modelOf(tiny("qwen3_vl_text", multimodal)).unknownKeys, "vision_config");
    }

    static void theOuterConfigSaysWhetherTheHeadIsTied() {
        const auto isTied = [](const std::string& outer) {
            return modelOf(R"({"model_type": "gemma3", )" + outer +
                           R"("text_config": {"model_type": "gemma3_text"}})")
                .shape.tiedHead;
        };
        QVERIFY(isTied(""));
        QVERIFY(!isTied(R"("tie_word_embeddings": false, )"));
    }

    static void anyKeyWithAnyValueGivesASoundModelOrAnError() {
        const std::vector<JsonView> families = resourceJson("catalog/families.json").items();
        const std::array values{"0",    "1",    "3",     "-1", "9999999", "1e300",
                                "null", "true", "\"x\"", "[]", "[1, 2]",  "{}"};
        QRandomGenerator random(13);
        int read = 0;
        for (const JsonView& family : families) {
            const std::vector<std::string> keys = family["keys"].keys();
            const std::string type = wordsOf(family.firstOf({"types", "newer_types"}).text()).at(0);
            for (int trial = 0; trial < 3 && !keys.empty(); ++trial) {
                const std::string more = "\"" + keys[random.bounded(countOf(keys))] +
                                         "\": " + values.at(random.bounded(countOf(values)));
                Problems warnings;
                const std::string text = tiny(type, more);
                const auto model =
                    parseJson({"config.json", text}).and_then([&](const JsonView& json) {
                        return readHfConfig(json, warnings);
                    });
                if (model) {
                    QVERIFY2(modelSchema().check(*model).empty() && checkModel(*model).empty(),
                             text.c_str());
                    QVERIFY2(std::isfinite(kvCacheOf(model->shape, 1, 2).tokenBytes()),
                             text.c_str());
                    ++read;
                }
            }
        }
        QVERIFY(read > 100);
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

    static void commandsNameOnlyTheCheckpointsOwnRepository() {
        const std::string stated = R"("_name_or_path": "org/base")";
        const std::string gptq = R"(, "quantization_config": {"quant_method": "gptq", "bits": 4})";
        const auto word = [](const std::string& more, const std::string& path) {
            return repositoryOf(modelOf(tiny("llama", more), path));
        };
        QCOMPARE(word("", "/x/run7/checkpoint-500/config.json"), "YOUR_CHECKPOINT");
        QCOMPARE(word(stated, "/x/run7/checkpoint-500/config.json"), "YOUR_CHECKPOINT");
        QCOMPARE(word(stated + gptq, "/x/base/config.json"), "YOUR_CHECKPOINT");
        QCOMPARE(word("", "/x/Qwen3-8B/config.json"), "YOUR_CHECKPOINT");
        QCOMPARE(word(stated, "/x/base/config.json"), "org/base");
        QCOMPARE(word(stated + gptq, "/x/models--me--small/snapshots/abc/config.json"), "me/small");
    }

    static void theFactorsOfPositionsAndRouterAreRead() {
        const Model model =
            modelOf(tiny("mixtral", R"("rope_scaling": {"rope_type": "llama3", "factor": 32},)"
                                    R"("num_local_experts": 4, "routed_scaling_factor": 2.5)"));
        QCOMPARE(model.ropeScaling, 32.0);
        QCOMPARE(model.routerScaling, 2.5);
        QVERIFY(!modelOf(tiny("llama", R"("rope_scaling": {"type": "yarn", "factor": 4})"))
                     .ropeScaling);
    }

    static void anUnusualQuantisationMethodIsKept() {
        using Case = std::pair<std::string, std::string>;
        for (const auto& [settings, method] :
             {Case{R"({"quant_method": "gptq", "bits": 4})", ""},
              {R"({"quant_method": "exl2", "bits": 4})", "exl2"},
              {R"({"quant_method": "vptq"})", "vptq"},
              {R"({"quant_method": "torchao"})", "torchao"},
              {R"({"quant_method": "auto-round", "bits": 4})", ""},
              {R"({"quant_method": "auto-round", "data_type": "nv_fp"})", "auto-round (nv_fp)"},
              {R"({"quant_method": "auto-round", "packing_format": "auto_round"})",
               "auto-round (auto_round)"},
              {R"({"quant_method": "modelopt", "quant_algo": "FP8"})", ""},
              {R"({"quantization": {"quant_algo": "INT4_AWQ"}})", "modelopt (INT4_AWQ)"},
              {R"({"group_size": 64, "bits": 4})", "mlx"},
              {R"({"load_in_4bit": true})", "bitsandbytes"}}) {
            QCOMPARE(modelOf(tiny("llama", R"("quantization_config": )" + settings))
                         .checkpoint.unusualMethod,
                     method);
        }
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
