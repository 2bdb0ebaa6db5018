#pragma once

#include "engine/rl/predictors.h"

namespace loadline::rl {

/// The score of one prediction method. An approval is a prediction of `WithinMargin`.
struct Score {
    /// The confusion matrix is indexed by observed label, then by predicted label.
    std::array<std::array<int, 3>, 3> confusion{};
    /// Predicted minus observed peaks, for runs that have both.
    std::vector<double> errorsMib;
    /// The approvals of configurations that are unresolved, and so never scored.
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
    /// The name is empty for the sum of all families.
    std::string family;
    Scores scores;
    /// Of the runs that the phase model predicted to fit, these count the ones within the margin
    /// and the others.
    int rightFits = 0;
    int wrongFits = 0;
};

/// Leaves out one model family at a time. The last fold is the sum of the others.
std::vector<Fold> crossValidate(const Predictors& predictors);

} // namespace loadline::rl
