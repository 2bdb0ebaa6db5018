#include "engine/launch/formats/recognition.h"

#include "engine/core/names.h"

#include <re2/re2.h>

namespace loadline::launch {
namespace {

bool hasYamlKeys(const std::string& text) {
    static const RE2 keys(
        R"((?m)^[ \t]*(base_model|model_name_or_path|finetuning_type|cutoff_len|sequence_len|)"
        R"(per_device_train_batch_size|distributed_type|compute_environment|actor_rollout_ref|)"
        R"(tensor.parallel.size|max.model.len|gpu.memory.utilization) *:(\s|$))");
    return RE2::PartialMatch(text, keys);
}

bool hasTomlKeys(const std::string& text) {
    static const RE2 table(R"((?m)^\s*\[(model|training|parallelism)\])");
    static const RE2 key(R"((?m)^\s*(flavor|seq_len|local_batch_size|tensor_parallel_degree) *=)");
    return RE2::PartialMatch(text, table) && RE2::PartialMatch(text, key);
}

bool hasDeepSpeedKeys(const std::string& text) {
    static const RE2 keys(R"(["'](zero_optimization|train_micro_batch_size_per_gpu)["']\s*:)");
    return RE2::PartialMatch(text, keys);
}

bool hasJsonKeys(const std::string& text) {
    return hasDeepSpeedKeys(text) || (contains(text, "\"model_name_or_path\"") &&
                                      (contains(text, "\"per_device_train_batch_size\"") ||
                                       contains(text, "\"finetuning_type\"")));
}

bool hasCommand(const std::string& text) {
    static const RE2 command(
        R"((?m)^[^#\n]*(actor_rollout_ref\.\S+=|verl\.trainer\.main_ppo|pretrain_\w+\.py|--num-layers|)"
        R"(--tensor-model-parallel-size|vllm\s+serve|-m vllm\.entrypoints|vllm/vllm-openai|)"
        R"((llamafactory-cli|lmf|axolotl)\s+train|axolotl\.cli\.train|\btrl\s+(sft|dpo|kto|grpo)|)"
        R"(--model_name_or_path|torchtitan\.train|run_train\.sh|accelerate\s+launch|torchrun\s|deepspeed\s+--))");
    return RE2::PartialMatch(text, command);
}

bool hasAny(const Config& file, std::string_view keys) {
    return std::ranges::any_of(wordsOf(keys), [&file](const std::string& key) {
        return key.ends_with('.') ? file.firstUnder(key) != nullptr : file.find(key) != nullptr;
    });
}

} // namespace

std::optional<Form> formOf(const TextFile& file) {
    const std::string name = lowered(file.name);
    const std::string start = trimmed(file.text.substr(0, 1000));
    if (start.starts_with('{') || start.starts_with("//") || name.ends_with(".json")) {
        return Form::Json;
    }
    if (name.ends_with(".yaml") || name.ends_with(".yml")) {
        return Form::Yaml;
    }
    // A script may hold a config as a here-document.
    const bool isScript =
        name.ends_with(".sh") || start.starts_with("#!") || contains(file.text, "cat ");
    if (isScript && hasCommand(file.text)) {
        return Form::Script;
    }
    if (name.ends_with(".toml") || hasTomlKeys(file.text)) {
        return Form::Toml;
    }
    if (hasYamlKeys(file.text)) {
        return Form::Yaml;
    }
    return hasCommand(file.text) ? std::optional(Form::Script) : std::nullopt;
}

bool looksLikeConfig(const TextFile& file) {
    const std::optional<Form> form = formOf(file);
    return form == Form::Script || (form == Form::Yaml && hasYamlKeys(file.text)) ||
           (form == Form::Toml && hasTomlKeys(file.text)) ||
           (form == Form::Json && hasJsonKeys(file.text));
}

bool looksLikeCompanion(const TextFile& file) {
    const bool namesModel =
        contains(file.text, "model_name_or_path") || contains(file.text, "base_model");
    return formOf(file) == Form::Script ||
           (!namesModel &&
            (hasDeepSpeedKeys(file.text) || contains(file.text, "distributed_type")));
}

std::optional<Tool> toolOf(const Config& file) {
    using Sign = std::pair<Tool, const char*>;
    for (const auto& [tool, keys] :
         {Sign{Tool::Verl, "actor_rollout_ref."},
          {Tool::Torchtitan,
           "model.flavor training.seq_len training.local_batch_size parallelism."},
          {Tool::Axolotl, "base_model sequence_len"},
          {Tool::LlamaFactory,
           "finetuning_type cutoff_len stage lora_target template train_dataset"},
          {Tool::Trl, "model_name_or_path per_device_train_batch_size"},
          {Tool::Vllm, "tensor_parallel_size max_model_len gpu_memory_utilization"}}) {
        if (hasAny(file, keys)) {
            return tool;
        }
    }
    return std::nullopt;
}

std::string prefixOf(const Config& file) {
    if (hasAny(file, "distributed_type compute_environment")) {
        return "accelerate.";
    }
    const bool isDeepSpeed =
        hasAny(file, "zero_optimization. train_micro_batch_size_per_gpu") ||
        (hasAny(file, "train_batch_size") && hasAny(file, "fp16. bf16. optimizer."));
    return isDeepSpeed ? "deepspeed." : "";
}

} // namespace loadline::launch
