#include "engine/study/launch.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/rl/overrides.h"
#include "engine/rl/rejections.h"
#include "engine/training/frameworks.h"
#include "engine/training/megatron_flags.h"

#include <fmt/format.h>

#include <cmath>

namespace loadline::study {
namespace {

constexpr const char* verlCommand =
    R"(python3 -m verl.trainer.main_ppo {arguments} "data.train_files='$TRAIN_FILES'" )"
    R"("data.val_files='$VAL_FILES'" data.seed={seed} actor_rollout_ref.rollout.seed={seed})";

/// Beside its share of the weights, each GPU's processes hold CUDA, PyTorch and batches of data.
/// A request that no common node can meet would never start.
int hostMemoryGib(int gpus, double bytes) {
    constexpr double runtimeGib = 8;
    constexpr double mostForEachGpu = 240;
    return floorToCount(
        std::min(mostForEachGpu * gpus, std::ceil(runtimeGib * (gpus + 1) + bytes / bytesPerGib)));
}

/// The flags are written for a shell, and their words hold no space. A comment at their end lists
/// the settings that have no flag.
void addOverrides(const std::string& flags, Launch& launch) {
    const std::size_t comment = std::min(flags.find('#'), flags.size());
    std::string words = replaced(flags.substr(0, comment), "\n", " ");
    std::erase_if(words, [](char letter) { return contains("\\\"'", {&letter, 1}); });
    launch.overrides = splitAt(words, ' ');
    std::erase(launch.overrides, "");
    launch.unflaggedKeys = wordsOf("tokens target_loss loss_source task lora_rank lora_targets " +
                                   flags.substr(comment));
    if (!holds(launch.overrides, "--hidden-size")) {
        launch.unflaggedKeys.emplace_back("model");
    }
}

void addMegatron(const training::MegatronLaunch& megatron, Launch& launch) {
    std::string command = R"(torchrun --standalone --nproc-per-node {gpus} "$MEGATRON_DIR"/)" +
                          megatron.script + " {arguments}";
    launch.paths = {"MEGATRON_DIR"};
    for (const auto& [flag, variable] : megatron.paths) {
        command += fmt::format(R"( {} "${}")", flag, variable);
        launch.paths.push_back(variable);
    }
    launch.usualCommand = command + " --seed {seed}";
    launch.arguments = megatron.arguments;
    for (const auto& [name, value] : megatron.environment) {
        launch.environment.push_back({name, value});
    }
    if (megatron.config) {
        launch.files = {{megatron.config->name, megatron.config->text}};
    }
}

} // namespace

Launch launchOf(const rl::Setup& setup) {
    const rl::Settings& settings = setup.settings;
    // Published runs of a 7B model peaked at three FP32 copies for each GPU. Full fine-tuning also
    // keeps the reference policy on the host, and may keep the optimizer there.
    const double bytesPerWeight = 12.0 * settings.gpus + (settings.loraRank > 0 ? 0 : 12);
    Launch launch{.usualCommand = std::string("RAY_ADDRESS=local ") + verlCommand,
                  .paths = {"TRAIN_FILES", "VAL_FILES"},
                  .overrides = verlOverrides(setup),
                  .repository = repositoryOf(setup.model),
                  .cpus = rl::rayCpus(settings.gpus),
                  .hostMemoryGib = hostMemoryGib(
                      settings.gpus, bytesPerWeight * countParameters(setup.model.shape).total())};
    launch.arguments = launch.overrides;
    launch.arguments.insert(
        launch.arguments.end(),
        {"trainer.resume_mode=disable", "ray_kwargs.ray_init.num_cpus=" + plain(launch.cpus)});
    if (const std::optional<rl::Rejection> rejection = rejectionOf(setup)) {
        launch.rejection = rejection->problem;
    }
    return launch;
}

Launch launchOf(const training::Setup& setup, const training::Layout& layout, double tokens) {
    // Each GPU needs a CPU for its rank, two data loaders and NCCL's proxy thread.
    constexpr int cpusForEachGpu = 4;
    const training::Options& options = setup.method.options;
    const bool isMegatron = traitsOf(setup.method.framework).isStrict;
    // Megatron's ranks each load their shard; other frameworks' load the whole 16-bit model.
    const double bytesPerWeight = (isMegatron ? 4 : 2.0 * layout.gpus()) +
                                  (options.optimizerOffload && !setup.method.isLora() ? 16 : 0);
    const double activations =
        options.activationOffload ? layout.gpus() * setup.gpu.memoryGib * bytesPerGib : 0;
    Launch launch{.repository = repositoryOf(setup.model),
                  .cpus = cpusForEachGpu * layout.gpus(),
                  .hostMemoryGib = hostMemoryGib(
                      layout.gpus(),
                      bytesPerWeight * countParameters(setup.model.shape).total() + activations)};
    if (isMegatron) {
        addOverrides(megatronFlags(setup, layout), launch);
    }
    if (const auto megatron = megatronLaunch(setup, layout, tokens)) {
        addMegatron(*megatron, launch);
    } else {
        launch.usualCommand = failure(megatron.error());
    }
    return launch;
}

} // namespace loadline::study
