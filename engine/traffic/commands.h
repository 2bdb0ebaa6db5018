#pragma once

#include "engine/project/command.h"

namespace loadline::traffic {

Command trafficCommand();
Command capacityCommand();

} // namespace loadline::traffic
