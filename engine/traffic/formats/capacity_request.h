#pragma once

#include "engine/traffic/capacity/plan.h"

namespace loadline::traffic {

/// Reads one request of `loadline-cli capacity`. It may name the models and GPUs of `known`.
Result<CapacityRequest> readCapacityRequest(const JsonView& json, const Project& known,
                                            const Monitor& monitor, Problems& warnings);

} // namespace loadline::traffic
