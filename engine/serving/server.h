#pragma once

#include "engine/core/field.h"

namespace loadline {

/// `Other` stands for engines that run whole prompts first and plan between steps, as TGI did.
enum class Server { Vllm, Sglang, Trtllm, Other };

inline std::vector<Choice> serverChoices() {
    return {{"vllm", "vLLM"},
            {"sglang", "SGLang"},
            {"trtllm", "TensorRT-LLM", {"tensorrt-llm", "tensorrt_llm", "trt-llm"}},
            {"other", phrase("Other"), {"tgi", "tgis"}}};
}

inline Text labelOf(Server server) {
    return serverChoices().at(static_cast<std::size_t>(server)).label;
}

} // namespace loadline
