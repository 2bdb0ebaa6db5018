#pragma once

#include "engine/serving/measurements.h"

namespace loadline {

/// Returns a lower bound on the step time at this batch size, from the GPUs' peak rates.
double fastestStep(const Replica& replica, double batch);

/// Explains how the measured figures exceed what the hardware can do at its peak rates, if they do.
std::optional<Text> beyondHardware(const MeasuredCurve& measured);

} // namespace loadline
