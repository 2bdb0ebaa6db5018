#include "engine/core/names.h"
#include "engine/launch/tools/fine_tuners.h"

#include <array>

namespace loadline::launch {
namespace {

using namespace training;

/// A config does not name its script, but has keys that only one script takes.
void readObjective(Lookup& config, Request& request) {
    const Keys generates{"num_generations", "reward_funcs", "use_vllm", "reward_model_path"};
    const std::string loss = config.text("loss_type", "nll");
    const bool compares = config.has({"beta", "precompute_ref_log_probs", "max_prompt_length"}) ||
                          (!contains(loss, "nll") && loss != "dft");
    const std::string script = config.text("launcher.script", compares ? "dpo" : "sft");
    request.setText("objective", "sft");
    if (config.has(generates) || holds(std::array{"grpo", "rloo", "ppo"}, script)) {
        refuseOnlineRl(config, generates);
    } else if (script != "sft") {
        setPreferenceMethod(config, "launcher.script", script, request);
    }
}

void readLengths(Lookup& config, bool isPlainTrainer, Request& request) {
    const Keys length{"max_length", "max_seq_length", "model_max_length", "block_size"};
    // Null turns the cut-off off, so that the data decides.
    if (!config.isNull(length)) {
        request.setNumber(
            "seq_len", config.count(length, isPlainTrainer ? std::nullopt : std::optional(1024)));
    }
    request.set("packing", config.flag("packing") || config.has("block_size"));
    request.set("attention_within_documents",
                config.text("packing_strategy") != "wrapped" && !isPlainTrainer);
    if (config.flag("padding_free")) {
        request.setText("padding", "none");
    }
}

void readPrecision(Lookup& config, const std::string& type, bool isOld, Request& request) {
    const bool isFp16 = config.flag("fp16");
    const bool isBf16 = config.flag("bf16", !isFp16 && !isOld);
    if (isBf16 || isFp16) {
        request.setText("precision", isBf16 ? "bf16" : "fp16");
    }
    readSharding(config, request);
    const bool hasFloatStorage = contains(config.text("bnb_4bit_quant_storage"), "float");
    if (request.text("quantization") == "nf4" && !hasFloatStorage &&
        (request.has("sharding") || request.number("zero_stage") == 3)) {
        config.warn("load_in_4bit", phrase("4-bit weights are sharded only if stored as floats."),
                    phrase("Set bnb_4bit_quant_storage to the model's dtype."));
    }
    request.set("autocast", request.has("precision"));
    if (!request.has("precision") && type.ends_with("float16")) {
        request.setText("precision", type == "bfloat16" ? "bf16" : "fp16");
    }
    request.set("fp32_weights", type == "float32" && request.text("task") == "lora" &&
                                    request.text("framework") != "deepspeed");
}

void addMethod(SettingLines& lines, const SettledJob& job) {
    const Method& method = job.setup.method;
    if (!method.isLora()) {
        return;
    }
    const std::vector<std::string> modules = targetModulesOf(job);
    lines.add("use_peft: true");
    lines.addNumber("lora_r", method.loraRank);
    lines.addNumber("lora_alpha", 2 * method.loraRank);
    lines.addNumber("lora_dropout", method.tuning.loraDropout);
    if (modules.size() > 1) {
        lines.addList("lora_target_modules", modules);
    } else {
        // TRL hands a lone name to PEFT as a regular expression.
        lines.addText("lora_target_modules", modules.empty() ? "all-linear" : ".*" + modules[0]);
    }
    lines.add("lora_modules_to_save: [embed_tokens, lm_head]", method.tuning.trainableEmbeddings);
    if (method.task == training::Task::Qlora) {
        const bool isInt8 = method.tuning.quantization == Quantization::Int8;
        lines.add(isInt8 ? "load_in_8bit: true" : "load_in_4bit: true");
        // Shards must all be of one floating type.
        lines.addText("bnb_4bit_quant_storage",
                      method.numerics == Numerics::Fp16 ? "float16" : "bfloat16",
                      !isInt8 && job.layout.zeroStage >= 2);
    }
}

void addData(SettingLines& lines, const SettledJob& job) {
    const Batch& batch = job.setup.batch;
    const bool isDpo = job.setup.method.objective == Objective::Dpo;
    const bool isFlash = job.setup.method.attention == Attention::Flash;
    const bool isFlat =
        isFlash && (batch.packing ? batch.attendsWithinExamples : batch.padding == Padding::None);
    lines.add("\ndataset_name: YOUR_DATASET");
    lines.addNumber("max_length", batch.sequenceLength);
    lines.add("beta: 0.1", isDpo);
    lines.addFlag("packing", batch.packing, !isDpo);
    lines.add("packing_strategy: wrapped", batch.packing && !isFlat && !isDpo);
    lines.add("padding_free: true", isFlat && !batch.packing && !isDpo);
    const std::string fused = isFlat && !isDpo ? "flash_attention_2" : "sdpa";
    lines.addText("attn_implementation", isFlash ? fused : "eager");
}

void addPrecision(SettingLines& lines, const SettledJob& job) {
    const Method& method = job.setup.method;
    const bool isFp16 = method.numerics == Numerics::Fp16;
    // Adam's state takes the type of the weights, and a loss scaler needs FP32 gradients.
    const bool needsFp32 = !method.isLora() && !usesDeepSpeed(job) && !usesFsdp(job) &&
                           (method.optimizer == Optimizer::AdamMixed || isFp16);
    const std::string narrow = isFp16 ? "float16" : "bfloat16";
    lines.addText("dtype", needsFp32 || method.tuning.fp32Weights ? "float32" : narrow);
    lines.addFlag("bf16", !isFp16 && (method.tuning.autocast || needsFp32));
    lines.add("fp16: true", isFp16);
}

} // namespace

Request readTrl(Lookup& config) {
    // Scripts on the plain Trainer take the same arguments, but for the data's.
    const bool isPlainTrainer = config.has({"model_max_length", "block_size", "data_path"});
    // These spellings went before TRL turned on BF16, checkpointing and its fused head.
    const bool isOld = isPlainTrainer || config.has("max_seq_length") || config.has("torch_dtype");
    Request request;
    request.setText("model", config.path({"model_name_or_path", "model_name", "model_id"}));
    request.setText("trainer", isPlainTrainer ? "hf-trainer" : "trl");
    const std::string quantization = bitsAndBytesOf(config);
    readMethod(config, config.flag({"use_peft", "use_lora"}),
               config.flag("q_lora") ? "gptq4" : quantization,
               {.rank = {"lora_r", "lora_rank"},
                .usualRank = 16,
                .targets = "lora_target_modules",
                .usualTargets = "q, v",
                .usualDropout = 0.05,
                .savedModules = "lora_modules_to_save"},
               request);
    readObjective(config, request);
    readTrainingArguments(config, request);
    readLengths(config, isPlainTrainer, request);
    const bool recomputes =
        config.flag({"gradient_checkpointing", "activation_checkpointing"}, !isOld);
    request.setText("recompute", recomputes ? "full" : "none");
    request.setOption("activation_offload", config.flag("activation_offloading"));
    const bool hasLiger = config.flag({"use_liger_kernel", "use_liger"});
    request.set("fused_linear_loss", !isOld || (hasLiger && request.text("objective") == "sft"));
    request.set("fused_kernels", std::string(hasLiger ? ligerKernels : ""));
    setAttention(config.text({"attn_implementation", "model_init_kwargs.attn_implementation"}),
                 request);
    readGpuCount(config, request);
    const std::string type = config.text(
        {"dtype", "torch_dtype", "model_init_kwargs.dtype", "model_init_kwargs.torch_dtype"},
        "float32");
    readPrecision(config, type, isOld, request);
    readOptimizer(config, "optim", type != "float32", request);
    config.warnIfOn({"use_dora", "lora_target_parameters", "precompute_ref_log_probs"});
    request.setText("expert_kernel", isOld ? "loop" : "");
    completeFineTuning(request);
    if (const std::string strategy = evaluationStrategyOf(config); !strategy.empty()) {
        readEvaluation({}, strategy == "epoch", request);
    }
    return request;
}

Result<Launch> writeTrl(const SettledJob& job) {
    const Method& method = job.setup.method;
    SettingLines lines;
    lines.addText("model_name_or_path", repositoryOf(job.setup.model));
    lines.add("trust_remote_code: true", job.setup.model.needsRemoteCode);
    addMethod(lines, job);
    addData(lines, job);
    lines.add("");
    addPrecision(lines, job);
    lines.add("use_liger_kernel: true", parseFusedKernels(method.tuning.fusedKernels)->norm);
    lines.addFlag("gradient_checkpointing", job.layout.recompute != Recompute::None);
    lines.add("activation_offloading: true", method.options.activationOffload);
    addTrainingArguments(lines, job);
    addEvaluation(lines, job, "", "per_device_eval_batch_size");
    if (usesFsdp(job)) {
        lines.add("fsdp: true\nfsdp_config:\n  version: 2");
        lines.addFlag("  reshard_after_forward", job.layout.zeroStage == 3);
        lines.addFlag("  cpu_offload", offloads(job));
    }
    const std::string script = method.objective == Objective::Dpo ? "dpo" : "sft";
    return checkFineTunable(job, Tool::Trl).map([&] {
        return Launch{Tool::Trl, "1.20", configsOf(lines, job),
                      "trl " + script + " --config train.yaml " + torchrunFlags(job.setup),
                      phrase("In train.yaml, replace YOUR_DATASET with a path or a name on the "
                             "Hub, and choose your own learning rate.")};
    });
}

} // namespace loadline::launch
