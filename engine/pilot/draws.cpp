#include "engine/pilot/draws.h"

#include <cmath>
#include <numbers>

namespace loadline::pilot {

double rounded(double value, Dtype dtype) {
    const auto single = static_cast<float>(value);
    if (dtype == Dtype::Float16) {
        return static_cast<float>(Half(single));
    }
    return dtype == Dtype::Float32 ? single : value;
}

float Draws::unit(int bits) {
    return static_cast<float>(m_engine() & ((1U << bits) - 1)) / static_cast<float>(1U << bits);
}

std::vector<double> Draws::weights(std::size_t count, int inputs, Dtype dtype) {
    const double bound = rounded(1 / std::sqrt(inputs), dtype);
    const auto narrow = static_cast<float>(bound);
    std::vector<double> values(count);
    for (double& value : values) {
        if (dtype == Dtype::Float64) {
            const std::uint64_t high = m_engine();
            const std::uint64_t bits = (high << 32 | m_engine()) & ((1ULL << 53) - 1);
            value = static_cast<double>(bits) * 0x1p-53 * (2 * bound) - bound;
        } else {
            value = rounded(unit(dtype == Dtype::Float32 ? 24 : 11) * (2 * narrow) - narrow, dtype);
        }
    }
    return values;
}

std::vector<float> Draws::normals(std::size_t count) {
    constexpr std::size_t half = 8;
    std::vector<float> values((count + 2 * half - 1) / (2 * half) * (2 * half));
    for (float& value : values) {
        value = unit(24);
    }
    // Box and Muller's transform pairs each draw with the one eight later.
    for (std::size_t block = 0; block < values.size(); block += 2 * half) {
        for (std::size_t i = block; i < block + half; ++i) {
            const float radius = std::sqrt(-2 * std::log(1 - values[i]));
            const float angle = 2 * std::numbers::pi_v<float> * values[i + half];
            values[i] = radius * std::cos(angle);
            values[i + half] = radius * std::sin(angle);
        }
    }
    values.resize(count);
    return values;
}

} // namespace loadline::pilot
