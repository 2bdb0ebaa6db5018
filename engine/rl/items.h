#pragma once

#include "engine/core/schema.h"

namespace loadline::rl {

enum class Sharding { Fsdp, Fsdp2 };

/// How verl runs GRPO with FSDP and a vLLM engine on the same GPUs.
struct Settings {
    int gpus = 2;
    int rolloutTp = 1;
    int microBatch = 8;
    int rolloutScoringBatch = 4;
    int referenceScoringBatch = 4;
    double vllmFraction = 0.6;
    bool offloadsParameters = false;
    bool offloadsOptimizer = false;
    bool freesCache = true;
    int maxPrompt = 1024;
    int maxResponse = 1024;
    std::optional<int> maxModelLength;
    int maxSequences = 64;
    int responsesPerPrompt = 2;
    int prompts = 32;
    int steps = 1;
    /// A rank of 0 means full fine-tuning.
    int loraRank = 64;
    std::optional<double> typicalTokens;
    std::optional<double> meanPrompt;
    std::optional<double> meanResponse;
    std::optional<int> longestResponse;
    /// The prompts of one optimizer step. By default, a step has one.
    std::optional<int> miniBatch;
    /// If given, micro batches are filled up to this many tokens, whatever their sizes say.
    std::optional<int> tokenBudget;
    bool isEager = false;
    bool summonsByLayer = false;
    bool hasEntropyBonus = false;
    bool hasReference = true;
    bool checkpoints = true;
    Sharding sharding = Sharding::Fsdp;
    std::optional<double> hostMemoryGib;

    bool isLora() const { return loraRank > 0; }
    int longestSequence() const;
    double sequencesPerGpu() const { return 1.0 * prompts * responsesPerPrompt / gpus; }
    /// Returns these settings with the prompts of one mini batch.
    Settings ofOneUpdate() const;
    bool knowsLengths() const { return typicalTokens || meanResponse; }
    /// These return the real mean lengths. What is not given follows from the rest and the caps.
    double responseTokens() const;
    double tokensPerSequence() const;

    bool operator==(const Settings&) const = default;
};

/// RLVRAMBench's names for a workload and for a set of memory settings.
struct Tags {
    std::string workload;
    std::string level;

    bool operator==(const Tags&) const = default;
};

enum class Label { WithinMargin, AboveMargin, MemoryFailure };

std::vector<Choice> labelChoices();
std::string keyOf(Label label);
Text labelOf(Label label);

const Schema<Settings>& settingsSchema();
const Schema<Tags>& tagsSchema();

/// Reports settings that contradict one another. A problem's place is a key.
Problems checkSettings(const Settings& settings);
/// Warns of settings that can be predicted, but are hardly what was meant.
Problems settingsWarnings(const Settings& settings);

} // namespace loadline::rl

namespace loadline {

struct RlJob {
    std::string name;
    std::string model;
    std::string allocation;
    std::string caps;
    rl::Settings settings;

    bool operator==(const RlJob&) const = default;
};

/// One configuration that was run, perhaps several times.
struct RlRun {
    std::string name;
    std::string model;
    std::string gpu = "A100 40GB";
    /// The outcome is absent while the run is unresolved.
    std::optional<rl::Label> outcome;
    std::optional<double> peakMib;
    std::optional<double> stepSeconds;
    rl::Settings settings;
    rl::Tags tags;

    bool operator==(const RlRun&) const = default;
};

enum class RunUse { Pooled, Alone, Unused };

struct RlRunSet {
    std::string name;
    RunUse use = RunUse::Pooled;
    std::vector<RlRun> runs;

    bool operator==(const RlRunSet&) const = default;
};

const Schema<RlJob>& rlJobSchema();
const Schema<RlRun>& rlRunSchema();
const Schema<RlRunSet>& rlRunSetSchema();

template <>
const Kind* kindOf<RlJob>();
template <>
const Kind* kindOf<RlRunSet>();
template <>
const Kind* kindOf<RlRun>();

} // namespace loadline
