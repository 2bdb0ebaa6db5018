#pragma once

#include "engine/serving/calibration.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// Measured over predicted, for one run.
struct RunRatio {
    std::string model;
    double medianItl = 1;
    double meanItl = 1;
    double power = 1;
};

/// A curve whose GPU idled while the host worked: at its smallest batch it drew under 45% of its
/// power limit. Such a curve describes that server's CPU, not the GPU, and stays out of fits.
bool isHostBound(const MeasuredCurve& curve);

/// Robust least squares on the log ratios of both latencies and power.
StepConstants fitStepConstants(const std::vector<MeasuredCurve>& curves,
                               const MemoryConstants& memory);

std::vector<RunRatio> ratiosOf(const std::vector<MeasuredCurve>& curves,
                               const StepConstants& constants, const MemoryConstants& memory);

/// What is left out of a fit together: one model, or all that have its sizes or its family.
enum class LeftOut { Model, Shape, Family };

/// Each curve as predicted by a fit that did not see it.
std::vector<RunRatio> crossValidate(const std::vector<MeasuredCurve>& curves,
                                    const MemoryConstants& memory, LeftOut unit);

/// Each inner point of each curve as predicted by anchoring on the rest of that curve.
std::vector<RunRatio> anchoredRatios(const std::vector<MeasuredCurve>& curves,
                                     const ServingCalibration& calibration);

/// The 5th and 95th percentiles, always including 1.
Spreads spreadsOf(const std::vector<RunRatio>& ratios);

/// The share of runs inside the range that the other models' runs give, for one output.
double coverage(const std::vector<RunRatio>& ratios, double RunRatio::* ratio,
                Spread Spreads::* spread);

} // namespace loadline
