#include "engine/launch/formats/commands.h"

#include "engine/core/names.h"

#include <re2/re2.h>

#include <array>

namespace loadline::launch {
namespace {

bool isFlag(const std::string& word) {
    return word.starts_with("--") || (word.size() > 1 && word[0] == '-' &&
                                      std::isalpha(static_cast<unsigned char>(word[1])) != 0);
}

bool isConfigPath(const std::string& word) {
    return word.ends_with(".yaml") || word.ends_with(".yml") || word.ends_with(".toml");
}

std::optional<Tool> toolOf(const std::string& command) {
    using Sign = std::pair<Tool, RE2>;
    static const std::array<Sign, 7> signs{
        {{Tool::Verl, R"( \+*actor_rollout_ref\.\S+=| verl\.trainer\.main_ppo )"},
         {Tool::Vllm, R"([ /]vllm serve |vllm\.entrypoints\.\S*api_server|vllm/vllm-openai)"},
         {Tool::LlamaFactory,
          R"([ /](llamafactory-cli|lmf|llamafactory\.cli) train | --(finetuning_type|cutoff_len)[ =])"},
         {Tool::Axolotl, R"([ /]axolotl train | axolotl\.cli\.train )"},
         {Tool::Torchtitan, R"(torchtitan[./]train|run_train\.sh | --job\.config.file[ =])"},
         {Tool::Trl,
          R"([ /]trl (sft|dpo|kto|grpo|rloo|reward) | trl\.scripts\.| --(model.name.or.path|per.device.train.batch.size)[ =])"},
         {Tool::Megatron,
          R"([ /]pretrain_\w+\.py | --(num-layers|tensor-model-parallel-size|seq-length)[ =])"}}};
    const auto* const found = std::ranges::find_if(
        signs, [&command](const Sign& sign) { return RE2::PartialMatch(command, sign.second); });
    return found == signs.end() ? std::nullopt : std::optional(found->first);
}

/// Returns the key that Accelerate's config has for one of its flags, or empty text.
std::string accelerateKeyOf(const std::string& flag) {
    if (holds(std::array{"config_file", "num_processes", "mixed_precision"}, flag)) {
        return "accelerate." + flag;
    }
    if (holds(std::array{"zero_stage", "offload_optimizer_device", "offload_param_device",
                         "deepspeed_config_file"},
              flag)) {
        return "accelerate.deepspeed_config." + flag;
    }
    const bool isFsdp = flag.starts_with("fsdp_") && flag != "fsdp_config";
    return isFsdp ? "accelerate.fsdp_config." + flag : "";
}

class CommandReader {
public:
    CommandReader(const Words& words, const std::string& file, std::optional<Tool> tool,
                  bool usesAccelerate)
        : m_words(words), m_file(file), m_usesAccelerate(usesAccelerate), m_result{{tool}} {}

    Invocation read() {
        while (m_next < m_words.size()) {
            const Word& word = m_words[m_next++];
            if (isFlag(word.text)) {
                readFlag(word);
            } else {
                readOther(word);
            }
        }
        return m_result;
    }

private:
    Entry entryOf(const std::string& key, const std::string& value, const Word& word,
                  Syntax syntax) const {
        return {key, trimmed(value), m_file, word.line(), syntax};
    }

    bool hasValue() const {
        return m_next < m_words.size() && !isFlag(m_words[m_next].text) &&
               !m_words[m_next].text.ends_with(".py");
    }

    std::string keyOfFlag(const std::string& flag) const {
        if (holds(std::array{"nproc_per_node", "nnodes", "num_gpus", "num_nodes", "include"},
                  flag)) {
            return "launcher." + flag;
        }
        if (flag == "accelerate_config") {
            return "accelerate.config_file";
        }
        const std::string key = m_usesAccelerate ? accelerateKeyOf(flag) : "";
        return key.empty() ? flag : key;
    }

    void readFlag(const Word& word) {
        const std::size_t start = std::min(word.text.find_first_not_of('-'), word.text.size());
        const std::size_t equals = std::min(word.text.find('='), word.text.size());
        const std::string flag = replaced(word.text.substr(start, equals - start), "-", "_");
        const bool isSwitch =
            holds(std::array{"", "standalone", "multi_gpu", "use_deepspeed", "use_fsdp"}, flag);
        Entry entry = entryOf(keyOfFlag(flag), "true", word, Syntax::Flag);
        if (equals < word.text.size()) {
            entry.value = word.text.substr(equals + 1);
        } else if (!isSwitch && hasValue()) {
            entry.value = m_words[m_next++].text;
        }
        entry.isList = flag.ends_with("_modules") || flag == "lora_modules_to_save";
        while (entry.isList && hasValue()) {
            entry.value += "," + m_words[m_next++].text;
        }
        if (flag == "m") {
            readOther({entry.value, word.lines});
        } else {
            addFlag(flag, entry);
        }
    }

