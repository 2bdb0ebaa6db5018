#pragma once

#include "engine/feeder/network.h"

namespace loadline {

/// Adds `direct`·x + `mirrored`·conj(x) of unknown `column` to equation `row`. The second term lets
/// a matrix hold the slope of a constant-power load, which is not complex-linear.
struct MatrixEntry {
    int row = 0;
    int column = 0;
    Complex direct;
    Complex mirrored;
};

/// A real 2 × 2 matrix on the two parts of a complex number.
struct RealBlock {
    double xx = 0;
    double xy = 0;
    double yx = 0;
    double yy = 0;

    static RealBlock of(Complex direct, Complex mirrored = {});
    RealBlock operator*(const RealBlock& other) const;
    RealBlock& operator+=(const RealBlock& other);
    RealBlock operator-() const { return {-xx, -xy, -yx, -yy}; }

    Complex operator*(Complex z) const {
        return {xx * z.real() + xy * z.imag(), yx * z.real() + yy * z.imag()};
    }
};

/// A sparse matrix, factored in order of least degree and without pivoting, which suits
/// admittances: a radial feeder gets almost no fill, and a kernel can run the factors as they are.
/// The order of the entries does not change the rounding.
class LinearSystem {
public:
    /// How a pivot is tied to an unknown that is eliminated after it.
    struct Link {
        int unknown = 0;
        /// Going forward, that unknown's right side gains this times the pivot's.
        RealBlock forward;
        /// Going back, the pivot gains this times that unknown.
        RealBlock back;
    };

    struct Pivot {
        int unknown = 0;
        RealBlock inverse;
        int firstLink = 0;
        int endLink = 0;
    };

    /// The unknowns in `last` are eliminated after all others.
    LinearSystem(int size, const std::vector<MatrixEntry>& entries,
                 const std::vector<int>& last = {});

    bool isSingular() const { return m_isSingular; }
    std::vector<Complex> solve(std::vector<Complex> right) const;
    /// The pivots are in order of elimination.
    const std::vector<Pivot>& pivots() const { return m_pivots; }
    const std::vector<Link>& links() const { return m_links; }

private:
    void eliminate(std::vector<std::map<int, RealBlock>>& rows, int unknown);

    std::vector<Pivot> m_pivots;
    std::vector<Link> m_links;
    bool m_isSingular = false;
};

/// Returns the inverse of a square matrix that is given row by row, unless it is singular.
std::optional<std::vector<Complex>> inverseOf(const std::vector<Complex>& matrix, int size);

/// Returns a square matrix without one of its rows and the same column.
std::vector<Complex> minorOf(const std::vector<Complex>& matrix, int size, int dropped);

/// Kron's reduction: returns the impedances of the other conductors while one is grounded.
std::vector<Complex> withGrounded(std::vector<Complex> impedances, int size, int conductor);

} // namespace loadline
