#include "engine/training/lengths.h"

#include <algorithm>
#include <cmath>

namespace loadline::training {
namespace {

/// The deviation of the logarithm of a length. With it, a mean of 289 tokens pads to about 369, 445
/// and 524 in twos, fours and eights, as the examples of OpenOrca do.
constexpr double usualLogSpread = 0.5;
/// Packed examples whose lengths are not given are taken to be this long.
constexpr double usualPackedLength = 2048;
/// Sorting leaves about this much padding, and this much spread between ranks.
constexpr double sortedPadding = 1.05;
constexpr double sortedSpread = 0.1;

struct Weighted {
    double length = 0;
    double weight = 0;
};

/// Returns a log-normal distribution that has this mean once it is cut off.
std::vector<Weighted> logNormal(double mean, double cutOff) {
    constexpr int reach = 12;
    constexpr int rounds = 40;
    std::vector<Weighted> points;
    double weights = 0;
    for (int step = -reach; step <= reach; ++step) {
        const double z = step / 4.0;
        points.push_back({mean * std::exp(usualLogSpread * z), std::exp(-z * z / 2)});
        weights += points.back().weight;
    }
    for (int round = 0; round < rounds; ++round) {
        double cut = 0;
        for (const Weighted& point : points) {
            cut += std::min(point.length, cutOff) * point.weight / weights;
        }
        if (std::abs(mean / cut - 1) < 1e-9) {
            break;
        }
        for (Weighted& point : points) {
            point.length *= mean / cut;
        }
    }
    return points;
}

std::vector<Weighted> distributionOf(const Batch& batch) {
    std::vector<Weighted> points;
    for (std::size_t i = 0; i < batch.lengths.size(); ++i) {
        if (const double count = i < batch.lengthCounts.size() ? batch.lengthCounts[i] : 1;
            count > 0) {
            points.push_back({batch.lengths[i], count});
        }
    }
    std::ranges::sort(points, {}, &Weighted::length);
    return points.empty() ? logNormal(batch.exampleLength(), batch.sequenceLength) : points;
}

} // namespace

double attendedLength(const Batch& batch) {
    if (batch.packing && batch.attendsWithinExamples) {
        return batch.statesLengths() ? batch.exampleLength()
                                     : std::min<double>(batch.sequenceLength, usualPackedLength);
    }
    return batch.usefulLength();
}

Lengths::Lengths(const Batch& batch)
    : m_cutOff(batch.sequenceLength),
      m_attended(attendedLength(batch)),
      m_padding(batch.padding.value_or(Padding::Longest)),
      m_isPadded(!batch.statesLengths()) {
    if (batch.packing || (m_isPadded ? !batch.padding : batch.exampleLength() >= m_cutOff)) {
        return;
    }
    double sum = 0;
    for (const Weighted& point : m_isPadded ? logNormal(1, m_cutOff) : distributionOf(batch)) {
        m_steps.push_back({std::min(point.length, m_cutOff), sum += point.weight});
    }
    for (Step& step : m_steps) {
        step.shareUpTo /= sum;
    }
}

std::pair<double, double> Lengths::momentsOfLongest(int examples) const {
    double mean = 0;
    double square = 0;
    double below = 0;
    for (const Step& step : m_steps) {
        const double upTo = std::pow(step.shareUpTo, examples);
        mean += (upTo - below) * step.length;
        square += (upTo - below) * step.length * step.length;
        below = upTo;
    }
    return {mean, square};
}

Lengths::MicroBatch Lengths::padded(int sequences) const {
    const auto [mean, square] = momentsOfLongest(m_padding == Padding::Longest ? sequences : 1);
    const double spread = std::sqrt(std::max(0.0, square / mean / mean - 1));
    MicroBatch batch{mean, m_steps.back().length, square / mean / m_attended, spread};
    if (m_padding == Padding::None) {
        batch.spread /= std::sqrt(sequences);
    } else if (m_padding == Padding::Sorted) {
        batch.mean = std::min(batch.longest, (sequences > 1 ? sortedPadding : 1) * mean);
        batch.spread = std::min(spread, sortedSpread);
    }
    return batch;
}

Lengths::MicroBatch Lengths::of(int sequences) const {
    if (!vary()) {
        return {m_cutOff, m_cutOff};
    }
    MicroBatch batch = padded(sequences);
    if (m_isPadded) {
        return {m_cutOff, m_cutOff, 1, batch.spread};
    }
    // Neither a mean nor a sample rules out an example as long as the cut-off.
    batch.longest = m_cutOff;
    if (m_padding == Padding::None) {
        constexpr double deviations = 4;
        const double others = (sequences - 1) * batch.mean * (1 + deviations * batch.spread);
        batch.longest = std::min(m_cutOff, (m_cutOff + others) / sequences);
    }
    return batch;
}

} // namespace loadline::training
