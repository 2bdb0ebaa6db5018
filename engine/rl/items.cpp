#include "engine/rl/items.h"

#include "engine/core/numbers.h"
#include "engine/project/allocation.h"
#include "engine/project/jobs.h"

namespace loadline::rl {
namespace {

using S = Settings;
constexpr int mostTokens = 1 << 24;
constexpr int mostSequences = 1 << 20;
// In published runs, prompts filled 10% to 45% of their cap on average, and responses 13% to 77%.
constexpr double usualPromptFill = 0.2;
constexpr double usualResponseFill = 0.4;

void addMemoryFields(Schema<S>& s) {
    s.add("gpu_count", &S::gpus, phrase("GPUs"))
        .range(1, 4096)
        .explained(phrase("Each holds a shard of the actor, and a part of a vLLM engine."));
    s.add("vllm_gpu_memory_utilization", &S::vllmFraction, phrase("vLLM fraction"))
        .range(0.001, 0.999)
        .explained(phrase("gpu_memory_utilization: the share of each GPU's memory that vLLM takes "
                          "during the rollout."));
    s.add("actor_micro_batch", &S::microBatch, phrase("Micro batch size"))
        .range(1, mostSequences)
        .explained(phrase("ppo_micro_batch_size_per_gpu: the sequences per GPU in one forward and "
                          "backward pass of the update."));
    s.add("lora_rank", &S::loraRank, phrase("LoRA rank"))
        .range(0, 8192)
        .explained(
            phrase("The rank of the adapters on all linear layers. 0 means full fine-tuning."));
    s.add("parameter_offload", &S::offloadsParameters, phrase("Offload weights"))
        .explained(phrase("Keeps the actor's shards on the host while vLLM generates."));
    s.add("optimizer_offload", &S::offloadsOptimizer, phrase("Offload optimizer"))
        .explained(phrase("Keeps the optimizer's state on the host between updates."));
}

void addWorkloadFields(Schema<S>& s) {
    s.beginGroup(phrase("Workload"));
    s.add("max_prompt_length", &S::maxPrompt, phrase("Max prompt length"))
        .range(0, mostTokens)
        .shownIn(phrase("tokens"))
        .explained(phrase("The most tokens that a prompt may have."));
    s.add("max_response_length", &S::maxResponse, phrase("Max response length"))
        .range(0, mostTokens)
        .shownIn(phrase("tokens"))
        .explained(phrase("The most tokens that a response may have."));
    s.add("mean_prompt_tokens", &S::meanPrompt, phrase("Mean prompt"))
        .range(0, mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("auto"))
        .explained(phrase("verl's prompt_length/mean. By default, 20% of the max prompt length."));
    s.add("mean_response_tokens", &S::meanResponse, phrase("Mean response"))
        .range(1, mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("auto"))
        .explained(phrase("verl's response_length/mean. By default, 40% of the max response "
                          "length. Time and memory follow the real lengths, not the maximums."));
    s.add("longest_response_tokens", &S::longestResponse, phrase("Longest response"))
        .range(1, mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("auto"))
        .explained(
            phrase("verl's response_length/max. The rollout lasts until this response ends."));
    s.add("tokens_per_sequence", &S::typicalTokens, phrase("Mean length"))
        .range(1, 2 * mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("their sum"))
        .explained(phrase("Prompt and response together, if you do not know them apart."));
    s.add("train_batch_size", &S::prompts, phrase("Train batch size"))
        .range(1, mostSequences)
        .explained(phrase("The global batch, in prompts."));
    s.add("rollout_n", &S::responsesPerPrompt, phrase("Group size"))
        .range(1, 1024)
        .explained(phrase("rollout.n: the responses sampled for each prompt."));
    s.add("total_training_steps", &S::steps, phrase("Steps"))
        .range(1, 1e7)
        .explained(
            phrase("Each step does one rollout, computes the log-probs and updates the actor."));
}

void addEngineFields(Schema<S>& s) {
    s.beginGroup(phrase("Rollout and log-probs"));
    s.add("rollout_tp_size", &S::rolloutTp, phrase("Rollout TP"))
        .range(1, 4096)
        .explained(phrase("GPUs that share one copy of vLLM's weights."));
    s.add("max_model_len", &S::maxModelLength, phrase("Rollout max length"))
        .range(1, 2 * mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("prompt + response"))
        .explained(phrase("max_model_len: the longest sequence that vLLM accepts."));
    s.add("max_num_seqs", &S::maxSequences, phrase("Rollout max seqs"))
        .range(1, mostSequences)
        .explained(
            phrase("max_num_seqs: the most sequences that one vLLM engine generates at once."));
    s.add("free_cache_engine", &S::freesCache, phrase("vLLM sleep mode"))
        .explained(phrase("verl's free_cache_engine: vLLM gives its memory back between phases."));
    s.add("rollout_logprob_micro_batch", &S::rolloutScoringBatch, phrase("Actor log-prob batch"))
        .range(1, mostSequences)
        .explained(phrase("The micro batch of the actor's log-probabilities."));
    s.add("ref_logprob_micro_batch", &S::referenceScoringBatch, phrase("Reference log-prob batch"))
        .range(1, mostSequences)
        .explained(phrase("The micro batch of the reference policy's log-probabilities."));
    s.add("enforce_eager", &S::isEager, phrase("Eager mode"))
        .explained(phrase("enforce_eager: vLLM uses no CUDA graphs, and generates far slower."));
    s.add("layered_summon", &S::summonsByLayer, phrase("Layered summon"))
        .explained(phrase("layered_summon: the sync gathers LoRA adapters a layer at a time, and "
                          "not the whole model at once."));
}

void addUpdateFields(Schema<S>& s) {
    s.beginGroup(phrase("Update"));
    s.add("ppo_mini_batch_size", &S::miniBatch, phrase("Mini batch size"))
        .range(1, mostSequences)
        .orElse(phrase("whole batch"))
        .explained(phrase("The prompts of one optimizer step."));
    s.add("ppo_max_token_len_per_gpu", &S::tokenBudget, phrase("Dynamic batch"))
        .range(1, 2 * mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("off"))
        .explained(phrase("use_dynamic_bsz: every micro batch is filled up to this many tokens."));
    s.add("gradient_checkpointing", &S::checkpoints, phrase("Gradient checkpointing"))
        .explained(phrase("Keeps only each layer's input, and recomputes the rest."));
    s.add("reference_policy", &S::hasReference, phrase("Reference policy"))
        .explained(phrase("A KL term needs the log-probabilities of the starting model."));
    s.add("entropy_bonus", &S::hasEntropyBonus, phrase("Entropy bonus"))
        .explained(phrase("An entropy_coeff other than 0, which holds more copies of the logits."));
    s.add("sharding", &S::sharding, phrase("Strategy"))
        .oneOf({{"fsdp", "FSDP", {"fsdp1"}}, {"fsdp2", "FSDP 2"}})
        .explained(phrase("How the actor is sharded."));
    s.add("host_memory_gib", &S::hostMemoryGib, phrase("Host memory"))
        .range(1, 1e6)
        .shownIn(phrase("GiB"))
        .orElse(phrase("not checked"))
        .explained(phrase("The RAM that the job may take on each node."));
}

} // namespace

int Settings::longestSequence() const {
    return std::min(maxModelLength.value_or(2 * mostTokens), maxPrompt + maxResponse);
}

Settings Settings::ofOneUpdate() const {
    Settings one = *this;
    one.prompts = std::min(prompts, miniBatch.value_or(prompts));
    return one;
}

double Settings::responseTokens() const {
    const double usualResponse = usualResponseFill * maxResponse;
    double response = meanResponse.value_or(usualResponse);
    if (!meanResponse && typicalTokens) {
        const double usual = std::max(1.0, usualResponse + usualPromptFill * maxPrompt);
        response = meanPrompt ? *typicalTokens - *meanPrompt
                              : std::max(*typicalTokens * usualResponse / usual,
                                         *typicalTokens - maxPrompt);
    }
    return std::max(1.0, std::min<double>({response, 1.0 * maxResponse, 1.0 * longestSequence(),
                                           1.0 * longestResponse.value_or(maxResponse)}));
}

double Settings::tokensPerSequence() const {
    const double prompt =
        std::min<double>(meanPrompt.value_or(usualPromptFill * maxPrompt), maxPrompt);
    return std::min<double>(typicalTokens.value_or(prompt + responseTokens()), longestSequence());
}

std::vector<Choice> labelChoices() {
    return {{"within_margin", phrase("Within margin")},
            {"above_margin", phrase("Above margin")},
            {"memory_failure", phrase("Out of memory")}};
}

std::string keyOf(Label label) {
    return labelChoices().at(static_cast<std::size_t>(label)).key;
}

Text labelOf(Label label) {
    return labelChoices().at(static_cast<std::size_t>(label)).label;
}

const Schema<Settings>& settingsSchema() {
    static const Schema<S> schema = [] {
        Schema<S> s;
        addMemoryFields(s);
        addWorkloadFields(s);
        addEngineFields(s);
        addUpdateFields(s);
        return s;
    }();
    return schema;
}

const Schema<Tags>& tagsSchema() {
    static const Schema<Tags> schema = [] {
        Schema<Tags> s;
        s.beginGroup(phrase("Donor copy"));
        s.add("workload_id", &Tags::workload, phrase("Workload"))
            .orElse(phrase("by its lengths"))
            .explained(phrase("The donor-copy predictor matches runs by this name, or else by "
                              "their maximum lengths."));
        s.add("configuration_level", &Tags::level, phrase("Level"))
            .orElse(phrase("by its settings"))
            .explained(phrase("The donor-copy predictor matches runs by this name, or else by "
                              "micro batch size, vLLM fraction and offload."));
        return s;
    }();
    return schema;
}

Problems checkSettings(const Settings& settings) {
    Problems problems;
    if (settings.gpus % settings.rolloutTp != 0) {
        problems.push_back(fieldError("rollout_tp_size",
                                      phrase("A rollout TP of %1 does not divide %2.",
                                             settings.rolloutTp, gpuCount(settings.gpus)),
                                      phrase("Use a divisor of %1.", settings.gpus)));
    }
    if (const int sequences = settings.prompts * settings.responsesPerPrompt;
        sequences % settings.gpus != 0) {
        problems.push_back(
            fieldError("train_batch_size",
                       phrase("The %1 sequences of a step do not divide evenly over %2.",
                              grouped(sequences), gpuCount(settings.gpus)),
                       phrase("Make the train batch size times the group size a multiple of %1.",
                              settings.gpus)));
    }
    if (settings.meanResponse && settings.longestResponse &&
        *settings.meanResponse > *settings.longestResponse) {
        problems.push_back(fieldError("longest_response_tokens",
                                      phrase("The longest response is shorter than the mean."),
                                      phrase("Raise it, or leave it empty.")));
    }
    if (settings.longestSequence() < 1) {
        problems.push_back(
            fieldError("max_response_length", phrase("Sequences have no tokens."),
                       phrase("Raise the max prompt length or the max response length.")));
    }
    return problems;
}

Problems settingsWarnings(const Settings& settings) {
    if (!settings.maxModelLength || *settings.maxModelLength > settings.maxPrompt) {
        return {};
    }
    return {warningAt(
        {{}, "max_model_len"},
        phrase("A rollout max length of %1 tokens leaves no room to answer a prompt of %2.",
               grouped(*settings.maxModelLength), grouped(settings.maxPrompt)),
        phrase("Raise it to %1, or lower the max prompt length.",
               grouped(settings.maxPrompt + settings.maxResponse)))};
}

} // namespace loadline::rl

