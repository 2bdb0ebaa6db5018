#include "engine/rl/phases.h"

#include "engine/catalog/model_size.h"
#include "engine/core/numbers.h"
#include "engine/fitting/linear_models.h"

#include <cmath>

namespace loadline::rl {
namespace {

// This is in MiB, from RLVRAMBench's stage peaks of the update and of log-probs.
constexpr double actorRuntime = 3750;
// The memory in use when vLLM checks that its budget is free. Any value from 1,020 to 1,970
// separates the runs that vLLM refused from the rest.
constexpr double startUpRuntime = 1500;
// While its shards stayed on the GPU, a 7B model held another 0.43 to 0.71 times as much in every
// phase.
constexpr Estimate surplusShare{0.55, 0.43, 0.71};
constexpr double largestWithoutSurplus = 5.5e9;
// Three runs that generated 256 sequences at once took this much more for each beyond the 64 of the
// fitted runs.
constexpr double crowdedSequenceMib = 8;
constexpr double mostFittedSequences = 64;

// A logit is held in BF16 with its gradient. An entropy bonus differentiates a softmax too.
constexpr double logitBytes = 4;
constexpr double entropyBytes = 6;
// The longest micro batch of one sequence is this much longer than the mean.
constexpr double lengthSpread = 0.4;
// Sequences have filled as little as 12% of their caps, and may fill nearly all of them.
constexpr double leastFill = 0.12;
constexpr double mostFill = 0.85;
// Real lengths vary from batch to batch, and other versions of verl have held half as much again.
constexpr double activationDoubt = 0.15;
constexpr double otherStackDoubt = 0.5;

/// The width is clamped near the range of the fitted models, as no run shows how memory grows
/// beyond them.
double widthOf(const Shape& shape) {
    return std::clamp(1e-3 * shape.layers * shape.hiddenSize, 64.0, 112.0);
}

double capturedSequences(const Settings& settings) {
    return std::min(settings.maxSequences, 256);
}

std::size_t indexOf(Phase phase) {
    return static_cast<std::size_t>(phase);
}

Estimate tokensIn(const Settings& settings, Phase phase) {
    return phase == Phase::Update
               ? longestMicroBatch(settings.ofOneUpdate(), settings.microBatch)
               : longestMicroBatch(
                     settings,
                     std::max(settings.rolloutScoringBatch,
                              settings.hasReference ? settings.referenceScoringBatch : 1));
}

/// Returns the bytes that the update holds for each token.
double updateBytes(const Shape& shape, const Settings& settings) {
    const double width = std::max(shape.mlpSize, shape.expertsPerToken * shape.expertSize);
    // Without checkpoints, a layer keeps its norms' FP32 inputs and four tensors of the MLP.
    const double layer =
        settings.checkpoints ? 2.0 * shape.hiddenSize : 20.0 * shape.hiddenSize + 8 * width;
    return shape.layers * layer +
           (logitBytes + (settings.hasEntropyBonus ? entropyBytes : 0)) * shape.vocabulary;
}

/// Returns a phase's memory, with the range of its uncertain parts.
Estimate rangeOf(const Setup& setup, Phase phase, const PhaseMemory& held, bool doubtsUpdate) {
    const Settings& settings = setup.settings;
    const Estimate tokens = tokensIn(settings, phase);
    const double perToken = held.activations / tokens.value;
    const double surplus = held.surplus / surplusShare.value;
    const double sure = held.total() - held.surplus - held.activations;
    return {held.total(),
            sure - held.cached + surplusShare.low * surplus +
                (1 - activationDoubt) * perToken * tokens.low,
            sure + surplusShare.high * surplus +
                (1 + (doubtsUpdate ? otherStackDoubt : activationDoubt)) * perToken * tokens.high};
}

Estimate peakOf(const Setup& setup, const MemoryByPhase& byPhase, const Spread& spread) {
    Estimate peak;
    for (const Phase phase : allPhases) {
        const Estimate own = rangeOf(setup, phase, byPhase[indexOf(phase)], spread.doubtsUpdate);
        peak.value = std::max(peak.value, own.value);
        peak.low = std::max(peak.low, own.low + spread.low);
        peak.high = std::max(peak.high, own.high + spread.high);
    }
    return peak;
}

} // namespace

std::string_view keyOf(Phase phase) {
    return std::array{"start_up", "generation", "scoring", "update", "weight_sync"}.at(
        indexOf(phase));
}

Text labelOf(Phase phase) {
    return std::array{phrase("Start-up"), phrase("Rollout"), phrase("Log-probs"), phrase("Update"),
                      phrase("Weight sync")}
        .at(indexOf(phase));
}

bool holdsSurplus(const Model& model) {
    return !model.shape.tiedHead || countParameters(model.shape).total() > largestWithoutSurplus;
}

Estimate longestMicroBatch(const Settings& settings, int batch) {
    const double sequences = std::max(1.0, settings.sequencesPerGpu());
    const double cap = settings.longestSequence();
    const auto at = [&](double length) {
        const double size = settings.tokenBudget ? sequences : std::min<double>(batch, sequences);
        const double tokens = size * std::min(cap, length * (1 + lengthSpread / std::sqrt(size)));
        return settings.tokenBudget ? std::min<double>(tokens, *settings.tokenBudget) : tokens;
    };
    const double mean = settings.tokensPerSequence();
    return settings.knowsLengths() ? Estimate{at(mean), at(mean), at(mean)}
                                   : Estimate{at(mean), at(std::min(mean, leastFill * cap)),
                                              at(std::max(mean, mostFill * cap))};
}

MemoryByPhase memoryByPhase(const Setup& setup, const PhaseConstants& constants) {
    const Settings& settings = setup.settings;
    const Shape& shape = setup.model.shape;
    const Sizes sizes = sizesOf(setup.model, settings.loraRank);
    const double perShard = 4 / bytesPerMib / settings.gpus;
    const double shards = perShard * (sizes.parameters + sizes.adapters);
    const double trained = perShard * (settings.loraRank > 0 ? sizes.adapters : sizes.parameters);
    const double resident = settings.offloadsParameters ? 0 : shards;
    const double state = settings.offloadsOptimizer ? 0 : 2 * trained;
    const double surplus = holdsSurplus(setup.model) ? surplusShare.value * resident : 0;
    const double budget = settings.vllmFraction * setup.cudaMib();
    const double awake = settings.freesCache ? 0 : budget;
    const double weights = 2 * sizes.parameters / settings.rolloutTp / bytesPerMib;
    // FSDP gathers the embedding, the head and two layers in BF16.
    const double gathered = (2 * sizes.outsideLayers + 4 * sizes.largestLayer) / bytesPerMib;
    const double scored =
        tokensIn(settings, Phase::Scoring).value * logitBytes * shape.vocabulary / bytesPerMib;
    const double updated =
        tokensIn(settings, Phase::Update).value * updateBytes(shape, settings) / bytesPerMib;
    const double running =
        std::min(capturedSequences(settings), settings.sequencesPerGpu() * settings.rolloutTp);
    const double beside = constants.perWidth * widthOf(shape) +
                          constants.perSequence * capturedSequences(settings) +
                          crowdedSequenceMib * std::max(0.0, running - mostFittedSequences);
    const double shift = constants.shift;
    MemoryByPhase byPhase{
        {{resident, 0, budget, 0, 0, startUpRuntime, surplus},
         {resident, state, budget, 0, 0, beside + shift, surplus},
         {shards, state, awake, gathered, scored, actorRuntime + shift, surplus},
         {shards, 3 * trained, awake, gathered, updated, actorRuntime + shift, surplus},
         {shards, state, std::max(awake, weights),
          settings.summonsByLayer && settings.isLora() ? gathered : shards, 0,
          constants.sync + shift, surplus}}};
    if (!settings.isLora()) {
        // On four GPUs the update took three more shards, and half of one for the reference policy.
        // Jobs that had no room for them ran all the same.
        PhaseMemory& update = byPhase[indexOf(Phase::Update)];
        const double wanted =
            (3 * std::min(1.0, settings.gpus / 4.0) + (settings.hasReference ? 0.5 : 0)) * shards;
        update.cached = std::clamp(std::floor(setup.capacityMib - update.total()), 0.0, wanted);
    }
    return byPhase;
}

Estimate hostPeakGib(const Setup& setup) {
    // Three 7B runs on four GPUs fix these three constants, so the range is a judgement.
    constexpr double perGpuGib = 42;
    constexpr double sleepingCopies = 1.9;
    constexpr double offloadedCopies = 1.3;
    constexpr Estimate range{1, 0.4, 1.4};
    const Settings& settings = setup.settings;
    const Sizes sizes = sizesOf(setup.model, settings.loraRank);
    const double onNode =
        std::min(settings.gpus, setup.fabric.gpusPerNode.value_or(setup.gpu.gpusPerNode));
    const double trained = settings.isLora() ? sizes.adapters : sizes.parameters;
    const double offloaded =
        (settings.offloadsParameters ? 4 * sizes.parameters : 0) +
        (settings.offloadsOptimizer ? 8 * trained : 0) +
        (settings.hasReference && !settings.isLora() ? 2 * sizes.parameters : 0);
    // With LoRA, a sleeping engine keeps its weights on the host.
    const double asleep =
        settings.freesCache && settings.isLora() ? 2 * sizes.parameters / settings.rolloutTp : 0;
    // One process loads the whole model in FP32.
    const double bytes =
        4 * sizes.parameters +
        onNode * (sleepingCopies * asleep + offloadedCopies * offloaded / settings.gpus);
    return range * (onNode * perGpuGib + bytes / bytesPerGib);
}

PhaseConstants fitPhases(const Observations& runs) {
    const PhaseConstants start;
    PhaseConstants fit;
    // Each peak belongs to the phase that the constants so far make the largest.
    for (int round = 0; round < 4; ++round) {
        // The starting values weigh little, but settle what the runs leave open.
        Rows rows{{10, 0, 0}, {0, 10, 0}, {0, 0, 0.1}};
        std::vector<double> rests{10 * start.perWidth, 10 * start.perSequence, 0.1 * start.sync};
        for (const Observation& run : runs) {
            const MemoryByPhase byPhase = memoryByPhase(run.setup, fit);
            const PhaseMemory& top = *std::ranges::max_element(byPhase, {}, &PhaseMemory::total);
            const bool isSync = &top == &byPhase[indexOf(Phase::WeightSync)];
            if (!run.peakMib || (!isSync && &top != &byPhase[indexOf(Phase::Generation)])) {
                continue;
            }
            rows.push_back(isSync ? std::vector<double>{0, 0, 1}
                                  : std::vector<double>{widthOf(run.setup.model.shape),
                                                        capturedSequences(run.setup.settings), 0});
            rests.push_back(*run.peakMib - top.total() + top.runtime);
        }
        const std::vector<double> weights = nonNegativeLeastSquares(rows, rests);
        fit = {weights[0], weights[1], weights[2]};
    }
    return fit;
}

double leastEngineMib(const Setup& setup) {
    constexpr double passMib = 1000;
    const Shape& shape = setup.model.shape;
    const Settings& settings = setup.settings;
    const double cache = 2 * kvValuesPerLayer(shape, settings.rolloutTp) * shape.attentionLayers() *
                         settings.maxModelLength.value_or(settings.longestSequence());
    const double states = recurrentStateBytes(shape) * settings.maxSequences;
    return ((2 * countParameters(shape).total() + states) / settings.rolloutTp + cache) /
               bytesPerMib +
           passMib;
}

PhasePrediction predictPhases(const Setup& setup, const PhaseConstants& constants,
                              const Spread& spread) {
    PhasePrediction found{memoryByPhase(setup, constants)};
    const auto totalOf = [&found](Phase phase) { return found.at(phase).total(); };
    const auto roomFor = [&setup](Phase phase) {
        return phase == Phase::StartUp ? setup.cudaMib() : setup.capacityMib;
    };
    const auto* sure = std::ranges::find_if(allPhases, [&](Phase phase) {
        return rangeOf(setup, phase, found.at(phase), false).low > roomFor(phase);
    });
    const auto* overflow =
        sure != allPhases.end() ? sure : std::ranges::find_if(allPhases, [&](Phase phase) {
            return totalOf(phase) > roomFor(phase);
        });
    const double engineSpare = found.at(Phase::StartUp).engine - leastEngineMib(setup);
    found.peakMib = peakOf(setup, found.byPhase, spread);
    found.riskiest = std::ranges::max(allPhases, {}, [&](Phase phase) {
        return rangeOf(setup, phase, found.at(phase), spread.doubtsUpdate).high;
    });
    found.starvesEngine = engineSpare < 0 && sure == allPhases.end();
    found.decisive =
        overflow != allPhases.end() ? *overflow : std::ranges::max(allPhases, {}, totalOf);
    if (overflow != allPhases.end() || found.starvesEngine) {
        found.label = Label::MemoryFailure;
        found.verdict =
            sure != allPhases.end() || found.starvesEngine ? Verdict::DoesNotFit : Verdict::Tight;
        return found;
    }
    found.label = setup.labelOf(found.peakMib.value);
    const bool hasRoom =
        std::max(found.peakMib.high, found.peakMib.value + leastSpareMib) <= setup.limitMib;
    found.verdict = hasRoom && engineSpare >= leastSpareMib ? Verdict::Fits : Verdict::Tight;
    return found;
}

} // namespace loadline::rl
