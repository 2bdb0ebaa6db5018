#pragma once

#include "engine/core/estimate.h"
#include "engine/training/cost_model.h"
#include "engine/training/coverage.h"

#include <limits>

namespace loadline::training {

/// A 90% prediction interval, as the 5th and 95th percentiles of measured over predicted.
struct Ratios {
    double low = 1;
    double high = 1;

    /// Returns the interval of an error whose logarithm is `doubt` times as large.
    Ratios widened(double doubt) const { return {std::pow(low, doubt), std::pow(high, doubt)}; }
    Estimate around(double value) const { return {value, low * value, high * value}; }
    /// Returns the narrowest interval that contains both.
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

/// The GPUs and layouts that a framework's measured runs cover, and their prediction intervals.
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
    /// These intervals come from holding whole frameworks out.
    Ranges extrapolated;
    /// This step-time interval comes from holding whole GPU types out.
    Ratios otherGpu;
    /// These intervals come from costing the fine-tuning runs as if FSDP's tuned benchmarks held
    /// for them. They serve the frameworks of fine-tuning that `TrainerModel` does not cover.
    Ratios fineTuningMemory;
    Ratios shortMicroBatchTime;
    /// The interval of the speed-up from twice the GPUs, from held-out pairs of fine-tuning runs.
    Ratios speedUp;
};

/// Returns the calibration in `resources/calibration/training.json`.
const Calibration& trainingCalibration();

/// The constants and ranges for one framework on one GPU: the built-in ones, or the user's own.
struct Tuned {
    SharedConstants shared;
    StackConstants stack;
    /// These prediction intervals apply to layouts like the timed ones.
    Ranges ranges;
    Basis basis = Basis::Extrapolated;
    /// Says why the prediction is extrapolated, or whose runs it rests on.
    Text remark;
    /// The coverage is absent if no run of this kind of job was timed; all layouts are then equally
    /// uncertain.
    std::optional<Coverage> coverage;
    /// The further error of a layout unlike the timed ones.
    Ratios newLayout;
    /// The narrowest step-time interval for a short micro batch that no timed run covers.
    Ratios shortMicroBatchTime;
    /// Predicted peaks in bytes: the lowest at which a run of the user's hit OOM, and the lowest
    /// such peak above all runs that succeeded.
    double doubtedFrom = std::numeric_limits<double>::infinity();
    double failsFrom = std::numeric_limits<double>::infinity();

    bool operator==(const Tuned&) const = default;
};

Tuned tunedFor(const Setup& setup, const Calibration& calibration = trainingCalibration());

struct Prediction {
    Layout layout;
    Verdict verdict = Verdict::Fits;
    Estimate stepSeconds;
    // The memory of the fullest GPU, in bytes.
    Estimate allocated;
    /// The allocator must reserve this much, and the verdict rests on it.
    Estimate reserved;
    /// The layout fits, or is tight with its predicted peak below the capacity.
    bool isLikely = true;
    Basis basis = Basis::Extrapolated;
    /// The allocator holds this much, with a cache that it frees before it fails.
    Estimate held;
    /// The host memory of a node.
    double hostBytes = 0;
    /// The share of a step that an evaluation of as many examples takes.
    double evaluationShare = 0;
};

// `TrainerModel` counts arithmetic, the model's state and checkpoints almost exactly. These return
// how much wider than usual the interval of a prediction is, by its share of all else.
double doubtOf(const StepTime& time);
double doubtOf(const StageMemory& memory, double cachedBytes = 0);

/// Fine-tuning data is padded batch by batch, up to a cut-off that is usually this.
inline constexpr int usualCutOff = 2048;

/// A cost model with its ranges and its verdicts.
class Predictor {
public:
    Predictor(const Setup& setup, const Tuned& tuned);

    /// A layout fits if the top of its memory interval fits, and does not fit if even the bottom
    /// does not.
    Prediction predict(const Layout& layout) const;
    /// Explains why the layout is more uncertain than others. Returns empty text if it is not.
    Text whatIsNew(const Layout& layout) const;
    /// Returns the peak once a batch is padded to `usualCutOff`, for a job in which that can
    /// happen.
    std::optional<double> reservedIfPadded(const Layout& layout) const;
    const CostModel& model() const { return m_model; }
    /// Returns the bytes of a GPU that the allocator may take.
    double usableBytes() const { return m_usable; }
    /// Returns the verdict on a node's memory alone.
    Verdict verdictOnHost(double bytes) const;

private:
    double coveredTokens(const Layout& layout) const;
    Verdict verdictOf(const Prediction& prediction) const;

    Setup m_setup;
    Tuned m_tuned;
    CostModel m_model;
    std::optional<CostModel> m_padded;
    double m_usable;
    Ratios m_newLayoutTime;
};

} // namespace loadline::training
