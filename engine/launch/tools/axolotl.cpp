#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/launch/tools/fine_tuners.h"

#include <array>

namespace loadline::launch {
namespace {

using namespace training;

constexpr std::array loraKernels{"lora_mlp_kernel", "lora_qkv_kernel", "lora_o_kernel"};

/// Several switches also take a word that says how, such as `offload` or `disk`.
bool isOn(Lookup& config, const char* key) {
    return config.has(key) &&
           !holds(std::array{"false", "no", "off", "0"}, lowered(config.text(key)));
}

void readAdapter(Lookup& config, Request& request) {
    const std::string adapter = lowered(config.text("adapter"));
    if (!holds(std::array{"", "lora", "qlora"}, adapter)) {
        config.warn("adapter", phrase("This method is modelled as LoRA."));
    }
    std::string quantization = config.flag("gptq") ? "gptq4" : bitsAndBytesOf(config);
    quantization = quantization.empty() && adapter == "qlora" ? "nf4" : quantization;
    readMethod(config, !adapter.empty(), quantization,
               {.rank = "lora_r",
                .targets = "lora_target_modules",
                .usualTargets = "q, v",
                .savedModules = "lora_modules_to_save"},
               request);
    if (config.flag("lora_target_linear") && !adapter.empty()) {
        request.setText("lora_targets", allTargets);
    }
    if (adapter.empty() && config.has("pretraining_dataset")) {
        request.setText("task", "pretrain");
    }
    const std::string method = lowered(config.text("rl"));
    request.setText("objective", "sft");
    if (holds(std::array{"grpo", "gdpo", "ebft"}, method)) {
        refuseOnlineRl(config, "rl");
    } else if (isOn(config, "rl")) {
        setPreferenceMethod(config, "rl", method, request);
    }
}

void readBatch(Lookup& config, Request& request) {
    request.setNumber("seq_len", config.count("sequence_len", 512));
    const std::optional<double> micro = config.count("micro_batch_size", 1);
    const std::optional<double> steps = config.count("batch_size") * (1 / micro.value_or(1));
    request.setNumber("micro_batch", micro);
    request.setNumber("accumulation_steps",
                      config.count("gradient_accumulation_steps", floorToCount(steps.value_or(1))));
    request.setNumber("epochs", config.number("num_epochs", 1));
    for (const char* key : {"max_steps", "save_steps", "eval_steps"}) {
        if (const std::optional<double> count = config.number(key); count >= 1) {
            request.setNumber(key, count);
        }
    }
    request.set("packing", config.flag("sample_packing"));
    request.set("attention_within_documents", true);
    if (config.flag("pad_to_sequence_len") && !config.flag("sample_packing") &&
        !isOn(config, "rl")) {
        request.set("mean_seq_len", request.get("seq_len"));
        config.warn(
            "pad_to_sequence_len",
            phrase("Every example is padded to the cut-off, so that is taken as its length."),
            phrase("Short examples train far faster without this line, or with packing."));
    }
    if (config.flag("batch_flattening") || config.flag("dpo_padding_free")) {
        request.setText("padding", "none");
    } else if (config.flag("group_by_length")) {
        request.setText("padding", "sorted");
    }
    request.setNumber("tp", config.count("tensor_parallel_size"));
    request.setNumber("cp", config.count({"context_parallel_size", "sequence_parallel_degree"}));
    request.setNumber("ep", config.count("expert_parallel_size"));
}

void readValidation(Lookup& config, Request& request) {
    const std::optional<double> heldOut = config.number("val_set_size");
    const std::string strategy = evaluationStrategyOf(config);
    // A list of tables has no text, and so reads as null.
    const bool hasData = heldOut > 0 || config.isNull("test_datasets");
    if (!hasData || (strategy.empty() && config.has("eval_strategy"))) {
        return;
    }
    const std::optional<double> eachEpoch = config.number("evals_per_epoch");
    if (eachEpoch > 0) {
        request.erase("eval_steps");
    }
    readEvaluation(
        heldOut, eachEpoch > 0 ? eachEpoch == 1 : !config.has("eval_steps") && strategy != "steps",
        request);
}

void readKernels(Lookup& config, Request& request) {
    const std::string plugins = lowered(config.text("plugins"));
    const auto hasLiger = [&](const Keys& key) {
        return config.flag(key) && contains(plugins, "liger");
    };
    const bool hasCutLoss = config.flag("cut_cross_entropy", true) && contains(plugins, "cutcross");
    request.set("fused_linear_loss", hasLiger("liger_fused_linear_cross_entropy") || hasCutLoss);
    request.setOption("chunked_loss", config.flag("chunked_cross_entropy"));
    // The adapters' kernels turn themselves on, unless the config has a word on any of them.
    const bool areAutomatic =
        std::ranges::count_if(loraKernels, [&](const char* key) { return config.has(key); }) == 0 &&
        !config.has("rl") && !config.flag("trust_remote_code") &&
        request.text("quantization") != "int8";
    const bool isLora = request.has("lora_targets");
    const bool fusesMlp = isLora && config.flag("lora_mlp_kernel", areAutomatic);
    std::vector<std::string> kernels;
    using Kernel = std::pair<const char*, bool>;
    for (const auto& [name, isFused] :
         {Kernel{"norm", hasLiger("liger_rms_norm")},
          {"rope", hasLiger("liger_rope")},
          {"swiglu", hasLiger({"liger_glu_activation", "liger_swiglu"}) || fusesMlp},
          {"cross_entropy",
           hasLiger("liger_cross_entropy") || config.flag("flash_attn_cross_entropy")},
          {"lora", isLora && config.flag("lora_qkv_kernel", areAutomatic)}}) {
        if (isFused) {
            kernels.emplace_back(name);
        }
    }
    request.set("fused_kernels", joined(kernels, ", "));
    setAttention(config.flag("eager_attention") ? "eager" : config.text("attn_implementation"),
                 request);
    request.setOption("compile", isOn(config, "torch_compile"));
    request.setOption("deterministic", config.flag("full_determinism"));
}

void readPrecision(Lookup& config, Request& request) {
    // `auto` means BF16 wherever the GPU has it.
    const bool isMixedFp16 = config.flag("fp16");
    const bool isMixedBf16 = config.flag("bf16", !isMixedFp16);
    if (config.flag("fp8")) {
        request.setText("precision", "fp8_cs");
    } else if (isMixedBf16 || config.flag("bfloat16")) {
        request.setText("precision", "bf16");
    } else if (isMixedFp16 || config.flag("float16")) {
        request.setText("precision", "fp16");
    }
    request.set("autocast", isMixedBf16 || isMixedFp16);
}

void addMethod(SettingLines& lines, const SettledJob& job) {
    const Method& method = job.setup.method;
    lines.add("rl: dpo", method.objective == Objective::Dpo);
    if (!method.isLora()) {
        return;
    }
    const std::vector<std::string> modules = targetModulesOf(job);
    const bool isQuantised = method.task == training::Task::Qlora;
    const bool isInt8 = isQuantised && method.tuning.quantization == Quantization::Int8;
    lines.addText("adapter", isQuantised && !isInt8 ? "qlora" : "lora");
    lines.add(isInt8 ? "load_in_8bit: true" : "load_in_4bit: true", isQuantised);
    lines.addNumber("lora_r", method.loraRank);
    lines.addNumber("lora_alpha", 2 * method.loraRank);
    lines.addNumber("lora_dropout", method.tuning.loraDropout);
    lines.add("lora_target_linear: true", modules.empty());
    lines.addList("lora_target_modules", modules, !modules.empty());
    lines.add("lora_modules_to_save: [embed_tokens, lm_head]", method.tuning.trainableEmbeddings);
    const bool isFused = parseFusedKernels(method.tuning.fusedKernels)->lora && !isInt8 &&
                         !job.setup.model.needsRemoteCode;
    for (const char* key : loraKernels) {
        lines.addFlag(key, isFused);
    }
}

void addData(SettingLines& lines, const SettledJob& job) {
    const Batch& batch = job.setup.batch;
    const bool isDpo = job.setup.method.objective == Objective::Dpo;
    if (job.setup.method.task == training::Task::Pretrain && !isDpo) {
        lines.add("\npretraining_dataset: YOUR_DATASET");
    } else {
        lines.add("\ndatasets:\n  - path: YOUR_DATASET");
        lines.add(isDpo ? "    type: chat_template.default" : "    type: chat_template");
    }
    lines.addNumber("sequence_len", batch.sequenceLength);
    lines.addFlag("sample_packing", batch.packing && !isDpo);
    const bool isFlash = job.setup.method.attention == Attention::Flash;
    const bool isFlat = !batch.packing && batch.padding == Padding::None && isFlash;
    lines.add(isDpo ? "dpo_padding_free: true" : "batch_flattening: true", isFlat);
    lines.add("group_by_length: true", !batch.packing && batch.padding == Padding::Sorted);
    const std::string fused = batch.packing || isFlat ? "flash_attention_2" : "sdpa";
    lines.addText("attn_implementation", isFlash ? fused : "eager");
}

void addLiger(SettingLines& lines, const Method& method) {
    const FusedKernels kernels = parseFusedKernels(method.tuning.fusedKernels).value();
    // The adapters' kernel for the MLP fuses its activation already.
    const bool fusesActivation = kernels.swiglu && !(kernels.lora && method.isLora());
    const bool fusesLoss = method.tuning.fusedLinearLoss;
    lines.add("plugins: [axolotl.integrations.liger.LigerPlugin]",
              kernels.norm || kernels.rope || fusesActivation || kernels.crossEntropy || fusesLoss);
    lines.add("liger_rms_norm: true", kernels.norm);
    lines.add("liger_rope: true", kernels.rope);
    lines.add("liger_glu_activation: true", fusesActivation);
    lines.add("liger_cross_entropy: true", kernels.crossEntropy && !fusesLoss);
    lines.add("liger_fused_linear_cross_entropy: true", fusesLoss);
    lines.add("chunked_cross_entropy: true",
              method.options.chunkedLoss && !fusesLoss && !kernels.crossEntropy);
}

void addTraining(SettingLines& lines, const SettledJob& job) {
    const Method& method = job.setup.method;
    const bool isFp16 = method.numerics == Numerics::Fp16;
    const bool recomputes = job.layout.recompute != Recompute::None;
    lines.add("");
    lines.addNumber("micro_batch_size", job.layout.microBatch);
    lines.addNumber("gradient_accumulation_steps",
                    accumulationStepsOf(job.setup.batch, job.layout));
    addRunLength(lines, job, "num_epochs");
    addSchedule(lines, job);
    if (method.task != training::Task::Pretrain) {
        addEvaluation(lines, job, "val_set_size", "eval_batch_size");
    }
    const bool hasMuon = method.optimizer == Optimizer::Muon && !usesDeepSpeed(job);
    lines.addText("optimizer", hasMuon ? "muon" : optimizerNameOf(job));
    lines.addFlag("bf16", !isFp16 && method.tuning.autocast);
    lines.add("fp16: true", isFp16);
    lines.add("bfloat16: true", !isFp16 && !method.tuning.autocast);
    lines.add("fp8: true", method.numerics == Numerics::Fp8Current);
    lines.addFlag("gradient_checkpointing", recomputes);
    lines.add("activation_offloading: true", method.options.activationOffload && recomputes);
    lines.add("torch_compile: true", method.options.compile);
    lines.add("full_determinism: true", method.options.deterministic);
    lines.addText("deepspeed", deepSpeedFile(job).name, usesDeepSpeed(job));
    if (usesFsdp(job)) {
        lines.add("fsdp_version: 2\nfsdp_config:\n  auto_wrap_policy: TRANSFORMER_BASED_WRAP");
        lines.add("  state_dict_type: FULL_STATE_DICT");
        lines.addFlag("  reshard_after_forward", job.layout.zeroStage == 3);
        lines.addFlag("  offload_params", offloads(job));
    }
}

} // namespace

Request readAxolotl(Lookup& config) {
    Request request;
    request.setText("model", config.path("base_model"));
    request.setText("trainer", "axolotl");
    readAdapter(config, request);
    readBatch(config, request);
    readPrecision(config, request);
    request.setText("recompute", isOn(config, "gradient_checkpointing") ? "full" : "none");
    const std::string checkpointing = config.text("gradient_checkpointing");
    request.setOption("activation_offload", isOn(config, "activation_offloading") ||
                                                checkpointing.starts_with("offload") ||
                                                checkpointing == "unsloth");
    readKernels(config, request);
    readGpuCount(config, request);
    readSharding(config, request);
    readOptimizer(config, "optimizer", request.has("precision"), request);
    config.warnIfOn({"unfrozen_parameters", "peft_use_dora", "tiled_mlp", "layer_offloading",
                     "lora_target_parameters", "reward_model", "selective_checkpointing",
                     "dp_replicate_size", "quantize_moe_experts"});
    completeFineTuning(request);
    readValidation(config, request);
    return request;
}

Result<Launch> writeAxolotl(const SettledJob& job) {
    const Method& method = job.setup.method;
    if (usesFsdp(job) && method.task == training::Task::Qlora &&
        method.objective == Objective::Dpo) {
        return failure(fieldError("zero_stage",
                                  phrase("Axolotl cannot shard QLoRA with FSDP for DPO."),
                                  phrase("Use ZeRO stage 0, or DeepSpeed.")));
    }
    SettledJob counted = job;
    if (method.task == training::Task::Pretrain) {
        // Its data is streamed, and so has no epochs.
        counted.setup.course.maxSteps = floorToCount(job.steps());
    }
    SettingLines lines;
    lines.addText("base_model", repositoryOf(job.setup.model));
    lines.add("trust_remote_code: true", job.setup.model.needsRemoteCode);
    addMethod(lines, job);
    addData(lines, job);
    addLiger(lines, method);
    addTraining(lines, counted);
    return checkFineTunable(job, Tool::Axolotl).map([&] {
        return Launch{Tool::Axolotl, "0.21", configsOf(lines, job),
                      "axolotl train train.yaml --launcher torchrun -- " + torchrunFlags(job.setup),
                      phrase("In train.yaml, replace YOUR_DATASET with a path or a name on the "
                             "Hub, and choose your own learning rate.")};
    });
}

} // namespace loadline::launch
