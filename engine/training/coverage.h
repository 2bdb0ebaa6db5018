#pragma once

#include "engine/training/setup.h"

#include <span>

namespace loadline::training {

/// A feature of a layout that changes which costs decide its step time.
enum class Technique {
    Tensor,
    TensorAcrossNodes,
    Pipeline,
    Interleaving,
    Context,
    ExpertsAcrossNodes,
    FewExpertRanks,
    SplitExperts,
    Sharding,
    Recomputation,
    Quantisation,
    /// Transformers shards with FSDP 2.
    Fsdp2
};
inline constexpr int techniqueCount = 12;

/// Bit n stands for technique n.
using Techniques = unsigned;

Techniques techniquesOf(const Setup& setup, const Layout& layout);
/// Returns the techniques' keys in the calibration file, in the order of `Technique`.
std::span<const char* const> techniqueKeys();

/// The layouts that were timed for one framework and kind of job.
struct Coverage {
    bool hasExperts = false;
    bool isLora = false;
    /// MoE models are timed separately for each GPU generation, as their kernels differ, and with
    /// them the balance between the GPU and its host. Dense models use `Other` on any GPU.
    Generation generation = Generation::Other;
    /// The sets of techniques that ran together. No set contains another.
    std::vector<Techniques> combinations;
    /// The range of tokens in a timed micro batch, on one context-parallel rank.
    double fewestTokens = 0;
    double mostTokens = 0;

    /// Returns whether a timed run used all these techniques, on micro batches of about this size.
    bool covers(Techniques techniques, double tokens) const;
    /// Says what the timed runs do not cover. Returns empty text if `covers` is true.
    Text whatIsNew(Techniques techniques, double tokens) const;

    bool operator==(const Coverage&) const = default;
};

/// Returns the coverage for this kind of job, or null.
const Coverage* coverageFor(const std::vector<Coverage>& coverages, const Setup& setup);

/// Returns `coverageFor` or, failing that, the widest coverage of another GPU generation.
const Coverage* nearestCoverage(const std::vector<Coverage>& coverages, const Setup& setup);

void addTimedRun(std::vector<Coverage>& coverages, const Setup& setup, const Layout& layout);

} // namespace loadline::training
