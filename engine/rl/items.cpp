#include "engine/rl/items.h"

#include "engine/core/numbers.h"
#include "engine/project/allocation.h"
#include "engine/project/jobs.h"

namespace loadline::rl {
namespace {

using S = Settings;
constexpr int mostTokens = 1 << 24;
constexpr int mostSequences = 1 << 20;

void addMemoryFields(Schema<S>& s) {
    s.add("gpu_count", &S::gpus, phrase("GPUs"))
        .range(1, 4096)
        .explained(phrase("Each holds a shard of the actor, and a part of a vLLM engine."));
    s.add("vllm_gpu_memory_utilization", &S::vllmFraction, phrase("vLLM fraction"))
        .range(0.001, 0.999)
        .explained(phrase("The share of each GPU's memory that vLLM takes while it generates."));
    s.add("actor_micro_batch", &S::microBatch, phrase("Micro batch"))
        .range(1, mostSequences)
        .explained(phrase("Sequences on one GPU in one pass of the update."));
    s.add("lora_rank", &S::loraRank, phrase("LoRA rank"))
        .range(0, 8192)
        .explained(phrase("Of adapters on all linear layers. 0 is full fine-tuning."));
    s.add("parameter_offload", &S::offloadsParameters, phrase("Offload weights"))
        .explained(phrase("Keeps the actor's shards on the host while vLLM generates."));
    s.add("optimizer_offload", &S::offloadsOptimizer, phrase("Offload optimizer"))
        .explained(phrase("Keeps the optimizer's state on the host between updates."));
}

void addWorkloadFields(Schema<S>& s) {
    s.beginGroup(phrase("Workload"));
    s.add("max_prompt_length", &S::maxPrompt, phrase("Longest prompt"))
        .range(0, mostTokens)
        .shownIn(phrase("tokens"))
        .explained(phrase("The cap on a prompt."));
    s.add("max_response_length", &S::maxResponse, phrase("Longest response"))
        .range(0, mostTokens)
        .shownIn(phrase("tokens"))
        .explained(phrase("The cap on a response."));
    s.add("tokens_per_sequence", &S::typicalTokens, phrase("Typical length"))
        .range(1, 2 * mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("85% of cap"))
        .explained(phrase("Prompt and response together, in the longer micro batches. Memory "
                          "follows real lengths, not the caps."));
    s.add("train_batch_size", &S::prompts, phrase("Prompts a step"))
        .range(1, mostSequences)
        .explained(phrase("The global batch, in prompts."));
    s.add("rollout_n", &S::responsesPerPrompt, phrase("Responses each"))
        .range(1, 1024)
        .explained(phrase("GRPO's group size: responses sampled for each prompt."));
    s.add("total_training_steps", &S::steps, phrase("Steps"))
        .range(1, 1e7)
        .explained(phrase("Each generates, scores and updates once."));
}

void addEngineFields(Schema<S>& s) {
    s.beginGroup(phrase("Engine and scoring"));
    s.add("rollout_tp_size", &S::rolloutTp, phrase("Engine TP"))
        .range(1, 4096)
        .explained(phrase("GPUs that share one copy of vLLM's weights."));
    s.add("max_model_len", &S::maxModelLength, phrase("Engine context"))
        .range(1, 2 * mostTokens)
        .shownIn(phrase("tokens"))
        .orElse(phrase("both caps"))
        .explained(phrase("The longest sequence that vLLM accepts."));
    s.add("max_num_seqs", &S::maxSequences, phrase("Engine batch"))
        .range(1, mostSequences)
        .explained(phrase("The most sequences that one engine generates at once."));
    s.add("free_cache_engine", &S::freesCache, phrase("Engine sleeps"))
        .explained(phrase("verl's free_cache_engine: vLLM gives its memory back between phases."));
    s.add("rollout_logprob_micro_batch", &S::rolloutScoringBatch, phrase("Actor scoring"))
        .range(1, mostSequences)
        .explained(phrase("The micro batch of the actor's log-probabilities."));
    s.add("ref_logprob_micro_batch", &S::referenceScoringBatch, phrase("Reference scoring"))
        .range(1, mostSequences)
        .explained(phrase("The micro batch of the reference policy's log-probabilities."));
}

} // namespace

int Settings::longestSequence() const {
    return std::min(maxModelLength.value_or(2 * mostTokens), maxPrompt + maxResponse);
}

double Settings::tokensPerSequence() const {
    return std::min<double>(typicalTokens.value_or(0.85 * longestSequence()), longestSequence());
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
        return s;
    }();
    return schema;
}

const Schema<Tags>& tagsSchema() {
    static const Schema<Tags> schema = [] {
        Schema<Tags> s;
        s.beginGroup(phrase("Donor copy"));
        s.add("workload_id", &Tags::workload, phrase("Workload"))
            .orElse(phrase("by its caps"))
            .explained(
                phrase("Donor copy matches runs by this name, or else by their length caps."));
        s.add("configuration_level", &Tags::level, phrase("Level"))
            .orElse(phrase("by its settings"))
            .explained(phrase("Donor copy matches runs by this name, or else by micro batch, vLLM "
                              "fraction and offload."));
        return s;
    }();
    return schema;
}

Problems checkSettings(const Settings& settings) {
    Problems problems;
    if (settings.gpus % settings.rolloutTp != 0) {
        problems.push_back(fieldError("rollout_tp_size",
                                      phrase("An engine TP of %1 does not divide %2.",
                                             settings.rolloutTp, gpuCount(settings.gpus)),
                                      phrase("Use a divisor of %1.", settings.gpus)));
    }
    if (const int sequences = settings.prompts * settings.responsesPerPrompt;
        sequences % settings.gpus != 0) {
        problems.push_back(
            fieldError("train_batch_size",
                       phrase("The %1 sequences of a step do not divide evenly over %2.",
                              grouped(sequences), gpuCount(settings.gpus)),
                       phrase("Make prompts times responses a multiple of %1.", settings.gpus)));
    }
    if (settings.longestSequence() < 1) {
        problems.push_back(fieldError("max_response_length", phrase("Sequences have no tokens."),
                                      phrase("Raise the longest prompt or response.")));
    }
    return problems;
}

Problems settingsWarnings(const Settings& settings) {
    if (!settings.maxModelLength || *settings.maxModelLength > settings.maxPrompt) {
        return {};
    }
    return {
        warningAt({{}, "max_model_len"},
                  phrase("An engine context of %1 tokens leaves no room to answer a prompt of %2.",
                         grouped(*settings.maxModelLength), grouped(settings.maxPrompt)),
                  phrase("Raise it to %1, or shorten the longest prompt.",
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
        Schema<RlRun> s = namedSchema<RlRun>(phrase("What the project tree calls it."));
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
            .explained(phrase("verl's timing_s/step. It anchors step times on this GPU type."));
        s.include(&RlRun::settings, rl::settingsSchema());
        s.include(&RlRun::tags, rl::tagsSchema());
        return s;
    }();
    return schema;
}

const Schema<RlRunSet>& rlRunSetSchema() {
    static const Schema<RlRunSet> schema = [] {
        Schema<RlRunSet> s = namedSchema<RlRunSet>(phrase("What the project tree calls it."));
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
