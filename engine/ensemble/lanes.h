#pragma once

#include "engine/core/host_device.h"

#include <array>
#include <cstdint>
#include <numbers>

/// Arithmetic for kernels that are written once for CPU lanes and for the threads of a CUDA warp.
///
/// Everything is a template on a `Team`, which says how the work is spread:
/// - `lanes` trials share each `Real`, `Whole`, `Bits` and `Mask`: many on a CPU, one on a GPU.
/// - `size` threads share those trials, and split each loop by `rank()`: one on a CPU, a warp on a
///   GPU. They meet in `sync`, `sum`, `least`, `most` and `either`, which all of them must call.
/// - Each thread keeps `rowsEach` rows of a matrix product in registers.
///
/// No lane's result depends on the other lanes, so trials may be grouped in any way.
namespace loadline::ensemble {

inline constexpr float ln2 = std::numbers::ln2_v<float>;
inline constexpr float log2e = std::numbers::log2e_v<float>;
inline constexpr float pi = std::numbers::pi_v<float>;

template <class Real>
LOADLINE_INLINE Real splat(float value) {
    return value - Real{};
}

template <class Real>
LOADLINE_INLINE Real lesser(Real one, Real other) {
    return one < other ? one : other;
}

template <class Real>
LOADLINE_INLINE Real greater(Real one, Real other) {
    return one > other ? one : other;
}

template <class Real>
LOADLINE_INLINE Real positivePart(Real value) {
    return greater(value, Real{});
}

template <class Real>
LOADLINE_INLINE Real absolute(Real value) {
    return greater(value, -value);
}

template <class Real>
LOADLINE_INLINE Real clamped(Real value, float low, float high) {
    return lesser(greater(value, splat<Real>(low)), splat<Real>(high));
}

/// Gives 1 where the mask holds, and 0 elsewhere.
template <class Real, class Mask>
LOADLINE_INLINE Real indicator(Mask mask) {
    return mask ? splat<Real>(1) : Real{};
}

/// 2^x within a few parts in a million. Vector units have no instruction for it.
template <class Team>
LOADLINE_INLINE Team::Real exp2(typename Team::Real x) {
    using Real = Team::Real;
    constexpr float bias = 127;
    x = clamped(x, -60, 60);
    const typename Team::Whole exponent = Team::truncated(x + (bias + 0.5F));
    const Real y = (x - (Team::toReal(exponent) - bias)) * ln2;
    const Real series = 1 + y * (1 + y * (0.5F + y * (1.0F / 6 + y * (1.0F / 24 + y / 120))));
    return series * __builtin_bit_cast(Real, exponent << 23);
}

/// The natural logarithm of a positive number.
template <class Team>
LOADLINE_INLINE Team::Real logarithm(typename Team::Real x) {
    using Real = Team::Real;
    using Whole = Team::Whole;
    constexpr int rootOfHalf = 0x3f3504f3;
    const Whole offset = __builtin_bit_cast(Whole, x) - rootOfHalf;
    const Real mantissa = __builtin_bit_cast(Real, (offset & 0x7fffff) + rootOfHalf);
    const Real t = (mantissa - 1) / (mantissa + 1);
    const Real square = t * t;
    return Team::toReal(offset >> 23) * ln2 +
           t * (2 + square * (2.0F / 3 + square * (0.4F + square * (2.0F / 7))));
}

} // namespace loadline::ensemble
