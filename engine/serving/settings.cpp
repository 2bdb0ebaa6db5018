#include "engine/serving/settings.h"

namespace loadline {

const Schema<Workload>& workloadSchema() {
    static const Schema<Workload> schema = [] {
        Schema<Workload> s;
        const Text tokens = phrase("tokens");
        s.beginGroup(phrase("Workload"));
        s.add("prompt_tokens", &Workload::promptTokens, phrase("Prompt length"))
            .range(0, 1e8)
            .shownIn(tokens)
            .explained(phrase("The mean length of a prompt."));
        s.add("uncached_prompt_tokens", &Workload::uncachedPromptTokens, phrase("Uncached tokens"))
            .range(0, 1e8)
            .shownIn(tokens)
            .orElse(phrase("all"))
            .explained(phrase("The prompt tokens that miss the prefix cache. At a prefix-cache hit "
                              "rate of 90%, that is a tenth of the prompt."));
        s.add("output_tokens", &Workload::outputTokens, phrase("Output length"))
            .range(1, 1e8)
            .shownIn(tokens)
            .explained(phrase("The mean length of an answer, reasoning included."));
        s.add("output_cv", &Workload::outputCv, phrase("Output spread"))
            .range(0, 10)
            .explained(phrase("The standard deviation of the output length divided by its mean: 0 "
                              "for a fixed length, about 1 for chat. Fixed lengths are timed like "
                              "a benchmark's random tokens."));
        return s;
    }();
    return schema;
}

namespace {

Schema<ServingSettings> settingsSchema(const Text& withoutGpus) {
    using S = ServingSettings;
    Schema<S> s;
    const Text automatic = phrase("automatic");
    constexpr double mostGpus = 4096;
    s.add("num_gpus", &S::gpus, phrase("GPUs per replica"))
        .range(1, mostGpus)
        .orElse(withoutGpus)
        .explained(phrase("The GPUs that one copy of the model runs on."));
    s.include(&S::workload, workloadSchema());
    s.beginGroup(phrase("Engine"));
    s.add("weight_precision", &S::weightPrecision, phrase("Weights"))
        .oneOf(precisionChoices())
        .orElse(phrase("As the checkpoint"))
        .explained(
            phrase("The precision of the weights. Embeddings and the output head stay 16-bit."));
    s.add("kv_cache_dtype", &S::kvDtype, phrase("KV cache"))
        .oneOf({{"auto", phrase("As the checkpoint")},
                {"fp8", "FP8", {"fp8_e4m3", "fp8_e5m2"}},
                {"bfloat16", phrase("16-bit"), {"float16", "bf16", "fp16"}}})
        .explained(phrase(
            "An FP8 cache holds twice as many tokens. Most checkpoints leave it at 16 bits."));
    s.add("gpu_memory_utilization", &S::memoryUtilization, phrase("GPU memory util."))
        .range(0.01, 1)
        .shownIn("%", 100)
        .orElse(automatic)
        .explained(phrase("vLLM's gpu_memory_utilization: the share of each GPU for weights, "
                          "activations and KV cache."));
    s.add("max_model_len", &S::maxModelLength, phrase("Max model length"))
        .range(1, 1e9)
        .shownIn(phrase("tokens"))
        .orElse(phrase("model's"))
        .explained(phrase("vLLM's max_model_len. It does not start unless one sequence of this "
                          "length fits."));
    s.add("max_num_seqs", &S::maxSequences, phrase("Max sequences"))
        .range(1, 1e6)
        .orElse(automatic)
        .explained(phrase("vLLM's max_num_seqs. At start-up, vLLM reserves sampling memory for "
                          "this many sequences."));
    s.add("max_num_batched_tokens", &S::maxBatchedTokens, phrase("Max batched tokens"))
        .range(1, 1e8)
        .shownIn(phrase("tokens"))
        .orElse(automatic)
        .explained(
            phrase("vLLM's max_num_batched_tokens. Longer prompts are split over several steps."));
    s.add("block_size", &S::blockSize, phrase("Block size"))
        .range(1, 65536)
        .shownIn(phrase("tokens"))
        .explained(phrase("The unit in which the KV cache is handed out."));
    s.add("multimodal_input", &S::mediaInput, phrase("Media input"))
        .oneOf({{"all", phrase("All media")},
                {"images", phrase("No video")},
                {"none", phrase("Text only")}})
        .explained(phrase("A vision model's start-up reserves memory for the largest image or "
                          "video that it may be sent."));
    s.add("vllm_version", &S::vllmVersion, phrase("vLLM version"))
        .explained(phrase("Defaults, memory, timings and flags follow the version."));
    s.beginGroup(phrase("Parallel layout"));
    s.add("tp", &S::tp, phrase("Tensor (TP)"))
        .range(1, mostGpus)
        .orElse(automatic)
        .explained(phrase("The tensor-parallel size: the GPUs that share each layer. By default, "
                          "all that the other sizes leave."));
    s.add("pp", &S::pp, phrase("Pipeline (PP)"))
        .range(1, mostGpus)
        .orElse("1")
        .explained(
            phrase("The pipeline-parallel size: the stages that the layers are split into."));
    s.add("dp", &S::dp, phrase("Data (DP)"))
        .range(1, mostGpus)
        .orElse(automatic)
        .explained(phrase("The data-parallel size: the copies of the attention layers inside one "
                          "replica, each with its own KV cache."));
    s.add("ep", &S::ep, phrase("Expert (EP)"))
        .range(1, mostGpus)
        .orElse(automatic)
        .explained(phrase("The expert-parallel size: the GPUs that the experts are distributed "
                          "over. With 1, every expert is sliced over the GPUs instead."));
    return s;
}

} // namespace

const Schema<ServingSettings>& servingSettingsSchema() {
    static const Schema<ServingSettings> schema = settingsSchema(phrase("automatic"));
    return schema;
}

const Schema<ServingSettings>& measuredSettingsSchema() {
    static const Schema<ServingSettings> schema = settingsSchema(phrase("not known"));
    return schema;
}

std::vector<Choice> taskChoices() {
    return {{"lm-arena-chat", phrase("Chat"), {"chat"}},
            {"gpqa", phrase("Reasoning"), {"reasoning"}},
            {"sourcegraph-fim", phrase("Code completion"), {"code"}},
            {"custom", phrase("Custom")}};
}

Workload typicalWorkload(Task task) {
    switch (task) {
    case Task::Reasoning:
        return {250, {}, 8000, 0.65};
    case Task::Code:
        return {2000, {}, 250, 1.5};
    default:
        return {300, {}, 500, 1};
    }
}

int contextLimit(Task task) {
    return task == Task::Reasoning ? 51200 : 20480;
}

} // namespace loadline
