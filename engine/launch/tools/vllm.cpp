#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/launch/tools/readers.h"

#include <re2/re2.h>

#include <cmath>

namespace loadline::launch {
namespace {

/// vLLM reads "32k" as 32,000 and "32K" as 32,768. A length of -1 asks it to choose.
std::optional<double> tokensOf(Lookup& config, const char* key) {
    static const RE2 scaled(R"((\d+(?:\.\d+)?)([kKmM]))");
    double number = 0;
    std::string unit;
    if (RE2::FullMatch(config.text(key), scaled, &number, &unit)) {
        const double thousand = unit == lowered(unit) ? 1000 : 1024;
        return std::floor(number * thousand * (lowered(unit) == "m" ? thousand : 1));
    }
    return config.text(key) == "-1" ? std::nullopt : config.count(key);
}

void readNumberFormats(Lookup& config, Request& request) {
    // Other methods only describe a checkpoint that is quantised already.
    const std::string method = lowered(config.text({"quantization", "q"}));
    const std::string type = lowered(config.text("dtype"));
    if (method == "fp8") {
        request.setText("weight_precision", method);
    } else if (method == "bitsandbytes") {
        config.warnIfOn({"quantization", "q"});
    } else if (const Result<Model> model = findModel(request.text("model"));
               model && !isQuantised(model->checkpoint.precision) &&
               (type == "half" || type.ends_with("float16"))) {
        request.setText("weight_precision", type == "half" ? "float16" : type);
    }
    const std::string cache = lowered(config.text("kv_cache_dtype"));
    if (cache.starts_with("fp8") || cache.ends_with("float16")) {
        request.setText("kv_cache_dtype", cache.starts_with("fp8") ? "fp8" : "bfloat16");
    } else if (!cache.empty()) {
        config.warnIfOn({"kv_cache_dtype"});
    }
}

} // namespace

Request readVllm(Lookup& config) {
    Request request;
    request.command = "serve";
    request.setText("model", config.path("model"));
    const std::optional<double> tp = config.count({"tensor_parallel_size", "tp"}, 1);
    const std::optional<double> pp = config.count({"pipeline_parallel_size", "pp"}, 1);
    const std::optional<double> dp = config.count({"data_parallel_size", "dp"}, 1);
    request.setNumber("num_gpus", tp * pp * dp);
    request.setNumber("tp", tp);
    request.setNumber("pp", pp);
    request.setNumber("dp", dp);
    if (config.flag({"enable_expert_parallel", "ep"})) {
        request.setNumber("ep", tp * dp);
    }
    request.setNumber("max_model_len", tokensOf(config, "max_model_len"));
    request.setNumber("max_num_batched_tokens", tokensOf(config, "max_num_batched_tokens"));
    request.setNumber("max_num_seqs", config.count("max_num_seqs"));
    request.setNumber("gpu_memory_utilization", config.number("gpu_memory_utilization"));
    request.setNumber("block_size", config.count("block_size"));
    readNumberFormats(config, request);
    const std::string limits = config.text("limit_mm_per_prompt");
    static const RE2 noImages(R"(image\W*[:=]\s*0)");
    static const RE2 noVideo(R"(video\W*[:=]\s*0)");
    if (config.flag("language_model_only") || RE2::PartialMatch(limits, noImages)) {
        request.setText("multimodal_input", "none");
    } else if (RE2::PartialMatch(limits, noVideo) ||
               config.number("limit_mm_per_prompt.video") == 0) {
        request.setText("multimodal_input", "images");
    }
    config.warnIfOn({"speculative_config", "enable_lora", "cpu_offload_gb", "enforce_eager",
                     "kv_cache_memory_bytes", "num_gpu_blocks_override"});
    request.expect({"model", "gpu", "num_gpus", "prompt_tokens", "output_tokens"});
    return request;
}

} // namespace loadline::launch
