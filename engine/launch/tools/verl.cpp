#include "engine/core/names.h"
#include "engine/launch/tools/readers.h"

#include <cmath>

namespace loadline::launch {
namespace {

std::string actor(const std::string& key) {
    return "actor_rollout_ref.actor." + key;
}

std::string rollout(const std::string& key) {
    return "actor_rollout_ref.rollout." + key;
}

std::string model(const std::string& key) {
    return "actor_rollout_ref.model." + key;
}

/// The older key counts the sequences of all GPUs.
std::optional<double> microBatchOf(Lookup& config, const std::string& key, const Request& request) {
    const std::optional<double> total = config.count(key);
    const std::optional<double> gpus = request.number("gpu_count");
    return config.count(key + "_per_gpu",
                        total && gpus ? std::optional(std::ceil(*total / *gpus)) : std::nullopt);
}

void readBatches(Lookup& config, Request& request) {
    const std::optional<double> prompts = config.count("data.train_batch_size", 1024);
    request.setNumber("train_batch_size", prompts);
    request.setNumber("ppo_mini_batch_size", config.count(actor("ppo_mini_batch_size"),
                                                          std::min(prompts.value_or(256), 256.0)));
    request.setNumber("rollout_n", config.count(rollout("n"), 1));
    request.setNumber("max_prompt_length", config.count("data.max_prompt_length", 512, 0));
    request.setNumber("max_response_length", config.count("data.max_response_length", 512, 0));
    request.setNumber("actor_micro_batch",
                      microBatchOf(config, actor("ppo_micro_batch_size"), request));
    request.setNumber("rollout_logprob_micro_batch",
                      microBatchOf(config, rollout("log_prob_micro_batch_size"), request));
    request.setNumber(
        "ref_logprob_micro_batch",
        microBatchOf(config, "actor_rollout_ref.ref.log_prob_micro_batch_size", request));
    const std::optional<double> budget = config.count(actor("ppo_max_token_len_per_gpu"), 16384);
    if (config.flag(actor("use_dynamic_bsz"))) {
        request.setNumber("ppo_max_token_len_per_gpu", budget);
    }
}

void readActor(Lookup& config, Request& request) {
    request.setNumber("lora_rank", config.count({model("lora_rank"), model("lora.rank")}, 0, 0));
    // FSDP 2's own policy offloads both.
    const bool hasPolicy = config.flag(actor("fsdp_config.offload_policy"));
    const auto offloads = [&](const std::string& what) {
        return config.flag({actor("fsdp_config." + what), actor("megatron." + what)}) || hasPolicy;
    };
    request.set("parameter_offload", offloads("param_offload"));
    request.set("optimizer_offload", offloads("optimizer_offload"));
    request.set("gradient_checkpointing",
                config.flag(model("enable_gradient_checkpointing"), true));
    request.set("entropy_bonus", config.number(actor("entropy_coeff"), 0) != 0);
    request.set("reference_policy",
                config.flag(actor("use_kl_loss")) || config.flag("algorithm.use_kl_in_reward"));
    const Keys strategy{actor("strategy"), "model_engine", "config_name"};
    request.setText("sharding", config.text(strategy) == "fsdp2" ? "fsdp2" : "fsdp");
    if (contains(config.text(strategy), "megatron")) {
        config.warn(strategy, phrase("The prediction is for an actor under FSDP."));
    } else if (!config.text("config_name", "ppo_trainer").starts_with("ppo_trainer")) {
        config.warn("config_name", phrase("Hydra's config is not read, so verl's defaults are used "
                                          "for what the command leaves out."));
    }
    if (config.number(actor("ulysses_sequence_parallel_size")) > 1) {
        config.warn(actor("ulysses_sequence_parallel_size"),
                    phrase("The prediction leaves this setting out."));
    }
    config.warnIfOn({"actor_rollout_ref.model.use_fused_kernels",
                     "actor_rollout_ref.model.enable_activation_offload"});
}

void readEngine(Lookup& config, Request& request) {
    request.setNumber("rollout_tp_size", config.count(rollout("tensor_model_parallel_size"), 2));
    request.setNumber("vllm_gpu_memory_utilization",
                      config.number(rollout("gpu_memory_utilization"), 0.5));
    request.setNumber("max_model_len", config.count(rollout("max_model_len")));
    request.setNumber("max_num_seqs", config.count(rollout("max_num_seqs"), 256));
    request.set("free_cache_engine", config.flag(rollout("free_cache_engine"), true));
    request.set("enforce_eager", config.flag(rollout("enforce_eager")));
    request.set("layered_summon", config.flag(rollout("layered_summon")));
    if (const std::string name = config.text(rollout("name")); !name.empty() && name != "vllm") {
        config.warn(rollout("name"), phrase("The prediction is for generation with vLLM."));
    }
}

} // namespace

Request readVerl(Lookup& config) {
    Request request;
    request.command = "rl";
    request.setText("model", config.path(model("path")));
    request.setNumber("gpu_count", config.count("trainer.n_gpus_per_node", 8) *
                                       config.count("trainer.nnodes", 1));
    readBatches(config, request);
    readActor(config, request);
    readEngine(config, request);
    request.setNumber("total_training_steps", config.count("trainer.total_training_steps"));
    if (config.text("algorithm.adv_estimator", "gae") == "gae") {
        config.warn("algorithm.adv_estimator",
                    phrase("The prediction is for GRPO, which has no critic."));
    }
    request.expect({"model", "gpu", "gpu_count", "tokens_per_sequence", "train_batch_size",
                    "rollout_n", "max_prompt_length", "max_response_length", "lora_rank",
                    "rollout_tp_size", "vllm_gpu_memory_utilization"});
    if (!request.has("ppo_max_token_len_per_gpu")) {
        request.expect({"actor_micro_batch"});
    }
    if (!request.has("total_training_steps")) {
        request.dataNotStated.emplace_back("total_training_steps");
    }
    return request;
}

} // namespace loadline::launch
