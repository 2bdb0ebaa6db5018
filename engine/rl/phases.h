#pragma once

#include "engine/core/estimate.h"
#include "engine/rl/setup.h"

#include <array>

namespace loadline::rl {

enum class Phase { StartUp, Generation, Scoring, Update, WeightSync };

inline constexpr std::array allPhases{Phase::StartUp, Phase::Generation, Phase::Scoring,
                                      Phase::Update, Phase::WeightSync};

std::string_view keyOf(Phase phase);
Text labelOf(Phase phase);

/// The spare memory that a configuration needs to count as fitting, whatever its interval: repeated
/// runs mostly agree, but one jumped by 2 GB.
inline constexpr double leastSpareMib = 1000;

/// The memory of one GPU at the peak of a phase, in MiB.
struct PhaseMemory {
    double actor = 0;
    /// The optimizer state, which includes the gradients during the update.
    double optimizer = 0;
    double engine = 0;
    /// Weights that are gathered or copied.
    double copies = 0;
    double activations = 0;
    double runtime = 0;
    /// The extra memory that models outside the fitted range were seen to retain.
    double surplus = 0;
    /// Memory that full fine-tuning was seen to take where there was room for it.
    double cached = 0;

    double total() const {
        return actor + optimizer + engine + copies + activations + runtime + surplus + cached;
    }
};

/// The constants that whole-run peaks determine, in MiB. These values are only the fit's start.
struct PhaseConstants {
    /// The memory outside vLLM's budget, per 1,000 of layers × hidden size, and per sequence that
    /// vLLM captures CUDA graphs for.
    double perWidth = 35;
    double perSequence = 2;
    double sync = 3500;
    /// The correction that the user's runs add to every phase after start-up.
    double shift = 0;
};

using MemoryByPhase = std::array<PhaseMemory, allPhases.size()>;

/// Returns the tokens of the longest of a step's micro batches of `batch` sequences. Its range
/// is that of lengths which the user has not given.
Estimate longestMicroBatch(const Settings& settings, int batch);

/// vLLM gives its memory back between phases, so a run's peak is the largest phase, not their sum.
MemoryByPhase memoryByPhase(const Setup& setup, const PhaseConstants& constants);

PhaseConstants fitPhases(const Observations& runs);

/// Returns the smallest budget with which vLLM starts: its weights, a forward pass, the KV cache of
/// one longest sequence, and any recurrent state for its whole batch.
double leastEngineMib(const Setup& setup);

/// Returns whether the model is larger than the fitted ones or has an untied head, like the model
/// that was seen to retain extra memory.
bool holdsSurplus(const Model& model);

/// Returns the peak use of one node's RAM, in GiB.
Estimate hostPeakGib(const Setup& setup);

/// The 90% interval of measured minus predicted peaks, in MiB.
struct Spread {
    double low = 0;
    double high = 0;
    /// Outside the fitted runs, activations were seen to take more than predicted.
    bool doubtsUpdate = false;
};

struct PhasePrediction {
    MemoryByPhase byPhase;
    Estimate peakMib;
    /// The first phase that hits OOM, or else the largest.
    Phase decisive = Phase::Generation;
    /// The phase whose range reaches highest.
    Phase riskiest = Phase::Generation;
    /// vLLM's budget is too small for it to start.
    bool starvesEngine = false;
    Label label = Label::WithinMargin;
    Verdict verdict = Verdict::Fits;

    const PhaseMemory& at(Phase phase) const { return byPhase.at(static_cast<std::size_t>(phase)); }
};

PhasePrediction predictPhases(const Setup& setup, const PhaseConstants& constants,
                              const Spread& spread);

} // namespace loadline::rl
