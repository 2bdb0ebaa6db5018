#include "engine/rl/rejections.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <array>

namespace loadline::rl {
namespace {

constexpr int largestLoraRank = 512;
constexpr int largestFlashHead = 256;

// These list `model_type` values, as Transformers 5.9 and vLLM 0.24 declare them.
constexpr std::array withoutFlashAttention{"bloom",  "deepseek_v4", "falcon_mamba",
                                           "llama4", "llama4_text", "glm_moe_dsa",
                                           "mamba",  "mamba2",      "mpt"};
constexpr std::array droppedByVllm{"bamba", "dots1", "minimax", "phi3small", "phi4_multimodal"};
constexpr std::array withoutVllmLora{
    "cohere2_moe", "dbrx", "falcon",   "fuyu",      "gemma3n",  "gpt2",       "gemma3n_text",
    "gpt_neox",    "gptj", "hrm_text", "persimmon", "stablelm", "starcoder2", "zamba2"};

template <class Member>
Rejection mendedBy(Settings settings, Member Settings::* member, std::type_identity_t<Member> value,
                   Problem problem, Text change) {
    settings.*member = value;
    return {std::move(problem), settings, std::move(change)};
}

std::optional<Rejection> ofStack(const Setup& setup) {
    const Model& model = setup.model;
    const Text another = phrase("Choose another model.");
    if (!setup.gpu.hasBfloat16) {
        return Rejection{
            fieldError("allocation",
                       phrase("verl trains in BF16 with FlashAttention 2, which the %1 lacks.",
                              setup.gpu.name),
                       phrase("Choose a GPU that has BF16."))};
    }
    if (isQuantised(model.checkpoint.precision)) {
        return Rejection{fieldError("model",
                                    phrase("verl's FSDP actor cannot train a checkpoint in %1.",
                                           labelOf(model.checkpoint.precision)),
                                    phrase("Use the model's 16-bit checkpoint."))};
    }
    if (holds(withoutFlashAttention, model.family) || model.shape.headSize > largestFlashHead) {
        return Rejection{fieldError(
            "model",
            phrase("verl loads the actor with FlashAttention 2, which this architecture lacks."),
            another)};
    }
    if (holds(droppedByVllm, model.family)) {
        return Rejection{
            fieldError("model", phrase("verl's vLLM no longer runs this architecture."), another)};
    }
    return std::nullopt;
}

std::optional<Rejection> ofAdapters(const Setup& setup) {
    const Settings& settings = setup.settings;
    if (settings.loraRank > 0 && holds(withoutVllmLora, setup.model.family)) {
        return mendedBy(settings, &Settings::loraRank, 0,
                        fieldError("lora_rank", phrase("vLLM has no LoRA for this architecture."),
                                   phrase("Use %1.", 0)),
                        phrase("full fine-tuning"));
    }
    if (settings.loraRank > largestLoraRank) {
        return mendedBy(settings, &Settings::loraRank, largestLoraRank,
                        fieldError("lora_rank",
                                   phrase("vLLM takes no LoRA rank above %1.", largestLoraRank),
                                   phrase("Use %1 or less.", largestLoraRank)),
                        phrase("LoRA of rank %1", largestLoraRank));
    }
    return std::nullopt;
}

Rejection withLengths(Settings settings, Problem problem, int prompt, int response) {
    settings.maxPrompt = prompt;
    settings.maxResponse = response;
    return {std::move(problem), settings,
            phrase("max lengths of %1 and %2 tokens", grouped(prompt), grouped(response))};
}

std::optional<Rejection> ofLengths(const Setup& setup) {
    const Settings& settings = setup.settings;
    const int context = setup.model.maxContext;
    const int both = settings.maxPrompt + settings.maxResponse;
    if (settings.maxPrompt == 0 || settings.maxResponse == 0) {
        return Rejection{
            fieldError(settings.maxPrompt == 0 ? "max_prompt_length" : "max_response_length",
                       phrase("verl needs room for both a prompt and a response."),
                       phrase("Use %1 or more.", 1))};
    }
    if (const int wanted = settings.maxModelLength.value_or(both); wanted > context) {
        const Problem problem =
            fieldError(settings.maxModelLength ? "max_model_len" : "max_response_length",
                       phrase("Sequences of %1 tokens are beyond the model's context of %2.",
                              grouped(wanted), grouped(context)),
                       phrase("Keep prompt and response within %1 together.", grouped(context)));
        const int prompt = settings.maxPrompt < context ? settings.maxPrompt : context / 2;
        return settings.maxModelLength
                   ? mendedBy(settings, &Settings::maxModelLength, {}, problem,
                              phrase("a rollout max length of prompt plus response"))
                   : withLengths(settings, problem, prompt,
                                 std::min(settings.maxResponse, context - prompt));
    }
    if (const Problems doubts = settingsWarnings(settings); !doubts.empty()) {
        return mendedBy(settings, &Settings::maxModelLength, {},
                        errorAt(doubts[0].place, doubts[0].message, doubts[0].fix),
                        phrase("a rollout max length of prompt plus response"));
    }
    return std::nullopt;
}

std::optional<Rejection> ofEngineTp(const Setup& setup) {
    const Settings& settings = setup.settings;
    int tp = settings.rolloutTp;
    while (settings.gpus % tp != 0 || !splitsOver(setup.model.shape, tp)) {
        --tp;
    }
    if (tp == settings.rolloutTp) {
        return std::nullopt;
    }
    return mendedBy(settings, &Settings::rolloutTp, tp,
                    fieldError("rollout_tp_size",
                               phrase("vLLM cannot split the model's heads and matrices over %1.",
                                      gpuCount(settings.rolloutTp)),
                               phrase("Use %1.", tp)),
                    phrase("rollout TP %1", tp));
}

std::optional<Rejection> ofMiniBatch(const Setup& setup) {
    const Settings& settings = setup.settings;
    const int mini = settings.miniBatch.value_or(settings.prompts);
    if (settings.prompts % mini != 0 || mini * settings.responsesPerPrompt % settings.gpus != 0) {
        return mendedBy(settings, &Settings::miniBatch, {},
                        fieldError("ppo_mini_batch_size",
                                   phrase("A mini batch must divide the train batch, and its "
                                          "sequences must divide evenly over the GPUs."),
                                   phrase("Use %1.", settings.prompts)),
                        phrase("one mini batch"));
    }
    if (const int both = settings.maxPrompt + settings.maxResponse;
        settings.tokenBudget.value_or(both) < both) {
        return mendedBy(settings, &Settings::tokenBudget, both,
                        fieldError("ppo_max_token_len_per_gpu",
                                   phrase("A dynamic batch must hold the longest sequence."),
                                   phrase("Use %1 or more.", both)),
                        phrase("a dynamic batch of %1 tokens", grouped(both)));
    }
    return std::nullopt;
}

std::optional<Rejection> ofBatches(const Setup& setup) {
    struct Batch {
        const char* key;
        int Settings::* member;
        Text (*change)(int);
    };
    static constexpr std::array batches{
        Batch{"actor_micro_batch", &Settings::microBatch,
              [](int size) { return phrase("micro batch %1", size); }},
        Batch{"rollout_logprob_micro_batch", &Settings::rolloutScoringBatch,
              [](int size) { return phrase("actor log-prob batches of %1", size); }},
        Batch{"ref_logprob_micro_batch", &Settings::referenceScoringBatch,
              [](int size) { return phrase("reference log-prob batches of %1", size); }}};
    const Settings& settings = setup.settings;
    for (const auto& [key, member, change] : batches) {
        const Settings split = member == &Settings::microBatch ? settings.ofOneUpdate() : settings;
        const int size = launchedBatch(split, settings.*member);
        const bool isUsed = !settings.tokenBudget &&
                            (settings.hasReference || member != &Settings::referenceScoringBatch);
        if (const int even = evenBatch(split, size); isUsed && even != size) {
            return mendedBy(
                settings, member, even,
                fieldError(key,
                           phrase("A micro batch of %1 does not divide each GPU's %2 sequences.",
                                  size, grouped(split.sequencesPerGpu())),
                           phrase("Use %1.", even)),
                change(even));
        }
    }
    return std::nullopt;
}

} // namespace

bool splitsOver(const Shape& shape, int tp) {
    // vLLM pads the vocabulary, and copies key-value heads that are fewer than the GPUs.
    const int vocabulary = (shape.vocabulary + 63) / 64 * 64;
    const bool kvSplits =
        shape.hasLatentAttention() || shape.kvHeads % tp == 0 || tp % shape.kvHeads == 0;
    return kvSplits &&
           std::ranges::all_of(std::array{shape.heads, shape.recurrentHeads, vocabulary,
                                          shape.plainMlpLayers() > 0 ? shape.mlpSize : 0,
                                          shape.expertSize, shape.sharedExpertSize},
                               [tp](int size) { return size % tp == 0; });
}

int launchedBatch(const Settings& settings, int batch) {
    return std::min(batch, std::max(1, floorToCount(settings.sequencesPerGpu())));
}

int evenBatch(const Settings& settings, int batch) {
    const int sequences = floorToCount(settings.sequencesPerGpu());
    int size = launchedBatch(settings, batch);
    while (sequences % size != 0) {
        --size;
    }
    return size;
}

std::optional<Rejection> rejectionOf(const Setup& setup) {
    for (const auto rule : {ofStack, ofLengths, ofAdapters, ofEngineTp, ofMiniBatch, ofBatches}) {
        if (std::optional<Rejection> found = rule(setup)) {
            return found;
        }
    }
    return std::nullopt;
}

} // namespace loadline::rl
