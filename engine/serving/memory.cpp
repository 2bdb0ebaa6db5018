#include "engine/serving/memory.h"

#include "engine/core/numbers.h"
#include "engine/serving/cache_layout.h"
#include "engine/serving/footprint.h"
#include "engine/serving/vision_profile.h"
#include "engine/serving/vllm_releases.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

// Logs show these sizes for CUDA graphs, for models of about 25 to about 95 layers.
constexpr double leastGraphGib = 0.5;
constexpr double mostGraphGib = 1.9;
constexpr double graphGibPerLayer = 0.02;
// A vision tower whose sizes are not known may take this much in its trial run.
constexpr double unknownTowerGib = 4;
// Two start-ups with the same settings differ by no more than this.
constexpr double repeatGib = 0.1;
// Other vLLM releases and drivers move the overheads by more than our logs show.
constexpr double tightWithinGib = 1.5;
// No start-up in the logs was given a larger memory share.
constexpr double largestSafeShare = 0.95;

/// Returns the larger peak of a full step through one MLP and of the sampler's profiling run.
double activationPeak(const Replica& replica, const MemoryConstants& constants) {
    const Shape& shape = replica.model.shape;
    const double tokenBytes = 2.0 * replica.maxBatchedTokens;
    const double mlpWidth = shape.plainMlpLayers() > 0 ? shape.mlpSize : shape.sharedExpertSize;
    const double forward = tokenBytes * (3 * mlpWidth / replica.layout.tp + 3.0 * shape.hiddenSize);
    const double bytesPerLogit =
        replica.era == EngineEra::EarlyV1 ? constants.earlySamplerBytes : constants.samplerBytes;
    // The warm-up that measures the cache also scores a prompt, 1,024 tokens at a time.
    const double scoring = replica.version >= since::measuredCache
                               ? 2.0 * std::min(1024, replica.maxBatchedTokens) * shape.vocabulary
                               : 0;
    const double sampling = std::max(bytesPerLogit * sampledLogits(replica), scoring) +
                            tokenBytes * 2 * shape.hiddenSize;

    // Expert kernels keep two buffers with a row for each token and chosen expert.
    const double expertWidth = 2.0 * shape.expertSize /
                               (replica.layout.expertParallel ? 1 : replica.layout.gpusPerStage());
    const double expertRows = shape.moeLayers() > 0 ? tokenBytes * shape.expertsPerToken : 0;
    return std::max(forward, sampling) +
           expertRows * (std::max<double>(expertWidth, shape.hiddenSize) +
                         std::max<double>(expertWidth / 2, shape.hiddenSize));
}

double runtimeGib(const Replica& replica, const MemoryConstants& constants) {
    const bool hasCollectives =
        replica.layout.tp > 1 || (replica.layout.dp > 1 && replica.model.shape.experts > 0);
    if (!hasCollectives) {
        return constants.runtimeGib;
    }
    return replica.era == EngineEra::Current ? constants.parallelRuntimeGib
                                             : constants.earlyParallelRuntimeGib;
}

/// The CUDA context grows with the GPU's SM count, for which its memory stands in.
double cudaContextBytes(double total) {
    return std::min(0.5 * bytesPerGib, 0.02 * total);
}

double graphBytes(const Replica& replica, const MemoryPlan& plan) {
    double gib = mostGraphGib;
    if (plan.graphsInBudget) {
        // There is a graph for each step size up to twice the sequences, and 512 at most.
        const double captured = std::min(1.0, replica.maxSequences / 256.0);
        const double layers = replica.model.shape.layers * largestStageShare(replica);
        gib = std::clamp(graphGibPerLayer * layers * captured, leastGraphGib, mostGraphGib);
    }
    // Small GPUs capture fewer and smaller graphs.
    return std::min(gib * bytesPerGib, 0.05 * plan.total);
}

double budgetBytes(const Replica& replica, const MemoryPlan& plan) {
    const double share = plan.total * replica.memoryUtilization;
    if (replica.version < since::measuredCache) {
        return share;
    }
    // vLLM keeps twice as much free on AMD's GPUs, which are those without a CUDA capability.
    const double leastMargin = (replica.gpu.computeCapability ? 1 : 2) * bytesPerGib;
    return std::min(share, plan.total - cudaContextBytes(plan.total) -
                               std::max(leastMargin, 0.75 * plan.activations));
}

/// Returns the objections that depend on how the memory works out.
std::optional<Objection> objectionToPlan(const Replica& replica, const MemoryPlan& plan,
                                         const CacheLayout& cache) {
    const bool mustBeFree = replica.era != EngineEra::V0 &&
                            replica.version >= since::freeMemoryCheck &&
                            replica.version < since::measuredCache;
    if (mustBeFree && plan.total - plan.budget < cudaContextBytes(plan.total) / 2) {
        return Objection{
            "gpu_memory_utilization",
            phrase("A GPU memory utilisation of %1 is more than is free once CUDA has started.",
                   percent(replica.memoryUtilization))};
    }
    const double blocks = cache.blocksIn(plan.kvCache);
    if (replica.model.shape.recurrentLayers == 0 || replica.version < since::stateBlockCheck ||
        plan.spare() < 0) {
        return std::nullopt;
    }
    // Within the uncertainty of the KV cache size, vLLM may or may not start.
    if (replica.maxSequences > cache.blocksIn(plan.kvCache - plan.doubt)) {
        return Objection{"max_num_seqs",
                         phrase("Each of %1 sequences needs a block of recurrent state, and the "
                                "cache has about %2.",
                                replica.maxSequences, grouped(blocks)),
                         replica.maxSequences > blocks};
    }
    return std::nullopt;
}

