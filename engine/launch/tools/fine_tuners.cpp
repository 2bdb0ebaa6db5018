#include "engine/launch/tools/fine_tuners.h"

#include "engine/core/names.h"

#include <array>
#include <cmath>

namespace loadline::launch {
namespace {

using training::LoraTargets;

struct Matrix {
    const char* name;
    bool LoraTargets::* isTarget;
    /// The names of its module in other architectures, some of which fuse it with its neighbours.
    std::string_view otherNames;
};

constexpr std::array<Matrix, 7> matrices{
    {{"q", &LoraTargets::query, "query wq q_a q_b qkv query_key_value c_attn w_pack wqkv"},
     {"k", &LoraTargets::key, "key wk kv_a kv_b qkv query_key_value c_attn w_pack wqkv"},
     {"v", &LoraTargets::value, "value wv kv_a kv_b qkv query_key_value c_attn w_pack wqkv"},
     {"o", &LoraTargets::output, "out wo dense c"},
     {"gate", &LoraTargets::gate, "w1 gate_up fc1 dense_h_to_4h c_fc"},
     {"up", &LoraTargets::up, "w3 gate_up fc1 dense_h_to_4h c_fc"},
     {"down", &LoraTargets::down, "w2 fc2 dense_4h_to_h c"}}};

/// Takes a list of modules, or a regular expression whose alternatives name them.
std::string targetsIn(Lookup& config, const AdapterKeys& keys) {
    std::string text = lowered(config.text(keys.targets, keys.usualTargets));
    std::ranges::replace_if(
        text, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '_'; }, ' ');
    std::set<std::string> modules;
    for (const std::string& word : wordsOf(text)) {
        modules.insert(word.substr(0, word.find("_proj")));
    }
    std::vector<std::string> names;
    for (const Matrix& matrix : matrices) {
        const auto isListed = [&modules](const std::string& name) {
            return modules.contains(name);
        };
        if (isListed("all") || isListed(matrix.name) ||
            std::ranges::any_of(wordsOf(matrix.otherNames), isListed)) {
            names.emplace_back(matrix.name);
        }
    }
    if (names.empty()) {
        config.warn(
            keys.targets,
            phrase("No known module is named, so adapters on all linear layers are modelled."));
    }
    return names.empty() ? allTargets : joined(names, ", ");
}

} // namespace

void readTrainingArguments(Lookup& config, Request& request) {
    request.setNumber("micro_batch",
                      config.count({"per_device_train_batch_size", "per_gpu_train_batch_size"}, 8));
    request.setNumber("accumulation_steps", config.count("gradient_accumulation_steps", 1));
    request.setNumber("epochs", config.number("num_train_epochs", 3));
    // A negative count is none, and an interval below 1 is a share of the run.
    for (const char* key : {"max_steps", "save_steps", "eval_steps"}) {
        if (const std::optional<double> steps = config.number(key); steps >= 1) {
            request.setNumber(key, steps);
        }
    }
    if (config.text("save_strategy") == "epoch") {
        request.setText("save_steps", "epoch");
    }
    if (config.flag("group_by_length") ||
        config.text("train_sampling_strategy") == "group_by_length") {
        request.setText("padding", "sorted");
    }
    request.setOption("compile", config.flag("torch_compile"));
    request.setOption("deterministic", config.flag("full_determinism"));
}

void readMethod(Lookup& config, bool hasAdapters, const std::string& quantization,
                const AdapterKeys& keys, Request& request) {
    if (!hasAdapters) {
        // These keys are kept, so that a change to LoRA finds any lines that they have.
        for (const Keys& key : {keys.rank, keys.targets, Keys("lora_dropout"), keys.savedModules}) {
            config.has(key);
        }
        request.setText("task", "sft");
        return;
    }
    request.setText("task", quantization.empty() ? "lora" : "qlora");
    request.setText("quantization", quantization);
    request.setNumber("lora_rank", config.count(keys.rank, keys.usualRank));
    request.expect({"lora_rank"});
    request.setText("lora_targets", targetsIn(config, keys));
    request.setNumber("lora_dropout", config.number("lora_dropout", keys.usualDropout));
    const std::string saved = config.text(keys.savedModules);
    request.set("trainable_embeddings", contains(saved, "embed") || contains(saved, "lm_head"));
}

