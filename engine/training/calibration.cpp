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

/// Returns the settings of a job on Transformers' models that no measured run has.
std::vector<Text> uncheckedSettings(const Setup& setup) {
    const Method& method = setup.method;
    const Tuning& tuning = method.tuning;
    std::vector<Text> settings;
    for (const auto& [isUsed, name] : std::initializer_list<std::pair<bool, Text>>{
             {method.objective == Objective::Dpo, "DPO"},
             {method.trainer == Trainer::Unsloth, "Unsloth"},
             {method.numerics >= Numerics::Fp8Current, labelOf(method.numerics)},
             {method.task == Task::Qlora && tuning.quantization == Quantization::Int8, "INT8"},
             {method.optimizer == Optimizer::Muon, "Muon"},
             {method.optimizer == Optimizer::Adam8Bit && !method.isLora(), phrase("8-bit Adam")},
             {method.options.compile, "torch.compile"},
             {method.options.activationOffload, phrase("offloaded activations")},
             {tuning.fp32Weights && method.isLora(), phrase("an FP32 base model")},
             {setup.model.shape.experts > 0 && tuning.expertKernel == ExpertKernel::Grouped,
              phrase("grouped experts")},
             {setup.model.shape.recurrentLayers > 0, phrase("recurrent layers")},
             {setup.gpus > setup.domain(), phrase("several nodes")}}) {
        if (isUsed) {
            settings.push_back(name);
        }
    }
    return settings;
}

/// Says what no measured run covers in this kind of job, or returns empty text.
Text whatIsUnchecked(const Setup& setup, const Evidence& evidence) {
    const Text framework = labelOf(setup.method.framework);
    if (evidence.gpus.empty()) {
        return phrase("Loadline has no measured step time for %1, so this time is extrapolated.",
                      framework);
    }
    if (coverageFor(evidence.coverages, setup) == nullptr) {
        if (nearestCoverage(evidence.coverages, setup) != nullptr) {
            return phrase("No measured run covers an MoE model on a GPU like the %1.",
                          setup.gpu.name);
        }
        return setup.model.shape.experts > 0 && !hasExperts(evidence)
                   ? phrase("No measured run covers %1 with an MoE model.", framework)
                   : phrase("No measured run covers %1 with LoRA on such a model.", framework);
    }
    if (setup.method.runsTransformers()) {
        const std::vector<Text> settings = uncheckedSettings(setup);
        return settings.empty()
                   ? Text()
                   : phrase("No measured fine-tuning run covers: %1.", Text::join(settings, ", "));
    }
    if (setup.isOnPcie() && setup.gpus > 1) {
        return phrase("No measured run covers GPUs connected by PCIe.");
    }
    if (setup.model.shape.recurrentLayers > 0) {
        return phrase("No measured run covers recurrent layers.");
    }
    if (setup.method.optimizer == Optimizer::Muon || setup.method.options.optimizerOffload) {
        return phrase("No measured run covers Muon or an offloaded optimizer.");
    }
    return {};
}

/// The intervals of `TrainerModel` come from holding out whole sources, with their GPUs and
/// trainers. What no run checks is taken to add a second such error, either way.
void setTrainerRanges(const Evidence& evidence, Tuned& tuned) {
    const Ratios& time = evidence.ranges.time;
    const bool isChecked = tuned.basis == Basis::Calibrated;
    const Ratios eitherWay = time.orWider({1 / time.high, 1 / time.low});
    tuned.ranges = {isChecked ? time : compounded(time, eitherWay), evidence.ranges.memory};
    tuned.newLayout = isChecked ? eitherWay : Ratios();
}

/// An evaluation takes only the forward passes of a step.
double evaluationShareOf(const Method& method, const Layout& layout, const StepTime& step) {
    const double forward = method.sequencesPerExample();
    const double backward =
        (method.isLora() ? 1 : 2) + (layout.recompute == Recompute::Full ? 1 : 0);
    return (1 - step.optimizer / step.total()) * forward / (forward + backward);
}

} // namespace

double doubtOf(const StepTime& time) {
    constexpr double least = 0.8;
    constexpr double growth = 1.2;
    return least + growth * (1 - time.computing() / time.total());
}

double doubtOf(const StageMemory& memory, double cachedBytes) {
    constexpr double least = 0.25;
    constexpr double growth = 1.5;
    const double estimated =
        memory.activations - memory.checkpoints + memory.logits + memory.buffers + cachedBytes;
    return least + growth * estimated / (memory.allocated() + cachedBytes);
}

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
            phrase("No measured run covers %1 on the %2.", labelOf(framework), setup.gpu.name);
        tuned.ranges.time = own.orWider(calibration.otherGpu);
    }
    if (const Coverage* coverage = nearestCoverage(evidence.coverages, setup)) {
        tuned.coverage = *coverage;
    }
    if (setup.method.runsTransformers()) {
        setTrainerRanges(evidence, tuned);
        return tuned;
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
        setup.batch.sequenceLength < usualCutOff && !setup.batch.statesLengths() &&
        !setup.batch.packing && !setup.method.trainer) {
        Setup padded = setup;
        padded.batch.sequenceLength = usualCutOff;
        m_padded.emplace(padded, tuned.shared, tuned.stack);
    }
}

