#pragma once

#include "engine/core/estimate.h"
#include "engine/training/cost_model.h"
#include "engine/training/coverage.h"

#include <limits>

namespace loadline::training {

/// Measured over predicted, at the 5th and 95th percentiles.
struct Ratios {
    double low = 1;
    double high = 1;

    Estimate around(double value) const { return {value, low * value, high * value}; }
    /// The narrowest that holds both.
    Ratios orWider(const Ratios& other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }

    bool operator==(const Ratios&) const = default;
};

struct Ranges {
    Ratios time;
    Ratios memory;

    bool operator==(const Ranges&) const = default;
};

/// What the measured runs of a framework cover.
struct Evidence {
    std::vector<std::string> gpus;
    std::vector<Coverage> coverages;
    bool hasMemory = false;
    Ranges ranges;
};

/// Below this many tokens in a micro batch, real fine-tuning waits for the host far longer than
/// the cost model says.
inline constexpr double shortMicroBatch = 4096;

struct Calibration {
    Constants constants;
    std::array<Evidence, frameworkCount> evidence;
    /// From leaving whole frameworks out.
    Ranges extrapolated;
    /// Of step times, from leaving whole GPU types out.
    Ratios otherGpu;
    /// From fine-tuning runs on the Hugging Face stack, to which no constant is fitted.
    Ratios fineTuningMemory;
    Ratios shortMicroBatchTime;
};

/// The one in `resources/calibration/training.json`.
const Calibration& trainingCalibration();

/// The constants and ranges for one framework on one GPU: the built-in ones, or the user's own.
struct Tuned {
    SharedConstants shared;
    StackConstants stack;
    /// For layouts like the timed ones.
    Ranges ranges;
    Basis basis = Basis::Extrapolated;
    /// Why it is extrapolated, or whose runs it rests on.
    Text remark;
    /// Nothing if no run of this kind of job was timed, so that no layout is in more doubt than
    /// another.
    std::optional<Coverage> coverage;
    /// The further error of a layout unlike the timed ones.
    Ratios newLayout;
    /// The least range of a short micro batch that is not covered.
    Ratios shortMicroBatchTime;
    /// Predicted bytes from which a run of the user's died, and from which none has lived.
    double doubtedFrom = std::numeric_limits<double>::infinity();
    double failsFrom = std::numeric_limits<double>::infinity();

    bool operator==(const Tuned&) const = default;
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
    Basis basis = Basis::Extrapolated;
};

/// Fine-tuning data is padded batch by batch, up to a cut-off that is usually this.
inline constexpr int usualCutOff = 2048;

/// A cost model with its ranges and its verdicts.
class Predictor {
public:
    Predictor(const Setup& setup, const Tuned& tuned);

    /// It fits if the top of its range does, and does not if not even the bottom does.
    Prediction predict(const Layout& layout) const;
    /// Why the layout is in more doubt than others; empty if it is not.
    Text whatIsNew(const Layout& layout) const;
    /// The peak once a batch is padded to `usualCutOff`, for a job in which that can happen.
    std::optional<double> reservedIfPadded(const Layout& layout) const;
    const CostModel& model() const { return m_model; }
    /// What the allocator may take of a GPU.
    double usableBytes() const { return m_usable; }

private:
    Setup m_setup;
    Tuned m_tuned;
    CostModel m_model;
    std::optional<CostModel> m_padded;
    double m_usable;
    Ratios m_newLayoutTime;
};

} // namespace loadline::training
