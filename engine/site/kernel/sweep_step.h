#pragma once

#include "engine/site/kernel/context.h"

namespace loadline::kernel {

/// Works out the sums of the levels from `first` up to `end`, one level after another.
template <class Team>
LOADLINE_INLINE void sweep(const Context<Team>& c, int first, int end) {
    using Real = Team::Real;
    const Sweeps& sweeps = c.program.grid.sweeps;
    const StateMap& layout = c.program.layout;
    const Region both{layout.volts.offset, layout.volts.size + layout.residuals.size};
    for (int level = first; level < end; ++level) {
        const int endSum = sweeps.levels[level + 1];
        for (int index = sweeps.levels[level] + Team::rank(); index < endSum; index += Team::size) {
            const SweepSum& sum = sweeps.sums[index];
            Real x = splat<Real>(sum.constant[0]);
            Real y = splat<Real>(sum.constant[1]);
            for (int i = sum.firstTerm; i < sum.endTerm; ++i) {
                const SweepTerm& term = sweeps.terms[i];
                const Real sourceX = c.at(both, term.row);
                const Real sourceY = c.at(both, term.row + 1);
                x = x + term.weights[0] * sourceX + term.weights[1] * sourceY;
                y = y + term.weights[2] * sourceX + term.weights[3] * sourceY;
            }
            c.at(layout.volts, sum.row) = x;
            c.at(layout.volts, sum.row + 1) = y;
        }
        Team::sync();
    }
}

} // namespace loadline::kernel
