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
    /// Returns the size and tokens that give the lowest loss for 6·N·D FLOP.
    ScalingPoint bestFor(double flop) const;
    /// Returns the tokens needed to reach `target`, or nothing if a model of this size never does.
    std::optional<double> tokensFor(double parameters, double target) const;
};

/// Fits the law by a Huber loss on the logarithms, from several starts. It needs at least six
/// points of two model sizes.
Result<Chinchilla> fitChinchilla(const std::vector<ScalingPoint>& points);

/// Returns each point's relative error, measured / predicted − 1, under five-fold cross-validation.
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

/// Fits the trade-off from each run's tokens per step and its tokens to reach one common loss.
Result<CriticalBatch> fitCriticalBatch(const std::vector<std::pair<double, double>>& runs);

} // namespace loadline::loss
