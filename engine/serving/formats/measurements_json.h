#pragma once

#include "engine/io/attachment.h"
#include "engine/serving/measurements.h"

namespace loadline {

Attachments<Measurements> measurementsAttachments();

/// These take the form in which a project holds measurements.
Measurements readMeasurements(const JsonView& json, Problems& problems);
Json measurementsJson(const Measurements& measurements);

} // namespace loadline
