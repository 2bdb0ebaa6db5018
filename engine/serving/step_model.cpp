#include "engine/serving/step_model.h"

#include "engine/catalog/model_size.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace loadline {
namespace {

constexpr double microsecond = 1e-6;
// No run determines these two, so both are usual NCCL figures.
constexpr double networkEfficiency = 0.6;
constexpr double slowLinkLatencyFactor = 3;
// Greedy decoding, and sampling without a sort, pass over the FP32 logits a few times.
constexpr double leanSamplingBytes = 16;
// vLLM and SGLang capture graphs for steps of up to this many tokens.
constexpr double mostGraphTokens = 512;

/// An engine captures graphs for twice the tokens of the sequences that it admits.
void captureGraphs(StepRates& rates, const Runtime& runtime, double sequences) {
    if (!runtime.isEager) {
        rates.graphTokens = std::min(2 * (1 + runtime.draftTokens) * sequences, mostGraphTokens);
        const bool hasPiecewiseGraphs = runtime.server == Server::Vllm && !runtime.isOld;
        rates.prefillGraphTokens = hasPiecewiseGraphs ? rates.graphTokens : 0;
    }
}

/// Returns a smooth maximum of two times that overlap.
double overlapped(double a, double b) {
    return std::sqrt(std::sqrt(a * a * a * a + b * b * b * b));
}

/// A hybrid whose layers are each a mixer or an MLP does half a layer's work in each.
double blocks(const Shape& shape) {
    return shape.mlpOnlyLayers > 0 ? shape.layers / 2.0 : shape.layers;
}

bool isBlackwell(const Replica& replica) {
    return replica.gpu.generation == Generation::Blackwell;
}

struct LinkSpeed {
    double bytesPerSecond;
    double latencyFactor;
};

LinkSpeed linkAmong(const Replica& replica, int gpus, const StepConstants& constants) {
    const double inNode =
        1e9 * (replica.usesNvLink() ? constants.nvlinkEfficiency * replica.gpu.nvlinkGbPerS
                                    : constants.pcieEfficiency * replica.gpu.pcieGbPerS);
    if (gpus <= replica.gpusPerNode()) {
        return {inNode, replica.usesNvLink() ? 1 : slowLinkLatencyFactor};
    }
    // Each GPU of a node carries its share of the traffic over its own network port.
    const double network = 1e9 / 8 * replica.fabric.networkGbitPerS * replica.gpusPerNode();
    return {std::min(inNode, networkEfficiency * network), slowLinkLatencyFactor};
}

double launchFactor(const Runtime& runtime, const StepConstants& constants) {
    if (runtime.server == Server::Sglang) {
        return constants.sglangLaunchFactor;
    }
    return runtime.server == Server::Trtllm ? constants.trtllmLaunchFactor : 1;
}

} // namespace

StepModel::StepModel(Replica replica, const Runtime& runtime)
    : m_replica(std::move(replica)),
      m_runtime(runtime),
      m_footprint(footprintOf(m_replica)),
      m_attention(attentionOf(m_replica)),
      m_stateBytes(recurrentStateBytes(m_replica.model.shape) / m_replica.layout.tp) {}

