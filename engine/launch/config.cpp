#include "engine/launch/config.h"

#include <algorithm>
#include <array>

namespace loadline::launch {

std::vector<Choice> toolChoices() {
    return {{"llamafactory", "LLaMA-Factory"},
            {"axolotl", "Axolotl"},
            {"trl", "TRL"},
            {"torchtitan", "torchtitan"},
            {"megatron", "Megatron"},
            {"verl", "verl"},
            {"vllm", "vLLM"}};
}

std::string keyOf(Tool tool) {
    return toolChoices().at(static_cast<std::size_t>(tool)).key;
}

Text labelOf(Tool tool) {
    return toolChoices().at(static_cast<std::size_t>(tool)).label;
}

const Entry* Config::find(std::string_view key) const {
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found == entries.end() ? nullptr : &*found;
}

const Entry* Config::firstUnder(std::string_view prefix) const {
    const auto found = std::ranges::find_if(entries, [prefix](const Entry& entry) {
        return entry.key.starts_with(prefix) && !entry.value.empty();
    });
    return found == entries.end() ? nullptr : &*found;
}

void Config::set(Entry entry) {
    const auto found = std::ranges::find(entries, entry.key, &Entry::key);
    if (found == entries.end()) {
        entries.push_back(std::move(entry));
    } else {
        *found = std::move(entry);
    }
}

bool isTrainersKey(std::string_view key) {
    return std::ranges::none_of(std::array{"deepspeed.", "accelerate.", "launcher.", "env."},
                                [key](const char* prefix) { return key.starts_with(prefix); });
}

std::string fileNameOf(std::string_view path) {
    return std::string(path.substr(path.find_last_of("/\\") + 1));
}

} // namespace loadline::launch
