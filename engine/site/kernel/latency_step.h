#pragma once

#include "engine/site/kernel/context.h"

namespace loadline::kernel {

/// Up to so many replicas with a measured mixture are drawn one by one.
inline constexpr float fewReplicas = 30;

/// The mixture of the batch size that each trial runs a model at.
template <class Team>
LOADLINE_INLINE Mixture<typename Team::Real> mixtureOf(const Context<Team>& c, int index) {
    const typename Team::Whole settings = Team::truncated(c.ofModel(index, SettingIndex));
    Mixture<typename Team::Real> lanes;
    for (int lane = 0; lane < Team::lanes; ++lane) {
        const Mixture<float>& own = c.program.fleet.settings[Team::get(settings, lane)].mixture;
        Team::put(lanes.floor, lane, own.floor);
        Team::put(lanes.stallAbove, lane, own.stallAbove);
        Team::put(lanes.steady, lane, own.steady);
        Team::put(lanes.steadySigma, lane, own.steadySigma);
        Team::put(lanes.stall, lane, own.stall);
        Team::put(lanes.stallSigma, lane, own.stallSigma);
    }
    return lanes;
}

/// The mean of `count` draws from a model's mixture in this tick, over the mixture's own mean.
template <class Team>
LOADLINE_INLINE Team::Real meanOfDraws(const Context<Team>& c, int tick, int index,
                                       typename Team::Real count) {
    using Real = Team::Real;
    const Mixture<Real> mixture = mixtureOf(c, index);
    const Pair<typename Team::Bits> key = c.key(&Variation::noiseKey);
    Real sum{};
    for (int replica = 1; Team::any(count >= static_cast<float>(replica)); ++replica) {
        const Pair<Real> draws =
            normals<Team>(threefry(key, tick, LatencyDraw + (replica << 8) + index));
        const auto stalls = draws.first > mixture.stallAbove;
        const Real sigma = stalls ? mixture.stallSigma : mixture.steadySigma;
        const Real one =
            (stalls ? mixture.stall : mixture.steady) * exp2<Team>(log2e * sigma * draws.second);
        sum += count >= static_cast<float>(replica) ? one : Real{};
    }
    return mixture.floor + sum / greater(count, splat<Real>(1));
}

template <class Real>
struct Latencies {
    Real sum{};
    Real last{};
    /// The ticks over the deadline.
    Real late{};
};

/// Draws each tick's latency in this second, as the mean over a model's replicas. The mean of many
/// is the lognormal of the same mean and variance (Fenton).
template <class Team>
LOADLINE_INLINE Latencies<typename Team::Real> drawLatencies(const Context<Team>& c, int second,
                                                             int index) {
    using Real = Team::Real;
    const Model& model = c.program.fleet.models[index];
    const Pair<typename Team::Bits> key = c.key(&Variation::noiseKey);
    const Real replicas = c.ofModel(index, Replicas);
    const Real spread = Team::root(positivePart(logarithm<Team>(
        1 + c.ofModel(index, LatencyVariance) / greater(replicas, splat<Real>(1)))));
    const auto areFew = replicas <= (model.hasMixture ? fewReplicas : -1);
    Latencies<Real> latencies;
    Pair<Real> draws{};
    for (int tick = second * ticksPerSecond; tick < (second + 1) * ticksPerSecond; ++tick) {
        draws = tick % 2 == 0 ? normals<Team>(threefry(key, tick, LatencyDraw + index))
                              : Pair<Real>{draws.second, draws.first};
        Real share = exp2<Team>(log2e * spread * (draws.first - spread / 2));
        if (Team::any(areFew)) {
            share = areFew ? meanOfDraws(c, tick, index, areFew ? replicas : Real{}) : share;
        }
        latencies.last = c.ofModel(index, MeanLatency) * share;
        latencies.sum += latencies.last;
        latencies.late += indicator<Real>(latencies.last > model.deadline);
    }
    return latencies;
}

} // namespace loadline::kernel