namespace loadline {

const Schema<RlJob>& rlJobSchema() {
    static const Schema<RlJob> schema = [] {
        Schema<RlJob> s = jobSchema<RlJob>();
        s.include(&RlJob::settings, rl::settingsSchema());
        s.beginGroup(phrase("Caps"));
        addCapsField(s);
        return s;
    }();
    return schema;
}

const Schema<RlRun>& rlRunSchema() {
    static const Schema<RlRun> schema = [] {
        Schema<RlRun> s = namedSchema<RlRun>(phrase("Its name in the project tree."));
        s.add("model", &RlRun::model, phrase("Model"))
            .naming<Model>(Link::Lookup)
            .needed()
            .explained(phrase("The model that was trained."));
        s.add("gpu", &RlRun::gpu, phrase("GPU type"))
            .naming<Gpu>(Link::Lookup)
            .explained(phrase("The GPUs that it ran on."));
        s.add("observed_state", &RlRun::outcome, phrase("Outcome"))
            .oneOf(rl::labelChoices())
            .orElse(phrase("by its peak"))
            .explained(phrase("A run with neither an outcome nor a peak is unresolved, and is not "
                              "fitted. A host-memory kill is not a failure of the GPU."));
        s.add("max_completed_run_peak_mib", &RlRun::peakMib, phrase("Peak"))
            .range(1, 1e8)
            .shownIn(phrase("MiB"))
            .orElse(phrase("not measured"))
            .explained(
                phrase("The most that nvidia-smi showed on any GPU, in runs that finished."));
        s.add("step_time_s", &RlRun::stepSeconds, phrase("Step time"))
            .range(1e-3, 1e7)
            .shownIn(phrase("s"))
            .orElse(phrase("not measured"))
            .explained(phrase("verl's timing_s/step. It calibrates step times on this GPU type."));
        s.include(&RlRun::settings, rl::settingsSchema());
        s.include(&RlRun::tags, rl::tagsSchema());
        return s;
    }();
    return schema;
}

const Schema<RlRunSet>& rlRunSetSchema() {
    static const Schema<RlRunSet> schema = [] {
        Schema<RlRunSet> s = namedSchema<RlRunSet>(phrase("Its name in the project tree."));
        s.add("use", &RlRunSet::use, phrase("Refit on them"))
            .oneOf({{"pooled", phrase("With published")},
                    {"alone", phrase("Alone")},
                    {"unused", phrase("No")}})
            .explained(phrase("Whether the predictors are refitted on these runs together with the "
                              "90 published ones, on your runs alone, or not at all."));
        return s;
    }();
    return schema;
}

} // namespace loadline