double Predictor::coveredTokens(const Layout& layout) const {
    return layout.microBatch * m_setup.batch.usefulLength() / layout.cp;
}

Prediction Predictor::predict(const Layout& layout) const {
    const double tokens = coveredTokens(layout);
    const bool isCovered =
        m_tuned.coverage && m_tuned.coverage->covers(techniquesOf(m_setup, layout), tokens);
    Ratios time = isCovered ? m_tuned.ranges.time : m_newLayoutTime;
    if (!isCovered && tokens < shortMicroBatch) {
        time = time.orWider(m_tuned.shortMicroBatchTime);
    }
    const StepTime step = m_model.stepTime(layout);
    const StageMemory fullest = m_model.fullestStage(layout);
    const double allocated = fullest.allocated();
    const bool isTrainer = m_setup.method.runsTransformers();
    const Ratios memory =
        isTrainer ? m_tuned.ranges.memory.widened(doubtOf(fullest)) : m_tuned.ranges.memory;
    Prediction prediction{.layout = layout,
                          .stepSeconds =
                              (isTrainer ? time.widened(doubtOf(step)) : time).around(step.total()),
                          .allocated = memory.around(allocated),
                          .reserved = memory.around(m_model.reservedFor(allocated)),
                          .basis = isCovered ? m_tuned.basis : Basis::Extrapolated,
                          .hostBytes = m_model.hostMemory(layout).total(),
                          .evaluationShare = evaluationShareOf(m_setup.method, layout, step)};
    // However wide the range, the weights are counted and not estimated.
    prediction.allocated.low = std::max(prediction.allocated.low, fullest.weights);
    prediction.reserved.low = std::max(prediction.reserved.low, fullest.weights);
    // An allocator frees its cache before it fails, so its slack does not grow with a large error.
    constexpr double widestWithSlack = 1.3;
    prediction.reserved.high = std::clamp(widestWithSlack * prediction.reserved.value,
                                          prediction.allocated.high, prediction.reserved.high);
    prediction.held = prediction.reserved;
    if (const double held = m_model.heldFor(fullest); held > prediction.reserved.value) {
        Estimate& range = prediction.held =
            m_tuned.ranges.memory.widened(doubtOf(fullest, held - allocated)).around(held);
        range.low = std::max(range.low, prediction.reserved.low);
        range.high = std::min(
            range.high, std::max(m_setup.gpu.memoryGib * bytesPerGib, prediction.reserved.high));
    }
    const Verdict onHost = verdictOnHost(prediction.hostBytes);
    prediction.verdict = std::max(verdictOf(prediction), onHost);
    prediction.isLikely =
        prediction.verdict != Verdict::DoesNotFit && prediction.reserved.value <= m_usable;
    return prediction;
}

Verdict Predictor::verdictOf(const Prediction& prediction) const {
    // Under pressure, the allocator's reserved memory shrinks by about this factor.
    constexpr double reclaimed = 1.08;
    if (std::max(prediction.allocated.low, prediction.reserved.low / reclaimed) > m_usable ||
        prediction.allocated.value >= m_tuned.failsFrom) {
        return Verdict::DoesNotFit;
    }
    return prediction.reserved.high <= m_usable && prediction.allocated.high < m_tuned.doubtedFrom
               ? Verdict::Fits
               : Verdict::Tight;
}

Verdict Predictor::verdictOnHost(double bytes) const {
    // No run checks host memory, and pinned buffers are rounded up.
    constexpr Ratios doubt{0.85, 1.4};
    const double room =
        m_setup.host.memoryGib.value_or(std::numeric_limits<double>::infinity()) * bytesPerGib;
    if (doubt.low * bytes > room) {
        return Verdict::DoesNotFit;
    }
    return doubt.high * bytes > room ? Verdict::Tight : Verdict::Fits;
}

Text Predictor::whatIsNew(const Layout& layout) const {
    return m_tuned.coverage
               ? m_tuned.coverage->whatIsNew(techniquesOf(m_setup, layout), coveredTokens(layout))
               : Text();
}

std::optional<double> Predictor::reservedIfPadded(const Layout& layout) const {
    return m_padded ? std::optional(m_padded->reservedFor(m_padded->peakAllocated(layout)))
                    : std::nullopt;
}

} // namespace loadline::training