    void addFlag(const std::string& flag, Entry entry) {
        const std::size_t last = flag.rfind('.') + 1;
        if (flag == "use_deepspeed" || flag == "use_fsdp") {
            entry.key = "accelerate.distributed_type";
            entry.value = uppered(flag.substr(4));
        } else if (flag.substr(last).starts_with("no_") && m_result.config.tool != Tool::Megatron) {
            entry.key.erase(last, 3);
            entry.value = "false";
        }
        const bool isTrainers = holds(std::array{"config", "job.config_file"}, flag);
        if (isTrainers) {
            m_result.configFiles.push_back(entry);
        } else if (!flag.empty()) {
            m_result.config.set(entry);
        }
    }

    void readOther(const Word& word) {
        static const RE2 assignment(R"((?s)\+*([A-Za-z_][\w.]*)=(.*))");
        static const RE2 script(
            R"((?:.*[./_])?(sft|dpo|kto|orpo|cpo|grpo|rloo|ppo|reward)(?:\.py)?)");
        const std::string previous = m_next > 1 ? m_words[m_next - 2].text : "";
        std::string key;
        std::string value;
        if (RE2::FullMatch(word.text, assignment, &key, &value)) {
            addAssignment(entryOf(key, value, word, Syntax::Assignment));
        } else if (isConfigPath(word.text)) {
            m_result.configFiles.push_back(entryOf("", word.text, word, Syntax::Flag));
        } else if (previous == "serve") {
            m_result.config.set(entryOf("model", word.text, word, Syntax::Flag));
        } else if (RE2::FullMatch(word.text, script, &value)) {
            m_result.config.set(entryOf("launcher.script", value, word, Syntax::Flag));
        } else if (word.text.starts_with('$') && !contains(word.text, "/") &&
                   !m_result.config.entries.empty()) {
            m_result.warnings.push_back(warningAt(
                {m_file, {}, word.line()},
                phrase(
                    "“%1” is known only when the script runs, so any settings in it are left out.",
                    word.text)));
        }
    }

    void addAssignment(Entry entry) {
        // Hydra and OmegaConf take off a layer of quotes or brackets of their own.
        if (entry.value.size() > 1 && contains("'\"[", entry.value.substr(0, 1))) {
            entry.isList = entry.value.front() == '[';
            entry.value = entry.value.substr(1, entry.value.size() - 2);
        }
        if (entry.key == "CONFIG_FILE") {
            m_result.configFiles.push_back(entry);
            return;
        }
        entry.key = entry.key == uppered(entry.key) ? "env." + entry.key : entry.key;
        m_result.config.set(entry);
    }

    const Words& m_words;
    const std::string& m_file;
    bool m_usesAccelerate;
    std::size_t m_next = 0;
    Invocation m_result;
};

} // namespace

const std::vector<std::string>& launcherVariables() {
    static const std::vector<std::string> names{"CUDA_VISIBLE_DEVICES", "NPROC_PER_NODE", "NNODES",
                                                "NGPU", "CONFIG_FILE"};
    return names;
}

std::optional<Invocation> invocationOf(const Words& words, const std::string& file) {
    static const RE2 printing(R"(^(?: [A-Z_]+=\S*)* (echo|printf|pip3?|pkill|grep|cp|cat|ls) )");
    static const RE2 launcher(
        R"([ /](accelerate launch|torchrun|deepspeed|torch\.distributed\.\w+) )");
    std::string command = " ";
    for (const Word& word : words) {
        command += replaced(word.text, " ", "_") + " ";
    }
    const std::optional<Tool> tool = toolOf(command);
    if (RE2::PartialMatch(command, printing) || (!tool && !RE2::PartialMatch(command, launcher))) {
        return std::nullopt;
    }
    const bool usesAccelerate = contains(command, "accelerate launch ") ||
                                (tool && tool != Tool::Megatron && tool != Tool::Torchtitan);
    Invocation invocation = CommandReader(words, file, tool, usesAccelerate).read();
    // Only these tools' own launchers read the variables.
    const bool isFactory = tool == Tool::LlamaFactory && !RE2::PartialMatch(command, launcher);
    const bool isTitan = contains(command, "run_train.sh");
    std::erase_if(invocation.config.entries, [&](const Entry& entry) {
        return (!isFactory && (entry.key == "env.NPROC_PER_NODE" || entry.key == "env.NNODES")) ||
               (!isTitan && entry.key == "env.NGPU");
    });
    std::erase_if(invocation.configFiles,
                  [&](const Entry& entry) { return !isTitan && entry.key == "CONFIG_FILE"; });
    return invocation;
}

} // namespace loadline::launch
