#pragma once

#include "engine/site/kernel/bank_step.h"
#include "engine/site/kernel/control_step.h"
#include "engine/site/kernel/fleet_step.h"
#include "engine/site/kernel/lone_trial.h"
#include "engine/site/kernel/meter_step.h"
#include "engine/site/kernel/shift_step.h"

namespace loadline::kernel {

/// The sums of one second. Adding them to the trial's only then keeps long runs exact enough.
template <class Real>
struct Tally {
    Real outside{};
    Real below{};
    Real above{};
    Real overloaded{};
    Real beyondEither{};
    Real beyondAny{};
    Real strained{};
    /// The rest are this thread's share.
    Real excursion{};
    Real lowest = splat<Real>(noVoltage);
    Real highest{};
    Real lastLowest{};
    Real lastHighest{};

    template <class Change>
    LOADLINE_INLINE void changeSums(const Change& change) {
        for (Real* sum : {&outside, &below, &above, &overloaded, &beyondEither, &beyondAny,
                          &strained, &excursion}) {
            change(*sum);
        }
    }
};

template <class Team>
LOADLINE_INLINE void begin(const Context<Team>& c) {
    using Real = Team::Real;
    const Program& program = c.program;
    const StateMap& layout = program.layout;
    for (int centre = Team::rank(); centre < program.fleet.centres.size; centre += Team::size) {
        c.ofCentre(centre, PowerLimit) = splat<Real>(program.control.highestLimit);
    }
    Team::sync();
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
    const Drivers& drivers = c.program.drivers;
    for (int feed = Team::rank(); feed < phases * c.program.fleet.centres.size;
         feed += Team::size) {
        c.at(layout.drivers, firstSiteDriver + feed) = c.siteKw(feed, tick);
    }
    for (int i = Team::rank(); i < c.program.batteries.size; i += Team::size) {
        c.at(layout.drivers, drivers.firstBattery + 2 * i) =
            c.ofBattery(i, Output + tick) * (1.0F / phases);
        c.at(layout.drivers, drivers.firstBattery + 2 * i + 1) = kvarOf(c, i) * (1.0F / phases);
    }
    for (int i = Team::rank(); i < neighbours; i += Team::size) {
        const float kw = grid.neighbourLevels[(second * ticksPerSecond + tick) * neighbours + i];
        c.at(layout.drivers, drivers.firstNeighbour + i) =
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
    Real loading{};
    for (int i = Team::rank(); i < grid.ratings.size; i += Team::size) {
        const Real own = readGauge(c, grid.ratings[i].gauge);
        c.at(layout.loadings, 2 * i) = own;
        c.at(layout.loadings, 2 * i + 1) = greater(own, c.at(layout.loadings, 2 * i + 1));
        loading = greater(loading, own);
    }
    watchBatteryBuses(c);
    const auto below = Team::either(lowest < grid.lowLimit);
    const auto above = Team::either(highest > grid.highLimit);
    const auto overloaded = Team::either(loading > 1);
    const auto overCap = c.ofMeter(OverCap + tick) > 0;
    tally.outside += indicator<Real>(below || above);
    tally.below += indicator<Real>(below);
    tally.above += indicator<Real>(above);
    tally.overloaded += indicator<Real>(overloaded);
    tally.beyondEither += indicator<Real>(below || above || overCap);
    tally.beyondAny += indicator<Real>(below || above || overCap || overloaded);
    tally.strained += indicator<Real>(below || overCap || overloaded);
    tally.lastLowest = lowest;
    tally.lastHighest = highest;
    tally.lowest = lesser(tally.lowest, lowest);
    tally.highest = greater(tally.highest, highest);
}

/// Makes the ticks that the lanes of a lone trial have solved those of one trial.
template <class Team>
LOADLINE_INLINE void poolTicks(const Context<Team>& c, Tally<typename Team::Real>& tally,
                               typename Team::Mask& alive) {
    using Real = Team::Real;
    tally.changeSums([](Real& sum) { poolSum<Team>(sum); });
    poolLeast<Team>(tally.lowest);
    poolMost<Team>(tally.highest);
    for (int i = 0; i < c.program.batteries.size; ++i) {
        poolLeast<Team>(c.ofBattery(i, SeenLowest));
    }
    alive = splat<Real>(Team::any(!alive) ? 1 : 0) == 0;
}

/// Solves and measures the power flow of each tick of this second.
template <class Team>
LOADLINE_INLINE Tally<typename Team::Real> solveTicks(const Context<Team>& c, int second,
                                                      typename Team::Mask& alive) {
    using Real = Team::Real;
    const Real solarShare =
        c.template gather<Real>([](const Variation& trial) { return trial.solarShare; });
    const int stride = c.isAlone() ? Team::lanes : 1;
    Tally<Real> tally;
    for (int tick = (ticksPerSecond - 1) % stride; tick < ticksPerSecond; tick += stride) {
        if (c.program.grid.ports.size > 0) {
            setLoads(c, second, tick, solarShare);
            if (c.isAlone()) {
                spreadTicks(c, second, tick);
            }
            solveFlow(c, alive);
        }
        measure(c, tick, tally);
        if (c.isAlone() && tick < stride) {
            // The lanes that only repeat the first tick must not count.
            const Real order =
                ticksUpTo<Team>(tick + 1, [](int at) { return static_cast<float>(at); });
            tally.changeSums([&order](Real& sum) { sum = order > 0 ? sum : Real{}; });
        }
    }
    if (c.isAlone()) {
        poolTicks(c, tally, alive);
    }
    return tally;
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
        c.metric(TicksBelow) += tally.below;
        c.metric(TicksAbove) += tally.above;
        c.metric(TicksOverloaded) += tally.overloaded;
        c.metric(TicksBeyondEither) += tally.beyondEither;
        c.metric(TicksBeyondAny) += tally.beyondAny;
        c.metric(TicksStrained) += tally.strained;
        c.metric(LowestVoltage) = lesser(c.metric(LowestVoltage), lowest);
        c.metric(HighestVoltage) = greater(c.metric(HighestVoltage), highest);
        c.at(bin, BinLowest) = lesser(c.at(bin, BinLowest), lowest);
        c.at(bin, BinHighest) = greater(c.at(bin, BinHighest), highest);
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

/// Writes the trials' rows, and the rest of their records.
template <class Team>
LOADLINE_INLINE void finish(const Context<Team>& c) {
    using Real = Team::Real;
    const Program& program = c.program;
    const StateMap& layout = program.layout;
    if (c.isAlone()) {
        poolExtremes(c);
    }
    for (int i = 0; i < program.grid.ratings.size && Team::rank() == 0; ++i) {
        const Real loading = c.at(layout.loadings, 2 * i + 1);
        const Real element = splat<Real>(static_cast<float>(program.grid.ratings[i].element));
        c.metric(MostLoaded) = loading > c.metric(HighestLoading) ? element : c.metric(MostLoaded);
        c.metric(HighestLoading) = greater(loading, c.metric(HighestLoading));
    }
    Team::sync();
    for (int metric = Team::rank(); metric < layout.metrics.size; metric += Team::size) {
        for (int lane = 0; lane < Team::lanes && c.isUsed(lane); ++lane) {
            c.batch.rows[(c.firstTrial + lane) * layout.metrics.size + metric] =
                Team::get(c.metric(metric), lane);
        }
    }
    for (int i = Team::rank(); i < layout.extremes.size; i += Team::size) {
        c.storeDetail(layout.bin.size * program.bins + i, c.at(layout.extremes, i));
    }
}

template <class Team>
LOADLINE_INLINE void simulateSecond(const Context<Team>& c, int second,
                                    typename Team::Mask& alive) {
    using Real = Team::Real;
    const Program& program = c.program;
    if (program.shiftsLoad()) {
        recallReplicas(c, second);
    }
    recordService(c, serve(c, second));
    applyTaps(c, second);
    applyBanks(c, second);
    Team::sync();
    drawPower(c, second);
    readMeter(c, second);
    const Tally<Real> tally = solveTicks(c, second, alive);
    recordTally(c, tally);
    accumulate(c, TapChanges, regulate(c));
    switchBanks(c);
    if (program.shiftsLoad()) {
        shiftLoad(c, second);
    }
    if (program.control.acts) {
        const Excursions<Real> worst{program.grid.lowLimit - Team::least(tally.lastLowest),
                                     Team::most(tally.lastHighest) - program.grid.highLimit};
        accumulate(c, BatchChanges, steer(c, second, worst, alive));
    }
    followDroops(c);
    closeBin(c, second);
}

/// Takes a team's trials from the start of second `from` to that of `to`. Any split of the run into
/// such calls gives the same results. Returns whether any of the trials has neither diverged nor
/// been given up. If none has, or the run is over, the results are written.
template <class Team>
LOADLINE_INLINE bool simulateSeconds(const Context<Team>& c, int from, int to) {
    if (from == 0) {
        begin(c);
    }
    typename Team::Mask alive = c.metric(Diverged) == 0;
    for (int second = from; second < to; ++second) {
        simulateSecond(c, second, alive);
    }
    Team::sync();
    if (Team::rank() == 0) {
        c.metric(Diverged) = indicator<typename Team::Real>(!alive);
    }
    const bool goesOn = Team::any(alive && c.metric(TicksStrained) <= c.program.giveUpAfterTicks);
    if (to == c.program.seconds || !goesOn) {
        finish(c);
    }
    return goesOn;
}

} // namespace loadline::kernel
