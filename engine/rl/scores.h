#pragma once

#include "engine/rl/predictors.h"

namespace loadline::rl {

/// How one method did. To approve is to predict `WithinMargin`.
struct Score {
    /// By what was observed, then by what was predicted.
    std::array<std::array<int, 3>, 3> confusion{};
    /// Predicted less observed peaks, where there are both.
    std::vector<double> errorsMib;
    /// Of configurations that are unresolved, and so never scored.
    int unscoredApprovals = 0;

    void add(const std::optional<Guess>& guess, const std::optional<Guess>& observed);
    int count(Label observed, Label predicted) const;
    int scored() const;
    int correct() const;
    int rejectedUsable() const;
    std::optional<double> meanErrorMib() const;
    std::optional<double> worstUnderMib() const;
};

using Scores = ByMethod<Score>;

struct Fold {
    /// Empty for all families together.
    std::string family;
    Scores scores;
    /// Runs that the phase model said fit: those within the margin, and the others.
    int rightFits = 0;
    int wrongFits = 0;
};

/// Leaves out one model family at a time. The last fold is the sum of the others.
std::vector<Fold> crossValidate(const Predictors& predictors);

} // namespace loadline::rl
