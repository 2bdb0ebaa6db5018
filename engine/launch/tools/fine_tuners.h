#pragma once

#include "engine/launch/tools/backends.h"
#include "engine/launch/tools/readers.h"
#include "engine/launch/tools/writers.h"

/// What LLaMA-Factory, Axolotl and TRL share, as all build on Transformers' Trainer and on PEFT.
namespace loadline::launch {

/// Reads the keys of `TrainingArguments` for the batch, the run's length and compilation.
void readTrainingArguments(Lookup& config, Request& request);

inline constexpr const char* allTargets = "q, k, v, o, gate, up, down";

/// A tool's keys for LoRA, and their defaults.
struct AdapterKeys {
    Keys rank;
    std::optional<double> usualRank;
    Keys targets;
    std::string usualTargets;
    double usualDropout = 0;
    Keys savedModules;
};

/// Sets the task. An empty `quantization` means 16-bit weights.
void readMethod(Lookup& config, bool hasAdapters, const std::string& quantization,
                const AdapterKeys& keys, Request& request);

/// Returns the quantisation of `load_in_4bit` and `load_in_8bit`, or empty text.
std::string bitsAndBytesOf(Lookup& config);

void setAttention(const std::string& implementation, Request& request);

/// Call it once the task, `autocast` and the sharding are read, which decide the state's type.
void readOptimizer(Lookup& config, const Keys& key, bool trains16BitWeights, Request& request);

/// Costs a method that compares two answers as DPO.
void setPreferenceMethod(Lookup& config, const Keys& key, const std::string& method,
                         Request& request);
void refuseOnlineRl(Lookup& config, const Keys& key);

/// Does `completeTraining`, and lists what only the data can tell.
void completeFineTuning(Request& request);

/// Returns "steps", "epoch", or empty text if neither is stated.
std::string evaluationStrategyOf(Lookup& config);
/// Call it last, for a config that evaluates. A `size` up to 1 is a share of the data, and so is
/// left to be asked for, like an interval that is neither a number of steps nor an epoch.
void readEvaluation(std::optional<double> size, bool isEachEpoch, Request& request);

/// Fails if the layout splits the model.
Result<void> checkFineTunable(const SettledJob& job, Tool tool);

/// Returns the modules that get adapters, or nothing for all linear layers.
std::vector<std::string> targetModulesOf(const SettledJob& job);
std::string optimizerNameOf(const SettledJob& job);
/// Adds the learning rate and schedule that such a job usually starts with.
void addSchedule(SettingLines& lines, const SettledJob& job);
void addRunLength(SettingLines& lines, const SettledJob& job, const std::string& epochsKey);
/// Adds nothing for a job without evaluation. `sizeKey` is empty if the data has its own split.
void addEvaluation(SettingLines& lines, const SettledJob& job, const std::string& sizeKey,
                   const std::string& batchKey);
/// Writes what `readTrainingArguments` reads, with the schedule, the optimizer and DeepSpeed.
void addTrainingArguments(SettingLines& lines, const SettledJob& job);

/// Returns `train.yaml`, and DeepSpeed's config if the job needs one.
std::vector<File> configsOf(const SettingLines& lines, const SettledJob& job);

} // namespace loadline::launch
