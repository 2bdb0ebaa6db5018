#pragma once

#include "engine/site/kernel/context.h"

namespace loadline::kernel {

/// Works out the sums of the levels from `first` up to `end`, one level after another.
template <class Team>
LOADLINE_INLINE void sweep(const Context<Team>& c, int first, int end) {
    using Real = Team::Real;
    const Sweeps& sweeps = c.program.grid.sweeps;
    const StateMap& layout = c.program.layout;
    Real* const rows = &c.at(layout.volts, 0);
    const int count = layout.volts.size + layout.residuals.size;
    for (int level = first; level < end; ++level) {
        const int endSum = sweeps.levels[level + 1];
        for (int index = sweeps.levels[level] + Team::rank(); index < endSum; index += Team::size) {
            const SweepSum& sum = sweeps.sums[index];
            // With four sums, no multiply-add waits for another of the same term.
            std::array<Real, 4> parts{splat<Real>(sum.constant[0]), Real{},
                                      splat<Real>(sum.constant[1]), Real{}};
            for (int i = sum.firstTerm; i < sum.endTerm; ++i) {
                const SweepTerm& term = sweeps.terms[i];
                const Real* source = rows + checked(term.row, count - 1);
                for (int part = 0; part < 4; ++part) {
                    parts[part] += term.weights[part] * source[part % 2];
                }
            }
            Real* target = rows + checked(sum.row, layout.volts.size - 1);
            target[0] = parts[0] + parts[1];
            target[1] = parts[2] + parts[3];
        }
        Team::sync();
    }
}

} // namespace loadline::kernel
