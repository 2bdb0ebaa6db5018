#include "engine/training/calibration.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/training/formats/training_calibration_file.h"

#include <cmath>

namespace loadline::training {
namespace {

bool hasExperts(const Evidence& evidence) {
    return std::ranges::any_of(evidence.coverages, &Coverage::hasExperts);
}

/// Returns the interval of two independent errors together.
Ratios compounded(const Ratios& one, const Ratios& other) {
    const auto width = [](double a, double b) { return std::hypot(std::log(a), std::log(b)); };
    return {std::exp(-width(one.low, other.low)), std::exp(width(one.high, other.high))};
}

/// Says what no measured run covers in this kind of job, or returns empty text.
Text whatIsUnchecked(const Setup& setup, const Evidence& evidence) {
    const Text framework = labelOf(setup.method.framework);
    if (evidence.gpus.empty()) {
        return phrase("No timed run has %1.", framework);
    }
    if (coverageFor(evidence.coverages, setup) == nullptr) {
        if (nearestCoverage(evidence.coverages, setup) != nullptr) {
            return phrase("No measured run has experts on a GPU like the %1.", setup.gpu.name);
        }
        return setup.model.shape.experts > 0 && !hasExperts(evidence)
                   ? phrase("No measured run has %1 with experts.", framework)
                   : phrase("No measured run has %1 with LoRA on such a model.", framework);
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
        tuned.ranges.time = own.orWider(calibration.otherGpu);
    }
    if (const Coverage* coverage = nearestCoverage(evidence.coverages, setup)) {
        tuned.coverage = *coverage;
    }
    tuned.newLayout = calibration.extrapolated.time;
    // The frameworks that do not split a model are those of fine-tuning.
    if (!traitsOf(framework).splitsModel) {
        tuned.shortMicroBatchTime = calibration.shortMicroBatchTime;
        tuned.ranges.memory = tuned.ranges.memory.orWider(calibration.fineTuningMemory);
    }
    // Memory does not depend on the GPU.
    if (evidence.hasMemory && setup.model.shape.recurrentLayers == 0 &&
        (hasExperts(evidence) || setup.model.shape.experts == 0)) {
        tuned.ranges.memory = evidence.ranges.memory;
    }
    return tuned;
}

Predictor::Predictor(const Setup& setup, const Tuned& tuned)
    : m_setup(setup),
      m_tuned(tuned),
      m_model(setup, tuned.shared, tuned.stack),
      m_usable(setup.gpu.memoryGib * bytesPerGib * (1 - setup.memoryMargin) -
               m_model.outsideBytes()),
      m_newLayoutTime(tuned.coverage ? compounded(tuned.ranges.time, tuned.newLayout)
                                     : tuned.ranges.time) {
    if (setup.method.task != Task::Pretrain && !traitsOf(setup.method.framework).splitsModel &&
        setup.batch.sequenceLength < usualCutOff) {
        Setup padded = setup;
        padded.batch.sequenceLength = usualCutOff;
        m_padded.emplace(padded, tuned.shared, tuned.stack);
    }
}

Prediction Predictor::predict(const Layout& layout) const {
    const double tokens = tokensAtOnce(m_setup.batch, layout);
    const bool isCovered =
        m_tuned.coverage && m_tuned.coverage->covers(techniquesOf(m_setup, layout), tokens);
    Ratios time = isCovered ? m_tuned.ranges.time : m_newLayoutTime;
    if (!isCovered && tokens < shortMicroBatch) {
        time = time.orWider(m_tuned.shortMicroBatchTime);
    }
    const StageMemory fullest = m_model.fullestStage(layout);
    const double allocated = fullest.allocated();
    const Ratios& memory = m_tuned.ranges.memory;
    Prediction prediction{.layout = layout,
                          .verdict = Verdict::Tight,
                          .stepSeconds = time.around(m_model.stepTime(layout).total()),
                          .allocated = memory.around(allocated),
                          .reserved = memory.around(m_model.reservedFor(allocated)),
                          .basis = isCovered ? m_tuned.basis : Basis::Extrapolated};
    // However wide the range, the weights are counted and not estimated.
    prediction.allocated.low = std::max(prediction.allocated.low, fullest.weights);
    prediction.reserved.low = std::max(prediction.reserved.low, fullest.weights);
    // An allocator frees its cache before it fails, so its slack does not grow with a large error.
    constexpr double widestWithSlack = 1.3;
    prediction.reserved.high = std::clamp(widestWithSlack * prediction.reserved.value,
                                          prediction.allocated.high, prediction.reserved.high);
    // Under pressure, the allocator's reserved memory shrinks by about this factor.
    constexpr double reclaimed = 1.08;
    if (std::max(prediction.allocated.low, prediction.reserved.low / reclaimed) > m_usable ||
        allocated >= m_tuned.failsFrom) {
        prediction.verdict = Verdict::DoesNotFit;
    } else if (prediction.reserved.high <= m_usable &&
               prediction.allocated.high < m_tuned.doubtedFrom) {
        prediction.verdict = Verdict::Fits;
    }
    prediction.isLikely =
        prediction.verdict != Verdict::DoesNotFit && prediction.reserved.value <= m_usable;
    return prediction;
}

Text Predictor::whatIsNew(const Layout& layout) const {
    return m_tuned.coverage ? m_tuned.coverage->whatIsNew(techniquesOf(m_setup, layout),
                                                          tokensAtOnce(m_setup.batch, layout))
                            : Text();
}

std::optional<double> Predictor::reservedIfPadded(const Layout& layout) const {
    return m_padded ? std::optional(m_padded->reservedFor(m_padded->peakAllocated(layout)))
                    : std::nullopt;
}

} // namespace loadline::training
