#include "engine/study/schedule.h"

#include "engine/core/names.h"

#include <array>
#include <bit>
#include <numeric>

namespace loadline::study {
namespace {

using Subset = std::vector<int>;

/// Matsumoto and Nishimura's seeding from an array, for an array of one word.
struct OneWordSeed {
    using result_type = std::uint32_t;
    std::uint32_t key = 0;

    template <class Iterator>
    void generate(Iterator out, Iterator /*end*/) const {
        constexpr std::uint32_t size = std::mt19937::state_size;
        std::array<std::uint32_t, size> state{19650218};
        const auto mixed = [&state](std::uint32_t i) {
            return state[i - 1] ^ (state[i - 1] >> 30);
        };
        for (std::uint32_t i = 1; i < size; ++i) {
            state[i] = 1812433253U * mixed(i) + i;
        }
        for (std::uint32_t step = 0; step < 2 * size - 1; ++step) {
            const std::uint32_t i = 1 + step % (size - 1);
            state[i] = step < size ? (state[i] ^ (mixed(i) * 1664525U)) + key
                                   : (state[i] ^ (mixed(i) * 1566083941U)) - i;
            state[0] = i == size - 1 ? state[i] : state[0];
        }
        state[0] = 0x80000000U;
        std::ranges::copy(state, out);
    }
};

/// Returns all subsets in ascending order, or none if there are more than `most`.
std::vector<Subset> allSubsets(int devices, int size, int most) {
    std::vector<Subset> subsets;
    std::vector<char> isIn(devices);
    std::fill_n(isIn.begin(), size, 1);
    do {
        Subset& subset = subsets.emplace_back();
        for (int device = 0; device < devices; ++device) {
            if (isIn[device] != 0) {
                subset.push_back(device);
            }
        }
    } while (countOf(subsets) <= most && std::ranges::prev_permutation(isIn).found);
    return countOf(subsets) > most ? std::vector<Subset>() : subsets;
}

/// Takes whole rounds of all subsets, then the subsets that even out the use of the devices.
std::vector<Subset> balancedSubsets(int devices, int size, int count) {
    std::vector<Subset> unused = allSubsets(devices, size, 2000);
    std::vector<Subset> chosen;
    while (!unused.empty() && countOf(chosen) + countOf(unused) <= count) {
        chosen.insert(chosen.end(), unused.begin(), unused.end());
    }
    std::vector<int> uses(devices);
    const auto loadOf = [&uses](const Subset& subset) {
        return std::transform_reduce(subset.begin(), subset.end(), 0, std::plus(),
                                     [&uses](int device) { return uses[device]; });
    };
    while (countOf(chosen) < count) {
        Subset next(devices);
        if (unused.empty()) {
            // With too many subsets to list, it is the devices that take turns.
            std::iota(next.begin(), next.end(), 0);
            std::ranges::stable_sort(next, {}, [&uses](int device) { return uses[device]; });
            next.resize(size);
            std::ranges::sort(next);
        } else {
            const auto idlest = std::ranges::min_element(unused, {}, loadOf);
            next = *idlest;
            unused.erase(idlest);
        }
        for (const int device : next) {
            ++uses[device];
        }
        chosen.push_back(next);
    }
    return chosen;
}

} // namespace

Shuffler::Shuffler(std::uint32_t seed) {
    OneWordSeed words{seed};
    m_engine.seed(words);
}

std::size_t Shuffler::below(std::size_t bound) {
    std::size_t drawn = bound;
    while (drawn >= bound) {
        drawn = m_engine() >> (32 - std::bit_width(bound));
    }
    return drawn;
}

std::vector<Pair> schedule(const Study& study, int cells) {
    const int repeats = countOf(study.seeds);
    const int counts = countOf(study.gpuCounts);
    Shuffler subsetShuffler(study.subsetSeed);
    std::vector<std::vector<Subset>> subsets;
    for (const int gpus : study.gpuCounts) {
        subsetShuffler.shuffle(
            subsets.emplace_back(balancedSubsets(study.allocationGpus(), gpus, cells * repeats)));
    }
    Shuffler orderShuffler(study.orderSeed);
    std::vector<Pair> pairs;
    for (int cell = 0; cell < cells; ++cell) {
        std::vector<int> firsts(repeats);
        std::iota(firsts.begin(), firsts.end(), cell * repeats);
        orderShuffler.shuffle(firsts);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            Pair pair{cell, study.seeds[repeat]};
            for (int period = 0; period < counts; ++period) {
                const int which = (firsts[repeat] + period) % counts;
                pair.periods.push_back({study.gpuCounts[which], subsets[which][pairs.size()]});
            }
            pairs.push_back(pair);
        }
    }
    Shuffler(study.collectionSeed).shuffle(pairs);
    return pairs;
}

} // namespace loadline::study
