#pragma once

#include "engine/training/tuner.h"

namespace loadline::training {

/// A change after which a job fits.
struct Remedy {
    Text label;
    Setup setup;
    Prediction prediction;
    /// The time for the same tokens, as a multiple of the time before the change.
    double slowdown = 1;
    /// The remedy trains something else, or takes other GPUs.
    bool changesJob = false;
};

/// Returns single changes, pairs of changes if few suffice alone, and the best layout, fastest
/// first.
std::vector<Remedy> remediesFor(const Setup& setup, const Layout& layout, const Tuner& tuner,
                                const Monitor& monitor = {});

/// The largest micro batch and sequence length that fit, with the rest of the layout unchanged; 0
/// if none does.
struct Headroom {
    int microBatch = 0;
    int sequenceLength = 0;
};

Headroom headroomOf(const Setup& setup, const Layout& layout, const Tuned& tuned);

} // namespace loadline::training
