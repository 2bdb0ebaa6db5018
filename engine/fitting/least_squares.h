#pragma once

#include <functional>
#include <vector>

namespace loadline {

using Residuals = std::function<std::vector<double>(const std::vector<double>& parameters)>;

/// Minimises the sum of squared residuals from `start`, by Levenberg–Marquardt with forward
/// differences. Parameters should be of order one. The result is the same on every run.
/// It ends once a step gains less than `tolerance` of the sum.
std::vector<double> leastSquares(const Residuals& residuals, std::vector<double> start,
                                 double tolerance = 1e-9);

/// A residual whose square is the Cauchy loss, under which outliers beyond `scale` count little.
double cauchy(double residual, double scale);

} // namespace loadline
