#pragma once

#include "engine/training/setup.h"

namespace loadline::training {

enum class Rule {
    None,
    GpuCount,
    ExpertGpuCount,
    BatchSize,
    Heads,
    KeyValueHeads,
    MlpWidth,
    ExpertWidth,
    Layers,
    InterleaveNeedsPipeline,
    InterleaveBatches,
    ContextLength,
    ContextHeads,
    SequenceSplit,
    NoExperts,
    ExpertCount,
    ExpertsNeedSequence,
    OffloadInPipeline,
    StepNeedsOneBatch,
    // `megatron_rules.h` checks the rules from here on.
    ShardingNeedsAdam,
    OffloadNeedsSharding,
    OffloadWithRecomputation,
    NoOperatorRecomputation,
    ExpertBias,
    RecurrentHeads,
    ContextNeedsFlash,
    ContextNeedsAllToAll,
    ContextKeyValueHeads,
    NarrowTokens,
    NarrowWidths,
    ForkLacksLayout,
    ForkShardsInPipeline
};

/// Returns the first rule that a layout breaks.
Rule brokenRule(const Setup& setup, const Layout& layout);

/// Works like `brokenRule`, but skips the rules for the ZeRO stage and the recomputation, which a
/// search tries last.
Rule brokenByDivision(const Setup& setup, const Layout& layout);

/// Explains a broken rule in plain words, with this job's numbers, at the field to change.
Problem explain(Rule rule, const Setup& setup, const Layout& layout);

/// Returns "`what` (`count`) must be a multiple of `of` (`factor`)."
Text notAMultiple(const Text& what, double count, const Text& of, double factor);

/// Reports what no layout can fix: a precision that the GPU lacks, unknown LoRA targets, or options
/// that exclude one another.
Problems checkSetup(const Setup& setup);

/// Warns of settings that are valid, but slow or surprising.
Problems layoutWarnings(const Setup& setup, const Layout& layout);

} // namespace loadline::training
