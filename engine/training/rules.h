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
    StepNeedsOneBatch
};

/// The first rule that a layout breaks.
Rule brokenRule(const Setup& setup, const Layout& layout);

/// That rule in plain words, with this job's numbers, at the field to change.
Problem explain(Rule rule, const Setup& setup, const Layout& layout);

/// What no layout can mend: a precision that the GPU lacks, or unknown LoRA targets.
Problems checkSetup(const Setup& setup);

/// What is legal, but slow or surprising.
Problems layoutWarnings(const Setup& setup, const Layout& layout);

} // namespace loadline::training
