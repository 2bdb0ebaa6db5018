#pragma once

#include "engine/site/kernel/sweep_step.h"

namespace loadline::kernel {

/// A bound on any voltage's remaining change, in per unit.
inline constexpr float flowTolerance = 2e-5F;
inline constexpr int mostFlowIterations = 80;

/// A thread with a single row keeps four sums, so that no multiply-add waits for the one before.
template <class Team>
LOADLINE_INLINE Team::Real rowTimesResiduals(const Context<Team>& c, Table<const float> row) {
    const Region residuals = c.program.layout.residuals;
    const auto term = [&](int column) { return row[column * tileRows] * c.at(residuals, column); };
    std::array<typename Team::Real, 4> sums{};
    // Columns come in pairs.
    const int odd = residuals.size % 4;
    if (odd > 0) {
        sums = {term(0), term(1)};
    }
    for (int column = odd; column < residuals.size; column += 4) {
        for (int i = 0; i < 4; ++i) {
            sums[i] += term(column + i);
        }
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

/// Brings these rows of the voltages up to date with the residuals.
template <class Team>
LOADLINE_INLINE void respond(const Context<Team>& c, int firstRow, int endRow) {
    using Real = Team::Real;
    static_assert(tileRows % Team::rowsEach == 0);
    const Grid& grid = c.program.grid;
    const Region residuals = c.program.layout.residuals;
    for (int row = firstRow + Team::rank() * Team::rowsEach; row < endRow;
         row += Team::size * Team::rowsEach) {
        const int inTile = Team::rowsEach < tileRows ? row % tileRows : 0;
        std::array<Real, Team::rowsEach> sums{};
        for (int i = 0; i < Team::rowsEach; ++i) {
            sums[i] = splat<Real>(grid.rest[row + i]);
        }
        const Table<const float> block{&grid.response[(row - inTile) * residuals.size + inTile],
                                       residuals.size * tileRows - inTile};
        if constexpr (Team::rowsEach == 1) {
            sums[0] += rowTimesResiduals(c, block);
        } else {
            for (int column = 0; column < residuals.size; ++column) {
                const Real residual = c.at(residuals, column);
                const float* weights = &block[column * tileRows];
                for (int i = 0; i < Team::rowsEach; ++i) {
                    sums[i] += weights[i] * residual;
                }
            }
        }
        for (int i = 0; i < Team::rowsEach; ++i) {
            c.at(c.program.layout.volts, row + i) = sums[i];
        }
    }
    Team::sync();
}

/// Works out the next residuals of these ports at the present voltages, and returns
/// this thread's share of how far they would move any voltage.
template <class Team>
LOADLINE_INLINE Team::Real drawCurrents(const Context<Team>& c, int first, int end) {
    using Real = Team::Real;
    const Grid& grid = c.program.grid;
    const StateMap& layout = c.program.layout;
    Real change{};
    for (int index = first + Team::rank(); index < end; index += Team::size) {
        const Port& port = grid.ports[index];
        const Real x = c.at(layout.volts, 2 * index);
        const Real y = c.at(layout.volts, 2 * index + 1);
        const Real magnitude = Team::root(x * x + y * y + 1e-12F);
        const Real inverse = 1 / magnitude;
        Real conductance{};
        Real susceptance{};
        for (int i = port.firstLoad; i < port.endLoad; ++i) {
            const Load& load = grid.loads[i];
            const Real level = c.at(layout.drivers, load.driver);
            const LoadFactors<Real> factors =
                loadFactors(load.shape, magnitude * load.perRated, inverse * load.rated);
            conductance += load.conductance * level * factors.conductance;
            susceptance += load.susceptance * level * factors.susceptance;
        }
        const Real real = (conductance - port.slope[0]) * x - (susceptance + port.slope[1]) * y -
                          port.intercept[0];
        const Real imaginary = (susceptance - port.slope[2]) * x +
                               (conductance - port.slope[3]) * y - port.intercept[1];
        c.at(layout.nextResiduals, 2 * index) = real;
        c.at(layout.nextResiduals, 2 * index + 1) = imaginary;
        change += port.reach * (absolute(real - c.at(layout.residuals, 2 * index)) +
                                absolute(imaginary - c.at(layout.residuals, 2 * index + 1)));
    }
    Team::sync();
    return change;
}

/// In the lanes that are `moving`, these ports take their next residuals.
template <class Team>
LOADLINE_INLINE void takeResiduals(const Context<Team>& c, int first, int end,
                                   typename Team::Mask moving) {
    const StateMap& layout = c.program.layout;
    for (int i = 2 * first + Team::rank(); i < 2 * end; i += Team::size) {
        c.at(layout.residuals, i) =
            moving ? c.at(layout.nextResiduals, i) : c.at(layout.residuals, i);
    }
    Team::sync();
}

/// Repeats the first `count` ports' currents until they are at rest. A lane stops moving once it
/// has converged, so that it does not depend on its neighbours. Returns the lanes that fail to.
template <class Team>
LOADLINE_INLINE Team::Mask settlePorts(const Context<Team>& c, int count,
                                       typename Team::Mask moving) {
    const Grid& grid = c.program.grid;
    for (int iteration = 0; iteration < mostFlowIterations && Team::any(moving); ++iteration) {
        takeResiduals(c, 0, count, moving);
        if (grid.sweeps.levels.size > 0) {
            sweep(c, grid.sweeps.firstCoreLevel, grid.sweeps.firstBackLevel);
        } else {
            respond(c, 0, grid.portRows);
        }
        const typename Team::Real change = Team::sum(drawCurrents(c, 0, count));
        moving = moving && !(change <= flowTolerance);
    }
    return moving;
}

/// Solves the power flow from the last solution, and strikes from `alive` the lanes that do not
/// converge. On a large feeder only the driven ports settle in each pass, between its two sweeps.
template <class Team>
LOADLINE_INLINE void solveFlow(const Context<Team>& c, typename Team::Mask& alive) {
    const Grid& grid = c.program.grid;
    const Sweeps& sweeps = grid.sweeps;
    // The other ports' next residuals are still those of the last solution.
    drawCurrents(c, 0, grid.drivenPorts);
    if (sweeps.levels.size == 0) {
        const typename Team::Mask failed = settlePorts(c, grid.ports.size, alive);
        alive = alive && !failed;
        respond(c, grid.portRows, grid.rest.size);
        return;
    }
    typename Team::Mask moving = alive;
    for (int pass = 0; pass < mostFlowIterations && Team::any(moving); ++pass) {
        takeResiduals(c, grid.drivenPorts, grid.ports.size, moving);
        sweep(c, 0, sweeps.firstCoreLevel);
        const typename Team::Mask failed = settlePorts(c, grid.drivenPorts, moving);
        alive = alive && !failed;
        sweep(c, sweeps.firstBackLevel, sweeps.levels.size - 1);
        const typename Team::Real change =
            Team::sum(drawCurrents(c, grid.drivenPorts, grid.ports.size));
        moving = moving && alive && !(change <= flowTolerance);
    }
    alive = alive && !moving;
}

template <class Team>
LOADLINE_INLINE Team::Real magnitudeAt(const Context<Team>& c, int row) {
    const typename Team::Real x = c.at(c.program.layout.volts, row);
    const typename Team::Real y = c.at(c.program.layout.volts, row + 1);
    return Team::root(x * x + y * y);
}

template <class Team>
LOADLINE_INLINE Team::Real magnitudeOf(const Context<Team>& c, int watched) {
    return magnitudeAt(c, c.program.grid.watchedRows[watched]);
}

template <class Team>
LOADLINE_INLINE Team::Real readGauge(const Context<Team>& c, int index) {
    const Gauge& gauge = c.program.grid.gauges[index];
    return gauge.scale * magnitudeAt(c, gauge.row);
}

/// Puts each tap where its timetable or its control wants it for this second.
template <class Team>
LOADLINE_INLINE void applyTaps(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Grid& grid = c.program.grid;
    for (int i = Team::rank(); i < grid.regulators.size; i += Team::size) {
        Real& ratio = c.at(c.program.layout.regulators, 2 * i);
        if (grid.scheduledRatios.size > 0) {
            ratio = splat<Real>(grid.scheduledRatios[second * grid.regulators.size + i]);
        }
        c.at(c.program.layout.drivers, grid.regulators[i].driver) =
            1 / ratio - 1 / grid.regulators[i].ratio;
    }
}

/// A regulator that has been out of its band for its delay takes a step, and then one after
/// another until it is back. Returns this thread's count of steps.
template <class Team>
LOADLINE_INLINE Team::Real regulate(const Context<Team>& c) {
    using Real = Team::Real;
    const Grid& grid = c.program.grid;
    const StateMap& layout = c.program.layout;
    const int count = grid.scheduledRatios.size > 0 ? 0 : grid.regulators.size;
    Real steps{};
    for (int i = Team::rank(); i < count; i += Team::size) {
        const Regulator& regulator = grid.regulators[i];
        Real& ratio = c.at(layout.regulators, 2 * i);
        Real& waited = c.at(layout.regulators, 2 * i + 1);
        const int row = 2 * regulator.port;
        const auto current = [&](int own) {
            const Real other = regulator.neighbour != 0
                                   ? c.at(layout.volts, own + 4 * regulator.neighbour)
                                   : Real{};
            return (c.at(layout.volts, own) - other) / ratio;
        };
        const Real currentX = current(row + 2);
        const Real currentY = current(row + 3);
        const Real x = regulator.voltageGain * c.at(layout.volts, 2 * regulator.heldPort) +
                       regulator.currentGain[0] * currentX - regulator.currentGain[1] * currentY;
        const Real y = regulator.voltageGain * c.at(layout.volts, 2 * regulator.heldPort + 1) +
                       regulator.currentGain[0] * currentY + regulator.currentGain[1] * currentX;
        const Real lacking = magnitudeAt(c, row) > regulator.mostVolts
                                 ? splat<Real>(-noLimit)
                                 : regulator.target - Team::root(x * x + y * y);
        const auto outside = absolute(lacking) > regulator.halfBand;
        waited = outside ? waited + 1 : Real{};
        const float step = regulator.ratioPerStep;
        const Real wanted = clamped(lacking > 0 ? ratio + step : ratio - step,
                                    regulator.lowestRatio, regulator.highestRatio);
        const Real room = lacking > 0 ? wanted - ratio : ratio - wanted;
        const auto moves = outside && waited >= regulator.delaySeconds && room > 0.01F * step;
        ratio = moves ? wanted : ratio;
        waited = moves ? waited - regulator.secondsBetweenSteps : waited;
        steps += indicator<Real>(moves);
    }
    Team::sync();
    return steps;
}

} // namespace loadline::kernel
