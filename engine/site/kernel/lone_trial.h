#pragma once

#include "engine/site/kernel/context.h"

/// A site with one trial would leave all lanes but the first idle. No tick's load depends on an
/// earlier tick of the same second, so those lanes solve the earlier ticks instead: while lane 0 is
/// at `tick`, lane n is n ticks before it. Only lane 0 is the trial, and it always has the last
/// tick, which is what the controllers see.
namespace loadline::kernel {

/// Lanes that would be before the second's start repeat its first tick.
template <class Team, class Read>
LOADLINE_INLINE Team::Real ticksUpTo(int tick, const Read& read) {
    typename Team::Real lanes{};
    for (int lane = 0; lane < Team::lanes; ++lane) {
        Team::put(lanes, lane, read(greater(0, tick - lane)));
    }
    return lanes;
}

/// Gives the lanes the loads of their ticks, and the taps of lane 0. `setLoads` must have run.
template <class Team>
LOADLINE_INLINE void spreadTicks(const Context<Team>& c, int second, int tick) {
    using Real = Team::Real;
    const Program& program = c.program;
    const Region drivers = program.layout.drivers;
    for (int i = 0; i < drivers.size; ++i) {
        c.at(drivers, i) = splat<Real>(Team::get(c.at(drivers, i), 0));
    }
    for (int feed = 0; feed < phases * program.fleet.centres.size; ++feed) {
        c.at(drivers, firstSiteDriver + feed) =
            ticksUpTo<Team>(tick, [&](int at) { return Team::get(c.siteKw(feed, at), 0); });
    }
    const int neighbours = program.grid.neighbourIsSolar.size;
    for (int i = 0; i < neighbours; ++i) {
        const float share = program.grid.neighbourIsSolar[i] != 0 ? c.variation(0).solarShare : 1;
        c.at(drivers, program.drivers.firstNeighbour + i) = ticksUpTo<Team>(tick, [&](int at) {
            return share *
                   program.grid.neighbourLevels[(second * ticksPerSecond + at) * neighbours + i];
        });
    }
    for (int i = 0; i < program.batteries.size; ++i) {
        c.at(drivers, program.drivers.firstBattery + 2 * i) = ticksUpTo<Team>(
            tick, [&](int at) { return Team::get(c.ofBattery(i, Output + at), 0) / phases; });
    }
    c.ofMeter(OverCap + tick) =
        ticksUpTo<Team>(tick, [&](int at) { return Team::get(c.ofMeter(OverCap + at), 0); });
}

/// Gives every lane the combination of all lanes.
template <class Team, class Combine>
LOADLINE_INLINE void poolLanes(typename Team::Real& lanes, const Combine& combine) {
    float all = Team::get(lanes, 0);
    for (int lane = 1; lane < Team::lanes; ++lane) {
        all = combine(all, Team::get(lanes, lane));
    }
    lanes = splat<typename Team::Real>(all);
}

template <class Team>
LOADLINE_INLINE void poolSum(typename Team::Real& lanes) {
    poolLanes<Team>(lanes, [](float one, float other) { return one + other; });
}

template <class Team>
LOADLINE_INLINE void poolLeast(typename Team::Real& lanes) {
    poolLanes<Team>(lanes, [](float one, float other) { return lesser(one, other); });
}

template <class Team>
LOADLINE_INLINE void poolMost(typename Team::Real& lanes) {
    poolLanes<Team>(lanes, [](float one, float other) { return greater(one, other); });
}

/// The extremes of the whole run are pooled only at its end.
template <class Team>
LOADLINE_INLINE void poolExtremes(const Context<Team>& c) {
    const StateMap& layout = c.program.layout;
    for (int i = 0; i < layout.extremes.size; i += 2) {
        poolLeast<Team>(c.at(layout.extremes, i));
        poolMost<Team>(c.at(layout.extremes, i + 1));
    }
    for (int i = 0; i < layout.loadings.size; i += 2) {
        poolMost<Team>(c.at(layout.loadings, i + 1));
    }
}

} // namespace loadline::kernel
