#include "engine/core/names.h"
#include "engine/launch/tools/fine_tuners.h"

#include <fmt/format.h>

namespace loadline::launch {
namespace {

using namespace training;

void readStage(Lookup& config, Request& request) {
    const std::string stage = lowered(config.text("stage", "sft"));
    if (!holds(std::array{"", "pt", "sft", "rm", "ppo", "dpo", "kto", "orpo"}, stage)) {
        config.refuse("stage", phrase("“%1” is not one of the choices.", stage),
                      phrase("Use one of: %1.", "pt, sft, rm, dpo, kto"));
    }
    request.setText("objective", "sft");
    if (stage == "ppo") {
        refuseOnlineRl(config, "stage");
    } else if (stage == "dpo" || stage == "kto" || stage == "rm" || stage == "orpo") {
        const std::string loss = config.text({"pref_loss", "dpo_loss"});
        const bool lacksReference = loss == "orpo" || loss == "simpo";
        setPreferenceMethod(config, "stage", lacksReference ? loss : stage, request);
    }
    if (stage == "pt" && request.text("task") == "sft") {
        request.setText("task", "pretrain");
    }
    const bool isNeat = config.flag("neat_packing");
    request.set("packing", config.flag("packing", stage == "pt") || isNeat);
    request.set("attention_within_documents", isNeat);
    if (!config.flag("do_train") &&
        config.has({"export_dir", "infer_backend", "do_predict", "task"})) {
        config.refuse("do_train", phrase("This config exports, serves or evaluates a model."),
                      phrase("Give the config that trains it."));
    }
}

void readFineTuningType(Lookup& config, Request& request) {
    const std::string type = lowered(config.text({"finetuning_type", "peft_config.name"},
                                                 config.has("train_dataset") ? "full" : "lora"));
    if (type != "lora" && type != "full") {
        config.warn("finetuning_type",
                    type == "freeze" ? phrase("Frozen layers are modelled as if they were trained.")
                                     : phrase("This method is modelled as LoRA."));
    }
    const std::optional<double> bits =
        config.count({"quantization_bit", "quant_config.quantization_bit"});
    const std::string quantization = bits == 8 ? "int8" : "nf4";
    readMethod(config, type != "full" && type != "freeze", bits ? quantization : "",
               {.rank = {"lora_rank", "peft_config.r"},
                .usualRank = 8,
                .targets = {"lora_target", "peft_config.target_modules"},
                .usualTargets = "all",
                .savedModules = "additional_target"},
               request);
}

void readKernels(Lookup& config, Request& request) {
    const bool hasLiger = config.flag({"enable_liger_kernel", "use_liger_kernel"});
    const bool hasUnsloth = config.flag("use_unsloth");
    // The stages that compare answers need the logits themselves.
    const bool needsLogits = request.text("objective") == "dpo";
    request.set("fused_linear_loss", (hasLiger || hasUnsloth) && !needsLogits);
    request.set("fused_kernels", std::string(hasLiger || hasUnsloth ? ligerKernels : "") +
                                     (hasUnsloth ? ", lora" : ""));
    request.setOption("activation_offload", config.flag("use_unsloth_gc") || hasUnsloth);
    const std::string attention = lowered(config.text("flash_attn"));
    setAttention(attention == "off" ? "disabled" : attention, request);
}

/// The arguments of the trainer that LLaMA-Factory calls v1.
void readSecondTrainer(Lookup& config, Request& request) {
    request.setNumber("micro_batch", config.count("micro_batch_size", 1));
    if (config.has("global_batch_size")) {
        request.erase("accumulation_steps");
        request.setNumber("global_batch", config.count("global_batch_size"));
    }
    const std::string backend = config.text("dist_config.name");
    if (backend == "fsdp2") {
        request.setNumber("zero_stage", 3);
        request.setText("sharding", backend);
    } else if (backend == "deepspeed" && !config.hasUnder("deepspeed.")) {
        request.setText("framework", backend);
        request.erase("zero_stage");
        request.expect({"zero_stage"});
    }
}

void addMethod(SettingLines& lines, const SettledJob& job) {
    const Method& method = job.setup.method;
    const bool isDpo = method.objective == Objective::Dpo;
    const std::string stage = method.task == training::Task::Pretrain ? "pt" : "sft";
    lines.addText("stage", isDpo ? "dpo" : stage);
    lines.add("do_train: true");
    lines.addText("finetuning_type", method.isLora() ? "lora" : "full");
    if (method.isLora()) {
        const std::vector<std::string> modules = targetModulesOf(job);
        lines.addNumber("lora_rank", method.loraRank);
        lines.addText("lora_target", modules.empty() ? "all" : joined(modules, ","));
        lines.addNumber("lora_dropout", method.tuning.loraDropout);
        lines.add("additional_target: embed_tokens,lm_head", method.tuning.trainableEmbeddings);
    }
    lines.addNumber("quantization_bit", method.tuning.quantization == Quantization::Int8 ? 8 : 4,
                    method.task == training::Task::Qlora);
    lines.add("use_muon: true", method.optimizer == Optimizer::Muon);
}

void addKernelsAndPrecision(SettingLines& lines, const SettledJob& job) {
    const Method& method = job.setup.method;
    const FusedKernels kernels = parseFusedKernels(method.tuning.fusedKernels).value();
    const bool isFp16 = method.numerics == Numerics::Fp16;
    const bool isZero3 = usesDeepSpeed(job) && job.layout.zeroStage == 3;
    const bool hasUnsloth = kernels.lora && kernels.norm && method.isLora() && !isZero3;
    const bool isPure =
        !isFp16 && !isZero3 && (method.optimizer == Optimizer::AdamBf16 || !method.tuning.autocast);
    lines.add("use_unsloth: true", hasUnsloth);
    lines.add("enable_liger_kernel: true",
              !hasUnsloth && (method.tuning.fusedLinearLoss || kernels.norm));
    lines.add("use_unsloth_gc: true", method.options.activationOffload && !hasUnsloth);
    lines.add("flash_attn: disabled", method.attention == Attention::Unfused);
    // Only FlashAttention keeps packed examples apart without a square mask.
    lines.add("flash_attn: fa2", method.attention == Attention::Flash && job.setup.batch.packing &&
                                     job.setup.batch.attendsWithinExamples);
    lines.add("disable_gradient_checkpointing: true", job.layout.recompute == Recompute::None);
    lines.add(isFp16 ? "fp16: true" : "bf16: true", !isPure || method.tuning.autocast);
    lines.add("pure_bf16: true", isPure);
    lines.add("fp8: true",
              method.numerics == Numerics::Fp8Current && method.task != training::Task::Qlora);
}

std::string commandOf(const Setup& setup) {
    const Nodes nodes = nodesOf(setup);
    const std::string cluster =
        fmt::format("NNODES={} NODE_RANK=\"${{NODE_RANK:?}}\" MASTER_ADDR=\"${{MASTER_ADDR:?}}\" "
                    "MASTER_PORT=29500 \\\n  ",
                    nodes.count);
    return fmt::format("{}FORCE_TORCHRUN=1 NPROC_PER_NODE={} llamafactory-cli train train.yaml",
                       nodes.count > 1 ? cluster : "", nodes.gpusEach);
}

} // namespace

Request readLlamaFactory(Lookup& config) {
    Request request;
    request.setText("model", config.path({"model_name_or_path", "model"}));
    request.setText("trainer", "llamafactory");
    readFineTuningType(config, request);
    readStage(config, request);
    request.setNumber("seq_len", config.count("cutoff_len", 2048));
    readTrainingArguments(config, request);
    const bool isPure = config.flag("pure_bf16");
    const bool isMixed = config.flag("bf16", config.has("train_dataset"));
    if (config.flag("fp8")) {
        request.setText("precision", "fp8_cs");
    } else if (config.flag("fp16") || isMixed || isPure) {
        request.setText("precision", isMixed || isPure ? "bf16" : "fp16");
    }
    request.set("autocast", isMixed || !isPure);
    request.setText("recompute", config.flag("disable_gradient_checkpointing") ? "none" : "full");
    readKernels(config, request);
    readGpuCount(config, request);
    readSharding(config, request);
    if (config.has("train_dataset")) {
        readSecondTrainer(config, request);
    }
    readOptimizer(config, "optim", isPure, request);
    if (config.flag("use_muon")) {
        request.setText("optimizer", "muon");
    }
    config.warnIfOn({"use_dora", "use_galore", "use_apollo", "use_badam", "use_adam_mini",
                     "use_llama_pro", "use_kt", "mixture_of_depths", "shift_attn",
                     "tensor_model_parallel_size"});
    if (config.has("max_samples")) {
        config.warn("max_samples", phrase("Only this many examples of each dataset are used."),
                    phrase("Count no more than those as the job's examples."));
    }
    completeFineTuning(request);
    const std::optional<double> heldOut = config.number("val_size");
    const std::string strategy = evaluationStrategyOf(config);
    if ((heldOut > 0 || config.has("eval_dataset")) && !strategy.empty()) {
        readEvaluation(heldOut, strategy == "epoch", request);
    }
    return request;
}

Result<Launch> writeLlamaFactory(const SettledJob& job) {
    const Setup& setup = job.setup;
    SettingLines lines;
    lines.addText("model_name_or_path", repositoryOf(setup.model));
    lines.add("trust_remote_code: true", setup.model.needsRemoteCode);
    addMethod(lines, job);
    lines.add("\ndataset: YOUR_DATASET");
    lines.addNumber("cutoff_len", setup.batch.sequenceLength);
    const bool isSft = setup.method.objective == Objective::Sft;
    lines.addFlag("packing", setup.batch.packing && isSft);
    lines.add("neat_packing: true", setup.batch.packing && setup.batch.attendsWithinExamples &&
                                        isSft && setup.method.task != training::Task::Pretrain);
    lines.add("");
    addKernelsAndPrecision(lines, job);
    addTrainingArguments(lines, job);
    addEvaluation(lines, job, "val_size", "per_device_eval_batch_size");
    if (usesFsdp(job)) {
        lines.add(fmt::format("fsdp: {} auto_wrap{}\nfsdp_config:",
                              job.layout.zeroStage == 3 ? "full_shard" : "shard_grad_op",
                              offloads(job) ? " offload" : ""));
        lines.addNumber("  version", setup.method.tuning.sharding == Sharding::Fsdp1 ? 1 : 2);
    }
    return checkFineTunable(job, Tool::LlamaFactory).map([&] {
        return Launch{Tool::LlamaFactory, "0.9.5", configsOf(lines, job), commandOf(setup),
                      phrase("In train.yaml, replace YOUR_DATASET with a name from "
                             "data/dataset_info.json, and choose your own learning rate.")};
    });
}

} // namespace loadline::launch
