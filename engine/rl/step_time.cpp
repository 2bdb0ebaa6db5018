#include "engine/rl/step_time.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/rl/phases.h"
#include "engine/serving/curve.h"
#include "engine/training/calibration.h"

#include <cmath>

namespace loadline::rl {
namespace {

// These are judgements: the ratio of a batch's longest response to the mean, and the time to wake
// vLLM.
constexpr double longestOverMean = 2;
constexpr double wakeSeconds = 2;
// These are ratios of measured to predicted time in published runs. Those with LoRA took 3.3 to 7.4
// times as long, mostly for costs that do not grow with the batch, so a much larger step may come
// close to the model.
constexpr training::Ratios unanchoredLora{0.8, 7};
constexpr training::Ratios unanchoredFull{0.6, 2.5};
// This interval comes from scaling one published run to another of its kind.
constexpr training::Ratios anchored{0.6, 1.65};

std::optional<double> generationSeconds(const Setup& setup) {
    const Settings& settings = setup.settings;
    const Shape& shape = setup.model.shape;
    const double tokens = settings.tokensPerSequence();
    const double response =
        std::max(1.0, tokens * settings.maxResponse / (settings.maxPrompt + settings.maxResponse));
    const Result<Replica> replica = makeReplica(
        setup.model, setup.gpu, setup.fabric,
        {.tp = settings.rolloutTp,
         .weightPrecision = setup.gpu.hasBfloat16 ? Precision::Bfloat16 : Precision::Float16,
         .workload = {std::max(1.0, tokens - response), {}, response, 0.5}});
    if (!replica) {
        return std::nullopt;
    }
    const double cacheMib = settings.vllmFraction * setup.cudaMib() - leastEngineMib(setup);
    const double sequenceBytes = 2 * kvValuesPerLayer(shape, settings.rolloutTp) *
                                 std::max(1, shape.attentionLayers()) * tokens;
    const double sequences = settings.sequencesPerGpu() * settings.rolloutTp;
    const double batch = std::clamp(cacheMib * bytesPerMib / sequenceBytes, 1.0,
                                    std::min<double>(sequences, settings.maxSequences));
    const Curve curve(*replica, {});
    const double tail =
        std::clamp(settings.maxResponse - response, 0.0, (longestOverMean - 1) * response);
    return sequences * response / curve.at(batch).tokensPerSecond.value +
           tail * curve.at(1).medianItl.value;
}

/// Times all passes of the update with full gradient checkpointing, which is verl's default.
double updateSeconds(const Setup& setup) {
    const Settings& settings = setup.settings;
    const int perGpu = static_cast<int>(settings.sequencesPerGpu());
    const int microBatch = std::min(settings.microBatch, perGpu);
    const int passes = (perGpu + microBatch - 1) / microBatch;
    const training::Setup job{
        setup.model,
        setup.gpu,
        setup.fabric,
        settings.gpus,
        {.task = settings.loraRank > 0 ? training::Task::Lora : training::Task::Sft,
         .framework = training::Framework::Fsdp,
         .numerics = setup.gpu.hasBfloat16 ? training::Numerics::Bf16 : training::Numerics::Fp16,
         .loraRank = std::max(1, settings.loraRank)},
        {static_cast<int>(std::ceil(settings.tokensPerSequence())),
         passes * microBatch * settings.gpus}};
    return training::Predictor(job, tunedFor(job))
        .predict({.dp = settings.gpus,
                  .microBatch = microBatch,
                  .zeroStage = 3,
                  .recompute = training::Recompute::Full})
        .stepSeconds.value;
}

std::optional<StepTime> modelled(const Setup& setup) {
    const std::optional<double> generation = generationSeconds(setup);
    if (!generation) {
        return std::nullopt;
    }
    const Settings& settings = setup.settings;
    const double update = updateSeconds(setup);
    // Scoring is two forward passes. The update is worth three, or four with weight gradients.
    const double scoring = 2 * update / (settings.loraRank > 0 ? 3 : 4);
    const MemoryByPhase byPhase = memoryByPhase(setup, {});
    const PhaseMemory& updating = byPhase.at(static_cast<std::size_t>(Phase::Update));
    // The shards go to the GPU and back for the sync, the scoring and the update.
    const double movedMib = 2 * leastEngineMib(setup) +
                            (settings.offloadsParameters ? 6 * updating.actor : 0) +
                            (settings.offloadsOptimizer ? 4 * updating.optimizer / 3 : 0);
    return StepTime{
        *generation, scoring,
        update,      wakeSeconds + movedMib * bytesPerMib / (0.5e9 * setup.gpu.pcieGbPerS),
        0,           settings.loraRank > 0};
}

} // namespace

Estimate StepTime::total() const {
    const training::Ratios unanchored = isLora ? unanchoredLora : unanchoredFull;
    return (anchors > 0 ? anchored : unanchored).around(generation + scoring + update + sync);
}

std::optional<StepTime> stepTimeOf(const Setup& setup, const Observations& runs) {
    std::optional<StepTime> time = modelled(setup);
    std::vector<double> ratios;
    for (const Observation& run : runs) {
        if (run.stepSeconds && run.setup.gpu.name == setup.gpu.name &&
            (run.setup.settings.loraRank > 0) == (setup.settings.loraRank > 0)) {
            if (const std::optional<StepTime> own = modelled(run.setup)) {
                ratios.push_back(*run.stepSeconds / own->total().value);
            }
        }
    }
    if (time && !ratios.empty()) {
        const double ratio = median(ratios);
        time = {ratio * time->generation, ratio * time->scoring, ratio * time->update,
                ratio * time->sync,       countOf(ratios),       time->isLora};
    }
    return time;
}

double leastStepSeconds(const Setup& setup) {
    const Settings& settings = setup.settings;
    const Shape& shape = setup.model.shape;
    const double weights = activeParameters(shape) - countParameters(shape).embedding;
    const double tokens = settings.tokensPerSequence();
    // Scoring is a forward pass, and the update at least two.
    const double products = 6 * weights * tokens * settings.sequencesPerGpu();
    // Each token of a response reads the engine's weights.
    const double bytes =
        std::max(1.0, tokens - settings.maxPrompt) * 2 * weights / settings.rolloutTp;
    return products / (1e12 * setup.gpu.tflops16) + bytes / (1e9 * setup.gpu.memoryGbPerS);
}

} // namespace loadline::rl
