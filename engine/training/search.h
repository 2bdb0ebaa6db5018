#pragma once

#include "engine/core/monitor.h"
#include "engine/training/calibration.h"

namespace loadline::training {

struct SearchOptions {
    /// How many of the fastest to keep.
    int keep = 30;
    /// 0 means all.
    int threads = 0;
    std::optional<int> dp;
};

/// The same on any number of threads. `front` is in order of step time, and the other lists of
/// the top of its range, so that a layout in doubt must promise more.
struct Search {
    /// Valid layouts that were costed.
    std::int64_t evaluated = 0;
    /// Those that are likely to run.
    std::int64_t usable = 0;
    std::vector<Prediction> fastest;
    /// The fastest of those for each tp, pp and ep.
    std::vector<Prediction> distinct;
    /// Those that no other beats in both time and memory, whether they fit or not.
    std::vector<Prediction> front;
    /// An even sample of all, for a plot.
    std::vector<Prediction> sample;
    /// The first that fits; failing that, the first likely one; failing that, the leanest. Its
    /// micro batch leaves room for `Predictor::reservedIfPadded`, unless it is 1 or was wished for.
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
    /// A global batch with which it can run as it is.
    std::optional<int> globalBatch;
};

std::optional<Obstruction> obstructionOf(const Setup& setup, const Layout& layout);

} // namespace loadline::training
