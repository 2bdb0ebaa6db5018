#include "engine/core/parallel.h"

#include <algorithm>
#include <atomic>
#include <future>
#include <sched.h>
#include <vector>

namespace loadline {

int usableThreads() {
    // A job on a cluster may have only a few of the machine's cores.
    cpu_set_t allowed;
    return sched_getaffinity(0, sizeof(allowed), &allowed) == 0
               ? CPU_COUNT(&allowed)
               : std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void forEachInParallel(int count, int threads,
                       const std::function<void(int index, int thread)>& work) {
    std::atomic<int> next = 0;
    const auto loop = [&](int thread) {
        for (int index = next++; index < count; index = next++) {
            work(index, thread);
        }
    };
    std::vector<std::future<void>> helpers;
    for (int thread = 1; thread < std::min(count, threads > 0 ? threads : usableThreads());
         ++thread) {
        helpers.push_back(std::async(std::launch::async, loop, thread));
    }
    loop(0);
    std::ranges::for_each(helpers, [](std::future<void>& helper) { helper.get(); });
}

} // namespace loadline
