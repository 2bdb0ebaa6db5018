#pragma once

#include "app/worker/channel.h"
#include "engine/core/monitor.h"

#include <map>

namespace loadline::worker {

/// Sends a part of a task's answer, unless the task has been cancelled.
using Reply = std::function<void(Json json, const Blocks& blocks)>;
/// Answers one call. An exception that it throws is sent as its error.
using Task = std::function<Result<void>(Message request, const Monitor&, const Reply&)>;
/// Tasks by their names.
using Tasks = std::map<std::string, Task>;

/// Greets the other side, and then answers its calls, one at a time, until it hangs up.
void serve(Channel& channel, const Tasks& tasks);

} // namespace loadline::worker
