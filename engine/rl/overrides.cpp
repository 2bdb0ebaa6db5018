#include "engine/rl/overrides.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/shell.h"
#include "engine/rl/generation.h"
#include "engine/rl/rejections.h"

#include <array>

namespace loadline::rl {
namespace {

/// Hydra has a grammar of its own, in which `${…}` looks things up.
std::string hydraText(const std::string& text) {
    const bool isValue = parseNumber(text) ||
                         holds(std::array{"true", "false", "null", "inf", "nan"}, lowered(text));
    if (!isValue && shellWord(text) == text && !contains(text, ",") && !contains(text, "=")) {
        return text;
    }
    return "'" + replaced(replaced(replaced(text, "\\", "/"), "'", "\\'"), "${", "\\${") + "'";
}

/// Returns the most GPUs per node such that each engine lies within one node or fills several.
int gpusOnEachNode(const Setup& setup) {
    const Settings& settings = setup.settings;
    int gpus = std::min(settings.gpus, setup.fabric.gpusPerNode.value_or(setup.gpu.gpusPerNode));
    while (settings.gpus % gpus != 0 ||
           (gpus % settings.rolloutTp != 0 && settings.rolloutTp % gpus != 0)) {
        --gpus;
    }
    return gpus;
}

std::vector<std::string> loraOverrides(const Setup& setup) {
    // With an alpha of the rank, adapters have the same scale at every rank.
    std::vector<std::string> overrides{"actor_rollout_ref.model.lora_alpha=" +
                                           plain(setup.settings.loraRank),
                                       "actor_rollout_ref.model.target_modules=all-linear",
                                       "actor_rollout_ref.rollout.load_format=safetensors"};
    if (setup.settings.summonsByLayer) {
        overrides.emplace_back("actor_rollout_ref.rollout.layered_summon=True");
    }
    // PEFT refuses adapters that these families' fused Mamba kernels would bypass.
    if (holds(std::array{"falcon_h1", "nemotron_h"}, setup.model.family)) {
        overrides.emplace_back("actor_rollout_ref.model.exclude_modules='.*out_proj'");
    }
    return overrides;
}

/// Returns the settings that depart from verl's defaults only if the user asks for it.
std::vector<std::string> optionalOverrides(const Settings& settings) {
    const std::string actor = "actor_rollout_ref.actor.";
    std::vector<std::string> overrides;
    if (settings.isEager) {
        overrides.emplace_back("actor_rollout_ref.rollout.enforce_eager=True");
    }
    if (settings.hasEntropyBonus) {
        overrides.push_back(actor + "entropy_coeff=0.001");
    }
    if (settings.sharding == Sharding::Fsdp2) {
        overrides.push_back(actor + "strategy=fsdp2");
    }
    if (settings.tokenBudget) {
        overrides.insert(overrides.end(), {actor + "use_dynamic_bsz=True",
                                           actor + "ppo_max_token_len_per_gpu=" +
                                               std::to_string(*settings.tokenBudget)});
    }
    return overrides;
}

} // namespace

std::vector<std::string> verlOverrides(const Setup& setup) {
    const Settings& settings = setup.settings;
    const Settings update = settings.ofOneUpdate();
    const int perNode = gpusOnEachNode(setup);
    const auto batch = [&settings](int size) { return plain(launchedBatch(settings, size)); };
    const auto flag = [](bool isOn) { return std::string(isOn ? "True" : "False"); };
    const std::string model = "actor_rollout_ref.model.";
    const std::string actor = "actor_rollout_ref.actor.";
    const std::string rollout = "actor_rollout_ref.rollout.";
    const std::string scoring = "log_prob_micro_batch_size_per_gpu=";
    std::vector<std::string> overrides{
        "algorithm.adv_estimator=grpo", "data.train_batch_size=" + plain(settings.prompts),
        "data.max_prompt_length=" + plain(settings.maxPrompt),
        "data.max_response_length=" + plain(settings.maxResponse),
        "data.filter_overlong_prompts=True", model + "path=" + hydraText(repositoryOf(setup.model)),
        model + "lora_rank=" + plain(settings.loraRank),
        model + "enable_gradient_checkpointing=" + flag(settings.checkpoints),
        model + "use_remove_padding=True", actor + "use_kl_loss=" + flag(settings.hasReference),
        actor + "ppo_mini_batch_size=" + plain(update.prompts),
        actor + "ppo_micro_batch_size_per_gpu=" + plain(launchedBatch(update, settings.microBatch)),
        actor + "fsdp_config.param_offload=" + flag(settings.offloadsParameters),
        actor + "fsdp_config.optimizer_offload=" + flag(settings.offloadsOptimizer),
        rollout + "name=vllm", rollout + "n=" + plain(settings.responsesPerPrompt),
        rollout + "tensor_model_parallel_size=" + plain(settings.rolloutTp),
        rollout + "gpu_memory_utilization=" + plain(settings.vllmFraction),
        rollout + "free_cache_engine=" + flag(settings.freesCache),
        rollout +
            "max_model_len=" + plain(settings.maxModelLength.value_or(settings.longestSequence())),
        rollout + "max_num_seqs=" + plain(settings.maxSequences),
        rollout + scoring + batch(settings.rolloutScoringBatch),
        "actor_rollout_ref.ref." + scoring + batch(settings.referenceScoringBatch),
        "trainer.nnodes=" + std::to_string(settings.gpus / perNode),
        "trainer.n_gpus_per_node=" + plain(perNode),
        "trainer.total_training_steps=" + plain(settings.steps),
        // verl stops at whichever limit comes first, and an epoch may be one step.
        "trainer.total_epochs=" + plain(settings.steps), "trainer.val_before_train=False",
        "trainer.logger=console"};
    if (settings.loraRank > 0) {
        std::ranges::copy(loraOverrides(setup), std::back_inserter(overrides));
    }
    std::ranges::copy(optionalOverrides(settings), std::back_inserter(overrides));
    if (settings.maxSequences > usualBatchedTokens) {
        overrides.push_back(rollout + "max_num_batched_tokens=" + plain(settings.maxSequences));
    }
    if (setup.model.needsRemoteCode) {
        overrides.insert(overrides.end(),
                         {model + "trust_remote_code=True", "data.trust_remote_code=True"});
    }
    return overrides;
}

int rayCpus(int gpus) {
    // Ray needs three CPUs for each GPU's workers, nine for the transfer queue, and one to place
    // other actors.
    return 3 * gpus + 10;
}

std::string verlCommand(const Setup& setup) {
    const int gpus = setup.settings.gpus;
    const bool isOneNode = gpusOnEachNode(setup) == gpus;
    std::string code = "TRAIN_FILES=/path/to/train.parquet\n"
                       "VAL_FILES=/path/to/test.parquet\n"
                       "CHECKPOINT_DIR=/path/to/checkpoints\n"
                       "[ -z \"${CUDA_VISIBLE_DEVICES:-}\" ] || unset ROCR_VISIBLE_DEVICES\n";
    if (!isOneNode) {
        code += "# First join the nodes with: ray start --num-cpus " +
                plain(rayCpus(gpusOnEachNode(setup))) + " (--head | --address HEAD:6379)\n";
    }
    code += isOneNode ? "RAY_ADDRESS=local" : "RAY_ADDRESS=auto";
    code += " python3 -m verl.trainer.main_ppo";
    std::vector<std::string> words{R"(data.train_files="'$TRAIN_FILES'")",
                                   R"(data.val_files="'$VAL_FILES'")",
                                   R"(trainer.default_local_dir="'$CHECKPOINT_DIR'")",
                                   "trainer.save_freq=" + plain(setup.settings.steps)};
    if (isOneNode) {
        words.push_back("ray_kwargs.ray_init.num_cpus=" + plain(rayCpus(gpus)));
    }
    std::ranges::transform(verlOverrides(setup), std::back_inserter(words), shellWord);
    return code + " \\\n  " + joined(words, " \\\n  ");
}

} // namespace loadline::rl
