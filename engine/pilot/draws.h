#pragma once

#include "engine/pilot/operations.h"

#include <random>
#include <vector>

namespace loadline::pilot {

/// The nearest number that the type can hold.
double rounded(double value, Dtype dtype);

/// The numbers that PyTorch's CPU generator gives for a seed.
class Draws {
public:
    explicit Draws(unsigned seed) : m_engine(seed) {}

    /// Uniform within ±1/√`inputs`, as a linear layer starts.
    std::vector<double> weights(std::size_t count, int inputs, Dtype dtype);
    std::vector<float> normals(std::size_t count);

private:
    float unit(int bits);

    std::mt19937 m_engine;
};

} // namespace loadline::pilot