std::array<StepModel::Attention, attentionKinds> StepModel::attentionOf(const Replica& replica) {
    Shape shape = replica.model.shape;
    // Layers that share another's cache still read it.
    shape.sharingFullLayers = 0;
    shape.sharingWindowLayers = 0;
    const KvCache cache = kvCacheOf(shape, replica.layout.tp, replica.kvBytesPerValue());
    const auto kind = [&](double mostTokens, double bytes, double layers) {
        const double heads = layers * shape.heads / replica.layout.tp;
        if (!shape.hasLatentAttention()) {
            return Attention{mostTokens, bytes, 4 * heads * shape.headSize,
                             4 * heads * shape.headSize};
        }
        // Decoding attends in the latent space; a prefill expands the heads first.
        return Attention{mostTokens, bytes, 2 * heads * (2 * shape.kvRank + shape.ropeHeadSize),
                         2 * heads * (shape.headSize + shape.valueHeadSize)};
    };
    constexpr double all = std::numeric_limits<double>::max();
    const Attention window = kind(shape.window, cache.window.tokenBytes(), shape.windowLayers);
    const double entries = cache.full.tokenBytes() - shape.indexerBytes;
    if (shape.selectedTokens == 0 || entries <= 0) {
        return {kind(all, cache.full.tokenBytes(), shape.fullAttentionLayers()), window};
    }
    // An indexer scans its whole cache, and attention then reads the entries that it chose. An
    // entry may stand for several tokens.
    const double tokensEach = cache.full.layers * cache.window.layerBytes / entries;
    return {
        kind(all, shape.indexerBytes, 0), window,
        kind(shape.selectedTokens * tokensEach, entries, shape.fullAttentionLayers() / tokensEach)};
}

double StepModel::vendorFactor(const StepConstants& constants) const {
    // A user's own GPU may lack a compute capability too, but only other makers' have mesh links.
    const bool isOther = !m_replica.gpu.computeCapability && m_replica.gpu.hasMeshLinks;
    return isOther ? constants.otherVendorFactor : 1;
}

double StepModel::weightEfficiency(const StepConstants& constants) const {
    return constants.weightEfficiency * vendorFactor(constants) *
           (isBlackwell(m_replica) ? constants.blackwellWeightFactor : 1);
}

double StepModel::kvEfficiency(const StepConstants& constants) const {
    const double fp8Factor =
        isBlackwell(m_replica) ? constants.blackwellFp8CacheFactor : constants.fp8CacheFactor;
    return constants.kvEfficiency * vendorFactor(constants) *
           (m_replica.kvDtype == KvDtype::Fp8 ? fp8Factor : 1);
}

double StepModel::matrixEfficiency(const Matrices& matrices, const StepConstants& constants) const {
    const Gpu& gpu = m_replica.gpu;
    if (gpu.reachesMatrixRate) {
        return 1;
    }
    // Kernels that unpack weights cannot use the asynchronous instructions of Hopper and later.
    const double unpacked = gpu.generation == Generation::Other ? 0 : matrices.unpackedShare;
    return constants.matrixEfficiency * vendorFactor(constants) *
           (isBlackwell(m_replica) ? constants.blackwellMatrixFactor : 1) /
           std::lerp(1, 1 / constants.unpackedMatrixFactor, unpacked);
}

double StepModel::communication(double tokens, const StepConstants& constants) const {
    const Shape& shape = m_replica.model.shape;
    const Parallelism& layout = m_replica.layout;
    if (layout.gpus() == 1) {
        return 0;
    }
    const double bytes = 2 * tokens * shape.hiddenSize;
    const double hopSeconds = constants.collectiveUs * microsecond;
    const auto allReduce = [&](int ranks, double size) {
        const LinkSpeed link = linkAmong(m_replica, ranks, constants);
        return hopSeconds * link.latencyFactor * std::log2(ranks) +
               2.0 * (ranks - 1) / ranks * size / link.bytesPerSecond;
    };
    // Experts gather the tokens of all data-parallel ranks, each padded to the longest.
    const double experts = shape.moeLayers() * allReduce(layout.gpusPerStage(), bytes * layout.dp);
    const LinkSpeed hop = linkAmong(m_replica, layout.gpus(), constants);
    const double stages =
        (layout.pp - 1) * (hopSeconds * hop.latencyFactor + 2 * bytes / hop.bytesPerSecond);
    return (2 * blocks(shape) - shape.moeLayers()) * allReduce(layout.tp, bytes) + experts + stages;
}

