#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/launch/tools/backends.h"
#include "engine/launch/tools/readers.h"
#include "engine/launch/tools/writers.h"
#include "engine/training/megatron_flags.h"

#include <re2/re2.h>

#include <cmath>

namespace loadline::launch {
namespace {

// A switch takes no value, so whatever follows it is not its own, and `has` reads it.

bool isGated(Lookup& config) {
    return config.has("swiglu") || config.has("quick_geglu");
}

/// Returns the Hugging Face family whose layers the flags build.
std::string familyOf(Lookup& config) {
    const bool hasExperts = config.number("num_experts", 0) > 1;
    if (config.has("multi_latent_attention")) {
        return config.has("moe_router_enable_expert_bias") ? "deepseek_v3" : "deepseek_v2";
    }
    if (config.has("qk_layernorm")) {
        return hasExperts ? "qwen3_moe" : "qwen3";
    }
    if (config.has("add_qkv_bias") || config.has("moe_shared_expert_intermediate_size")) {
        return hasExperts ? "qwen2_moe" : "qwen2";
    }
    if (hasExperts || isGated(config)) {
        return hasExperts ? "mixtral" : "llama";
    }
    const bool isRotary = config.has("use_rotary_position_embeddings") ||
                          config.text("position_embedding_type") == "rope";
    return isRotary ? "nemotron" : "gpt2";
}

std::optional<double> mlpSizeOf(Lookup& config) {
    const std::optional<double> hidden = config.count("hidden_size");
    // A gated MLP is narrower by a third, so that it has as many weights.
    const std::optional<double> usual =
        hidden && config.has("swiglu") ? std::floor(*hidden * 8 / 3 / 64) * 64 : hidden * 4.0;
    return config.count("ffn_hidden_size", usual);
}

void readExperts(Lookup& config, Settings& shape) {
    const std::string family = shape.text("model_type");
    const bool isDeepSeek = family.starts_with("deepseek");
    const std::optional<double> size = config.count("moe_ffn_hidden_size", mlpSizeOf(config));
    const std::optional<double> shared = config.count("moe_shared_expert_intermediate_size", 0, 0);
    const std::string countKey = isDeepSeek ? "n_routed_experts" : "num_experts";
    shape.setNumber(family == "mixtral" ? "num_local_experts" : countKey,
                    config.count("num_experts"));
    shape.setNumber("num_experts_per_tok", config.count({"moe_router_topk", "topk"}, 2));
    shape.setNumber(family == "mixtral" ? "intermediate_size" : "moe_intermediate_size", size);
    if (isDeepSeek && size && shared) {
        shape.setNumber("n_shared_experts", std::round(*shared / *size));
    } else if (shared > 0 || family == "qwen2_moe") {
        shape.setNumber("shared_expert_intermediate_size", shared);
    }
    static const RE2 denseFirst(R"(\(?\[0\](?:\*(\d+))?\+\[1\]\*\d+\)?)");
    const std::string pattern = replaced(config.text("moe_layer_freq", "1"), " ", "");
    if (std::string dense; RE2::FullMatch(pattern, denseFirst, &dense)) {
        shape.setNumber("first_k_dense_replace", parseNumber(dense).value_or(1));
    } else if (pattern != "1") {
        config.warn("moe_layer_freq", phrase("The prediction leaves this setting out."));
    } else if (isDeepSeek) {
        shape.setNumber("first_k_dense_replace", 0);
    }
}

void readAttention(Lookup& config, Settings& shape) {
    const std::optional<double> heads = config.count("num_attention_heads");
    shape.setNumber("num_attention_heads", heads);
    shape.setNumber("num_key_value_heads", config.has("group_query_attention")
                                               ? config.count("num_query_groups", 1)
                                               : config.count("num_key_value_heads", heads));
    if (config.has("multi_latent_attention")) {
        shape.setNumber("q_lora_rank", config.count("q_lora_rank"));
        shape.setNumber("kv_lora_rank", config.count("kv_lora_rank", 32));
        shape.setNumber("qk_nope_head_dim", config.count("qk_head_dim", 128));
        shape.setNumber("qk_rope_head_dim", config.count("qk_pos_emb_head_dim", 64));
        shape.setNumber("v_head_dim", config.count("v_head_dim", 128));
    } else if (const std::optional<double> hidden = config.count("hidden_size"); hidden && heads) {
        shape.setNumber("head_dim", config.count("kv_channels", std::floor(*hidden / *heads)));
    }
}

/// The flags give the sizes. The tokenizer's name gives the rest, if it is a model of those sizes.
void readModel(Lookup& config, Request& request) {
    Settings shape;
    shape.setText("model_type", familyOf(config));
    shape.setNumber("num_hidden_layers", config.count({"num_layers", "encoder_num_layers"}));
    shape.setNumber("hidden_size", config.count("hidden_size"));
    shape.setNumber("intermediate_size", mlpSizeOf(config));
    readAttention(config, shape);
    if (config.number("num_experts", 0) > 1) {
        readExperts(config, shape);
    }
    shape.set("tie_word_embeddings", !config.has("untie_embeddings_and_output_weights"));
    shape.setNumber("max_position_embeddings", config.count("max_position_embeddings"));
    shape.setNumber("rope_theta",
                    config.number({"rotary_base", "rotary_position_embeddings_theta"}));
    shape.setNumber("num_nextn_predict_layers", config.count("mtp_num_layers", {}, 0));
    shape.setNumber("vocab_size", config.count({"padded_vocab_size", "vocab_size"}));
    const std::string tokenizer = config.path("tokenizer_model");
    if (const Result<Model> named = findModel(tokenizer); named && hasSizes(*named, shape)) {
        request.setText("model", tokenizer);
        return;
    }
    config.warnIfOn({"window_size", "experimental_attention_variant", "hybrid_override_pattern"});
    if (shape.has("num_hidden_layers") && shape.has("hidden_size") &&
        shape.has("num_attention_heads")) {
        request.shape = shape;
    }
}

std::optional<double> chunksOf(Lookup& config, std::optional<double> stages) {
    const std::string layout = config.text("pipeline_model_parallel_layout");
    const std::optional<double> layersEach = config.count("num_layers_per_virtual_pipeline_stage");
    const double ends = (config.has("account_for_embedding_in_pipeline_split") ? 1 : 0) +
                        (config.has("account_for_loss_in_pipeline_split") ? 1 : 0);
    const std::optional<double> layers = config.count({"num_layers", "encoder_num_layers"});
    if (stages && layers && layersEach) {
        return std::ceil((*layers + ends) / *stages / *layersEach);
    }
    if (stages && !layout.empty()) {
        // A group in brackets may be repeated, as in "Et|(tt|)*30L".
        static const RE2 group(R"(\(([^()]*)\)\*(\d{1,4}))");
        auto bars = static_cast<double>(std::ranges::count(layout, '|'));
        re2::StringPiece rest(layout);
        std::string inside;
        for (int times = 0; RE2::FindAndConsume(&rest, group, &inside, &times);) {
            bars += (times - 1.0) * static_cast<double>(std::ranges::count(inside, '|'));
        }
        return std::ceil((bars + 1) / *stages);
    }
    return config.count(
        {"num_virtual_stages_per_pipeline_rank", "virtual_pipeline_model_parallel_size"}, 1);
}

std::optional<double> zeroStageOf(Lookup& config) {
    if (config.has("deepspeed")) {
        return config.count({"deepspeed.zero_optimization.stage", "zero_stage"}, 1, 0);
    }
    if (config.has({"use_megatron_fsdp", "use_custom_fsdp"})) {
        const std::map<std::string, double> stages{
            {"no_shard", 0}, {"optim", 1}, {"optim_grads", 2}};
        const auto found = stages.find(config.text("data_parallel_sharding_strategy"));
        return found == stages.end() ? 3 : found->second;
    }
    if (config.has("use_torch_fsdp2")) {
        return 3;
    }
    return config.has("use_distributed_optimizer") ? 1 : 0;
}

void readLayout(Lookup& config, Request& request) {
    const std::optional<double> tp =
        config.count({"tensor_model_parallel_size", "model_parallel_size"}, 1);
    request.setNumber("tp", tp);
    request.setNumber("pp", config.count("pipeline_model_parallel_size", 1));
    if (request.number("pp") > 1) {
        request.setNumber("vp", chunksOf(config, request.number("pp")));
    }
    request.setNumber("cp", config.count("context_parallel_size", 1));
    if (config.number("num_experts", 0) > 1) {
        request.setNumber(
            "ep", config.count({"expert_model_parallel_size", "moe_expert_parallel_size"}, 1));
        request.setNumber("etp", config.count("expert_tensor_parallel_size", tp));
    }
    if (const bool isSplit = config.has("sequence_parallel"); tp > 1) {
        request.set("sequence_parallel", isSplit);
    }
    request.setNumber("zero_stage", zeroStageOf(config));
    std::string recompute = config.has("recompute_activations") ? "selective" : "none";
    recompute = config.text("recompute_granularity", recompute);
    request.setText("recompute", config.has("checkpoint_activations") ? "full" : recompute);
    if (recompute == "full" && config.text("recompute_method") == "block") {
        config.warn("recompute_method",
                    phrase("Gradient checkpointing is modelled on all layers, not just some."));
    }
    config.warnIfOn({"recompute_modules"});
}

void readBatch(Lookup& config, Request& request) {
    request.setNumber("seq_len", config.count({"seq_length", "encoder_seq_length"}));
    request.setNumber("micro_batch", config.count("micro_batch_size"));
    const std::optional<double> global = config.count("global_batch_size");
    request.setNumber("global_batch", global);
    if (!config.has("global_batch_size")) {
        request.setNumber("accumulation_steps", 1);
    }
    std::optional<double> steps = config.count("train_iters");
    if (const std::optional<double> samples = config.count("train_samples"); samples && global) {
        steps = std::ceil(*samples / *global);
    }
    request.setNumber("max_steps", steps);
    if (!steps) {
        request.dataNotStated.emplace_back("max_steps");
    }
}

std::string precisionOf(Lookup& config) {
    const std::map<std::string, std::string> recipes{
        {"tensorwise", "fp8_cs"}, {"blockwise", "fp8_block"}, {"mxfp8", "mxfp8"}};
    if (config.has("fp4_format")) {
        return "nvfp4";
    }
    if (config.has({"fp8_format", "fp8_hybrid", "fp8_e4m3"})) {
        const auto found = recipes.find(config.text("fp8_recipe"));
        return found == recipes.end() ? "fp8_ds" : found->second;
    }
    if (config.has("bf16")) {
        return "bf16";
    }
    return config.has("fp16") ? "fp16" : "";
}

void readOptions(Lookup& config, Request& request) {
    using Option = std::pair<const char*, const char*>;
    for (const auto& [option, flag] : {Option{"grad_reduce_overlap", "overlap_grad_reduce"},
                                       {"tp_overlap", "tp_comm_overlap"},
                                       {"optimizer_offload", "optimizer_cpu_offload"},
                                       {"optimizer_offload", "cpu_optimizer"},
                                       {"deterministic", "deterministic_mode"},
                                       {"balanced_routing", "moe_router_force_load_balancing"},
                                       {"pad_to_capacity", "moe_pad_expert_input_to_capacity"}}) {
        request.setOption(option, config.has(flag));
    }
    // Only Transformer Engine's loss works in place.
    request.setOption("fused_loss", config.text("cross_entropy_fusion_impl") == "te" &&
                                        config.has("cross_entropy_loss_fusion"));
    // NVIDIA's tuned recipes, which this option stands for, also capture their layers as graphs.
    request.setOption("comm_overlap", config.text("cuda_graph_impl", "none") != "none" &&
                                          config.has("overlap_grad_reduce"));
    request.setOption("activation_offload", config.number("cpu_offloading_num_layers") > 0);
    request.setOption("cp_all_to_all", config.text("cp_comm_type") == "a2a");
    request.setOption("dropout", config.number("attention_dropout", 0.1) > 0 ||
                                     config.number("hidden_dropout", 0.1) > 0);
    const Result<Model> named = findModel(request.text("model"));
    request.setOption("no_mtp", named && named->predictionLayers > 0 &&
                                    config.number("mtp_num_layers", 0) == 0);
}

} // namespace

bool hasSizes(const Model& model, const Settings& shape) {
    return model.shape.layers == shape.number("num_hidden_layers") &&
           model.shape.hiddenSize == shape.number("hidden_size") &&
           model.shape.heads == shape.number("num_attention_heads") &&
           (model.shape.hasLatentAttention() ||
            model.shape.kvHeads == shape.number("num_key_value_heads")) &&
           (model.shape.experts > 0) == shape.has("num_experts_per_tok") &&
           (model.shape.plainMlpLayers() > 0 ? model.shape.mlpSize : model.shape.expertSize) ==
               shape.number(model.shape.plainMlpLayers() == 0 && shape.has("moe_intermediate_size")
                                ? "moe_intermediate_size"
                                : "intermediate_size");
}

Request readMegatron(Lookup& config) {
    Request request;
    readModel(config, request);
    const bool isFork = config.has("deepspeed");
    request.setText("framework", isFork ? "megatron-deepspeed" : "megatron");
    request.setText("task",
                    config.has({"finetune", "pretrained_checkpoint", "sft"}) ? "sft" : "pretrain");
    readGpuCount(config, request);
    readLayout(config, request);
    readBatch(config, request);
    request.setText("precision", precisionOf(config));
    request.setText("optimizer",
                    contains(config.text("optimizer"), "muon") ? "muon" : "adam_mixed");
    if (config.has("grad_reduce_in_bf16")) {
        request.setText("grad_dtype", "bf16");
    }
    const bool isUnfused =
        isFork ? !config.has({"use_flash_attn_v2", "use_flash_attn", "use_flash_attn_triton"})
               : config.text("attention_backend") == "unfused" ||
                     config.text("attention_backend") == "local";
    request.setText("attention", isUnfused ? "unfused" : "flash");
    readOptions(config, request);
    completeTraining(request);
    if (!request.shape.all().empty() && !request.shape.has("vocab_size")) {
        request.notStated.emplace_back("vocab_size");
    }
    request.expect({"tp", "pp"});
    if (!request.has("accumulation_steps")) {
        request.expect({"global_batch"});
    }
    return request;
}

Result<Launch> writeMegatron(const SettledJob& job) {
    if (job.setup.method.objective == training::Objective::Dpo) {
        return failure(fieldError("objective", phrase("%1 does not have: %2.", "Megatron", "DPO")));
    }
    const double tokens = (job.steps() - 0.5) * job.setup.batch.tokens();
    return training::megatronCommand(job.setup, job.layout, tokens)
        .map([](const std::string& command) {
            return Launch{
                Tool::Megatron,
                "0.21",
                {},
                command,
                phrase("Run it in a checkout of Megatron, with the paths that it asks for set "
                       "in the environment.")};
        });
}

} // namespace loadline::launch
