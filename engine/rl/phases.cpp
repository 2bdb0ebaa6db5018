#include "engine/rl/phases.h"

#include "engine/catalog/model_size.h"
#include "engine/core/numbers.h"
#include "engine/fitting/linear_models.h"

namespace loadline::rl {
namespace {

// These are in MiB, from RLVRAMBench's stage peaks; neither phase ever sets a whole run's peak
// there.
constexpr double updateRuntime = 4110;
constexpr double scoringRuntime = 4070;
// The memory in use when vLLM checks that its budget is free. Any value from 1,020 to 1,970
// separates the runs that vLLM refused from the rest.
constexpr double startUpRuntime = 1500;
// A 7B model held another 0.45 to 1 times its shards at that check.
constexpr Estimate surplusShare{0.73, 0.45, 1};
constexpr double largestWithoutSurplus = 5.5e9;

// Real lengths vary from batch to batch.
constexpr double activationDoubt = 0.15;
// In published runs outside the fit, a LoRA update held up to 2.75 times the predicted activations,
// and one of all weights took up to 1.65 times its prediction.
constexpr double loraUpdateDoubt = 1.75;
constexpr double fullUpdateDoubt = 0.65;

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

Estimate rangeOf(const Setup& setup, const MemoryByPhase& byPhase, const Spread& spread) {
    Estimate peak;
    for (const Phase phase : allPhases) {
        const PhaseMemory& held = byPhase[indexOf(phase)];
        const double surplus = held.surplus / surplusShare.value;
        const double sure = held.total() - held.surplus;
        // The runs that fix the sync have two GPUs, where a shard is as large as vLLM's weights,
        // so they cannot tell which of the two is held twice.
        const double swap =
            phase == Phase::WeightSync && setup.settings.freesCache ? held.engine - held.copies : 0;
        const double doubt = activationDoubt * held.activations;
        peak.value = std::max(peak.value, held.total());
        peak.low = std::max(peak.low, sure + surplusShare.low * surplus + std::min(0.0, swap) -
                                          doubt + spread.low);
        peak.high = std::max(peak.high, sure + surplusShare.high * surplus + std::max(0.0, swap) +
                                            doubt + spread.high);
    }
    if (spread.doubtsUpdate) {
        const PhaseMemory& update = byPhase[indexOf(Phase::Update)];
        peak.high = std::max(peak.high, update.total() + (setup.settings.loraRank > 0
                                                              ? loraUpdateDoubt * update.activations
                                                              : fullUpdateDoubt * update.total()));
    }
    return peak;
}

} // namespace

std::string_view keyOf(Phase phase) {
    return std::array{"start_up", "generation", "scoring", "update", "weight_sync"}.at(
        indexOf(phase));
}

Text labelOf(Phase phase) {
    return std::array{phrase("Start-up"), phrase("Generation"), phrase("Scoring"), phrase("Update"),
                      phrase("Weight sync")}
        .at(indexOf(phase));
}

bool holdsSurplus(const Model& model) {
    return !model.shape.tiedHead || countParameters(model.shape).total() > largestWithoutSurplus;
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
    const double gathered = 4 * std::max(sizes.largestTensor, sizes.largestLayer) / bytesPerMib;
    const auto values = [&](int batch, double perToken) {
        return 2 * std::min<double>(batch, settings.sequencesPerGpu()) *
               settings.tokensPerSequence() * perToken / bytesPerMib;
    };
    const int scored = std::max(settings.rolloutScoringBatch, settings.referenceScoringBatch);
    const double beside =
        constants.perWidth * widthOf(shape) + constants.perSequence * capturedSequences(settings);
    const double shift = constants.shift;
    return {
        {{resident, 0, budget, 0, 0, startUpRuntime, surplus},
         {resident, state, budget, 0, 0, beside + shift, surplus},
         {shards, state, awake, gathered, values(scored, shape.vocabulary), scoringRuntime + shift},
         {shards, 3 * trained, awake, gathered,
          values(settings.microBatch, shape.vocabulary + 1.0 * shape.layers * shape.hiddenSize),
          updateRuntime + shift},
         {shards, state, std::max(awake, weights), shards, 0, constants.sync + shift}}};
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
    const auto* overflow = std::ranges::find_if(allPhases, [&](Phase phase) {
        return totalOf(phase) > (phase == Phase::StartUp ? setup.cudaMib() : setup.capacityMib);
    });
    const double engineSpare = found.at(Phase::StartUp).engine - leastEngineMib(setup);
    found.peakMib = rangeOf(setup, found.byPhase, spread);
    found.starvesEngine = engineSpare < 0 && overflow == allPhases.end();
    found.decisive =
        overflow != allPhases.end() ? *overflow : std::ranges::max(allPhases, {}, totalOf);
    if (overflow != allPhases.end() || found.starvesEngine) {
        found.label = Label::MemoryFailure;
        found.verdict = Verdict::DoesNotFit;
        return found;
    }
    found.label = setup.labelOf(found.peakMib.value);
    const bool hasRoom =
        std::max(found.peakMib.high, found.peakMib.value + leastSpareMib) <= setup.limitMib;
    found.verdict = hasRoom && engineSpare >= leastSpareMib ? Verdict::Fits : Verdict::Tight;
    return found;
}

} // namespace loadline::rl
