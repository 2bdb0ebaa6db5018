#pragma once

#include "app/worker/channel.h"

/// What the desktop and `loadline-cli worker` say to one another. It is private to one release.
///
///     worker   {"protocol": 2, "version"}
///     desktop  {"call": id, "task": name, ...}, which also cancels any earlier call
///     desktop  {"cancel": true}
///     worker   {"call": id, "done", "total"} and {"call": id, ...} for replies, any number
///     worker   {"call": id, "finished": true} or {"call": id, "error", "is_fault"}
///
/// The tasks are in worker_device.h and pilot_task.h.
namespace loadline::worker {

inline constexpr int protocolVersion = 2;

inline Problem damagedRequest() {
    return errorAt({}, phrase("The worker got a damaged request."));
}

} // namespace loadline::worker
