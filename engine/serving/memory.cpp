#include "engine/serving/memory.h"

#include "engine/catalog/model_size.h"
#include "engine/core/numbers.h"
#include "engine/serving/footprint.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

// Logs show 0.5 to 1.9 GiB of CUDA graphs; a wrong "fits" is the worse error, so take the most.
constexpr double cudaGraphGib = 1.9;
// Other vLLM releases and drivers move the overheads by more than our logs show.
constexpr double tightWithinGib = 1.5;
// No start-up in the logs was given more.
constexpr double largestSafeShare = 0.95;

/// The larger of a full step through one MLP and the sampler's trial run.
double activationPeak(const Replica& replica, const MemoryConstants& constants) {
    const Shape& shape = replica.model.shape;
    const double tokenBytes = 2.0 * replica.maxBatchedTokens;
    const double mlpWidth = shape.plainMlpLayers() > 0 ? shape.mlpSize : shape.sharedExpertSize;
    const double forward = tokenBytes * (3 * mlpWidth / replica.layout.tp + 3.0 * shape.hiddenSize);
    const double bytesPerLogit =
        replica.era == EngineEra::EarlyV1 ? constants.earlySamplerBytes : constants.samplerBytes;
    const double sampling =
        bytesPerLogit * sampledLogits(replica) + tokenBytes * 2 * shape.hiddenSize;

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

/// vLLM puts window and full layers into equal groups as large as the rarer kind, with padding.
double chargedLayers(const Shape& shape) {
    const double group = std::min(shape.windowLayers, shape.fullAttentionLayers());
    if (group == 0) {
        return shape.attentionLayers();
    }
    return group *
           (std::ceil(shape.windowLayers / group) + std::ceil(shape.fullAttentionLayers() / group));
}

double sequenceBytes(const Replica& replica, double context, double windowSlack) {
    const Shape& shape = replica.model.shape;
    const double padding = chargedLayers(shape) / std::max(1, shape.attentionLayers());
    const double state = recurrentStateBytes(shape) / replica.layout.tp;
    return (padding * kvBytesPerSequence(replica, context, windowSlack) + state) *
           largestStageShare(replica);
}

double kvTokensIn(const Replica& replica, double bytes) {
    const double blockBytes = replica.blockSize * kvBytesPerLayer(replica) *
                              chargedLayers(replica.model.shape) * largestStageShare(replica);
    return bytes > 0 && blockBytes > 0
               ? std::floor(bytes / blockBytes) * replica.blockSize * replica.layout.dp
               : 0;
}

Risk riskOf(const Replica& replica, const MemoryPlan& plan) {
    const double spare = plan.kvCache - plan.longestSequence;
    // Weights are predicted within about 1.5%, which matters when they fill the GPU.
    const double doubt =
        tightWithinGib * bytesPerGib * std::min(1.0, plan.total / (40 * bytesPerGib)) +
        0.015 * plan.weights;
    if (spare < doubt) {
        return Risk::LittleSpare;
    }
    if (plan.untouched() < 0 || replica.memoryUtilization > largestSafeShare) {
        return Risk::CudaGraphs;
    }
    if (replica.maxModelLength > replica.model.maxContext) {
        return Risk::BeyondContext;
    }
    // A guess can miss whole parts of a model.
    return replica.model.guessed && spare < plan.weights ? Risk::GuessedSizes : Risk::None;
}

Verdict verdictOf(const MemoryPlan& plan) {
    if (plan.kvCache < plan.longestSequence) {
        return Verdict::DoesNotFit;
    }
    return plan.risk == Risk::None ? Verdict::Fits : Verdict::Tight;
}

} // namespace

double sampledLogits(const Replica& replica) {
    return std::min(replica.maxSequences, replica.maxBatchedTokens) *
           static_cast<double>(replica.model.shape.vocabulary);
}

MemoryPlan planMemory(const Replica& replica, const MemoryConstants& constants) {
    MemoryPlan plan;
    plan.total = replica.gpu.memoryGib * bytesPerGib;
    plan.budget = plan.total * replica.memoryUtilization;
    plan.weights = footprintOf(replica).residentBytes;
    plan.activations = activationPeak(replica, constants);
    plan.runtime = runtimeGib(replica, constants) * bytesPerGib;
    plan.kvCache = plan.budget - plan.weights - plan.activations - plan.runtime;
    // Small GPUs capture fewer and smaller graphs.
    plan.cudaGraphs = std::min(cudaGraphGib * bytesPerGib, 0.05 * plan.total);
    plan.longestSequence = sequenceBytes(replica, replica.maxModelLength, replica.maxBatchedTokens);
    plan.risk = riskOf(replica, plan);
    plan.verdict = verdictOf(plan);

    const double error = constants.errorGib * bytesPerGib;
    plan.kvTokens = {kvTokensIn(replica, plan.kvCache), kvTokensIn(replica, plan.kvCache - error),
                     kvTokensIn(replica, plan.kvCache + error)};
    // A sequence's last block is half empty on average.
    const double held = sequenceBytes(
        replica, replica.workload.meanContext() + replica.blockSize / 2.0, replica.blockSize);
    plan.sustainableBatch =
        floorToCount(std::floor(plan.kvCache / std::max(held, 1.0)) * replica.layout.dp);
    return plan;
}

} // namespace loadline
