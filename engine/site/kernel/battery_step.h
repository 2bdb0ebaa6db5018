#pragma once

#include "engine/site/kernel/grid_step.h"

namespace loadline::kernel {

LOADLINE_INLINE bool hasDroop(const Battery& battery) {
    return battery.mode == BatteryMode::ReactiveDroop || battery.mode == BatteryMode::RealDroop;
}

template <class Team>
LOADLINE_INLINE Team::Real kvarOf(const Context<Team>& c, int index) {
    return c.program.batteries[index].mode == BatteryMode::ReactiveDroop
               ? c.ofBattery(index, Command)
               : typename Team::Real{};
}

/// Keeps the lowest phase voltage that the bus of each battery with a droop has in this second.
template <class Team>
LOADLINE_INLINE void watchBatteryBuses(const Context<Team>& c) {
    using Real = Team::Real;
    const int count = c.program.grid.gauges.size > 0 ? c.program.batteries.size : 0;
    for (int index = Team::rank(); index < count; index += Team::size) {
        const Battery& battery = c.program.batteries[index];
        Real& lowest = c.ofBattery(index, SeenLowest);
        for (int phase = 0; phase < phases && hasDroop(battery); ++phase) {
            lowest = lesser(lowest, readGauge(c, battery.gauge + phase));
        }
    }
}

/// Sets what each droop asks for in the next second, by how far that voltage is from 1 pu.
template <class Team>
LOADLINE_INLINE void followDroops(const Context<Team>& c) {
    using Real = Team::Real;
    const int count = c.program.grid.gauges.size > 0 ? c.program.batteries.size : 0;
    for (int index = Team::rank(); index < count; index += Team::size) {
        const Battery& battery = c.program.batteries[index];
        const Real error = 1 - c.ofBattery(index, SeenLowest);
        const Real size = (battery.mode == BatteryMode::ReactiveDroop ? battery.kva : battery.kw) *
                          clamped((absolute(error) - battery.deadband) / battery.span, 0, 1);
        c.ofBattery(index, Command) = error > 0 ? size : -size;
    }
}

/// The kW that a battery would feed in while the site would otherwise draw `load`.
template <class Team>
LOADLINE_INLINE Team::Real wantedKw(const Context<Team>& c, int second, int index,
                                    typename Team::Real load) {
    using Real = Team::Real;
    // Rounding must not take a site that is held at a limit over it.
    constexpr float justUnder = 0.999F;
    // Smoothing returns to its first charge so much more slowly than it follows the load, and with
    // so little of its power, that it makes no new peak.
    constexpr float restoring = 0.05F;
    const Battery& battery = c.program.batteries[index];
    if (hasDroop(battery)) {
        return battery.mode == BatteryMode::RealDroop ? c.ofBattery(index, Command) : Real{};
    }
    const Meter& meter = c.program.meter;
    const Real ceiling = splat<Real>(justUnder * lesser(battery.thresholdKw, meter.aimKw[second]));
    if (battery.mode == BatteryMode::PeakShaving) {
        return load - ceiling;
    }
    const float slew =
        justUnder * meter.rampLimitKw / static_cast<float>(meter.rampSeconds * ticksPerSecond);
    const Real last = c.ofBattery(index, LastNetKw);
    const Real surplus = c.metric(c.program.parts.batteryMetric(index, Stored));
    const Real aim = load - clamped(surplus * (restoring * battery.following * ticksPerSecond),
                                    -restoring * battery.kw, restoring * battery.kw);
    return load - lesser(last + clamped((aim - last) * battery.following, -slew, slew), ceiling);
}

/// Runs a battery through this second, within its power and its charge, and takes its output off
/// the meter. One thread does this.
template <class Team>
LOADLINE_INLINE void dispatch(const Context<Team>& c, int second, int index) {
    using Real = Team::Real;
    const Battery& battery = c.program.batteries[index];
    const Parts& parts = c.program.parts;
    const auto metric = [&](BatteryMetric which) -> Real& {
        return c.metric(parts.batteryMetric(index, which));
    };
    if (second == 0) {
        c.ofBattery(index, LastNetKw) = c.ofMeter(NetKw);
    }
    c.ofBattery(index, SeenLowest) = splat<Real>(noVoltage);
    Real discharged{};
    Real charged{};
    Real stored = metric(Stored);
    for (int tick = 0; tick < ticksPerSecond; ++tick) {
        Real& net = c.ofMeter(NetKw + tick);
        const Real most =
            positivePart(stored - battery.empty) * (battery.efficiency * ticksPerSecond);
        const Real least =
            positivePart(battery.full - stored) * (-ticksPerSecond / battery.efficiency);
        const Real wanted = clamped(wantedKw(c, second, index, net), -battery.kw, battery.kw);
        const Real kw = greater(lesser(wanted, most), least);
        discharged += positivePart(kw) * tickSeconds;
        charged += positivePart(-kw) * tickSeconds;
        stored = metric(Stored) + (charged * battery.efficiency - discharged / battery.efficiency);
        net -= kw;
        c.ofBattery(index, Output + tick) = kw;
        c.ofBattery(index, LastNetKw) = net;
        metric(LeastStored) = lesser(metric(LeastStored), stored);
        metric(MostStored) = greater(metric(MostStored), stored);
        metric(MostKw) = greater(metric(MostKw), absolute(kw));
    }
    metric(Stored) = stored;
    metric(Discharged) += discharged;
    metric(Charged) += charged;
    metric(MostKvar) = greater(metric(MostKvar), absolute(kvarOf(c, index)));
    const Region bin = c.program.layout.bin;
    c.at(bin, parts.batteryChannel(index, BinOutput)) += discharged - charged + kvarOf(c, index);
    c.at(bin, parts.batteryChannel(index, BinStored)) += stored;
}

/// Those with a droop go first, so that the others see what they add to the meter.
template <class Team>
LOADLINE_INLINE void dispatchBatteries(const Context<Team>& c, int second) {
    const int count = c.program.batteries.size;
    for (int turn = 0; turn < 2 * count; ++turn) {
        if (hasDroop(c.program.batteries[turn % count]) == (turn < count)) {
            dispatch(c, second, turn % count);
        }
    }
}

} // namespace loadline::kernel
