#pragma once

#include <optional>
#include <vector>

namespace loadline {

/// One row for each observation.
using Rows = std::vector<std::vector<double>>;

/// Least squares with no weight below zero, by Lawson and Hanson's active set (Solving Least
/// Squares Problems, 1974). Where columns are collinear, its order of admission picks the optimum.
std::vector<double> nonNegativeLeastSquares(const Rows& rows, const std::vector<double>& targets);

/// Multinomial logistic regression, by Newton's method. It minimises the cross-entropy, weighted
/// so that all classes count alike, plus half the squared weights. Returns a row for each class:
/// its intercept, then its weights. Nothing if a class has no observation or it does not converge.
std::optional<Rows> balancedSoftmax(const Rows& rows, const std::vector<int>& classOfRow,
                                    int classes);

} // namespace loadline
