#pragma once

#include "engine/core/estimate.h"
#include "engine/loss/items.h"

namespace loadline::loss {

/// L = E + A/N^α + B/D^β, of Hoffmann and others (arXiv:2203.15556). These constants are Epoch
/// AI's refit (arXiv:2404.10102), and hold only for that data and tokenizer.
struct Chinchilla {
    double e = 1.8172;
    double a = 482.01;
    double b = 2085.43;
    double alpha = 0.3478;
    double beta = 0.3658;

    double loss(double parameters, double tokens) const;
    /// The size and tokens that give the lowest loss for 6·N·D FLOP.
    ScalingPoint bestFor(double flop) const;
    /// Nothing if a model of this size never gets there.
    std::optional<double> tokensFor(double parameters, double target) const;
};

/// By a Huber loss on the logarithms, from several starts. It takes six points of two sizes.
Result<Chinchilla> fitChinchilla(const std::vector<ScalingPoint>& points);

/// Each point's loss over what a fit without it predicts, less 1, from five folds.
std::vector<double> leftOutErrors(const std::vector<ScalingPoint>& points);

/// McCandlish and others' trade of steps for tokens (arXiv:1812.06162).
struct CriticalBatch {
    double fewestSteps = 0;
    double fewestTokens = 0;

    double batch() const { return fewestTokens / fewestSteps; }
    double tokensAt(double tokensPerStep) const {
        return fewestTokens + fewestSteps * tokensPerStep;
    }
};

/// From each run's tokens a step, and its tokens to one loss.
Result<CriticalBatch> fitCriticalBatch(const std::vector<std::pair<double, double>>& runs);

} // namespace loadline::loss
