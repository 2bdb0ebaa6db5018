#pragma once

#include "engine/formats/json_input.h"
#include "engine/formats/json_output.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Loadline's own form of measurements, as projects and the catalogue hold it.
Measurements readMeasurements(const JsonView& json, Problems& problems);
Json measurementsJson(const Measurements& measurements);

} // namespace loadline
