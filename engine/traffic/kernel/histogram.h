#pragma once

#include "engine/core/host_device.h"

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace loadline::traffic {

/// Numbers a grid that has 2^`Bits` equal cells in each doubling. A positive double's own leading
/// bits are such a number, so no logarithm is needed.
template <int Bits>
struct LogGrid {
    static constexpr int shift = 52 - Bits;

    LOADLINE_INLINE static int cellOf(double value) {
        return static_cast<int>(std::bit_cast<std::uint64_t>(value) >> shift);
    }
    LOADLINE_INLINE static double startOf(int cell) {
        return std::bit_cast<double>(static_cast<std::uint64_t>(cell) << shift);
    }
};

/// Counts times from 61 µs to three days in bins about 1% wide. It starts as zeros.
class Histogram {
public:
    LOADLINE_INLINE void add(double seconds, double weight = 1) {
        addToSums(seconds, seconds, weight);
        m_counts[binOf(seconds)] += weight;
    }

    /// Adds times that are spread evenly between two bounds.
    LOADLINE_INLINE void addSpread(double least, double most, double weight) {
        addToSums(least, most, weight);
        const int first = binOf(least);
        const int last = binOf(most);
        double from = least;
        double left = weight;
        for (int bin = first; bin < last; ++bin) {
            const double to = startOf(bin + 1);
            const double part = weight * (to - from) / (most - least);
            m_counts[bin] += part;
            left -= part;
            from = to;
        }
        m_counts[last] += left;
    }

    LOADLINE_INLINE double count() const { return m_count; }
    LOADLINE_INLINE double mean() const { return m_count > 0 ? m_sum / m_count : 0; }

    /// Interpolates between the two nearest ranks, as NumPy and the benchmark tools do.
    LOADLINE_INLINE double percentile(double share) const {
        if (m_count == 0) {
            return 0;
        }
        const double rank = share * (m_count - 1);
        const double below = std::floor(rank);
        const double lower = atRank(below);
        return lower + (rank - below) * (atRank(below + 1) - lower);
    }

private:
    using Grid = LogGrid<6>;
    static constexpr double shortest = 0x1p-14;
    static constexpr int bins = 32 << 6;

    LOADLINE_INLINE static int binOf(double seconds) {
        const int bin =
            Grid::cellOf(seconds > shortest ? seconds : shortest) - Grid::cellOf(shortest);
        return bin < bins ? bin : bins - 1;
    }
    LOADLINE_INLINE static double startOf(int bin) {
        return Grid::startOf(bin + Grid::cellOf(shortest));
    }

    LOADLINE_INLINE void addToSums(double least, double most, double weight) {
        m_least = m_count == 0 || least < m_least ? least : m_least;
        m_most = most > m_most ? most : m_most;
        m_count += weight;
        m_sum += weight * (least + most) / 2;
    }

    LOADLINE_INLINE double atRank(double rank) const {
        double before = 0;
        for (int bin = binOf(m_least); bin <= binOf(m_most) && rank < m_count - 1; ++bin) {
            if (before + m_counts[bin] > rank + 0.5) {
                const double from = std::max<double>(startOf(bin), m_least);
                const double to = std::min<double>(startOf(bin + 1), m_most);
                return std::min<double>(from + (to - from) * (rank + 0.5 - before) / m_counts[bin],
                                        m_most);
            }
            before += m_counts[bin];
        }
        return m_most;
    }

    double m_count;
    double m_sum;
    double m_least;
    double m_most;
    std::array<double, bins> m_counts;
};

} // namespace loadline::traffic
