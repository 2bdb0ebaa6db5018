#pragma once

#include "engine/ensemble/lanes.h"

namespace loadline::ensemble {

template <class T>
struct Pair {
    T first;
    T second;
};

template <int... Turns, class Bits>
LOADLINE_INLINE void mix(Pair<Bits>& x) {
    ((x.first += x.second, x.second = ((x.second << Turns) | (x.second >> (32 - Turns))) ^ x.first),
     ...);
}

/// Threefry-2x32 with 13 rounds (Salmon and others, SC 2011): random bits as a function of a key
/// and a counter, so that no draw depends on the order of the work. Unlike Philox it needs no wide
/// multiplication, which vector units lack.
template <class Bits>
LOADLINE_INLINE Pair<Bits> threefry(Pair<Bits> key, std::uint32_t low, std::uint32_t high) {
    const Bits parity = key.first ^ key.second ^ 0x1bd11bdaU;
    Pair<Bits> x{key.first + low, key.second + high};
    mix<13, 15, 26, 6>(x);
    x = {x.first + key.second, x.second + parity + 1U};
    mix<17, 29, 16, 24>(x);
    x = {x.first + parity, x.second + key.first + 2U};
    mix<13, 15, 26, 6>(x);
    x = {x.first + key.first, x.second + key.second + 3U};
    mix<17>(x);
    return x;
}

/// A whole number below 2^`count`, from the top bits.
template <class Team>
LOADLINE_INLINE Team::Real topBits(typename Team::Bits bits, int count) {
    return Team::toReal(__builtin_bit_cast(typename Team::Whole, bits >> (32 - count)));
}

/// A uniform number between 0 and 1, which is never either end.
template <class Team>
LOADLINE_INLINE Team::Real uniform(typename Team::Bits bits) {
    return (topBits<Team>(bits, 23) + 0.5F) * 0x1p-23F;
}

/// Two independent standard normals, by Box and Muller.
template <class Team>
LOADLINE_INLINE Pair<typename Team::Real> normals(Pair<typename Team::Bits> bits) {
    using Real = Team::Real;
    const Real radius = Team::root(-2 * logarithm<Team>(uniform<Team>(bits.first)));
    // Half the angle is small enough for a short series.
    const Real half = (uniform<Team>(bits.second) - 0.5F) * pi;
    const Real h = half * half;
    const Real sine =
        half * (1 - h * (1.0F / 6 - h * (1.0F / 120 - h * (1.0F / 5040 - h * (1.0F / 362880)))));
    const Real cosine =
        1 - h * (0.5F - h * (1.0F / 24 - h * (1.0F / 720 - h * (1.0F / 40320 - h * 2.6e-7F))));
    return {radius * (cosine * cosine - sine * sine), radius * 2 * sine * cosine};
}

} // namespace loadline::ensemble
