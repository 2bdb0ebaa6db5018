#pragma once

#include <functional>

namespace loadline {

/// Returns the number of cores that this process may use.
int usableThreads();

/// Calls `work` once for each index below `count`, in no set order, on `threads` threads (0 means
/// all cores). Rethrows any exception from `work`, whose second argument numbers the thread.
void forEachInParallel(int count, int threads,
                       const std::function<void(int index, int thread)>& work);

} // namespace loadline
