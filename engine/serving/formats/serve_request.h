#pragma once

#include "engine/io/json_input.h"
#include "engine/serving/serve.h"

namespace loadline {

/// Reads one request of `loadline-cli serve`. It may name any of `models` and `gpus`.
Result<ServeRequest> readServeRequest(const JsonView& json, const std::vector<Model>& models,
                                      const std::vector<Gpu>& gpus,
                                      const std::vector<MeasuredCurve>& measured,
                                      Problems& warnings);

} // namespace loadline
