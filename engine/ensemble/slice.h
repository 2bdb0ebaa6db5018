#pragma once

#include "engine/core/host_device.h"

#include <cstddef>

/// The types that a kernel sees while it runs, on any device.
namespace loadline::ensemble {

/// AddressSanitizer sees only the ends of an allocation, so its builds check each part of one.
LOADLINE_INLINE int checked(int index, [[maybe_unused]] int size) {
#ifdef __SANITIZE_ADDRESS__
    if (index < 0 || index >= size) {
        __builtin_trap();
    }
#endif
    return index;
}

/// An array in the memory of the device that runs the kernel.
template <class T>
struct Table {
    T* data = nullptr;
    int size = 0;

    LOADLINE_INLINE T& operator[](int index) const { return data[checked(index, size)]; }
};

/// How a kernel's trials are mapped to the hardware.
enum class Mapping {
    /// Each thread runs one trial, with any types and branches. This suits event queues.
    Threads,
    /// A CPU thread runs a trial in each vector lane, and a GPU gives each trial a warp. The kernel
    /// is a template on a team (see lanes.h), and its state is floats.
    Lanes
};

/// The sizes of one trial of a program.
struct Shape {
    /// A trial can be stopped between its steps, so a step should take a millisecond at most.
    int steps = 1;
    std::size_t stateBytes = 0;
    /// Every trial gives a row of this many numbers.
    int rowSize = 0;
    /// A recorded trial gives this many more, such as its course over time.
    int recordSize = 0;
    /// The kernel's `draw` makes about this much for each trial.
    std::size_t drawnBytes = 0;
};

/// The trials of one launch, and where their results go. The results start as zeros.
struct Batch {
    /// The number of each trial, from which a kernel takes the key of its random draws.
    Table<const int> trials;
    /// Where each trial's record starts in `records`; -1 if it keeps none.
    Table<const int> recordStarts;
    /// One row after another, in the order of `trials`.
    Table<double> rows;
    Table<double> records;
};

/// The `Drawn` of a kernel that draws nothing on the host.
struct NothingDrawn {};

/// One call of a kernel: the steps `from` up to `to` of the trial at index `first` of a batch, and
/// of the trials after it if the team has several lanes.
template <class Program, class Drawn = NothingDrawn>
struct Slice {
    const Program& program;
    const Drawn& drawn;
    const Batch& batch;
    int first;
    /// The trial's `stateBytes`, for each lane. They start as zeros and last from slice to slice.
    void* state;
    int from;
    int to;
};

template <class K>
using SliceOf = Slice<typename K::Program, typename K::Drawn>;

} // namespace loadline::ensemble
