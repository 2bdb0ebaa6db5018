#pragma once

#include "app/worker/channel.h"
#include "engine/site/device.h"

#include <memory>

namespace loadline::worker {

/// Says which device this is, or why there is none, and then runs trials on it until the other side
/// hangs up.
void serve(Channel& channel, const Result<std::unique_ptr<Device>>& device);

} // namespace loadline::worker
