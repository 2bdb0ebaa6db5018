#pragma once

#include "engine/project/registry.h"

namespace loadline {

/// Returns what all of Loadline's areas offer.
const Registry& builtInRegistry();

} // namespace loadline
