#pragma once

#include "engine/training/setup.h"

#include <span>

namespace loadline::training {

/// What a layout does that changes which costs decide its step time.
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
    Quantisation
};
inline constexpr int techniqueCount = 11;

/// Bit n stands for technique n.
using Techniques = unsigned;

Techniques techniquesOf(const Setup& setup, const Layout& layout);
/// As the calibration file spells them, in the order of `Technique`.
std::span<const char* const> techniqueKeys();

/// The layouts that were timed for one framework and kind of job.
struct Coverage {
    bool hasExperts = false;
    bool isLora = false;
    /// Experts are timed for each generation by itself, as their kernels differ, and with them the
    /// balance between the GPU and its host. `Other` for dense models on any GPU.
    Generation generation = Generation::Other;
    /// The techniques that ran together. None of these holds another.
    std::vector<Techniques> combinations;
    /// Of a micro batch, on one context rank.
    double fewestTokens = 0;
    double mostTokens = 0;

    /// Whether a timed run used all that this layout does, on micro batches of about its size.
    bool covers(Techniques techniques, double tokens) const;
    /// The same in words; empty if it is covered.
    Text whatIsNew(Techniques techniques, double tokens) const;

    bool operator==(const Coverage&) const = default;
};

/// The one for this kind of job, or null.
const Coverage* coverageFor(const std::vector<Coverage>& coverages, const Setup& setup);

/// The same or, failing that, the widest of another generation.
const Coverage* nearestCoverage(const std::vector<Coverage>& coverages, const Setup& setup);

void addTimedRun(std::vector<Coverage>& coverages, const Setup& setup, const Layout& layout);

} // namespace loadline::training
