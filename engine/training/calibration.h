#pragma once

#include "engine/core/estimate.h"
#include "engine/training/cost_model.h"
#include <limits>

namespace loadline::training {

/// Measured over predicted, at the 5th and 95th percentiles.
struct Ratios {
    double low = 1;
    double high = 1;

    Estimate around(double value) const { return {value, low * value, high * value}; }
};

struct Ranges {
    Ratios time;
    Ratios memory;
};

/// What the measured runs of a framework cover.
struct Evidence {
    std::vector<std::string> gpus;
    bool hasExperts = false;
    bool hasMemory = false;
    Ranges ranges;
};

struct Calibration {
    Constants constants;
    std::array<Evidence, frameworkCount> evidence;
    /// From leaving whole frameworks out.
    Ranges extrapolated;
    /// Of step times, from leaving whole GPU types out.
    Ratios otherGpu;
};

/// The one in `resources/calibration/training.json`.
const Calibration& trainingCalibration();

/// The constants and ranges for one framework on one GPU: the built-in ones, or the user's own.
struct Tuned {
    SharedConstants shared;
    StackConstants stack;
    Ranges ranges;
    Basis basis = Basis::Extrapolated;
    /// Why it is extrapolated, or whose runs it rests on.
    Text remark;
    /// Predicted bytes from which a run of the user's died, and from which none has lived.
    double doubtedFrom = std::numeric_limits<double>::infinity();
    double failsFrom = std::numeric_limits<double>::infinity();
};

Tuned tunedFor(const Setup& setup, const Calibration& calibration = trainingCalibration());

struct Prediction {
    Layout layout;
    Verdict verdict = Verdict::Fits;
    Estimate stepSeconds;
    // In bytes, on the fullest GPU.
    Estimate allocated;
    Estimate reserved;
    /// It fits, or is tight with the middle of its range below the capacity.
    bool isLikely = true;
};

/// A cost model with its ranges and its verdicts.
class Predictor {
public:
    Predictor(const Setup& setup, const Tuned& tuned);

    /// It fits if the top of its range does, and does not if not even the bottom does.
    Prediction predict(const Layout& layout) const;
    const CostModel& model() const { return m_model; }
    /// What the allocator may take of a GPU.
    double usableBytes() const { return m_usable; }

private:
    CostModel m_model;
    Ranges m_ranges;
    double m_usable;
    double m_doubtedFrom;
    double m_failsFrom;
};

} // namespace loadline::training
