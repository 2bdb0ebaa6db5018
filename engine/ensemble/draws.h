#pragma once

#include "engine/ensemble/random.h"

#include <cmath>
#include <numbers>

namespace loadline::ensemble {

/// A stream of random doubles that is the same with every standard library. Host code may use it,
/// and so may a kernel with one trial a thread, which can keep it in a trial's state.
class Draws {
public:
    LOADLINE_INLINE Draws(std::uint32_t seed, std::uint32_t key, std::uint32_t stream)
        : m_key{seed, key}, m_stream(stream) {}

    LOADLINE_INLINE double between(double low, double high) {
        return low + (high - low) * (threefry(m_key, m_next++, m_stream).first + 0.5) * 0x1p-32;
    }

    LOADLINE_INLINE double within(double spread) { return between(-spread, spread); }

    LOADLINE_INLINE double normal() {
        const double radius = std::sqrt(-2 * std::log(between(0, 1)));
        return radius * std::cos(within(std::numbers::pi));
    }

private:
    Pair<std::uint32_t> m_key;
    std::uint32_t m_stream;
    std::uint32_t m_next = 0;
};

} // namespace loadline::ensemble