double StepModel::layerFactor(const StepConstants& constants) const {
    if (m_runtime.isOld) {
        return constants.oldEngineFactor;
    }
    if (m_runtime.server == Server::Sglang) {
        return constants.sglangLayerFactor;
    }
    return m_runtime.server == Server::Trtllm ? constants.trtllmLayerFactor : 1;
}

double StepModel::overhead(const StepConstants& constants) const {
    const Shape& shape = m_replica.model.shape;
    const bool fusesScales =
        m_runtime.server == Server::Vllm && m_replica.era == EngineEra::Current;
    const double scaling = fusesScales ? constants.fusedBlockScaleUs : constants.blockScaleUs;
    const double eachLayer = constants.layerUs + (m_replica.isBlockScaled() ? scaling : 0);
    return microsecond * layerFactor(constants) *
           (m_replica.gpu.generation == Generation::Other ? constants.otherGpuLayerFactor : 1) *
           (blocks(shape) * eachLayer + shape.moeLayers() * constants.moeLayerUs);
}

double StepModel::sequenceSeconds(const StepConstants& constants) const {
    const double bandwidth = 1e9 * m_replica.gpu.memoryGbPerS;
    const bool sortsLogits = !m_runtime.isSynthetic && m_runtime.server == Server::Vllm &&
                             m_replica.era != EngineEra::Current;
    const double logits = m_replica.model.shape.vocabulary *
                          (sortsLogits ? constants.samplingBytes : leanSamplingBytes);
    const double head =
        m_footprint.head.secondsPerToken / matrixEfficiency(m_footprint.head, constants);
    const double bookkeeping =
        constants.sequenceUs * (m_runtime.isOld ? constants.oldEngineFactor : 1) *
        (m_runtime.server == Server::Vllm ? 1 : constants.otherEngineSequenceFactor);
    return (1 + m_runtime.draftTokens) * (logits / bandwidth + head) +
           2 * m_stateBytes / bandwidth / weightEfficiency(constants) +
           microsecond * (bookkeeping + (m_runtime.isSynthetic ? 0 : constants.samplingUs));
}

StepRates StepModel::rates(const StepConstants& constants) const {
    const Shape& shape = m_replica.model.shape;
    const Gpu& gpu = m_replica.gpu;
    const double flopRate = 1e12 * gpu.tflops16 * vendorFactor(constants) *
                            (gpu.reachesMatrixRate ? 1 : constants.attentionEfficiency);
    const double kvRate = 1e9 * gpu.memoryGbPerS * kvEfficiency(constants);
    const double queries = 1 + m_runtime.draftTokens;

    StepRates rates{.perSequence = sequenceSeconds(constants),
                    .host = microsecond * constants.stepUs * queries *
                            (m_runtime.isOld ? constants.oldEngineFactor : 1),
                    .exposedHost = m_runtime.plansAhead ? constants.exposedHost : 1};
    for (int i = 0; i < attentionKinds; ++i) {
        const Attention& kind = m_attention.at(i);
        rates.attention.at(i) = {
            kind.mostTokens, overlapped(kind.bytes / kvRate, queries * kind.decodeFlops / flopRate),
            kind.promptFlops / flopRate};
    }
    const double launch = microsecond * launchFactor(m_runtime, constants) *
                          (shape.moeLayers() > 0 ? constants.moeLaunchFactor : 1);
    const double recurrent = shape.recurrentLayers * constants.recurrentLaunchUs;
    rates.eagerLaunch = launch * (blocks(shape) * constants.launchUs + recurrent);
    rates.piecewiseLaunch = launch * (blocks(shape) * constants.piecewiseLaunchUs + recurrent);
    captureGraphs(rates, m_runtime, m_replica.maxSequences);
    return rates;
}

