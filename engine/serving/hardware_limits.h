#pragma once

#include "engine/serving/measurements.h"

namespace loadline {

/// How the figures go beyond what their set-up could do at its peak rates, if they do.
std::optional<Text> beyondHardware(const MeasuredCurve& measured);

} // namespace loadline
