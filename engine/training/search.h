#pragma once

#include "engine/core/monitor.h"
#include "engine/training/calibration.h"

namespace loadline::training {

struct SearchOptions {
    /// The number of fastest layouts to keep.
    int keep = 30;
    /// A thread count of 0 means all cores.
    int threads = 0;
    std::optional<int> dp;
};

/// The result of a search, which is the same on any number of threads. `front` is sorted by step
/// time. The other lists are sorted by the top of its prediction interval, so that an uncertain
/// layout must promise more.
struct Search {
    /// Valid layouts that were costed.
    std::int64_t evaluated = 0;
    /// The evaluated layouts that are likely to run.
    std::int64_t usable = 0;
    std::vector<Prediction> fastest;
    /// The fastest usable layout for each tp, pp and ep.
    std::vector<Prediction> distinct;
    /// The Pareto front of time and memory, including layouts that do not fit.
    std::vector<Prediction> front;
    /// An even sample of all layouts, for a plot.
    std::vector<Prediction> sample;
    /// The first layout that fits; failing that, the first likely one; failing that, the one with
    /// the least memory. Its micro batch leaves room for `Predictor::reservedIfPadded`, unless it
    /// is 1 or the user set it.
    std::optional<Prediction> best;
};

/// Costs every valid layout that agrees with `settled`. Parts that are left open range over what
/// the framework offers.
Search search(const Setup& setup, const PartialLayout& settled, const Predictor& predictor,
              const SearchOptions& options = {}, const Monitor& monitor = {});

/// Why a layout cannot run, and the least change after which it can.
struct Obstruction {
    Problem problem;
    std::optional<Layout> nearest;
    /// A global batch with which the layout can run unchanged.
    std::optional<int> globalBatch;
};

std::optional<Obstruction> obstructionOf(const Setup& setup, const Layout& layout);

} // namespace loadline::training
