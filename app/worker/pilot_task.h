#pragma once

#include "app/worker/server.h"
#include "engine/pilot/items.h"

#include <memory>

namespace loadline::pilot {
class Machine;
}

namespace loadline::worker {

/// Trains a pilot in a worker of its own, which a stop kills at once, since a step can take
/// minutes. `onStep` gets the outcome so far. Returns the worker's warnings.
Result<Problems> runPilotInWorker(const std::vector<std::string>& command, const Pilot& pilot,
                                  const Monitor& monitor,
                                  const std::function<void(const pilot::Outcome&)>& onStep);

using MachineOpener =
    std::function<Result<std::unique_ptr<pilot::Machine>>(const Pilot&, Problems& warnings)>;

/// Gives the worker's side of that call.
Tasks pilotTasks(const MachineOpener& open);

} // namespace loadline::worker
