#pragma once

#include "engine/serving/calibration.h"
#include "engine/serving/measurements.h"

namespace loadline {

/// The ratios of measured to predicted values for one run.
struct RunRatio {
    std::string model;
    double medianItl = 1;
    double meanItl = 1;
    double power = 1;
};

/// Returns whether the GPU idled while the host worked: at its smallest batch it drew under 45% of
/// its power limit. Such a curve describes that server's CPU, not the GPU, and stays out of fits.
bool isHostBound(const MeasuredCurve& curve);

/// Fits the constants by robust least squares on the log ratios of both latencies and power.
StepConstants fitStepConstants(const std::vector<MeasuredCurve>& curves,
                               const MemoryConstants& memory);

std::vector<RunRatio> ratiosOf(const std::vector<MeasuredCurve>& curves,
                               const StepConstants& constants, const MemoryConstants& memory);

/// The unit of cross-validation: one model, or all models that share its shape or its family.
enum class LeftOut { Model, Shape, Family };

/// Predicts each curve with a fit that did not see it.
std::vector<RunRatio> crossValidate(const std::vector<MeasuredCurve>& curves,
                                    const MemoryConstants& memory, LeftOut unit);

/// Predicts each inner point of each curve by anchoring on the rest of that curve.
std::vector<RunRatio> anchoredRatios(const std::vector<MeasuredCurve>& curves,
                                     const ServingCalibration& calibration);

/// Returns the ratios' 5th and 95th percentiles, widened if necessary to include 1.
Spreads spreadsOf(const std::vector<RunRatio>& ratios);

/// Returns the share of runs inside the prediction interval that the other models' runs give, for
/// one output.
double coverage(const std::vector<RunRatio>& ratios, double RunRatio::* ratio,
                Spread Spreads::* spread);

} // namespace loadline
