#pragma once

#include "engine/site/kernel/random.h"

#include <cmath>
#include <numbers>

namespace loadline {

/// A stream of random numbers that is the same with every standard library.
class Draws {
public:
    Draws(std::uint32_t seed, std::uint32_t key, std::uint32_t stream)
        : m_key{seed, key}, m_stream(stream) {}

    double between(double low, double high) {
        return low +
               (high - low) * (kernel::threefry(m_key, m_next++, m_stream).first + 0.5) * 0x1p-32;
    }

    double within(double spread) { return between(-spread, spread); }

    double normal() {
        const double radius = std::sqrt(-2 * std::log(between(0, 1)));
        return radius * std::cos(within(std::numbers::pi));
    }

private:
    kernel::Pair<std::uint32_t> m_key;
    std::uint32_t m_stream;
    std::uint32_t m_next = 0;
};

} // namespace loadline
