#pragma once

#include <functional>
#include <stop_token>

namespace loadline {

/// Tells a long analysis when to stop, and receives its progress. An analysis that is stopped
/// returns an incomplete answer, which the caller must drop.
struct Monitor {
    std::stop_token stop;
    std::function<void(int done, int total)> progress;

    /// Reports progress, and returns whether to go on.
    bool proceed(int done, int total) const {
        if (progress) {
            progress(done, total);
        }
        return !stop.stop_requested();
    }
};

} // namespace loadline
