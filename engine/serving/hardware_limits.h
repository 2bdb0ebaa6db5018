#pragma once

#include "engine/serving/measurements.h"

namespace loadline {

/// The least that a step of this batch can take at the GPUs' peak rates.
double fastestStep(const Replica& replica, double batch);

/// How the figures go beyond what their set-up could do at its peak rates, if they do.
std::optional<Text> beyondHardware(const MeasuredCurve& measured);

} // namespace loadline
