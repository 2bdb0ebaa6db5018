#include "engine/serving/step_model.h"

#include "engine/catalog/model_size.h"

#include <algorithm>
#include <cmath>

namespace loadline {
namespace {

constexpr double microsecond = 1e-6;
// Measurements made on NVLink alone cannot determine these two, so both are usual NCCL figures.
constexpr double linkEfficiency = 0.6;
constexpr double slowLinkLatencyFactor = 3;
// A GPU that only waits on a slow link still keeps its clocks up.
constexpr double leastPowerShare = 0.2;

/// Returns a smooth maximum of two times that overlap.
double overlapped(double a, double b) {
    return std::sqrt(std::hypot(a * a, b * b));
}

/// A hybrid whose layers are each a mixer or an MLP does half a layer's work in each.
double blocks(const Shape& shape) {
    return shape.mlpOnlyLayers > 0 ? shape.layers / 2.0 : shape.layers;
}

struct LinkSpeed {
    double bytesPerSecond;
    double latencyFactor;
};

LinkSpeed linkAmong(const Replica& replica, int gpus) {
    const double inNode =
        1e9 * (replica.usesNvLink() ? replica.gpu.nvlinkGbPerS : replica.gpu.pcieGbPerS);
    if (gpus <= replica.gpusPerNode()) {
        return {linkEfficiency * inNode, replica.usesNvLink() ? 1 : slowLinkLatencyFactor};
    }
    // Each GPU of a node carries its share of the traffic over its own network port.
    const double network = 1e9 / 8 * replica.fabric.networkGbitPerS * replica.gpusPerNode();
    return {linkEfficiency * std::min(inNode, network), slowLinkLatencyFactor};
}

} // namespace

StepModel::StepModel(Replica replica, double kvCacheBytes)
    : m_replica(std::move(replica)),
      m_footprint(footprintOf(m_replica)),
      m_kvCacheBytes(kvCacheBytes),
      m_stateBytes(recurrentStateBytes(m_replica.model.shape) / m_replica.layout.tp) {}

double StepModel::contextAt(double batch) const {
    // A batch that overfills the cache can only have run with sequences that were still short.
    const Workload& workload = m_replica.workload;
    const double context = workload.meanContext();
    const double needed = batch / m_replica.layout.dp * kvBytesPerSequence(m_replica, context) *
                          largestStageShare(m_replica);
    const double shortest = workload.promptTokens + (context - workload.promptTokens) / 8;
    return needed <= std::max(m_kvCacheBytes, 0.0)
               ? context
               : std::max(shortest, context * m_kvCacheBytes / needed);
}

double StepModel::attentionFlops(double context, bool decoding) const {
    const Shape& shape = m_replica.model.shape;
    double width = 2.0 * shape.headSize;
    if (shape.hasLatentAttention()) {
        // Decoding attends in the latent space; a prefill expands the heads first.
        width = decoding ? 2.0 * shape.kvRank + shape.ropeHeadSize
                         : shape.headSize + shape.valueHeadSize;
    }
    const double selected =
        shape.selectedTokens > 0 ? std::min<double>(context, shape.selectedTokens) : context;
    const double attended = shape.fullAttentionLayers() * selected +
                            shape.windowLayers * std::min<double>(context, shape.window);
    return 2 * width * attended * shape.heads / m_replica.layout.tp;
}

double StepModel::communication(double tokens, const StepConstants& constants) const {
    const Shape& shape = m_replica.model.shape;
    const Parallelism& layout = m_replica.layout;
    const double bytes = 2 * tokens * shape.hiddenSize;
    const auto allReduce = [&](int ranks, double size) {
        const LinkSpeed link = linkAmong(m_replica, ranks);
        return constants.collectiveUs * microsecond * link.latencyFactor * std::log2(ranks) +
               2.0 * (ranks - 1) / ranks * size / link.bytesPerSecond;
    };
    // Experts gather the tokens of all data-parallel ranks, each padded to the longest.
    const double experts = shape.moeLayers() * allReduce(layout.gpusPerStage(), bytes * layout.dp);
    const LinkSpeed hop = linkAmong(m_replica, layout.gpus());
    const double stages =
        (layout.pp - 1) *
        (constants.collectiveUs * microsecond * hop.latencyFactor + 2 * bytes / hop.bytesPerSecond);
    return (2 * blocks(shape) - shape.moeLayers()) * allReduce(layout.tp, bytes) + experts + stages;
}

double StepModel::overhead(const StepConstants& constants) const {
    const Model& model = m_replica.model;
    return microsecond *
           (constants.stepUs +
            blocks(model.shape) *
                (constants.layerUs + (m_replica.isBlockScaled() ? constants.blockScaleUs : 0)) +
            model.shape.moeLayers() * constants.moeLayerUs);
}

double StepModel::launchSeconds(const StepConstants& constants) const {
    const Shape& shape = m_replica.model.shape;
    return microsecond * (blocks(shape) * constants.launchUs +
                          shape.recurrentLayers * constants.recurrentLaunchUs);
}

StepModel::Step StepModel::step(double batch, double prefillTokens,
                                const StepConstants& constants) const {
    const Shape& shape = m_replica.model.shape;
    const Parallelism& layout = m_replica.layout;
    const Workload& workload = m_replica.workload;
    const double bandwidth = 1e9 * m_replica.gpu.memoryGbPerS;
    // A pipeline keeps one micro batch in each stage, and a token passes through them all.
    const double sequences = std::max(1.0, batch / (layout.dp * layout.pp));
    const double tokens = sequences + prefillTokens;

    const double matrixShare = m_replica.gpu.reachesMatrixRate ? 1 : constants.matrixEfficiency;

    Step step;
    const auto roofline = [&](double bytes, double memoryEfficiency, double matrixSeconds,
                              double matrixEfficiency) {
        step.memorySeconds += bytes / bandwidth;
        step.matrixSeconds += matrixSeconds;
        return overlapped(bytes / bandwidth / memoryEfficiency, matrixSeconds / matrixEfficiency);
    };
    step.parts.dense = roofline(
        m_footprint.dense.bytes + m_footprint.head.bytes, constants.weightEfficiency,
        tokens * m_footprint.dense.secondsPerToken + sequences * m_footprint.head.secondsPerToken,
        matrixShare);
    // Routing copies a token once for each chosen expert, at about a quarter of a layer's traffic.
    const double passes =
        constants.hiddenPasses *
        (blocks(shape) + shape.moeLayers() * (shape.expertsPerToken / 4.0) * layout.dp);
    step.parts.dense += roofline(2 * tokens * shape.hiddenSize * passes, 1, 0, 1);
    if (shape.moeLayers() > 0) {
        const double routed = tokens * layout.dp;
        const double chosen = static_cast<double>(shape.expertsPerToken) / shape.experts;
        const double hit = 1 - std::pow(1 - chosen, std::pow(routed, constants.routingSkew));
        step.parts.experts =
            roofline(hit * m_footprint.routedExperts.bytes, constants.weightEfficiency,
                     routed * chosen * m_footprint.routedExperts.secondsPerToken, matrixShare);
    }
    const double context = contextAt(batch);
    const double flopRate = 1e12 * m_replica.gpu.tflops16;
    const double promptContext = workload.promptTokens - workload.prefillTokens() / 2;
    step.parts.attention =
        roofline(sequences * kvBytesRead(m_replica, context), constants.kvEfficiency,
                 sequences * attentionFlops(context, true) / flopRate, matrixShare) +
        roofline(sequences * 2 * m_stateBytes, constants.weightEfficiency, 0, 1) +
        roofline(0, 1, prefillTokens * attentionFlops(promptContext, false) / flopRate,
                 matrixShare);
    step.parts.communication = communication(tokens, constants);
    step.parts.sampling = sequences * (shape.vocabulary * constants.samplingBytes / bandwidth +
                                       constants.hostUs * microsecond);
    step.parts.overhead = overhead(constants);
    if (prefillTokens > 0) {
        const double device = step.parts.total();
        step.parts.overhead += overlapped(device, launchSeconds(constants)) - device;
    }
    return step;
}

StepParts StepModel::decodeStep(double batch, const StepConstants& constants) const {
    return step(batch, 0, constants).parts;
}

Performance StepModel::predict(double batch, const StepConstants& constants) const {
    const Workload& workload = m_replica.workload;
    const Parallelism& layout = m_replica.layout;
    // Requests arrive as they finish, at random; a long prompt arrives as several chunks.
    const double arrivals = batch / (layout.dp * layout.pp) / workload.outputTokens;
    const double chunks = std::max(1.0, workload.prefillTokens() / m_replica.maxBatchedTokens);
    const double ownShare = -std::expm1(-arrivals * chunks);
    // Ranks that share experts step together, so each waits for the others' prefills.
    const double prefillShare = m_replica.model.shape.moeLayers() > 0
                                    ? -std::expm1(-arrivals * chunks * layout.dp)
                                    : ownShare;

    const Step plain = step(batch, 0, constants);
    const Step mixed = step(batch, workload.prefillTokens() * arrivals / ownShare, constants);
    const double mean = std::lerp(plain.parts.total(), mixed.parts.total(), prefillShare);
    // The median moves to the slow steps only once they are the majority.
    const double median =
        std::lerp(plain.parts.total(), mixed.parts.total(), std::pow(prefillShare, 8));

    const double memoryUse =
        std::lerp(plain.memorySeconds, mixed.memorySeconds, prefillShare) / mean;
    const double matrixUse =
        std::lerp(plain.matrixSeconds, mixed.matrixSeconds, prefillShare) / mean;
    const double waiting =
        std::lerp(plain.parts.communication, mixed.parts.communication, prefillShare) / mean;
    const double demand = constants.basePower * (1 - waiting) + constants.memoryPower * memoryUse +
                          constants.matrixPower * std::sqrt(matrixUse);
    const double share =
        std::max(leastPowerShare, demand / std::pow(1 + std::pow(demand, 12), 1.0 / 12));
    return {median, mean, share * m_replica.gpu.tdpWatts * layout.gpus()};
}

} // namespace loadline
