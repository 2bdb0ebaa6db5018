#include "engine/formats/hf_families.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

Family gemma(int generation) {
    return {.shape = {.tiedHead = true,
                      .normsPerLayer = generation > 1 ? 4 : 2,
                      .qkNorm = generation > 2 ? QkNorm::PerHead : QkNorm::None},
            .fullAttentionEvery = generation > 2 ? 6 : 2,
            .defaultHeadSize = 256,
            .defaultVocabulary = generation > 2 ? 262208 : 256000,
            .defaultContext = generation > 2 ? 131072 : 8192,
            .defaultVisionParameters = generation > 2 ? 423e6 : 0};
}

/// LayerNorm, a two-matrix MLP and biases everywhere.
Shape gpt2Style(bool tiedHead) {
    return {.gatedMlp = false,
            .tiedHead = tiedHead,
            .normBias = true,
            .qkvBias = true,
            .outputBias = true,
            .mlpBias = true};
}

struct Entry {
    std::vector<std::string_view> types;
    Family family;
};

std::vector<Entry> knownFamilies() {
    Shape phi = gpt2Style(false);
    phi.normsPerLayer = 1;
    phi.headBias = true;
    return {
        {{"llama", "mistral", "ministral", "ministral3", "mixtral", "phi3", "granite", "granitemoe",
          "internlm2", "internlm3", "chatglm", "deepseek", "deepseek_v2", "exaone"},
         {}},
        {{"qwen2", "qwen2_vl", "qwen2_vl_text", "qwen2_5_vl", "qwen2_5_vl_text"},
         {.shape = {.qkvBias = true}, .biasCoversOutput = false}},
        {{"qwen2_moe"},
         {.shape = {.qkvBias = true, .sharedExpertGate = true}, .biasCoversOutput = false}},
        {{"qwen3", "qwen3_moe", "qwen3_vl_text", "qwen3_vl_moe_text"},
         {.shape = {.qkNorm = QkNorm::PerHead}}},
        {{"qwen3_next"},
         {.shape = {.qkNorm = QkNorm::PerHead, .attentionGate = true, .sharedExpertGate = true}}},
        {{"deepseek_v3", "kimi_k2"}, {.shape = {.routerBias = true}}},
        {{"glm"}, {.biasCoversOutput = false}},
        {{"glm4"}, {.shape = {.normsPerLayer = 4}, .biasCoversOutput = false}},
        {{"glm4_moe"}, {.shape = {.routerBias = true}, .biasCoversOutput = false}},
        {{"gemma"}, gemma(1)},
        {{"gemma2"}, gemma(2)},
        {{"gemma3", "gemma3_text"}, gemma(3)},
        {{"llama4", "llama4_text"},
         {.fullAttentionEvery = 4, .defaultVisionParameters = 872e6, .impliedSharedExpert = true}},
        {{"gpt_oss"},
         {.shape = {.mlpBias = true, .routerBias = true, .attentionSinks = true},
          .fullAttentionEvery = 2}},
        {{"phimoe"}, {.shape = {.normBias = true}}},
        {{"nemotron_h"}, {.shape = {.gatedMlp = false, .normsPerLayer = 1}}},
        {{"olmo2", "olmo3", "olmoe"}, {.shape = {.qkNorm = QkNorm::Full}}},
        {{"smollm3"}, {.shape = {.tiedHead = true}}},
        {{"cohere", "cohere2"},
         {.shape = {.tiedHead = true, .normsPerLayer = 1}, .fullAttentionEvery = 4}},
        {{"gpt2", "starcoder2"}, {.shape = gpt2Style(true)}},
        {{"gpt_neox"}, {.shape = gpt2Style(false)}},
        {{"phi"}, {.shape = phi}},
    };
}

} // namespace

std::optional<Family> familyOf(std::string_view modelType) {
    for (const Entry& entry : knownFamilies()) {
        if (holds(entry.types, modelType)) {
            return entry.family;
        }
    }
    return std::nullopt;
}

} // namespace loadline
