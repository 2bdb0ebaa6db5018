#pragma once

#include "engine/site/kernel/grid_step.h"

namespace loadline::kernel {

template <class Team>
LOADLINE_INLINE void addShifted(const Context<Team>& c, int index, typename Team::Real replicas) {
    const Model& model = c.program.fleet.models[index];
    c.ofModel(index, Shifted) += replicas;
    c.ofModel(index, Replicas) += replicas;
    c.ofCentre(model.centre, ShiftedGpus) += replicas * static_cast<float>(model.gpusPerReplica);
}

/// A ramp that takes off more replicas than a model still has at home takes the rest from where
/// they were shifted to, so that shifting never changes their total.
template <class Team>
LOADLINE_INLINE void recallReplicas(const Context<Team>& c, int second) {
    using Real = Team::Real;
    const Table<const Model>& models = c.program.fleet.models;
    for (int home = 0; home < models.size && Team::rank() == 0; ++home) {
        Real owed = positivePart(-c.scheduledReplicas(second, home) - c.ofModel(home, Shifted));
        for (int away = 0; away < models.size && Team::any(owed > 0); ++away) {
            if (models[away].family == models[home].family) {
                const Real taken = lesser(owed, positivePart(c.ofModel(away, Shifted)));
                addShifted(c, away, -taken);
                addShifted(c, home, taken);
                owed -= taken;
            }
        }
    }
    Team::sync();
}

template <class Team>
LOADLINE_INLINE Team::Mask hasRoom(const Context<Team>& c, int second, int centre, float gpus) {
    const Fleet& fleet = c.program.fleet;
    return c.ofCentre(centre, ShiftedGpus) + gpus <=
           static_cast<float>(fleet.room[second * fleet.centres.size + centre]);
}

/// The best move that a data centre has found: from one model to another, by their indices.
template <class Real>
struct Shift {
    Real from = splat<Real>(-1);
    Real to = splat<Real>(-1);
    Real replicas{};
    /// How far inside the band the other data centre's bus is.
    Real margin{};
    Real gpusPerReplica{};
};

/// Weighs a move between a data centre's own model and the same model elsewhere. The partner with
/// the widest margin wins, and then the model with the most GPUs a replica.
template <class Team>
LOADLINE_INLINE void weighShift(const Context<Team>& c, int second, int own, int other,
                                typename Team::Mask sheds, typename Team::Mask takes,
                                Shift<typename Team::Real>& best) {
    using Real = Team::Real;
    const Fleet& fleet = c.program.fleet;
    const Grid& grid = c.program.grid;
    const int here = fleet.models[own].centre;
    const int there = fleet.models[other].centre;
    const int each = fleet.models[own].gpusPerReplica;
    const int whole = greater(1, fleet.gpusPerShift / each);
    const auto count = static_cast<float>(whole);
    const auto size = static_cast<float>(each);
    const auto canMove =
        (sheds && c.ofModel(own, Replicas) >= count && hasRoom(c, second, there, count * size)) ||
        (takes && c.ofModel(other, Replicas) >= count && hasRoom(c, second, here, count * size));
    const Real margin = sheds ? c.ofCentre(there, BusLowest) - grid.lowLimit
                              : grid.highLimit - c.ofCentre(there, BusHighest);
    const auto isBetter =
        canMove && (margin > best.margin || (margin == best.margin && size > best.gpusPerReplica));
    const Real mine = splat<Real>(static_cast<float>(own));
    const Real theirs = splat<Real>(static_cast<float>(other));
    const Real from = sheds ? mine : theirs;
    best.from = isBetter ? from : best.from;
    best.to = isBetter ? mine + theirs - from : best.to;
    best.replicas = isBetter ? splat<Real>(count) : best.replicas;
    best.margin = isBetter ? margin : best.margin;
    best.gpusPerReplica = isBetter ? splat<Real>(size) : best.gpusPerReplica;
}

/// A data centre whose own bus is below the band, with every batch at its smallest, sends replicas
/// to one that is within it. Above the band, with every batch at its largest, it fetches some.
template <class Team>
LOADLINE_INLINE void shiftAt(const Context<Team>& c, int second, int which) {
    using Real = Team::Real;
    const Fleet& fleet = c.program.fleet;
    const Centre& centre = fleet.centres[which];
    auto sheds = c.ofCentre(which, BusLowest) < c.program.grid.lowLimit;
    auto takes = !sheds && c.ofCentre(which, BusHighest) > c.program.grid.highLimit;
    for (int index = centre.firstModel; index < centre.endModel; ++index) {
        const Model& model = fleet.models[index];
        const Real setting = c.ofModel(index, SettingIndex);
        const auto isIdle = c.ofModel(index, Replicas) == 0;
        sheds = sheds && (isIdle || setting == static_cast<float>(model.firstSetting));
        takes = takes && (isIdle || setting == static_cast<float>(model.endSetting - 1));
    }
    if (!Team::any(sheds || takes)) {
        return;
    }
    Shift<Real> best;
    for (int own = centre.firstModel; own < centre.endModel; ++own) {
        for (int other = 0; other < fleet.models.size; ++other) {
            if (fleet.models[other].family == fleet.models[own].family &&
                fleet.models[other].centre != which) {
                weighShift(c, second, own, other, sheds, takes, best);
            }
        }
    }
    for (int index = 0; index < fleet.models.size; ++index) {
        const auto at = static_cast<float>(index);
        addShifted(c, index,
                   best.replicas *
                       (indicator<Real>(best.to == at) - indicator<Real>(best.from == at)));
    }
    c.metric(Shifts) += indicator<Real>(best.replicas > 0);
}

/// Gives each data centre with a controller its turn, by the voltages of this second's last tick.
template <class Team>
LOADLINE_INLINE void shiftLoad(const Context<Team>& c, int second) {
    const Table<const Centre>& centres = c.program.fleet.centres;
    for (int which = Team::rank(); which < centres.size; which += Team::size) {
        const typename Team::Real a = readGauge(c, centres[which].gauge);
        const typename Team::Real b = readGauge(c, centres[which].gauge + 1);
        const typename Team::Real third = readGauge(c, centres[which].gauge + 2);
        c.ofCentre(which, BusLowest) = lesser(lesser(a, b), third);
        c.ofCentre(which, BusHighest) = greater(greater(a, b), third);
    }
    Team::sync();
    for (int which = 0; which < centres.size && Team::rank() == 0; ++which) {
        if (centres[which].controller != Controller::None) {
            shiftAt(c, second, which);
        }
    }
    Team::sync();
}

} // namespace loadline::kernel
