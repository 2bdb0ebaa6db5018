#pragma once

#include <functional>

namespace loadline {

/// The cores that this process may use.
int usableThreads();

/// Calls `work` once for each index below `count`, in no set order, on that many threads or on all
/// for 0. Its second argument numbers the thread. Rethrows what it throws.
void forEachInParallel(int count, int threads,
                       const std::function<void(int index, int thread)>& work);

} // namespace loadline