double doubtBytes(const Replica& replica, const MemoryPlan& plan,
                  const MemoryCorrection& correction) {
    const Model& model = replica.model;
    const bool hasUnknownTower = model.visionParameters > 0 && model.vision.imageTokens == 0 &&
                                 replica.mediaInput != MediaInput::None;
    // Weights are predicted within about 1.5%, which matters when they fill the GPU.
    const double unaided =
        tightWithinGib * bytesPerGib * std::min(1.0, plan.total / (40 * bytesPerGib)) +
        0.015 * plan.weights + (hasUnknownTower ? unknownTowerGib * bytesPerGib : plan.vision / 4);
    if (!correction.loggedActivations) {
        return unaided;
    }
    const double changed = std::abs(plan.activations - *correction.loggedActivations);
    return std::min(unaided, repeatGib * bytesPerGib + changed / 2);
}

Risk riskOf(const Replica& replica, const MemoryPlan& plan, const MemoryCorrection& correction) {
    if (plan.spare() < plan.doubt) {
        return Risk::LittleSpare;
    }
    // On small GPUs the graphs and the context are shares of the total, so rounding must not decide
    // a tie.
    const bool lacksRoom = plan.untouched() - cudaContextBytes(plan.total) < -1e-9 * plan.total;
    if (replica.version < since::measuredCache &&
        (lacksRoom || replica.memoryUtilization > largestSafeShare)) {
        return Risk::CudaGraphs;
    }
    if (plan.objection) {
        return Risk::Objection;
    }
    if (replica.maxModelLength > replica.model.maxContext) {
        return Risk::BeyondContext;
    }
    // A guess can miss whole parts of a model.
    const bool isGuess = replica.model.guessed && !correction.loggedActivations;
    return isGuess && plan.spare() < plan.weights ? Risk::GuessedSizes : Risk::None;
}

Verdict verdictOf(const MemoryPlan& plan) {
    if (plan.spare() < 0 || (plan.objection && plan.objection->isCertain)) {
        return Verdict::DoesNotFit;
    }
    return plan.risk == Risk::None ? Verdict::Fits : Verdict::Tight;
}

void itemise(MemoryPlan& plan, const Replica& replica, const MemoryConstants& constants) {
    plan.total = replica.gpu.memoryGib * bytesPerGib;
    plan.weights = loadedWeights(replica);
    const double decoder = activationPeak(replica, constants);
    const VisionProfile tower = visionProfileOf(replica);
    plan.activations = tower.heldBytes + std::max(tower.peakBytes, decoder);
    plan.vision = plan.activations - decoder;
    plan.runtime = runtimeGib(replica, constants) * bytesPerGib;
    if (replica.era != EngineEra::V0 && replica.version < since::freeMemoryCheck) {
        plan.runtime += cudaContextBytes(plan.total);
    }
    plan.graphsInBudget = replica.version >= since::graphsInShare;
    plan.cudaGraphs = graphBytes(replica, plan);
    plan.budget = budgetBytes(replica, plan);
}

} // namespace

double loadedWeights(const Replica& replica) {
    if (replica.loadsTowers()) {
        return footprintOf(replica).residentBytes;
    }
    Replica decoder = replica;
    decoder.model.visionParameters = 0;
    return footprintOf(decoder).residentBytes;
}

double sampledLogits(const Replica& replica) {
    return std::min(replica.maxSequences, replica.maxBatchedTokens) *
           static_cast<double>(replica.model.shape.vocabulary);
}

MemoryPlan planMemory(const Replica& replica, const MemoryConstants& constants,
                      const MemoryCorrection& correction) {
    MemoryPlan plan;
    itemise(plan, replica, constants);
    plan.doubt = doubtBytes(replica, plan, correction);
    plan.weights += correction.weights;
    // A log does not say which overhead was off. None of them can fall below zero.
    const double ofRuntime = std::max(correction.overhead, -plan.runtime);
    plan.runtime += ofRuntime;
    plan.activations = std::max(0.0, plan.activations + correction.overhead - ofRuntime);
    plan.vision = std::min(plan.vision, plan.activations);
    plan.kvCache = plan.budget - plan.weights - plan.overheads();

    const CacheLayout cache(replica);
    plan.longestSequence = cache.longestSequenceBytes();
    plan.objection = objectionTo(replica);
    if (const auto late = objectionToPlan(replica, plan, cache);
        late && !(plan.objection && plan.objection->isCertain)) {
        plan.objection = late;
    }
    plan.risk = riskOf(replica, plan, correction);
    plan.verdict = verdictOf(plan);

    // No log checks the graphs' part of the budget, or more than two towers.
    const double error = std::min(plan.doubt, constants.errorGib * bytesPerGib + plan.vision / 4 +
                                                  (plan.graphsInBudget ? plan.cudaGraphs : 0));
    const double ranks = replica.layout.dp;
    plan.kvTokens =
        Estimate{cache.printedTokens(plan.kvCache), cache.printedTokens(plan.kvCache - error),
                 cache.printedTokens(plan.kvCache + error)} *
        ranks;
    plan.sustainableBatch =
        floorToCount(std::floor(plan.kvCache / cache.runningSequenceBytes()) * ranks);
    return plan;
}

} // namespace loadline
