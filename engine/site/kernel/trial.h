#pragma once

#include "engine/site/kernel/control_step.h"
#include "engine/site/kernel/fleet_step.h"

namespace loadline::kernel {

/// Above any voltage, for minima to start from.
inline constexpr float noVoltage = 1e3F;

/// The sums of one second. Adding them to the trial's only then keeps long runs exact enough.
template <class Real>
struct Tally {
    Real outside{};
    Real above{};
    Real overCap{};
    Real beyond{};
    Real strained{};
    Real kw{};
    Real peakKw{};
    Real lastKw{};
    /// These three are this thread's share.
    Real excursion{};
    Real lowest = splat<Real>(noVoltage);
    Real highest{};
};

template <class Team>
LOADLINE_INLINE void begin(const Context<Team>& c) {
    using Real = Team::Real;
    const Program& program = c.program;
    const StateMap& layout = program.layout;
    for (int index = Team::rank(); index < program.fleet.models.size; index += Team::size) {
        c.ofModel(index, Position) = splat<Real>(program.fleet.models[index].initial);
        c.ofModel(index, EarlierPosition) = c.ofModel(index, Position);
        snapBatch(c, index);
    }
    for (int row = Team::rank(); row < layout.volts.size; row += Team::size) {
        c.at(layout.volts, row) = splat<Real>(program.grid.rest[row]);
    }
    for (int node = Team::rank(); node < layout.magnitudes.size; node += Team::size) {
        c.at(layout.extremes, 2 * node) = splat<Real>(noVoltage);
    }
    for (int i = Team::rank(); i < program.grid.regulators.size; i += Team::size) {
        c.at(layout.regulators, 2 * i) = splat<Real>(program.grid.regulators[i].ratio);
    }
    if (Team::rank() == 0) {
        c.at(layout.drivers, constantDriver) = splat<Real>(1);
        c.metric(LowestVoltage) = splat<Real>(noVoltage);
        c.at(layout.bin, BinLowest) = splat<Real>(noVoltage);
    }
    Team::sync();
}

template <class Team>
LOADLINE_INLINE void setLoads(const Context<Team>& c, int second, int tick,
                              typename Team::Real solarShare) {
    using Real = Team::Real;
    const Grid& grid = c.program.grid;
    const StateMap& layout = c.program.layout;
    const int neighbours = grid.neighbourIsSolar.size;
    for (int phase = Team::rank(); phase < phases; phase += Team::size) {
        c.at(layout.drivers, firstSiteDriver + phase) =
            c.at(layout.siteKw, phase * ticksPerSecond + tick);
    }
    for (int i = Team::rank(); i < neighbours; i += Team::size) {
        const float kw = grid.neighbourLevels[(second * ticksPerSecond + tick) * neighbours + i];
        c.at(layout.drivers, firstNeighbourDriver + i) =
            grid.neighbourIsSolar[i] != 0 ? kw * solarShare : splat<Real>(kw);
    }
    Team::sync();
}

template <class Team>
LOADLINE_INLINE void measure(const Context<Team>& c, int tick, Tally<typename Team::Real>& tally) {
    using Real = Team::Real;
    const Grid& grid = c.program.grid;
    const StateMap& layout = c.program.layout;
    Real lowest = splat<Real>(noVoltage);
    Real highest{};
    for (int node = Team::rank(); node < grid.watchedRows.size; node += Team::size) {
        const Real v = magnitudeOf(c, node);
        c.at(layout.magnitudes, node) = v;
        c.at(layout.extremes, 2 * node) = lesser(v, c.at(layout.extremes, 2 * node));
        c.at(layout.extremes, 2 * node + 1) = greater(v, c.at(layout.extremes, 2 * node + 1));
        lowest = lesser(lowest, v);
        highest = greater(highest, v);
        tally.excursion += positivePart(greater(grid.lowLimit - v, v - grid.highLimit));
    }
    Real kw{};
    for (int phase = 0; phase < phases; ++phase) {
        kw += c.at(layout.siteKw, phase * ticksPerSecond + tick);
    }
    const auto below = Team::either(lowest < grid.lowLimit);
    const auto above = Team::either(highest > grid.highLimit);
    const auto overCap = capExcess(c, kw) > 0;
    tally.outside += indicator<Real>(below || above);
    tally.above += indicator<Real>(above);
    tally.overCap += indicator<Real>(overCap);
    tally.beyond += indicator<Real>(below || above || overCap);
    tally.strained += indicator<Real>(below || overCap);
    tally.kw += kw;
    tally.peakKw = greater(tally.peakKw, kw);
    tally.lastKw = kw;
    tally.lowest = lesser(tally.lowest, lowest);
    tally.highest = greater(tally.highest, highest);
}

template <class Team>
LOADLINE_INLINE void accumulate(const Context<Team>& c, Metric metric, typename Team::Real share) {
    const typename Team::Real sum = Team::sum(share);
    if (Team::rank() == 0) {
        c.metric(metric) += sum;
    }
}

template <class Team>
LOADLINE_INLINE void recordService(const Context<Team>& c,
                                   const Service<typename Team::Real>& service) {
    const typename Team::Real tokens = Team::sum(service.tokens);
    if (Team::rank() == 0) {
        c.metric(Tokens) += tokens;
        c.at(c.program.layout.bin, BinTokens) += tokens;
    }
    accumulate(c, LateSamples, service.lateSamples);
    accumulate(c, LatencySamples, service.samples);
}

template <class Team>
LOADLINE_INLINE void recordTally(const Context<Team>& c, const Tally<typename Team::Real>& tally) {
    const typename Team::Real lowest = Team::least(tally.lowest);
    const typename Team::Real highest = Team::most(tally.highest);
    accumulate(c, ViolationIntegral, tally.excursion * tickSeconds);
    if (Team::rank() == 0) {
        const Region bin = c.program.layout.bin;
        c.metric(TicksOutside) += tally.outside;
        c.metric(TicksAbove) += tally.above;
        c.metric(TicksOverCap) += tally.overCap;
        c.metric(TicksBeyondEither) += tally.beyond;
        c.metric(TicksStrained) += tally.strained;
        c.metric(Kilojoules) += tally.kw * tickSeconds;
        c.metric(LowestVoltage) = lesser(c.metric(LowestVoltage), lowest);
        c.metric(HighestVoltage) = greater(c.metric(HighestVoltage), highest);
        c.metric(PeakKw) = greater(c.metric(PeakKw), tally.peakKw);
        c.at(bin, BinLowest) = lesser(c.at(bin, BinLowest), lowest);
        c.at(bin, BinHighest) = greater(c.at(bin, BinHighest), highest);
        c.at(bin, BinPeakKw) = greater(c.at(bin, BinPeakKw), tally.peakKw);
    }
    Team::sync();
}

/// At the end of a bin, writes out its extremes and means and starts the next.
template <class Team>
LOADLINE_INLINE void closeBin(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Program& program = c.program;
    const int filled = second % program.binSeconds + 1;
    if (filled < program.binSeconds && second + 1 < program.seconds) {
        return;
    }
    for (int channel = Team::rank(); channel < program.layout.bin.size; channel += Team::size) {
        Real& value = c.at(program.layout.bin, channel);
        c.storeDetail(channel * program.bins + second / program.binSeconds,
                      channel < BinTokens ? value : value / static_cast<float>(filled));
        value = splat<Real>(channel == BinLowest ? noVoltage : 0);
    }
    Team::sync();
}

template <class Team>
LOADLINE_INLINE void finish(const Context<Team>& c) {
    const Program& program = c.program;
    for (int i = Team::rank(); i < program.layout.extremes.size; i += Team::size) {
        c.storeDetail(program.layout.bin.size * program.bins + i, c.at(program.layout.extremes, i));
    }
}

/// Takes a team's trials from the start of second `from` to that of `to`, and writes their metrics
/// so far. Any split of the run into such calls gives the same results. Returns whether any of
/// the trials has neither diverged nor been given up.
template <class Team>
LOADLINE_INLINE bool simulateSeconds(const Context<Team>& c, int from, int to) {
    using Real = Team::Real;
    if (from == 0) {
        begin(c);
    }
    const Real solarShare =
        c.template gather<Real>([](const Variation& trial) { return trial.solarShare; });
    typename Team::Mask alive = c.metric(Diverged) == 0;
    for (int second = from; second < to; ++second) {
        recordService(c, serve(c, second));
        applyTaps(c, second);
        Team::sync();
        drawPower(c, second);
        Tally<Real> tally;
        for (int tick = 0; tick < ticksPerSecond; ++tick) {
            if (c.program.grid.ports.size > 0) {
                setLoads(c, second, tick, solarShare);
                solveFlow(c, alive);
            }
            measure(c, tick, tally);
        }
        recordTally(c, tally);
        accumulate(c, TapChanges, regulate(c));
        accumulate(c, BatchChanges, steer(c, second, tally.lastKw, alive));
        closeBin(c, second);
    }
    Team::sync();
    if (Team::rank() == 0) {
        c.metric(Diverged) = indicator<Real>(!alive);
    }
    Team::sync();
    for (int metric = Team::rank(); metric < MetricCount; metric += Team::size) {
        for (int lane = 0; lane < Team::lanes && c.isUsed(lane); ++lane) {
            c.batch.rows[(c.firstTrial + lane) * MetricCount + metric] =
                Team::get(c.at(c.program.layout.metrics, metric), lane);
        }
    }
    if (to == c.program.seconds) {
        finish(c);
    }
    return Team::any(alive && c.metric(TicksStrained) <= c.program.giveUpAfterTicks);
}

} // namespace loadline::kernel
