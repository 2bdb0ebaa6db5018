#pragma once

#include "engine/site/kernel/grid_step.h"

namespace loadline::kernel {

template <class Team>
LOADLINE_INLINE Team::Real readSensor(const Context<Team>& c, const Sensor& sensor) {
    using Real = Team::Real;
    Real value = readGauge(c, sensor.firstGauge);
    for (int gauge = sensor.firstGauge + 1; gauge < sensor.endGauge; ++gauge) {
        const Real own = readGauge(c, gauge);
        const Real extreme =
            sensor.takes == Sensor::Highest ? greater(value, own) : lesser(value, own);
        value = sensor.takes == Sensor::Sum ? value + own : extreme;
    }
    return value;
}

/// Returns the kW and the kvar at a bank's meter.
template <class Team>
LOADLINE_INLINE Pair<typename Team::Real> readPower(const Context<Team>& c, const Sensor& sensor) {
    using Real = Team::Real;
    const Region volts = c.program.layout.volts;
    Real kw{};
    Real kvar{};
    for (int gauge = sensor.firstGauge; gauge < sensor.endGauge; gauge += 2) {
        const Gauge& v = c.program.grid.gauges[gauge];
        const Gauge& i = c.program.grid.gauges[gauge + 1];
        kw += v.scale * i.scale *
              (c.at(volts, v.row) * c.at(volts, i.row) +
               c.at(volts, v.row + 1) * c.at(volts, i.row + 1));
        kvar += v.scale * i.scale *
                (c.at(volts, v.row + 1) * c.at(volts, i.row) -
                 c.at(volts, v.row) * c.at(volts, i.row + 1));
    }
    return {kw, kvar};
}

/// Returns 1 where a bank's control wants another step in, −1 where one out, and otherwise 0.
template <class Team>
LOADLINE_INLINE Team::Real wishOf(const Context<Team>& c, const Bank& bank,
                                  typename Team::Real steps) {
    using Real = Team::Real;
    const Real volts = readSensor(c, bank.voltage);
    Real need = -volts;
    auto mayClose = steps < bank.steps;
    if (bank.measure == Bank::Current) {
        need = readSensor(c, bank.load);
    } else if (bank.measure != Bank::Voltage) {
        const auto [kw, kvar] = readPower(c, bank.load);
        need = kvar;
        if (bank.measure == Bank::PowerFactor) {
            const Real size = absolute(kw) / Team::root(kw * kw + kvar * kvar + 1e-12F);
            need = kvar < 0 ? size - 2 : -size;
            mayClose = mayClose && kvar > (steps > 0 ? splat<Real>(bank.leastKvar[1])
                                                     : splat<Real>(bank.leastKvar[0]));
        }
    }
    const auto mustClose = steps == 0 && volts < bank.lowestVolts;
    const auto opens = steps > 0 && (volts > bank.highestVolts || need < bank.off);
    return opens ? splat<Real>(-1) : indicator<Real>(mustClose || (mayClose && need > bank.on));
}

/// Steps take effect only as a second begins, so that a controller's probe does not see them.
template <class Team>
LOADLINE_INLINE void applyBanks(const Context<Team>& c, int second) {
    const Grid& grid = c.program.grid;
    for (int index = Team::rank(); index < grid.banks.size; index += Team::size) {
        typename Team::Real& steps = c.at(c.program.layout.banks, 3 * index);
        if (second == 0) {
            steps = splat<typename Team::Real>(grid.banks[index].firstSteps);
        }
        c.at(c.program.layout.drivers, grid.banks[index].driver) = steps;
    }
}

/// A bank switches a step once its control has wanted that for its delay, and closes only when it
/// has discharged.
template <class Team>
LOADLINE_INLINE void switchBanks(const Context<Team>& c) {
    using Real = Team::Real;
    const Grid& grid = c.program.grid;
    const StateMap& layout = c.program.layout;
    for (int index = Team::rank(); index < grid.banks.size; index += Team::size) {
        const Bank& bank = grid.banks[index];
        Real& steps = c.at(layout.banks, 3 * index);
        Real& waited = c.at(layout.banks, 3 * index + 1);
        Real& charged = c.at(layout.banks, 3 * index + 2);
        const Real wish = wishOf(c, bank, steps);
        // The seconds count up while it wants to close, and down while it wants to open.
        waited = (waited * wish > 0 ? waited : Real{}) + (charged > 0 && wish > 0 ? Real{} : wish);
        const auto acts = (wish > 0 && charged <= 0 && waited >= bank.onDelaySeconds) ||
                          (wish < 0 && -waited >= bank.offDelaySeconds);
        steps = acts ? steps + wish : steps;
        waited = acts ? Real{} : waited;
        charged = acts && steps == 0 ? splat<Real>(bank.deadSeconds) : positivePart(charged - 1);
    }
    Team::sync();
}

} // namespace loadline::kernel
