#include "engine/launch/tools/backends.h"

#include "engine/core/names.h"
#include "engine/launch/tools/readers.h"
#include "engine/training/layouts.h"

#include <fmt/format.h>
#include <re2/re2.h>

#include <array>
#include <cmath>

namespace loadline::launch {
namespace {

void setOffload(Request& request, bool ofOptimizer, bool ofParameters) {
    request.setOption("optimizer_offload", ofOptimizer);
    request.set("parameter_offload", ofParameters);
}

void setFsdp(Request& request, double stage, double version, bool isOffloaded) {
    request.setNumber("zero_stage", stage);
    request.setText("sharding", version == 1 ? "fsdp1" : "fsdp2");
    // FSDP steps the optimizer where the parameters are.
    setOffload(request, isOffloaded, isOffloaded);
}

/// The trainers ship their presets under names that say what they do.
void readPresetName(Lookup& config, const Keys& key, Request& request) {
    static const RE2 zero(R"((?:zero|stage|(?:^|[^a-z])z)[-_]?([0-3]))");
    const std::string name = lowered(fileNameOf(config.path(key)));
    int stage = 0;
    if (RE2::PartialMatch(name, zero, &stage)) {
        const bool isOffloaded = contains(name, "offload") && !contains(folded(name), "nooffload");
        request.setText("framework", "deepspeed");
        request.setNumber("zero_stage", stage);
        setOffload(request, isOffloaded && !contains(name, "offload_param"),
                   isOffloaded && stage == 3 && !contains(name, "offload_opt"));
    } else if (contains(name, "fsdp")) {
        setFsdp(request, 3, contains(name, "fsdp1") ? 1 : 2, contains(name, "offload"));
    } else if (!contains(name, "multi_gpu") && !contains(name, "single_gpu")) {
        request.erase("zero_stage");
        request.expect({"zero_stage"});
        config.warn(key, phrase("The file that this names was not found."),
                    phrase("Give it together with this one."));
        return;
    }
    config.warn(
        key,
        phrase(
            "The file that this names was not found, so its settings are inferred from its name."),
        phrase("Give it together with this one."));
}

bool isOffloadDevice(Lookup& config, const Keys& key) {
    const std::string device = lowered(config.text(key));
    if (device == "nvme") {
        config.warn(key,
                    phrase("Offloading to NVMe is modelled as offloading to the host's memory."));
    }
    return device == "cpu" || device == "nvme";
}

void readDeepSpeed(Lookup& config, Request& request) {
    const std::string zero = "deepspeed.zero_optimization.";
    const std::optional<double> stage = config.count(zero + "stage", 0, 0);
    request.erase("zero_stage");
    request.setNumber("zero_stage", stage);
    request.expect({"zero_stage"});
    setOffload(request,
               stage != 0 && (isOffloadDevice(config, zero + "offload_optimizer.device") ||
                              config.flag(zero + "cpu_offload")),
               stage == 3 &&
                   (isOffloadDevice(config, zero + "offload_param.device") ||
                    config.flag({zero + "cpu_offload_param", zero + "cpu_offload_params"})));
    if (config.flag({"deepspeed.bf16.enabled", "deepspeed.bfloat16.enabled"})) {
        request.setText("precision", "bf16");
    } else if (config.flag("deepspeed.fp16.enabled")) {
        request.setText("precision", "fp16");
    }
    request.setNumber("micro_batch", config.count("deepspeed.train_micro_batch_size_per_gpu"));
    request.setNumber("accumulation_steps", config.count("deepspeed.gradient_accumulation_steps"));
    request.setNumber("global_batch", config.count("deepspeed.train_batch_size"));
    if (config.flag("deepspeed.bf16.bf16_master_weights_and_grads")) {
        request.set("bf16_master_weights", true);
    }
    config.warnIfOn({"deepspeed.tensor_parallel.autotp_size"});
}

/// A strategy is named, numbered from 1 in this order, or since FSDP 2 just true or false.
double stageOfStrategy(Lookup& config, const Keys& key, const std::string& usual) {
    const std::string strategy = lowered(config.text(key, usual));
    if (contains(strategy, "hybrid") || strategy == "4" || strategy == "5") {
        config.warn(key, phrase("Hybrid sharding is modelled as sharding over all GPUs."));
    }
    if (contains(strategy, "no_shard") || strategy == "3") {
        return 0;
    }
    const bool keepsWeights = contains(strategy, "shard_grad_op") || contains(strategy, "zero2") ||
                              holds(std::array{"2", "5", "false"}, strategy);
    return keepsWeights ? 2 : 3;
}

/// Each key of an `fsdp_config` may begin with "fsdp_".
void readFsdp(Lookup& config, const std::string& table, int usualVersion, Request& request) {
    const auto key = [&table](const std::string& name, const std::string& other) {
        return Keys{table + name, table + "fsdp_" + name, table + other, table + "fsdp_" + other};
    };
    const std::string options = lowered(config.text("fsdp"));
    const double stage =
        stageOfStrategy(config, key("reshard_after_forward", "sharding_strategy"), options);
    const std::optional<double> version =
        config.count({table + "version", table + "fsdp_version", "fsdp_version"}, usualVersion);
    setFsdp(request, stage, version.value_or(usualVersion),
            config.flag(key("offload_params", "cpu_offload")) || contains(options, "offload"));
    if (config.flag(
            {table + "activation_checkpointing", table + "fsdp_activation_checkpointing"})) {
        request.setText("recompute", "full");
    }
}

void readAccelerate(Lookup& config, Request& request) {
    const std::string table = "accelerate.deepspeed_config.";
    const std::string type = uppered(config.text("accelerate.distributed_type"));
    if (type == "DEEPSPEED") {
        request.setText("framework", "deepspeed");
        if (config.has(table + "deepspeed_config_file")) {
            readPresetName(config, table + "deepspeed_config_file", request);
            return;
        }
        const std::optional<double> stage = config.count(table + "zero_stage", 2, 0);
        request.setNumber("zero_stage", stage);
        setOffload(request, isOffloadDevice(config, table + "offload_optimizer_device"),
                   isOffloadDevice(config, table + "offload_param_device") && stage == 3);
        if (!request.has("accumulation_steps")) {
            request.setNumber("accumulation_steps",
                              config.count(table + "gradient_accumulation_steps"));
        }
    } else if (type == "FSDP") {
        readFsdp(config, "accelerate.fsdp_config.", 1, request);
    } else if (const Keys preset{"accelerate.config_file", "accelerate_config"};
               type.empty() && config.has(preset)) {
        readPresetName(config, preset, request);
    }
}

} // namespace

void readGpuCount(Lookup& config, Request& request) {
    const Keys total{"accelerate.num_processes", "num_processes"};
    const Keys each{"launcher.nproc_per_node", "nproc_per_node", "launcher.num_gpus",
                    "env.NPROC_PER_NODE", "env.NGPU"};
    const Keys nodes{"launcher.nnodes", "nnodes", "launcher.num_nodes", "env.NNODES"};
    const Keys devices{"launcher.include", "env.CUDA_VISIBLE_DEVICES"};
    if (config.has(total)) {
        request.setNumber("num_gpus", config.count(total));
        return;
    }
    std::optional<double> gpus;
    if (config.has(each) && !holds(std::array{"gpu", "auto"}, config.text(each))) {
        gpus = config.count(each);
    } else if (const std::string listed = config.text(devices); !listed.empty()) {
        gpus = countOf(wordsOf(replaced(listed, "@", ",")));
    }
    // An elastic range of nodes has no one count.
    if (!contains(config.text(nodes), ":")) {
        request.setNumber("num_gpus", gpus * config.count(nodes, 1));
    }
}

void readSharding(Lookup& config, Request& request) {
    request.setText("framework", "transformers");
    request.setNumber("zero_stage", 0);
    request.set("parameter_offload", false);
    // FSDP is turned on or off by its whole table.
    config.keepUnder("fsdp_config.");
    // Axolotl needs no `fsdp` beside its `fsdp_config`.
    const bool hasFsdp = (config.has("fsdp") && lowered(config.text("fsdp")) != "false") ||
                         (request.text("trainer") == "axolotl" && config.hasUnder("fsdp_config."));
    const bool namesDeepSpeed = config.has("deepspeed");
    const bool hasDeepSpeed = config.hasUnder("deepspeed.") || namesDeepSpeed;
    const std::string launched = uppered(config.text("accelerate.distributed_type"));
    if ((hasDeepSpeed || launched == "DEEPSPEED") && (hasFsdp || launched == "FSDP")) {
        config.refuse({"deepspeed", "fsdp", "accelerate.distributed_type"},
                      phrase("The files ask for both DeepSpeed and FSDP."),
                      phrase("Keep one of them."));
    }
    if (config.hasUnder("deepspeed.")) {
        readDeepSpeed(config, request);
    } else if (namesDeepSpeed) {
        readPresetName(config, "deepspeed", request);
    } else if (hasFsdp) {
        // Only FSDP 1 has a list of options.
        const bool isList = config.has("fsdp") && lowered(config.text("fsdp")) != "true";
        readFsdp(config, "fsdp_config.", isList ? 1 : 2, request);
    } else {
        readAccelerate(config, request);
    }
    if (hasDeepSpeed) {
        request.setText("framework", "deepspeed");
    }
    const std::string precision = config.text("accelerate.mixed_precision");
    if (!request.has("precision") && holds(std::array{"bf16", "fp16", "fp8"}, precision)) {
        request.setText("precision", precision == "fp8" ? "fp8_ds" : precision);
    }
}

void completeTraining(Request& request) {
    const double split = request.number("tp").value_or(1) * request.number("pp").value_or(1) *
                         request.number("cp").value_or(1);
    const std::optional<double> onePass =
        request.number("num_gpus") * request.number("micro_batch") * (1 / split);
    const auto setIfWhole = [&request](const char* key, std::optional<double> value) {
        if (value && *value >= 1 && std::abs(*value - std::round(*value)) < 1e-6) {
            request.setNumber(key, std::round(*value));
        }
    };
    if (!request.has("global_batch")) {
        setIfWhole("global_batch", onePass * request.number("accumulation_steps"));
    } else if (onePass && !request.has("accumulation_steps")) {
        setIfWhole("accumulation_steps", request.number("global_batch") * (1 / *onePass));
    }
    request.expect({"model", "gpu", "num_gpus", "seq_len", "micro_batch", "precision"});
}

Request readBackend(Lookup& config) {
    Request request;
    readGpuCount(config, request);
    readSharding(config, request);
    completeTraining(request);
    return request;
}

bool usesDeepSpeed(const SettledJob& job) {
    // FSDP has no stage that shards only the optimizer.
    return job.setup.method.framework == training::Framework::DeepSpeed ||
           job.layout.zeroStage == 1;
}

bool usesFsdp(const SettledJob& job) {
    return !usesDeepSpeed(job) && job.layout.zeroStage > 0;
}

bool offloads(const SettledJob& job) {
    return job.setup.method.options.optimizerOffload || job.setup.method.tuning.parameterOffload;
}

File deepSpeedFile(const SettledJob& job) {
    const int stage = job.layout.zeroStage;
    const bool ofOptimizer = stage > 0 && job.setup.method.options.optimizerOffload;
    const bool ofParameters = stage == 3 && job.setup.method.tuning.parameterOffload;
    const Json host = Json::object().add("device", "cpu").add("pin_memory", true).onOneLine();
    const Json automatic = Json::object().add("enabled", "auto").onOneLine();
    Json zero = Json::object().add("stage", stage);
    if (ofOptimizer) {
        zero.add("offload_optimizer", host);
    }
    if (ofParameters) {
        zero.add("offload_param", host);
    }
    if (stage == 3) {
        for (const char* key : {"reduce_bucket_size", "stage3_prefetch_bucket_size",
                                "stage3_param_persistence_threshold"}) {
            zero.add(key, "auto");
        }
        zero.add("stage3_gather_16bit_weights_on_model_save", true);
    }
    Json config = Json::object().add("zero_optimization", zero);
    for (const char* key : {"train_batch_size", "train_micro_batch_size_per_gpu",
                            "gradient_accumulation_steps", "gradient_clipping"}) {
        config.add(key, "auto");
    }
    config.add("bf16", automatic).add("fp16", automatic).add("zero_allow_untested_optimizer", true);
    const std::array suffixes{"", "_offload_optimizer", "_offload_params", "_offload"};
    return {fmt::format("deepspeed_zero{}{}.json", stage,
                        suffixes.at((ofOptimizer ? 1 : 0) + (ofParameters ? 2 : 0))),
            config.dump()};
}

Nodes nodesOf(const training::Setup& setup) {
    // A rack that is one NVLink domain has hosts of four GPUs.
    const int most = setup.domain() > 16 ? 4 : setup.domain();
    const std::vector<int> sizes = training::divisorsOf(setup.gpus);
    const int each = *std::prev(std::ranges::upper_bound(sizes, most));
    return {setup.gpus / each, each};
}

std::string torchrunFlags(const training::Setup& setup) {
    const Nodes nodes = nodesOf(setup);
    return fmt::format("--nproc_per_node {}", nodes.gpusEach) +
           (nodes.count == 1 ? ""
                             : fmt::format(" --nnodes {} \\\n  --rdzv_backend c10d "
                                           "--rdzv_endpoint \"${{MASTER_ADDR:?}}:29500\"",
                                           nodes.count));
}

} // namespace loadline::launch