std::string bitsAndBytesOf(Lookup& config) {
    const bool isEightBit = config.flag("load_in_8bit");
    if (config.flag("load_in_4bit")) {
        return "nf4";
    }
    return isEightBit ? "int8" : "";
}

void setAttention(const std::string& implementation, Request& request) {
    const bool isEager = implementation == "eager" || implementation == "disabled";
    request.setText("attention", isEager ? "unfused" : "flash");
}

void readOptimizer(Lookup& config, const Keys& key, bool trains16BitWeights, Request& request) {
    const std::string name = lowered(config.text(key, "adamw_torch_fused"));
    if (contains(name, "8bit") && !contains(name, "torch") && !name.starts_with("ao_") &&
        request.text("sharding") == "fsdp2") {
        config.warn(key, phrase("The optimizers of bitsandbytes cannot step FSDP 2's shards."),
                    phrase("Use %1.", "adamw_torch_8bit"));
    }
    if (contains(name, "8bit") || contains(name, "4bit") || contains(name, "muon")) {
        request.setText("optimizer", contains(name, "muon") ? "muon" : "adam_8bit");
        return;
    }
    if (!contains(name, "adam") || contains(name, "galore") || contains(name, "apollo")) {
        config.warn(key, phrase("This optimizer is modelled as AdamW."));
    }
    // PEFT keeps adapters in FP32, DeepSpeed makes an FP32 copy, and Accelerate upcasts FSDP's
    // shards for mixed precision.
    const bool isUpcast = request.has("lora_targets") || request.text("framework") == "deepspeed" ||
                          (request.has("sharding") && request.get("autocast") == Value(true));
    request.setText("optimizer", trains16BitWeights && !isUpcast ? "adam_bf16" : "adam_mixed");
    request.set("fused_optimizer", contains(name, "fused"));
}

void setPreferenceMethod(Lookup& config, const Keys& key, const std::string& method,
                         Request& request) {
    request.setText("objective", "dpo");
    if (method != "dpo" && method != "ipo") {
        config.warn(key, phrase("This method is modelled as DPO."));
    }
}

void refuseOnlineRl(Lookup& config, const Keys& key) {
    config.refuse(
        key, phrase("This job generates while it trains, which Loadline models only for verl."),
        phrase("Give a verl command, or add an RL job."));
}

void completeFineTuning(Request& request) {
    completeTraining(request);
    // Transformers 5 groups the experts' products.
    if (!request.has("expert_kernel")) {
        request.setText("expert_kernel", "grouped");
    }
    if (!request.has("max_steps")) {
        request.dataNotStated.emplace_back("examples");
    }
    const bool countsTokens = request.has("max_steps") && request.get("packing") == Value(true);
    if (!countsTokens && !request.has("mean_seq_len")) {
        request.dataNotStated.emplace_back("mean_seq_len");
    }
}

std::string evaluationStrategyOf(Lookup& config) {
    const std::string strategy = lowered(config.text({"eval_strategy", "evaluation_strategy"}));
    return strategy == "steps" || strategy == "epoch" ? strategy : "";
}

void readEvaluation(std::optional<double> size, bool isEachEpoch, Request& request) {
    if (size > 1) {
        request.setNumber("eval_examples", std::floor(*size));
    } else {
        request.dataNotStated.emplace_back("eval_examples");
    }
    if (isEachEpoch) {
        request.setText("eval_steps", "epoch");
    } else if (!request.has("eval_steps")) {
        request.dataNotStated.emplace_back("eval_steps");
    }
}

Result<void> checkFineTunable(const SettledJob& job, Tool tool) {
    const training::Layout& layout = job.layout;
    if (layout.tp * layout.pp * layout.cp * layout.ep > 1) {
        return failure(fieldError(
            "tp", phrase("The files for %1 can only be data-parallel.", labelOf(tool)),
            phrase("Set tp, pp, cp and ep to 1, or launch with torchtitan or Megatron.")));
    }
    return {};
}

