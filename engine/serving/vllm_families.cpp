#include "engine/serving/vllm_families.h"

#include <map>

namespace loadline {

std::optional<VllmVersion> versionNeededFor(std::string_view family, const VllmVersion& version) {
    // Both tables are from model_executor/models/registry.py.
    static const std::map<std::string_view, VllmVersion> lastWithout{
        {"gemma3_text", {0, 7, 3}},    {"llama4_text", {0, 8, 2}},
        {"qwen3", {0, 8, 3}},          {"qwen3_moe", {0, 8, 3}},
        {"nemotron_h", {0, 9, 0}},     {"glm4_moe", {0, 9, 1}},
        {"gpt_oss", {0, 10, 0}},       {"qwen3_next", {0, 10, 0}},
        {"qwen3_vl_text", {0, 10, 2}}, {"qwen3_vl_moe_text", {0, 10, 2}},
        {"deepseek_v32", {0, 10, 2}},  {"olmo3", {0, 10, 2}},
        {"minimax_m2", {0, 11, 0}},    {"kimi_linear", {0, 11, 0}},
        {"glm4_moe_lite", {0, 14, 0}}, {"glm_moe_dsa", {0, 15, 0}},
        {"qwen3_5_text", {0, 16, 0}},  {"qwen3_5_moe_text", {0, 16, 0}},
        {"gemma4_text", {0, 18, 0}},   {"deepseek_v4", {0, 19, 0}}};
    static const std::map<std::string_view, VllmVersion> lastWith{{"phi3small", {0, 9}},
                                                                  {"mllama_text_model", {0, 10}},
                                                                  {"phi4_multimodal", {0, 12}},
                                                                  {"jais", {0, 22}},
                                                                  {"baichuan", {0, 23}},
                                                                  {"bamba", {0, 23}},
                                                                  {"dots1", {0, 23}},
                                                                  {"internlm", {0, 23}},
                                                                  {"minimax", {0, 23}},
                                                                  {"minimax_m1", {0, 23}},
                                                                  {"minimax_text_01", {0, 23}},
                                                                  {"qwen", {0, 23}},
                                                                  {"xverse", {0, 23}},
                                                                  {"aquila", {0, 24}},
                                                                  {"grok-1", {0, 24}},
                                                                  {"persimmon", {0, 25}},
                                                                  {"plamo2", {0, 26}},
                                                                  {"arctic", {0, 28}},
                                                                  {"mpt", {0, 28}},
                                                                  {"dbrx", {0, 34}},
                                                                  {"falcon_mamba", {0, 34}},
                                                                  {"jamba", {0, 34}},
                                                                  {"mamba", {0, 34}}};
    if (const auto late = lastWithout.find(family);
        late != lastWithout.end() && version <= late->second) {
        return newestVllm;
    }
    const auto dropped = lastWith.find(family);
    return dropped != lastWith.end() && version > dropped->second &&
                   !version.isOfSeries(dropped->second)
               ? std::optional(dropped->second)
               : std::nullopt;
}

} // namespace loadline
