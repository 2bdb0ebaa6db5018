#pragma once

#include "engine/io/json_output.h"
#include "engine/pilot/items.h"
#include "engine/sheet/sheet.h"

namespace loadline::pilot {

Sheet pilotSheet(const Pilot& pilot);
Json outcomeJson(const Outcome& outcome);

} // namespace loadline::pilot
