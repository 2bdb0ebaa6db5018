#include "engine/training/calibration.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/formats/training_calibration_file.h"

namespace loadline::training {
namespace {

/// Empty if measured runs cover this kind of job.
Text whatIsUnchecked(const Setup& setup, const Evidence& evidence) {
    const Text framework = labelOf(setup.method.framework);
    if (evidence.gpus.empty()) {
        return phrase("No timed run has %1.", framework);
    }
    if (setup.model.shape.experts > 0 && !evidence.hasExperts) {
        return phrase("No measured run has %1 with experts.", framework);
    }
    if (setup.isOnPcie() && setup.gpus > 1) {
        return phrase("No measured run has GPUs joined by PCIe.");
    }
    if (setup.model.shape.recurrentLayers > 0) {
        return phrase("No measured run has recurrent layers.");
    }
    if (setup.method.optimizer == Optimizer::Muon || setup.method.options.optimizerOffload) {
        return phrase("No measured run has Muon or an offloaded optimizer.");
    }
    return {};
}

} // namespace

const Calibration& trainingCalibration() {
    static const Calibration calibration =
        readTrainingCalibration(resourceJson("calibration/training.json"));
    return calibration;
}

Tuned tunedFor(const Setup& setup, const Calibration& calibration) {
    const Framework framework = setup.method.framework;
    const Evidence& evidence = calibration.evidence.at(static_cast<std::size_t>(framework));
    Tuned tuned{calibration.constants.shared, calibration.constants.of(framework),
                calibration.extrapolated};
    tuned.remark = whatIsUnchecked(setup, evidence);
    if (const Ratios& own = evidence.ranges.time;
        tuned.remark.empty() && holds(evidence.gpus, setup.gpu.name)) {
        tuned.basis = Basis::Calibrated;
        tuned.ranges.time = own;
    } else if (tuned.remark.empty()) {
        tuned.remark =
            phrase("No measured run has %1 on the %2.", labelOf(framework), setup.gpu.name);
        tuned.ranges.time = {std::min(own.low, calibration.otherGpu.low),
                             std::max(own.high, calibration.otherGpu.high)};
    }
    // Memory does not depend on the GPU.
    if (evidence.hasMemory && setup.model.shape.recurrentLayers == 0 &&
        (evidence.hasExperts || setup.model.shape.experts == 0)) {
        tuned.ranges.memory = evidence.ranges.memory;
    }
    return tuned;
}

Predictor::Predictor(const Setup& setup, const Tuned& tuned)
    : m_model(setup, tuned.shared, tuned.stack),
      m_ranges(tuned.ranges),
      m_usable(setup.gpu.memoryGib * bytesPerGib * (1 - setup.memoryMargin) -
               m_model.outsideBytes()),
      m_doubtedFrom(tuned.doubtedFrom),
      m_failsFrom(tuned.failsFrom) {}

Prediction Predictor::predict(const Layout& layout) const {
    const double allocated = m_model.peakAllocated(layout);
    Prediction prediction{
        layout, Verdict::Tight, m_ranges.time.around(m_model.stepTime(layout).total()),
        m_ranges.memory.around(allocated), m_ranges.memory.around(m_model.reservedFor(allocated))};
    // An allocator under pressure gives back about this much of its slack before it fails.
    constexpr double reclaimed = 1.08;
    if (std::max(prediction.allocated.low, prediction.reserved.low / reclaimed) > m_usable ||
        allocated >= m_failsFrom) {
        prediction.verdict = Verdict::DoesNotFit;
    } else if (prediction.reserved.high <= m_usable &&
               allocated * m_ranges.memory.high < m_doubtedFrom) {
        prediction.verdict = Verdict::Fits;
    }
    prediction.isLikely =
        prediction.verdict != Verdict::DoesNotFit && prediction.reserved.value <= m_usable;
    return prediction;
}

} // namespace loadline::training
