#pragma once

#include "engine/ensemble/draws.h"
#include "engine/traffic/kernel/program.h"

namespace loadline::traffic {

/// Makes a trial's requests one after another. Lengths depend only on the seed, the trial and the
/// request's number, so two fleets or two rates are compared on the same requests.
class ArrivalStream {
public:
    LOADLINE_INLINE ArrivalStream(const Source& source, std::uint32_t trial)
        : m_key{source.seed, trial}, m_gaps(source.seed, trial, GapStream) {}

    /// The request that `draw` made last.
    TraceRequest next;
    /// Its delay on the network, in multiples of the mean. The tail is Pareto's.
    double jitter = 0;

    LOADLINE_INLINE void draw(const Source& source, int number) {
        const ensemble::Pair<std::uint32_t> bits = ensemble::threefry(m_key, number, MainStream);
        constexpr int jitterBits = 32 - 2 * lengthBits;
        jitter = std::sqrt((1 << jitterBits) / ((bits.second >> (2 * lengthBits)) + 0.5)) - 1;
        if (source.trace.size > 0) {
            const std::int64_t skipped = std::int64_t{number / traceChunk} * source.traceSkip;
            next = source.trace[static_cast<int>((number + skipped) % source.trace.size)];
            next.arrival *= source.traceStretch;
            return;
        }
        if (number > 0 && source.gap > 0) {
            advance(source, source.gap * gapFactor(source.burstiness, bits.first));
        }
        auto quantile = static_cast<int>(bits.second % lengthQuantiles);
        if (source.prefixes.size > 0) {
            next.prefix = choose(number, PrefixStream, source.prefixes.size);
            quantile = quantileOfPrefix(next.prefix, source.prefixes.size);
        }
        next.prompt = source.prompts[quantile];
        next.output =
            source.outputs[static_cast<int>((bits.second >> lengthBits) % lengthQuantiles)];
    }

    /// Picks one of `count` replicas at random for the request with this number.
    LOADLINE_INLINE int anyReplica(int number, int count) const {
        return choose(number, ReplicaStream, count);
    }

    /// All prompts with one prefix have one length, at this place in the table of lengths.
    LOADLINE_INLINE static int quantileOfPrefix(int prefix, int prefixes) {
        return static_cast<int>((prefix + 0.5) / prefixes * lengthQuantiles);
    }

private:
    enum Stream : std::uint32_t { MainStream, GapStream, PrefixStream, ReplicaStream };

    LOADLINE_INLINE int choose(int number, Stream stream, int count) const {
        const std::uint64_t bits = ensemble::threefry(m_key, number, stream).first;
        return static_cast<int>((bits * count) >> 32U);
    }

    /// Draws from a gamma distribution with mean 1, by Marsaglia and Tsang (2000).
    LOADLINE_INLINE double gapFactor(double shape, std::uint32_t bits) {
        const double uniform = (bits + 0.5) * 0x1p-32;
        if (shape == 0 || shape == 1) {
            return shape == 0 ? 1 : -std::log(uniform);
        }
        const double d = (shape < 1 ? shape + 1 : shape) - 1.0 / 3;
        const double boost = shape < 1 ? std::exp(std::log(uniform) / shape) : 1;
        while (true) {
            const double x = m_gaps.normal();
            const double root = 1 + x / std::sqrt(9 * d);
            const double v = root * root * root;
            if (v > 0 && std::log(m_gaps.between(0, 1)) < x * x / 2 + d * (1 - v + std::log(v))) {
                return d * v * boost / shape;
            }
        }
    }

    /// Time passes more slowly for the arrivals in a quiet part of the day.
    LOADLINE_INLINE void advance(const Source& source, double peakSeconds) {
        const int parts = source.dailyCurve.size;
        while (parts > 0) {
            const double share = source.dailyCurve[static_cast<int>(m_part % parts)];
            const double end = static_cast<double>(m_part + 1) * 86400 / parts;
            if (peakSeconds < share * (end - next.arrival)) {
                peakSeconds /= share;
                break;
            }
            peakSeconds -= share * (end - next.arrival);
            next.arrival = end;
            ++m_part;
        }
        next.arrival += peakSeconds;
    }

    ensemble::Pair<std::uint32_t> m_key;
    ensemble::Draws m_gaps;
    std::int64_t m_part = 0;
};

} // namespace loadline::traffic
