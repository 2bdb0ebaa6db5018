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
    // Those of `megatron_rules.h`.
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

/// The first rule that a layout breaks.
Rule brokenRule(const Setup& setup, const Layout& layout);

/// The same without the rules for the ZeRO stage and the recomputation, which a search tries last.
Rule brokenByDivision(const Setup& setup, const Layout& layout);

/// That rule in plain words, with this job's numbers, at the field to change.
Problem explain(Rule rule, const Setup& setup, const Layout& layout);

/// "`what` (`count`) must be a multiple of `of` (`factor`)."
Text notAMultiple(const Text& what, double count, const Text& of, double factor);

/// What no layout can mend: a precision that the GPU lacks, unknown LoRA targets, or options
/// that exclude one another.
Problems checkSetup(const Setup& setup);

/// What is legal, but slow or surprising.
Problems layoutWarnings(const Setup& setup, const Layout& layout);

} // namespace loadline::training
