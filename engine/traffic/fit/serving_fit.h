#pragma once

#include "engine/serving/formats/reference_data.h"
#include "engine/serving/step_fit.h"
#include "engine/traffic/fit/predictions.h"

namespace loadline::traffic {

/// A point of a batch curve, predicted likewise.
struct SteadyPrediction {
    std::string gpu;
    RunRatio ratio;
};

/// All fitted constants and intervals, and the held-out predictions behind the intervals.
struct ServingFit {
    ServingCalibration calibration;
    /// These leave out the run's group.
    std::vector<Prediction> byGroup;
    std::vector<SteadyPrediction> steadyByGroup;
    /// These leave out the run's whole source.
    std::vector<Prediction> bySource;
    /// These are also adjusted to three other runs of the same set-up.
    std::vector<Prediction> anchored;
    std::vector<RunRatio> steadyAnchored;
};

/// Fits for so many rounds from `start`. The runs must outlive the result.
ServingFit fitServing(const ReferenceData& data, const std::vector<ReferenceRun>& runs,
                      const StepConstants& start, int rounds);

} // namespace loadline::traffic
