#include "engine/serving/steady_batch.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

// A GPU that only waits on a slow link still keeps its clocks up.
constexpr double leastPowerShare = 0.2;

double powerShare(const Gpu& gpu, const PricedStep& mean, const StepConstants& constants) {
    const bool isBlackwell = gpu.generation == Generation::Blackwell;
    const double seconds = mean.parts.total();
    const double demand = (isBlackwell ? constants.blackwellBasePower : constants.basePower) *
                              (1 - mean.parts.communication / seconds) +
                          (isBlackwell ? constants.blackwellMemoryPower : constants.memoryPower) *
                              mean.memorySeconds / seconds +
                          (isBlackwell ? constants.blackwellMatrixPower : constants.matrixPower) *
                              std::sqrt(mean.matrixSeconds / seconds);
    return std::max(leastPowerShare, demand / std::pow(1 + std::pow(demand, 12), 1.0 / 12));
}

} // namespace

SteadyBatch::SteadyBatch(const Replica& replica, double kvCacheBytes,
                         const std::optional<Runtime>& runtime)
    : m_model(replica, runtime.value_or(vllmRuntime(replica))),
      m_kvCacheBytes(kvCacheBytes),
      m_sequenceBytes(kvBytesPerSequence(replica, replica.workload.meanContext()) *
                      largestStageShare(replica)) {}

StepShape SteadyBatch::shapeAt(double batch, double prefillTokens) const {
    const Replica& replica = m_model.replica();
    const Workload& workload = replica.workload;
    // A batch that overfills the cache can only have run with sequences that were still short.
    double context = workload.meanContext();
    if (const double needed = batch / replica.layout.dp * m_sequenceBytes;
        needed > std::max(m_kvCacheBytes, 0.0)) {
        const double shortest = workload.promptTokens + (context - workload.promptTokens) / 8;
        context = std::max(shortest, context * m_kvCacheBytes / needed);
    }
    // A pipeline keeps one micro batch in each stage, and a token passes through them all.
    return {std::max(1.0, batch / (replica.layout.dp * replica.layout.pp)), context, prefillTokens,
            workload.promptTokens - workload.prefillTokens() / 2};
}

StepParts SteadyBatch::decodeStep(double batch, const StepConstants& constants) const {
    return m_model.step(shapeAt(batch, 0), constants).parts;
}

Performance SteadyBatch::predict(double batch, const StepConstants& constants) const {
    const Replica& replica = m_model.replica();
    const Workload& workload = replica.workload;
    const Parallelism& layout = replica.layout;
    // Requests arrive as they finish, at random; a long prompt arrives as several chunks.
    const double arrivals = batch / (layout.dp * layout.pp) / workload.outputTokens;
    const double chunks = std::max(1.0, workload.prefillTokens() / replica.maxBatchedTokens);
    const double ownShare = -std::expm1(-arrivals * chunks);
    // Ranks that share experts step together, so each waits for the others' prefills.
    const double prefillShare = replica.model.shape.moeLayers() > 0
                                    ? -std::expm1(-arrivals * chunks * layout.dp)
                                    : ownShare;

    const PricedStep plain = m_model.step(shapeAt(batch, 0), constants);
    const PricedStep mixed =
        m_model.step(shapeAt(batch, workload.prefillTokens() * arrivals / ownShare), constants);
    const auto between = [&](double one, double other) {
        return std::lerp(one, other, prefillShare);
    };
    const double seconds = between(plain.parts.total(), mixed.parts.total());
    const double waiting = between(plain.parts.communication, mixed.parts.communication);
    const PricedStep mean{{.dense = seconds - waiting, .communication = waiting},
                          between(plain.memorySeconds, mixed.memorySeconds),
                          between(plain.matrixSeconds, mixed.matrixSeconds)};
    // The median moves to the slow steps only once they are the majority.
    const double median =
        std::lerp(plain.parts.total(), mixed.parts.total(), std::pow(prefillShare, 8));
    return {median, seconds,
            powerShare(replica.gpu, mean, constants) * replica.gpu.tdpWatts * layout.gpus()};
}

} // namespace loadline
