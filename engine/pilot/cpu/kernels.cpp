// Compiled once for each instruction set, with Eigen's namespace renamed so that the linker keeps
// the copies apart.
#include "engine/pilot/cpu/kernels.h"

#include <Eigen/Core>

namespace loadline::pilot::LOADLINE_INSTRUCTIONS {
namespace {

template <class Scalar>
using Matrix = Eigen::Matrix<Scalar, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

template <class Out, class Left, class Right>
void multiplyInto(Out&& out, const Left& left, const Right& right, const Product& product) {
    if (product.isLeftTransposed) {
        out.noalias() = left.transpose() * right;
    } else if (product.isRightTransposed) {
        out.noalias() = left * right.transpose();
    } else {
        out.noalias() = left * right;
    }
}

template <class Stored>
void multiplyAs(const Product& product, int from, int to) {
    using View = Eigen::Map<const Matrix<Stored>, 0, Eigen::OuterStride<>>;
    const auto* first = static_cast<const Stored*>(product.left);
    const Eigen::Index depth = product.depth;
    const Eigen::Index columns = product.columns;
    const View left =
        product.isLeftTransposed
            ? View(first + from, depth, to - from, Eigen::OuterStride<>(product.rows))
            : View(first + from * depth, to - from, depth, Eigen::OuterStride<>(depth));
    const Eigen::Index width = product.isRightTransposed ? depth : columns;
    const View right(static_cast<const Stored*>(product.right), depth + columns - width, width,
                     Eigen::OuterStride<>(width));
    Eigen::Map<Matrix<Stored>> out(static_cast<Stored*>(product.out) + from * columns, to - from,
                                   columns);
    if constexpr (std::is_same_v<Stored, Eigen::half>) {
        // As tensor cores do it: sums in 32 bits, rounded once.
        Matrix<float> wide(to - from, columns);
        multiplyInto(wide, Matrix<float>(left.template cast<float>()),
                     Matrix<float>(right.template cast<float>()), product);
        out = wide.cast<Eigen::half>();
    } else {
        multiplyInto(out, left, right, product);
    }
}

void multiply(const Product& product, int from, int to) {
    if (product.dtype == Dtype::Float64) {
        multiplyAs<double>(product, from, to);
    } else if (product.dtype == Dtype::Float32) {
        multiplyAs<float>(product, from, to);
    } else {
        multiplyAs<Eigen::half>(product, from, to);
    }
}

void passOverRows(const Pass& shared, int from, int to) {
    // A copy cannot alias the matrices, which lets the loops be vectorised.
    const Pass pass = shared;
    for (int row = from; row < to; ++row) {
        passOverRow(pass, row);
    }
}

} // namespace

CpuKernels kernels() {
    return {multiply, passOverRows};
}

} // namespace loadline::pilot::LOADLINE_INSTRUCTIONS
