#pragma once

#include "engine/pilot/dtype.h"
#include "engine/pilot/half.h"

#include <cstddef>
#include <type_traits>

/// The two kinds of work of which the pilot is made. Matrices are dense and row-major.
namespace loadline::pilot {

/// `out` (`rows` × `columns`) = `left` · `right`, summed over `depth`.
struct Product {
    Dtype dtype = Dtype::Float32;
    void* out = nullptr;
    const void* left = nullptr;
    const void* right = nullptr;
    int rows = 0;
    int columns = 0;
    int depth = 0;
    /// It is stored as `depth` × `rows`.
    bool isLeftTransposed = false;
    /// It is stored as `columns` × `depth`.
    bool isRightTransposed = false;
};

enum class PassKind {
    /// Row r of `out` becomes row `rowsFrom[r]` of `in`.
    Gather,
    /// Adds the row `in` to every row.
    AddBias,
    AddBiasAndRectify,
    /// Every entry of row r becomes `in[r]`.
    Spread,
    /// Zeroes what `in` does not have above zero.
    Mask,
    /// Takes `learningRate` times `in` off.
    Descend
};

inline constexpr double learningRate = 1e-5;

/// Something done to each entry of `out` alone.
struct Pass {
    Dtype dtype = Dtype::Float32;
    PassKind kind = PassKind::Gather;
    void* out = nullptr;
    const void* in = nullptr;
    int rows = 0;
    int columns = 0;
    const int* rowsFrom = nullptr;
};

/// Does a pass to the entries `first`, `first + stride`, … of one row: a CPU thread takes them all,
/// and each thread of a CUDA block its share.
template <class Stored>
LOADLINE_INLINE void passOverRow(const Pass& pass, int row, int first, int stride) {
    using Real = std::conditional_t<std::is_same_v<Stored, double>, double, float>;
    const auto width = static_cast<std::size_t>(pass.columns);
    const auto* in = static_cast<const Stored*>(pass.in);
    Stored* out = static_cast<Stored*>(pass.out) + row * width;
    const int end = pass.columns;
    switch (pass.kind) {
    case PassKind::Gather:
        in += pass.rowsFrom[row] * width;
        for (int i = first; i < end; i += stride) {
            out[i] = in[i];
        }
        break;
    case PassKind::AddBias:
    case PassKind::AddBiasAndRectify:
        for (int i = first; i < end; i += stride) {
            const Real sum = Real(out[i]) + Real(in[i]);
            out[i] = Stored(pass.kind == PassKind::AddBiasAndRectify && sum < 0 ? 0 : sum);
        }
        break;
    case PassKind::Spread:
        for (int i = first; i < end; i += stride) {
            out[i] = in[row];
        }
        break;
    case PassKind::Mask:
        in += row * width;
        for (int i = first; i < end; i += stride) {
            const Stored kept = out[i];
            out[i] = Real(in[i]) > 0 ? kept : Stored(0);
        }
        break;
    case PassKind::Descend:
        in += row * width;
        for (int i = first; i < end; i += stride) {
            out[i] = Stored(Real(out[i]) - Real(learningRate) * Real(in[i]));
        }
        break;
    }
}

LOADLINE_INLINE void passOverRow(const Pass& pass, int row, int first = 0, int stride = 1) {
    if (pass.dtype == Dtype::Float64) {
        passOverRow<double>(pass, row, first, stride);
    } else if (pass.dtype == Dtype::Float32) {
        passOverRow<float>(pass, row, first, stride);
    } else {
        passOverRow<Half>(pass, row, first, stride);
    }
}

} // namespace loadline::pilot
