#include "engine/training/megatron_flags.h"

#include "engine/catalog/catalog.h"
#include "engine/core/shell.h"
#include "engine/training/layouts.h"
#include "engine/training/megatron_layout.h"
#include "engine/training/megatron_model.h"

#include <fmt/format.h>

#include <cmath>

namespace loadline::training {
namespace {

/// Short flags share a line, and none is separated from its value.
std::string shellLines(const std::vector<std::string>& words, std::string_view indent) {
    constexpr std::size_t width = 72;
    std::string text;
    std::size_t lineStart = 0;
    for (auto word = words.begin(); word != words.end();) {
        std::size_t size = word->size();
        auto end = std::next(word);
        for (; end != words.end() && !end->starts_with("--"); ++end) {
            size += 1 + end->size();
        }
        if (word != words.begin() && text.size() - lineStart + size >= width) {
            lineStart = text.append(" \\\n").append(indent).size();
        } else if (word != words.begin()) {
            text += ' ';
        }
        for (text += *word++; word != end; ++word) {
            text.append(1, ' ').append(*word);
        }
    }
    return text;
}

std::vector<std::string> quoted(std::vector<std::string> words) {
    for (std::string& word : words) {
        // Most words are plain flags.
        if (word.starts_with("--") && std::ranges::all_of(word, [](char letter) {
                return letter == '-' || (letter >= 'a' && letter <= 'z');
            })) {
            continue;
        }
        // Any shell reads Megatron's patterns in plain quotes.
        const bool isPattern = word.find_first_of("|[") != std::string::npos &&
                               word.find_first_not_of("|[]*+0123456789EtmL") == std::string::npos;
        word = isPattern ? fmt::format("\"{}\"", word) : shellWord(word);
    }
    return words;
}

std::string required(const std::string& variable) {
    return "\"${" + variable + ":?}\"";
}

double stepsOf(const Setup& setup, double tokens) {
    return std::max(1.0, std::ceil(tokens / setup.batch.tokens()));
}

void addTokenizer(FlagList& flags, const Setup& setup, const Layout& layout,
                  std::vector<MegatronLaunch::UserPath>& paths) {
    const Model& model = setup.model;
    const bool isFork = setup.method.framework == Framework::MegatronDeepSpeed;
    flags.addText("--tokenizer-type", isFork ? "HFTokenizer" : "HuggingFaceTokenizer");
    // A name outside the catalogue may not exist on the hub.
    if (const Result<Model> listed = findModel(repositoryOf(model));
        listed && listed->shape.vocabulary == model.shape.vocabulary) {
        flags.addText("--tokenizer-model", listed->name);
    } else {
        paths.push_back({"--tokenizer-model", "TOKENIZER_PATH"});
    }
    flags.add("--trust-remote-code", model.needsRemoteCode);
    // Many models have more rows than their tokenizer has tokens.
    const double unit = 128.0 * layout.tp;
    flags.addNumber("--padded-vocab-size", unit * std::ceil(model.shape.vocabulary / unit),
                    !isFork);
}

void addSchedule(FlagList& flags, const Setup& setup, double tokens) {
    const std::string steps = std::to_string(std::llround(stepsOf(setup, tokens)));
    flags.addText("--train-iters", steps);
    flags.add(setup.method.task == Task::Pretrain ? "--lr 3e-4 --min-lr 3e-5"
                                                  : "--lr 1e-5 --min-lr 1e-6");
    flags.add("--lr-decay-style cosine --lr-warmup-fraction 0.01 --weight-decay 0.1 "
              "--adam-beta2 0.95 --clip-grad 1 --log-interval 10 --split 100,0,0 --eval-iters 0");
    flags.addText("--eval-interval", steps);
}

/// Every node starts as many processes. A rack that is one NVLink domain has hosts of four GPUs.
std::string launcherOf(const Setup& setup) {
    const int most = setup.domain() > 16 ? 4 : setup.domain();
    const std::vector<int> sizes = divisorsOf(setup.gpus);
    const int perNode = *std::prev(std::ranges::upper_bound(sizes, most));
    if (perNode == setup.gpus) {
        return fmt::format("torchrun --standalone --nproc-per-node {}", perNode);
    }
    return fmt::format("torchrun --nnodes {} --nproc-per-node {} --rdzv-backend c10d \\\n"
                       "  --rdzv-endpoint {}:29500",
                       setup.gpus / perNode, perNode, required("MASTER_ADDR"));
}

std::optional<Problem> whyNoLaunch(const Setup& setup, const Layout& layout) {
    const Framework framework = setup.method.framework;
    if (framework != Framework::Megatron && framework != Framework::MegatronDeepSpeed) {
        return fieldError("framework", phrase("Loadline knows no command that starts this job."));
    }
    if (framework == Framework::Megatron && setup.method.task == Task::Lora) {
        return fieldError("framework", phrase("There is no command, as Megatron has LoRA only in a "
                                              "Python recipe of Megatron-Bridge."));
    }
    if (const std::vector<std::string> keys = settingsWithoutFlag(setup.method, layout);
        !keys.empty()) {
        return fieldError("framework", phrase("There is no command, as the pretrain_gpt.py of %1 "
                                              "has no flag for: %2.",
                                              labelOf(framework), joined(keys, ", ")));
    }
    if (!hasModelFlags(setup)) {
        return fieldError("model", phrase("There is no command, as the flags of %1 cannot "
                                          "describe the layers of %2.",
                                          labelOf(framework), setup.model.shortName()));
    }
    const bool lacksLlama3 = framework == Framework::MegatronDeepSpeed && setup.model.ropeScaling;
    if (lacksLlama3 || !setup.model.unknownKeys.empty()) {
        return fieldError("model",
                          phrase("There is no command, as it would train a model that differs from "
                                 "%1. The flags leave out these keys of its config: %2.",
                                 setup.model.shortName(),
                                 lacksLlama3 ? "rope_scaling" : setup.model.unknownKeys));
    }
    return std::nullopt;
}

} // namespace

Result<MegatronLaunch> megatronLaunch(const Setup& setup, const Layout& layout, double tokens) {
    if (const std::optional<Problem> problem = whyNoLaunch(setup, layout)) {
        return failure(*problem);
    }
    MegatronLaunch launch{.script = "pretrain_gpt.py",
                          .environment = environmentOf(setup, layout),
                          .paths = {{"--data-path", "DATA_PATH"}}};
    const bool isTuned = setup.method.task != Task::Pretrain;
    FlagList flags;
    addLayoutFlags(flags, setup, layout);
    addModelFlags(flags, setup);
    addTokenizer(flags, setup, layout, launch.paths);
    addSchedule(flags, setup, tokens);
    if (setup.method.framework == Framework::MegatronDeepSpeed) {
        launch.config = deepSpeedConfig(setup, layout);
        flags.addText("--deepspeed_config", launch.config->name);
        flags.add("--data-impl mmap");
        flags.add("--finetune", isTuned);
    } else {
        // The attention mask takes memory quadratic in the sequence length in each loader, and the
        // kernels ignore it.
        flags.add("--no-create-attention-mask-in-dataloader");
    }
    if (isTuned) {
        launch.paths.push_back({launch.config ? "--load" : "--pretrained-checkpoint", "BASE_PATH"});
    }
    launch.arguments = flags.words();
    return launch;
}

Result<std::string> megatronCommand(const Setup& setup, const Layout& layout, double tokens) {
    return megatronLaunch(setup, layout, tokens).map([&](const MegatronLaunch& launch) {
        constexpr double saves = 10;
        std::string text;
        if (launch.config) {
            text += fmt::format("cat > {} <<'END'\n{}\nEND\n", launch.config->name,
                                trimmed(launch.config->text));
        }
        for (const MegatronLaunch::Variable& variable : launch.environment) {
            text += fmt::format("export {}={}\n", variable.name, shellWord(variable.value));
        }
        std::vector<std::string> words = quoted(launch.arguments);
        for (const MegatronLaunch::UserPath& path : launch.paths) {
            words.insert(words.end(), {path.flag, required(path.variable)});
        }
        words.insert(words.end(),
                     {"--save", required("SAVE_PATH"), "--save-interval",
                      std::to_string(std::llround(std::ceil(stepsOf(setup, tokens) / saves)))});
        return text + fmt::format("{} {} \\\n  {}", launcherOf(setup), launch.script,
                                  shellLines(words, "  "));
    });
}

std::string megatronFlags(const Setup& setup, const Layout& layout) {
    FlagList flags;
    addLayoutFlags(flags, setup, layout);
    if (hasModelFlags(setup)) {
        addModelFlags(flags, setup);
    }
    const std::vector<std::string> rest = settingsWithoutFlag(setup.method, layout);
    return shellLines(quoted(flags.words()), "") +
           (rest.empty()
                ? ""
                : "\n# These have no flag here, and must be set too: " + joined(rest, " "));
}

} // namespace loadline::training
