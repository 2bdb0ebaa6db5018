#pragma once

#include "engine/io/json_input.h"
#include "engine/loss/forecast.h"

namespace loadline {

struct ForecastRequest {
    loss::History run;
    std::vector<loss::History> references;
    double step = 0;
};

/// Losses that are null, NaN or false zeros are left out, and of repeated steps the later wins.
Result<ForecastRequest> readForecastRequest(const JsonView& json, Problems& warnings);

} // namespace loadline
