#include "engine/rl/overrides.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/shell.h"

namespace loadline::rl {
namespace {

/// Hydra has a grammar of its own, in which `${…}` looks things up.
std::string hydraText(const std::string& text) {
    if (shellWord(text) == text && !contains(text, ",") && !contains(text, "=")) {
        return text;
    }
    return "'" + replaced(replaced(replaced(text, "\\", "/"), "'", "\\'"), "${", "\\${") + "'";
}

} // namespace

std::vector<std::string> verlOverrides(const Setup& setup) {
    const Settings& settings = setup.settings;
    const int perNode = setup.fabric.gpusPerNode.value_or(setup.gpu.gpusPerNode);
    int nodes = (settings.gpus + perNode - 1) / perNode;
    while (settings.gpus % nodes != 0) {
        ++nodes;
    }
    const auto flag = [](bool isOn) { return std::string(isOn ? "True" : "False"); };
    const std::string model = "actor_rollout_ref.model.";
    const std::string actor = "actor_rollout_ref.actor.";
    const std::string rollout = "actor_rollout_ref.rollout.";
    const std::string scoring = "log_prob_micro_batch_size_per_gpu=";
    std::vector<std::string> overrides{
        "algorithm.adv_estimator=grpo",
        "data.train_batch_size=" + plain(settings.prompts),
        "data.max_prompt_length=" + plain(settings.maxPrompt),
        "data.max_response_length=" + plain(settings.maxResponse),
        model + "path=" + hydraText(setup.model.name),
        model + "lora_rank=" + plain(settings.loraRank),
        model + "enable_gradient_checkpointing=True",
        model + "use_remove_padding=True",
        actor + "use_kl_loss=True",
        actor + "ppo_mini_batch_size=" + plain(settings.prompts),
        actor + "ppo_micro_batch_size_per_gpu=" +
            plain(std::min<double>(settings.microBatch, settings.sequencesPerGpu())),
        actor + "fsdp_config.param_offload=" + flag(settings.offloadsParameters),
        actor + "fsdp_config.optimizer_offload=" + flag(settings.offloadsOptimizer),
        rollout + "name=vllm",
        rollout + "n=" + plain(settings.responsesPerPrompt),
        rollout + "tensor_model_parallel_size=" + plain(settings.rolloutTp),
        rollout + "gpu_memory_utilization=" + plain(settings.vllmFraction),
        rollout + "free_cache_engine=" + flag(settings.freesCache),
        rollout +
            "max_model_len=" + plain(settings.maxModelLength.value_or(settings.longestSequence())),
        rollout + "max_num_seqs=" + plain(settings.maxSequences),
        rollout + scoring + plain(settings.rolloutScoringBatch),
        "actor_rollout_ref.ref." + scoring + plain(settings.referenceScoringBatch),
        "trainer.nnodes=" + plain(nodes),
        "trainer.n_gpus_per_node=" + std::to_string(settings.gpus / nodes),
        "trainer.total_training_steps=" + plain(settings.steps)};
    if (settings.loraRank > 0) {
        overrides.insert(overrides.end(), {model + "target_modules=all-linear",
                                           rollout + "load_format=safetensors"});
    }
    return overrides;
}

} // namespace loadline::rl
