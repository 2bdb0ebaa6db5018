#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/launch/tools/backends.h"
#include "engine/launch/tools/readers.h"
#include "engine/launch/tools/writers.h"

#include <array>
#include <cmath>

namespace loadline::launch {
namespace {

using namespace training;

/// torchtitan has model code of its own, with a table of sizes for each family.
struct Flavor {
    const char* family;
    const char* name;
    const char* model;
};

constexpr std::array<Flavor, 20> flavors{{{"llama3", "8B", "Llama-3.1-8B"},
                                          {"llama3", "70B", "Llama-3.1-70B"},
                                          {"llama3", "405B", "Llama-3.1-405B"},
                                          {"llama4", "17bx16e", "Llama-4-Scout-17B-16E"},
                                          {"llama4", "17bx128e", "Llama-4-Maverick-17B-128E"},
                                          {"qwen3", "0.6B", "Qwen3-0.6B"},
                                          {"qwen3", "1.7B", "Qwen3-1.7B"},
                                          {"qwen3", "4B", "Qwen3-4B"},
                                          {"qwen3", "8B", "Qwen3-8B"},
                                          {"qwen3", "14B", "Qwen3-14B"},
                                          {"qwen3", "32B", "Qwen3-32B"},
                                          {"qwen3", "30B-A3B", "Qwen3-30B-A3B"},
                                          {"qwen3", "235B-A22B", "Qwen3-235B-A22B"},
                                          {"deepseek_v3", "16B", "DeepSeek-V2-Lite"},
                                          {"deepseek_v3", "236B", "DeepSeek-V2"},
                                          {"deepseek_v3", "671B", "DeepSeek-V3"},
                                          {"gpt_oss", "20b", "gpt-oss-20b"},
                                          {"gpt_oss", "120b", "gpt-oss-120b"},
                                          {"llama2", "7B", "Llama-2-7b-hf"},
                                          {"llama2", "70B", "Llama-2-70b-hf"}}};

std::string modelIn(Lookup& config) {
    const std::string family = config.text("model.name", "llama3");
    const std::string flavor = config.text("model.flavor", "debugmodel");
    for (const Flavor& known : flavors) {
        // A suffix names a variant of attention, of the same size.
        if (family == known.family && foldsAlike(flavor.substr(0, flavor.find('_')), known.name)) {
            return known.model;
        }
    }
    return family.empty() || flavor.empty() ? "" : family + "-" + flavor;
}

/// These keys have moved from table to table.
Keys parallelism(const std::string& name) {
    return {"parallelism." + name, "training." + name, "experimental." + name};
}

/// The embedding and the head each count as a layer.
int stagesOf(const Model& model, double layersEach) {
    return static_cast<int>(std::ceil((model.shape.layers + 2) / layersEach));
}

void readPipeline(Lookup& config, Request& request) {
    const Keys micro = parallelism("pipeline_parallel_microbatch_size");
    const std::string schedule =
        folded(config.text(parallelism("pipeline_parallel_schedule"), "1F1B"));
    const std::optional<double> layersEach =
        config.count(parallelism("pipeline_parallel_layers_per_stage"));
    const Result<Model> model = findModel(request.text("model"));
    double chunks = schedule == "1f1b" || schedule == "gpipe" ? 1 : 2;
    if (layersEach && model) {
        chunks = std::max(1.0, std::floor(stagesOf(*model, *layersEach) / *request.number("pp")));
    }
    request.setNumber("vp", chunks);
    request.setNumber("micro_batch", config.count(micro, 1));
}

void readLayout(Lookup& config, Request& request) {
    const auto degree = [&config](const std::string& name) {
        return config.count(parallelism(name + "_degree"), 1);
    };
    request.setNumber("tp", degree("tensor_parallel"));
    request.setNumber("pp", degree("pipeline_parallel"));
    request.setNumber("cp", degree("context_parallel"));
    if (degree("expert_parallel") > 1) {
        request.setNumber("ep", degree("expert_parallel"));
        request.setNumber("etp", degree("expert_tensor_parallel"));
    }
    const Keys shardKey{"parallelism.data_parallel_shard_degree",
                        "training.data_parallel_shard_degree", "training.data_parallel_degree"};
    const std::optional<double> shards = config.count(shardKey, -1, -1);
    const std::optional<double> replicas = degree("data_parallel_replicate");
    const bool reshards = config.text(parallelism("fsdp_reshard_after_forward")) != "never";
    const double stage = reshards ? 3 : 2;
    request.setNumber("zero_stage", shards == 1 && request.number("cp") == 1 ? 0 : stage);
    if (shards != 1 && replicas > 1) {
        config.warn(shardKey, phrase("Hybrid sharding is modelled as sharding over all GPUs."));
    }
    readGpuCount(config, request);
    if (shards > 0) {
        request.setNumber("num_gpus", shards * replicas * request.number("tp") *
                                          request.number("pp") * request.number("cp"));
    }
}

void readBatch(Lookup& config, Request& request) {
    const std::optional<double> local =
        config.count({"training.local_batch_size", "training.batch_size"}, 8);
    request.setNumber("seq_len", config.count("training.seq_len", 2048));
    if (request.number("pp") > 1) {
        readPipeline(config, request);
    } else {
        request.setNumber("micro_batch", local);
    }
    if (const auto global = config.count("training.global_batch_size", -1, -1); global > 0) {
        request.setNumber("global_batch", global);
    } else if (global && local && request.has("micro_batch")) {
        request.setNumber("accumulation_steps", std::ceil(*local / *request.number("micro_batch")));
    }
    request.setNumber("max_steps", config.count("training.steps", 10000));
}

std::string precisionIn(Lookup& config) {
    const std::string converters = config.text("model.converters");
    if (contains(converters, "mx")) {
        return "mxfp8";
    }
    if (contains(converters, "float8") || config.flag("float8.enable_float8_linear")) {
        return "fp8_cs";
    }
    return config.text("training.mixed_precision_param", "bfloat16") == "bfloat16" ? "bf16" : "";
}

std::string recomputationIn(Lookup& config) {
    const Keys option = "activation_checkpoint.selective_ac_option";
    std::string mode = lowered(config.text("activation_checkpoint.mode", "selective"));
    const std::string selection = config.text(option, "2");
    if (mode == "none" || mode == "full" || mode.empty()) {
        return mode;
    }
    if (mode == "selective" && selection == "1") {
        return "full";
    }
    if (mode != "selective" || selection != "op") {
        config.warn(option, phrase("This is modelled as selective gradient checkpointing."));
    }
    return "selective_op";
}

Result<Flavor> flavorOf(const Model& model) {
    for (const Flavor& flavor : flavors) {
        const Result<Model> listed = findModel(flavor.model);
        if (listed && listed->shape == model.shape && flavor.family != std::string_view("llama2")) {
            return flavor;
        }
    }
    return failure(fieldError("model", phrase("torchtitan has no code for %1.", model.shortName()),
                              phrase("It has Llama 3.1 and 4, Qwen3, DeepSeek-V3 and gpt-oss.")));
}

std::optional<int> layersPerStage(const SettledJob& job) {
    for (int layers = job.setup.model.shape.layers; layers > 0; --layers) {
        if (stagesOf(job.setup.model, layers) == job.layout.pp * job.layout.vp) {
            return layers;
        }
    }
    return std::nullopt;
}

std::optional<Problem> whyNoLaunch(const SettledJob& job, std::string_view family) {
    const Layout& layout = job.layout;
    const auto lacks = [](const char* key, const std::string& setting) {
        return fieldError(key, phrase("%1 does not have: %2.", "torchtitan", setting));
    };
    if (job.setup.method.isLora() || job.setup.method.objective == Objective::Dpo) {
        return lacks("task", job.setup.method.isLora() ? "LoRA" : "DPO");
    }
    if (layout.pp > 1 && (family == "qwen3" || family == "gpt_oss")) {
        return lacks("pp", std::string(family) + ", PP " + std::to_string(layout.pp));
    }
    if (layout.vp > 2 && !layersPerStage(job)) {
        return lacks("vp", "VP " + std::to_string(layout.vp));
    }
    if (layout.zeroStage == 0 && layout.dp > 1 && layout.gpus() > layout.dp) {
        return lacks("zero_stage", "ZeRO-0, " + describe(layout).render());
    }
    if (layout.ep > 1 && layout.etp != 1 && layout.etp != layout.tp) {
        return lacks("etp", "ETP " + std::to_string(layout.etp));
    }
    return std::nullopt;
}

void addTraining(SettingLines& lines, const SettledJob& job) {
    const Setup& setup = job.setup;
    const Method& method = setup.method;
    lines.add("\n[optimizer]");
    lines.add(method.task == training::Task::Pretrain ? "lr = 3e-4" : "lr = 1e-5");
    lines.add("early_step_in_backward = true", method.options.optimizerInBackward);
    lines.add("\n[lr_scheduler]");
    lines.addNumber("warmup_steps", std::ceil(job.steps() / 100));
    lines.add("\n[training]\ndataset = \"c4\"");
    lines.addNumber("seq_len", setup.batch.sequenceLength);
    // A pipeline cuts the local batch into its micro batches.
    const int local = job.layout.pp > 1 ? setup.batch.size / job.layout.dp : job.layout.microBatch;
    lines.addNumber("local_batch_size", local);
    lines.addNumber("global_batch_size", setup.batch.size);
    lines.addNumber("steps", job.steps());
    lines.add("dtype = \"bfloat16\"", method.optimizer == Optimizer::AdamBf16);
    lines.add("enable_cpu_offload = true", offloads(job));
}

void addParallelism(SettingLines& lines, const SettledJob& job) {
    const Layout& layout = job.layout;
    const Options& options = job.setup.method.options;
    const bool shards = layout.zeroStage > 0;
    lines.add("\n[parallelism]");
    lines.addNumber("data_parallel_replicate_degree", shards ? 1 : layout.dp);
    lines.addNumber("data_parallel_shard_degree", shards ? -1 : 1);
    lines.add("fsdp_reshard_after_forward = \"never\"", layout.zeroStage == 2);
    lines.addNumber("tensor_parallel_degree", layout.tp);
    lines.add("enable_async_tensor_parallel = true", options.tpOverlap && options.compile);
    lines.addNumber("context_parallel_degree", layout.cp);
    lines.addNumber("pipeline_parallel_degree", layout.pp);
    if (layout.pp > 1) {
        lines.addNumber("pipeline_parallel_microbatch_size", layout.microBatch);
        lines.addText("pipeline_parallel_schedule", layout.vp > 1 ? "Interleaved1F1B" : "1F1B");
        lines.addNumber("pipeline_parallel_layers_per_stage", layersPerStage(job).value_or(0),
                        layout.vp > 2);
    }
    lines.addNumber("expert_parallel_degree", layout.ep, layout.ep > 1);
    lines.addNumber("expert_tensor_parallel_degree", layout.etp, layout.ep > 1);
}

void addOtherTables(SettingLines& lines, const SettledJob& job) {
    const Method& method = job.setup.method;
    const std::array modes{"none", "none", "selective", "full"};
    lines.add("\n[activation_checkpoint]");
    lines.addText("mode", modes.at(static_cast<std::size_t>(job.layout.recompute)));
    lines.add("selective_ac_option = \"op\"", job.layout.recompute == Recompute::SelectiveOp);
    lines.add("\n[compile]");
    lines.addFlag("enable", method.options.compile);
    lines.add("\n[checkpoint]\nenable = true");
    lines.addNumber("interval", job.setup.course.saveSteps.value_or(500));
    lines.add("initial_load_in_hf = true", method.task != training::Task::Pretrain);
    lines.add("\n[debug]", method.options.deterministic || method.options.balancedRouting);
    lines.add("deterministic = true", method.options.deterministic);
    lines.add("moe_force_load_balance = true", method.options.balancedRouting);
}

} // namespace

Request readTorchtitan(Lookup& config) {
    Request request;
    request.setText("model", modelIn(config));
    request.setText("framework", "torchtitan");
    const bool isTuned =
        config.flag("checkpoint.initial_load_in_hf") || config.has("checkpoint.initial_load_path");
    request.setText("task", isTuned ? "sft" : "pretrain");
    readLayout(config, request);
    readBatch(config, request);
    request.setText("precision", precisionIn(config));
    request.setText("optimizer",
                    config.text("training.dtype") == "bfloat16" ? "adam_bf16" : "adam_mixed");
    request.setText("recompute", recomputationIn(config));
    request.setOption("compile", config.flag({"compile.enable", "training.compile"}));
    request.setOption("optimizer_offload", config.flag("training.enable_cpu_offload"));
    request.setOption("optimizer_in_backward", config.flag("optimizer.early_step_in_backward"));
    request.setOption("tp_overlap", config.flag(parallelism("enable_async_tensor_parallel")));
    request.setOption("deterministic",
                      config.flag({"debug.deterministic", "training.deterministic"}));
    request.setOption("balanced_routing", config.flag("debug.moe_force_load_balance"));
    completeTraining(request);
    return request;
}

Result<Launch> writeTorchtitan(const SettledJob& job) {
    const Result<Flavor> flavor = flavorOf(job.setup.model);
    if (!flavor) {
        return failure(flavor.error());
    }
    if (const std::optional<Problem> problem = whyNoLaunch(job, flavor->family)) {
        return failure(*problem);
    }
    const Numerics numerics = job.setup.method.numerics;
    SettingLines lines(Syntax::Toml);
    lines.add("[job]\ndump_folder = \"outputs\"\n\n[model]");
    lines.addText("name", flavor->family);
    lines.addText("flavor", flavor->name);
    lines.add("hf_assets_path = \"YOUR_CHECKPOINT\"");
    lines.addList("converters",
                  {numerics == Numerics::Mxfp8 ? "quantize.linear.mx" : "quantize.linear.float8"},
                  numerics != Numerics::Bf16 && numerics != Numerics::Fp16);
    addTraining(lines, job);
    addParallelism(lines, job);
    addOtherTables(lines, job);
    return Launch{Tool::Torchtitan,
                  "0.2.2",
                  {{"train.toml", lines.text()}},
                  "torchrun " + torchrunFlags(job.setup) +
                      " -m torchtitan.train --job.config_file train.toml",
                  phrase("In train.toml, replace YOUR_CHECKPOINT with the folder of the model's "
                         "Hugging Face files, and choose your own dataset and learning rate.")};
}

} // namespace loadline::launch