std::vector<std::string> targetModulesOf(const SettledJob& job) {
    const LoraTargets targets = training::parseLoraTargets(job.setup.method.loraTargets).value();
    const std::map<std::string, std::string> fusedInPhi{
        {"q", "qkv"}, {"k", "qkv"}, {"v", "qkv"}, {"gate", "gate_up"}, {"up", "gate_up"}};
    std::vector<std::string> modules;
    for (const Matrix& matrix : matrices) {
        const bool isFused = job.setup.model.family == "phi3" && fusedInPhi.contains(matrix.name);
        if (targets.*matrix.isTarget) {
            modules.push_back((isFused ? fusedInPhi.at(matrix.name) : matrix.name) + "_proj");
        }
    }
    if (modules.size() == matrices.size()) {
        return {};
    }
    modules.erase(std::ranges::unique(modules).begin(), modules.end());
    return modules;
}

std::string optimizerNameOf(const SettledJob& job) {
    const training::Method& method = job.setup.method;
    if (method.optimizer == training::Optimizer::Adam8Bit) {
        // The optimizers of bitsandbytes cannot step FSDP 2's distributed tensors.
        return usesFsdp(job) ? "adamw_torch_8bit" : "adamw_bnb_8bit";
    }
    return method.tuning.fusedOptimizer ? "adamw_torch_fused" : "adamw_torch";
}

void addSchedule(SettingLines& lines, const SettledJob& job) {
    const training::Method& method = job.setup.method;
    const std::array rates{"1.0e-5", "1.0e-4", "5.0e-7", "5.0e-6"};
    const int rate =
        (method.objective == training::Objective::Dpo ? 2 : 0) + (method.isLora() ? 1 : 0);
    lines.add(std::string("learning_rate: ") + rates.at(rate));
    lines.add("logging_steps: 10");
    lines.add("output_dir: outputs");
}

void addRunLength(SettingLines& lines, const SettledJob& job, const std::string& epochsKey) {
    const training::Course& course = job.setup.course;
    lines.addNumber(epochsKey, course.epochs);
    lines.addNumber("max_steps", job.steps(), course.maxSteps || (!course.examples && job.tokens));
    lines.addNumber("save_steps", course.saveSteps.value_or(0), course.saveSteps.has_value());
    lines.add("save_strategy: epoch", !course.saveSteps);
}

void addEvaluation(SettingLines& lines, const SettledJob& job, const std::string& sizeKey,
                   const std::string& batchKey) {
    const training::Course& course = job.setup.course;
    if (course.evalExamples == 0) {
        return;
    }
    // A size up to 1 would be taken for a share of the data.
    lines.addNumber(sizeKey, std::max(2.0, std::round(course.evalExamples)), !sizeKey.empty());
    lines.addNumber(batchKey, job.layout.microBatch);
    lines.addText("eval_strategy", course.evalSteps ? "steps" : "epoch");
    lines.addNumber("eval_steps", course.evalSteps.value_or(0), course.evalSteps.has_value());
}

void addTrainingArguments(SettingLines& lines, const SettledJob& job) {
    const training::Setup& setup = job.setup;
    lines.addNumber("per_device_train_batch_size", job.layout.microBatch);
    lines.addNumber("gradient_accumulation_steps", accumulationStepsOf(setup.batch, job.layout));
    addRunLength(lines, job, "num_train_epochs");
    addSchedule(lines, job);
    lines.addText("optim", optimizerNameOf(job));
    lines.add("train_sampling_strategy: group_by_length",
              setup.batch.padding == training::Padding::Sorted);
    lines.add("torch_compile: true", setup.method.options.compile);
    lines.add("full_determinism: true", setup.method.options.deterministic);
    lines.add("report_to: none");
    lines.addText("deepspeed", deepSpeedFile(job).name, usesDeepSpeed(job));
}

std::vector<File> configsOf(const SettingLines& lines, const SettledJob& job) {
    std::vector<File> files{{"train.yaml", lines.text()}};
    if (usesDeepSpeed(job)) {
        files.push_back(deepSpeedFile(job));
    }
    return files;
}

} // namespace loadline::launch
