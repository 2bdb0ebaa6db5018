#pragma once

#include "engine/feeder/network.h"

#include <memory>

namespace loadline {

/// Adds `direct`·x + `mirrored`·conj(x) of unknown `column` to equation `row`. The second term lets
/// a matrix hold the slope of a constant-power load, which is not complex-linear.
struct MatrixEntry {
    int row = 0;
    int column = 0;
    Complex direct;
    Complex mirrored;
};

/// A factored sparse matrix. The order of its entries does not change its rounding.
class LinearSystem {
public:
    LinearSystem(int size, std::vector<MatrixEntry> entries);

    bool isSingular() const;
    std::vector<Complex> solve(const std::vector<Complex>& right) const;

private:
    struct Factors;
    std::shared_ptr<Factors> m_factors;
};

/// Returns the inverse of a square matrix that is given row by row, unless it is singular.
std::optional<std::vector<Complex>> inverseOf(const std::vector<Complex>& matrix, int size);

} // namespace loadline
