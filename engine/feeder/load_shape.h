#pragma once

#include "engine/core/host_device.h"

#include <array>

namespace loadline {

/// How a load's admittance, as a multiple of that at its rated voltage, follows u = |V| / rated.
struct LoadShape {
    /// Up to u = `floor` the multiple is 1; up to `low` it is `lowConstant` + `lowLinear`/u.
    float floor = 0;
    float low = 0;
    float lowConstant = 0;
    float lowLinear = 0;
    /// Up to `high` the multiple is `linear`/u + `square`/u²; beyond that it is `highConstant`.
    float high = 0;
    float linear = 0;
    float square = 0;
    float highConstant = 1;
    /// Within the band, a curved load's kW and kvar are these polynomials in u − 1 instead.
    bool isCurved = false;
    std::array<float, 5> realCurve{};
    std::array<float, 5> reactiveCurve{};
};

template <class Real>
struct LoadFactors {
    Real conductance;
    Real susceptance;
};

/// Evaluates the shape for one number or for SIMD lanes. `inverse` is 1/u.
template <class Real>
LOADLINE_INLINE LoadFactors<Real> loadFactors(const LoadShape& shape, Real u, Real inverse) {
    const Real one = Real{} + 1.0F;
    const Real sagging = u > shape.floor ? shape.lowConstant + shape.lowLinear * inverse : one;
    const Real outside = u > shape.high ? one * shape.highConstant : sagging;
    const auto inBand = u > shape.low && u <= shape.high;
    if (shape.isCurved) {
        const Real x = u - 1.0F;
        const auto along = [&](const std::array<float, 5>& c) {
            return (c[0] + x * (c[1] + x * (c[2] + x * (c[3] + x * c[4])))) * inverse * inverse;
        };
        return {inBand ? along(shape.realCurve) : outside,
                inBand ? along(shape.reactiveCurve) : outside};
    }
    const Real real = inBand ? (shape.linear + shape.square * inverse) * inverse : outside;
    return {real, real};
}

} // namespace loadline
