#pragma once

#include <optional>
#include <vector>

namespace loadline {

/// Each observation has one row.
using Rows = std::vector<std::vector<double>>;

/// Least squares with no weight below zero, by Lawson and Hanson's active set (Solving Least
/// Squares Problems, 1974). Where columns are collinear, its order of admission picks the optimum.
std::vector<double> nonNegativeLeastSquares(const Rows& rows, const std::vector<double>& targets);

/// Fits a multinomial logistic regression by Newton's method. It minimises the cross-entropy,
/// weighted so that all classes count alike, plus half the squared weights. Returns a row for each
/// class: its intercept, then its weights. Returns nothing if a class has no observation or the fit
/// does not converge.
std::optional<Rows> balancedSoftmax(const Rows& rows, const std::vector<int>& classOfRow,
                                    int classes);

} // namespace loadline