PricedStep StepModel::layers(double tokens, const StepConstants& constants) const {
    const Shape& shape = m_replica.model.shape;
    const Parallelism& layout = m_replica.layout;
    const double bandwidth = 1e9 * m_replica.gpu.memoryGbPerS;

    PricedStep step;
    const auto roofline = [&](const Matrices& matrices, double passes, double rateFactor = 1) {
        const double memorySeconds = matrices.bytes / bandwidth;
        const double matrixSeconds = passes * matrices.secondsPerToken;
        step.memorySeconds += memorySeconds;
        step.matrixSeconds += matrixSeconds;
        return overlapped(
            memorySeconds / weightEfficiency(constants) *
                std::lerp(1, 1 / constants.unpackedWeightFactor, matrices.unpackedShare),
            matrixSeconds / (rateFactor * matrixEfficiency(matrices, constants)));
    };
    Matrices dense = m_footprint.dense;
    dense.bytes += m_footprint.head.bytes;
    // Routing copies a token once for each chosen expert, at about a quarter of a layer's traffic.
    const double passes =
        constants.hiddenPasses *
        (blocks(shape) + shape.moeLayers() * (shape.expertsPerToken / 4.0) * layout.dp);
    step.parts.dense =
        roofline(dense, tokens) + roofline({2 * tokens * shape.hiddenSize * passes}, 0);
    if (shape.moeLayers() > 0) {
        const double routed = tokens * layout.dp;
        const double chosen = static_cast<double>(shape.expertsPerToken) / shape.experts;
        const double skew =
            m_runtime.isSynthetic ? constants.syntheticRoutingSkew : constants.routingSkew;
        Matrices hit = m_footprint.routedExperts;
        hit.bytes *= 1 - std::pow(1 - chosen, std::pow(routed, skew));
        step.parts.experts = roofline(hit, routed * chosen, constants.expertFactor);
    }
    step.parts.communication = communication(tokens, constants);
    step.parts.overhead = overhead(constants);
    if (m_runtime.hasDraftLayer) {
        step.parts.sampling = m_runtime.draftTokens *
                              (step.parts.total() / blocks(shape) + roofline(m_footprint.head, 0));
    }
    return step;
}

PricedStep StepModel::step(const StepShape& shape, const StepConstants& constants) const {
    StepRates linear = rates(constants);
    // A batch beyond the cap stands for the same replica, launched with a cap that admits it.
    captureGraphs(
        linear, m_runtime,
        std::max<double>(m_replica.maxSequences, std::ceil(shape.sequences * m_replica.layout.pp)));
    const StepWork work{
        .tokens =
            std::max(1.0, shape.sequences * (1 + m_runtime.draftTokens) + shape.prefillTokens),
        .sequences = std::max(1.0, shape.sequences),
        .attentionSeconds = shape.sequences * linear.decodeSeconds(shape.context) +
                            shape.prefillTokens * linear.promptSeconds(shape.prefillContext, 1),
        .hasPrefill = shape.prefillTokens > 0};
    PricedStep step = layers(work.tokens, constants);
    const double seconds =
        std::max(linear.deviceSeconds(work, step.parts.total()), linear.floorSeconds(work));

    const double bandwidth = 1e9 * m_replica.gpu.memoryGbPerS;
    const double state = work.sequences * 2 * m_stateBytes / bandwidth;
    const double stateSeconds = state / weightEfficiency(constants);
    step.parts.attention = work.attentionSeconds + stateSeconds;
    step.parts.sampling += work.sequences * linear.perSequence - stateSeconds;
    step.parts.overhead += seconds - step.parts.total();
    step.memorySeconds += state;
    step.matrixSeconds += work.sequences * m_footprint.head.secondsPerToken;
    for (const Attention& kind : m_attention) {
        const double read = shape.sequences * std::min(shape.context, kind.mostTokens);
        const double pairs = shape.prefillTokens * std::min(shape.prefillContext, kind.mostTokens);
        step.memorySeconds += read * kind.bytes / bandwidth;
        step.matrixSeconds +=
            (read * kind.decodeFlops + pairs * kind.promptFlops) / (1e12 * m_replica.gpu.tflops16);
    }
    return step;
}

} // namespace loadline
