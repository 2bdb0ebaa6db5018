#pragma once

#include <vector>

namespace loadline {

/// `base` + `height` / (1 + e^(−`steepness`·(x − `middle`))).
struct Logistic {
    double height = 0;
    double middle = 0;
    double steepness = 1;
    double base = 0;

    double at(double x) const;
};

/// Least squares over a grid of middles and steepnesses, as OpenG2G fits its curves. `x` must rise.
Logistic fitLogistic(const std::vector<double>& x, const std::vector<double>& y);

} // namespace loadline
