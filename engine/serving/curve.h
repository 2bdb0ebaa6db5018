#pragma once

#include "engine/serving/calibration.h"
#include "engine/serving/measurements.h"
#include "engine/serving/steady_batch.h"

namespace loadline {

/// One replica at one batch size.
struct OperatingPoint {
    double batch = 0;
    Estimate medianItl;
    Estimate meanItl;
    Estimate tokensPerSecond;
    Estimate power;
    Basis basis = Basis::Extrapolated;
    /// The KV cache cannot hold this many sequences of the mean context.
    bool kvLimited = false;
    /// A batch this large was measured with this workload, whatever the cache should hold.
    bool seenToRun = false;
    /// vLLM starts with the command that runs this batch.
    bool starts = true;

    bool sustainable() const { return !kvLimited || seenToRun; }
    Estimate joulesPerToken() const;
    /// `pricePerHour` is that of the whole replica.
    Estimate costPerMillionTokens(double pricePerHour) const;
};

/// A replica's behaviour over batch sizes: the step model, bent through any measurements.
class Curve {
public:
    /// Anchors on the curves in `measured` that have this model shape, GPU, layout and precision
    /// and the nearest workload; among equals, the first. Points at `ignoredBatches` are left out.
    Curve(const Replica& replica, const std::vector<MeasuredCurve>& measured,
          const std::vector<int>& ignoredBatches = {},
          const ServingCalibration& calibration = servingCalibration());

    OperatingPoint at(double batch) const { return at(batch, m_memory); }
    /// Returns the point under a launch command with other limits, whose memory plan is `memory`.
    OperatingPoint at(double batch, const MemoryPlan& memory) const;
    /// Returns the memory plan of a replica that differs from this one only in its limits.
    MemoryPlan memoryOf(const Replica& launch) const;
    /// Adopts the limits and memory plan of a replica that differs only in its limits.
    void relaunch(const Replica& launch);
    StepParts decodeStep(double batch) const;

    const Replica& replica() const { return m_replica; }
    const MemoryPlan& memory() const { return m_memory; }
    const MemoryCorrection& memoryCorrection() const { return m_memoryCorrection; }
    /// Returns the measurements in use, if any.
    const std::optional<MeasuredCurve>& anchor() const { return m_anchor; }
    /// Returns whether the anchor was measured with this exact workload, so that it applies
    /// unchanged.
    bool isMeasured() const { return m_anchor && m_workloadDistance == 0; }
    /// Returns the basis of the step model alone.
    Basis modelBasis() const { return m_modelBasis; }

private:
    /// The log of measured over predicted, as a function of log2 of the batch size, for one output.
    struct Correction {
        std::vector<std::pair<double, double>> knots;

        void add(double batch, double ratio);
        double factorAt(double batch, double weight) const;
        /// Returns how many doublings `batch` lies outside the knots.
        double distance(double batch) const;
    };

    void chooseAnchor(const std::vector<MeasuredCurve>& measured,
                      const std::vector<int>& ignoredBatches);
    void fitCorrections();
    Estimate estimate(double predicted, double batch, const Correction& correction,
                      Spread Spreads::* output) const;

    Replica m_replica;
    MemoryConstants m_memoryConstants;
    MemoryCorrection m_memoryCorrection;
    MemoryPlan m_memory;
    SteadyBatch m_model;
    StepConstants m_constants;
    Basis m_modelBasis;
    Spreads m_modelSpreads;
    Spreads m_anchoredSpreads;
    std::optional<MeasuredCurve> m_anchor;
    double m_workloadDistance = 0;
    Correction m_median;
    Correction m_mean;
    Correction m_filling;
    Correction m_power;
};

/// Returns powers of two from 1 up to `largest`.
std::vector<int> powersOfTwo(int largest);

} // namespace loadline
