#include "engine/rl/step_time.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/rl/generation.h"
#include "engine/training/calibration.h"

#include <cmath>

namespace loadline::rl {
namespace {

// These are ratios of measured to predicted time. The first comes from published runs with each
// model and source left out of the fit, and the second from the spread of their repeats.
constexpr training::Ratios unanchored{0.7, 1.5};
constexpr training::Ratios anchored{0.75, 1.35};
// Responses have filled from a third to twice the share of their cap that is assumed.
constexpr training::Ratios unknownLengths{0.5, 2.2};

double microBatches(const Settings& settings, int batch) {
    const double sequences = settings.sequencesPerGpu();
    return std::ceil(settings.tokenBudget
                         ? sequences * settings.tokensPerSequence() / *settings.tokenBudget
                         : sequences / batch);
}

double updateSeconds(const Setup& setup) {
    const Settings settings = setup.settings.ofOneUpdate();
    const int passes = floorToCount(microBatches(settings, settings.microBatch));
    const int microBatch = floorToCount(std::ceil(settings.sequencesPerGpu() / passes));
    const training::Setup job{
        setup.model,
        setup.gpu,
        setup.fabric,
        settings.gpus,
        {.task = settings.isLora() ? training::Task::Lora : training::Task::Sft,
         .framework = training::Framework::Fsdp,
         .numerics = setup.gpu.hasBfloat16 ? training::Numerics::Bf16 : training::Numerics::Fp16,
         .loraRank = std::max(1, settings.loraRank)},
        {static_cast<int>(std::ceil(settings.tokensPerSequence())),
         floorToCount(1.0 * passes * microBatch * settings.gpus)}};
    const training::Prediction one =
        training::Predictor(job, tunedFor(job))
            .predict({.dp = settings.gpus,
                      .microBatch = microBatch,
                      .zeroStage = 3,
                      .recompute = settings.checkpoints ? training::Recompute::Full
                                                        : training::Recompute::None});
    return one.stepSeconds.value * setup.settings.prompts / settings.prompts;
}

double generationSeconds(const Setup& setup, const StepWork& work, const TimeConstants& constants) {
    const Settings& settings = setup.settings;
    if (!settings.isLora()) {
        return work.burst;
    }
    const double sequences = settings.sequencesPerGpu() * settings.rolloutTp;
    const double tokens = sequences * settings.responseTokens();
    const double layers =
        std::max(work.longestResponse, tokens / settings.maxSequences) * setup.model.shape.layers;
    return work.burst + (settings.isEager ? layers * constants.eagerAdapterDecodeSeconds +
                                                tokens * constants.eagerTokenSeconds
                                          : layers * constants.adapterDecodeSeconds);
}

} // namespace

Estimate StepTime::total() const {
    return training::Ratios{low, high}.around(generation + oldLogProb + reference + update + sync);
}

std::optional<StepWork> workOf(const Setup& setup) {
    const std::optional<double> burst = burstSeconds(setup);
    if (!burst) {
        return std::nullopt;
    }
    return StepWork{*burst, longestResponseOf(setup.settings), updateSeconds(setup)};
}

StepTime timeOf(const Setup& setup, const StepWork& work, const TimeConstants& constants) {
    const Settings& settings = setup.settings;
    const Sizes sizes = sizesOf(setup.model, settings.loraRank);
    const auto moving = [&](double bytes) {
        return bytes / (1e9 * constants.hostLinkShare * setup.gpu.pcieGbPerS);
    };
    const double trained = settings.isLora() ? sizes.adapters : sizes.parameters;
    // What is offloaded goes to the GPU and back in each phase that needs it.
    const double shards = settings.offloadsParameters
                              ? moving(2 * 4 * (sizes.parameters + sizes.adapters) / settings.gpus)
                              : 0;
    const double state = settings.offloadsOptimizer ? moving(2 * 8 * trained / settings.gpus) : 0;

    // The update is a forward and a backward pass, and one more each for the weights' gradients and
    // for gradient checkpointing.
    const double passes = 2 + (settings.isLora() ? 0 : 1) + (settings.checkpoints ? 1 : 0);
    const double hostFloor = setup.model.shape.layers * constants.layerUpdateSeconds;
    const auto logProbs = [&](int batch) {
        return std::max(work.update / passes, microBatches(settings, batch) * hostFloor / 4);
    };
    const training::Ratios range = settings.knowsLengths() ? unanchored : unknownLengths;
    StepTime time{
        .generation = generationSeconds(setup, work, constants),
        .oldLogProb = logProbs(settings.rolloutScoringBatch) + shards,
        .update = std::max(work.update, microBatches(settings, settings.microBatch) * hostFloor) +
                  shards + state,
        .longestResponse = work.longestResponse,
        .low = range.low,
        .high = range.high};
    // With LoRA, the reference policy is the actor without its adapters. Otherwise it is a BF16
    // copy on the host.
    if (settings.hasReference) {
        time.reference =
            logProbs(settings.referenceScoringBatch) +
            (settings.isLora() ? shards : moving(2 * sizes.parameters / settings.gpus));
    }
    if (settings.isLora()) {
        time.sync = shards + 1e-6 * sizes.adapters *
                                 (settings.summonsByLayer ? constants.layeredSummonSeconds
                                                          : constants.summonSeconds);
        // The engine gets no new base weights, so it keeps them on the host while it sleeps.
        time.generation +=
            settings.freesCache ? moving(2 * 2 * sizes.parameters / settings.rolloutTp) : 0;
    } else {
        time.sync = shards + moving(2 * sizes.parameters);
    }
    return time;
}

std::optional<StepTime> stepTimeOf(const Setup& setup, const Observations& runs) {
    const std::optional<StepWork> work = workOf(setup);
    if (!work) {
        return std::nullopt;
    }
    StepTime time = timeOf(setup, *work);
    std::vector<double> ratios;
    for (const Observation& run : runs) {
        if (run.stepSeconds && run.setup.gpu.name == setup.gpu.name &&
            run.setup.settings.isLora() == setup.settings.isLora()) {
            if (const std::optional<StepWork> own = workOf(run.setup)) {
                ratios.push_back(*run.stepSeconds / timeOf(run.setup, *own).total().value);
            }
        }
    }
    if (!ratios.empty()) {
        const double ratio = median(ratios);
        for (double* phase :
             {&time.generation, &time.oldLogProb, &time.reference, &time.update, &time.sync}) {
            *phase *= ratio;
        }
        time.low = anchored.low;
        time.high = anchored.high;
        time.anchors = countOf(ratios);
    }
    return time;
}

double leastStepSeconds(const Setup& setup) {
    const Settings& settings = setup.settings;
    const Shape& shape = setup.model.shape;
    const double weights = activeParameters(shape) - countParameters(shape).embedding;
    // Lengths that are only assumed must not disprove a measurement.
    const double tokens = settings.tokensPerSequence() / (settings.knowsLengths() ? 1 : 3);
    // The log-probs are a forward pass, and the update at least two.
    const double products = 6 * weights * tokens * settings.sequencesPerGpu();
    // Each token of a response reads the engine's weights.
    const double bytes =
        std::max(1.0, tokens - settings.maxPrompt) * 2 * weights / settings.rolloutTp;
    return products / (1e12 * setup.gpu.tflops16) + bytes / (1e9 * setup.gpu.memoryGbPerS);
}

} // namespace loadline::rl
