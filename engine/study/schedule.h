#pragma once

#include "engine/study/items.h"

#include <cstdint>
#include <random>

namespace loadline::study {

/// Shuffles as Python's `random.Random(seed).shuffle` does, so that a protocol's seeds give its
/// published order on any machine.
class Shuffler {
public:
    explicit Shuffler(std::uint32_t seed);

    template <class Item>
    void shuffle(std::vector<Item>& items) {
        for (std::size_t size = items.size(); size > 1; --size) {
            std::swap(items[size - 1], items[below(size)]);
        }
    }

private:
    std::size_t below(std::size_t bound);

    std::mt19937 m_engine;
};

struct Period {
    int gpus = 1;
    /// Positions among the allocation's GPUs.
    std::vector<int> devices;
};

struct Pair {
    int cell = 0;
    int seed = 0;
    std::vector<Period> periods;
};

/// Pairs every cell with every seed, in launch order. Each GPU count goes first equally often,
/// within a cell and overall, and each subset of the devices is used equally often, give or take
/// one. No count may exceed the allocation's GPUs.
std::vector<Pair> schedule(const Study& study, int cells);

} // namespace loadline::study
