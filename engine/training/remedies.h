#pragma once

#include "engine/training/tuner.h"

namespace loadline::training {

/// A change after which a job fits.
struct Remedy {
    Text label;
    Setup setup;
    Prediction prediction;
    /// The time for the same tokens, as a multiple of that before.
    double slowdown = 1;
    /// It trains something else, or takes other GPUs.
    bool changesJob = false;
};

/// Single changes, pairs of them where few suffice alone, and the best layout; the fastest first.
std::vector<Remedy> remediesFor(const Setup& setup, const Layout& layout, const Tuner& tuner,
                                const Monitor& monitor = {});

/// The largest that fit, with the rest of the layout as it is; 0 where none does.
struct Headroom {
    int microBatch = 0;
    int sequenceLength = 0;
};

Headroom headroomOf(const Setup& setup, const Layout& layout, const Tuned& tuned);

} // namespace loadline::training
