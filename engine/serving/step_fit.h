#pragma once

#include "engine/serving/calibration.h"
#include "engine/serving/measurements.h"
#include "engine/serving/steady_batch.h"

namespace loadline {

/// The source of the reference runs at a steady batch.
inline constexpr const char* steadySource = "ml-energy";

/// The ratios of measured to predicted values for one run.
struct RunRatio {
    /// A group is one source's runs of one model on one GPU.
    std::string group;
    double medianItl = 1;
    double meanItl = 1;
    double power = 1;
};

/// One measured point of a batch curve, ready to be predicted with any constants.
struct SteadyRun {
    std::string group;
    std::string gpu;
    SteadyBatch batch;
    MeasuredPoint point;

    RunRatio ratio(const StepConstants& constants) const;
    /// Appends the robust log errors of both latencies and of power.
    void addResiduals(const StepConstants& constants, double weight,
                      std::vector<double>& residuals) const;
};

/// Returns whether the GPU idled while the host worked: at its smallest batch it drew under 45% of
/// its power limit. Such a curve describes that server's CPU, not the GPU, and stays out of fits.
bool isHostBound(const MeasuredCurve& curve);

std::vector<SteadyRun> steadyRunsOf(const std::vector<MeasuredCurve>& curves,
                                    const MemoryConstants& memory);

/// A fit's parameter x multiplies a constant's prior, or its odds if it is a share, by e^x.
StepConstants constantsAt(const std::vector<double>& parameters);
std::vector<double> parametersOf(const StepConstants& constants);

/// Predicts each inner point of each curve by anchoring on the rest of that curve.
std::vector<RunRatio> anchoredRatios(const std::vector<MeasuredCurve>& curves,
                                     const ServingCalibration& calibration);

/// Returns the ratios' 5th and 95th percentiles, widened if necessary to include 1.
Spread spreadOf(const std::vector<double>& ratios);
Spreads spreadsOf(const std::vector<RunRatio>& ratios);

} // namespace loadline
