#pragma once

#include "engine/io/json_input.h"
#include "engine/io/json_output.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Loadline's own form of measurements, as projects and the catalogue hold it.
Measurements readMeasurements(const JsonView& json, Problems& problems);
Json measurementsJson(const Measurements& measurements);

} // namespace loadline
