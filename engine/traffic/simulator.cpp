#include "engine/traffic/simulator.h"

#include "engine/catalog/model_size.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/ensemble/cpu_device.h"
#include "engine/traffic/kernel/block_pool.h"
#include "engine/traffic/kernel/events.h"
#include "engine/traffic/kernel/registration.h"

#include <cmath>

namespace loadline::traffic {
namespace {

constexpr double microsecond = 1e-6;
/// A trial keeps each shared prefix's state for each replica.
constexpr double mostPrefixStates = 2e7;
// SGLang keeps free this share of the output that a request may still make, up to the clip.
constexpr double sglangReserveShare = 0.7 * 0.14;
constexpr int sglangReserveClip = 4096;
// No run determines a transfer's set-up time or its share of the link, so both are judgements.
constexpr double transferSetUpSeconds = 0.005;
constexpr double transferEfficiency = 0.6;

/// Data-parallel ranks step together only if they share experts. Otherwise each is an engine of its
/// own.
int enginesIn(const Replica& replica) {
    return replica.model.shape.moeLayers() > 0 ? 1 : replica.layout.dp;
}

Scheduler schedulerOf(const Stream& stream, const Replica& replica, const EngineSettings& engine,
                      const Runtime& runtime) {
    Scheduler rules{.plansAhead = runtime.plansAhead,
                    .chunkTokens = replica.maxBatchedTokens,
                    .ranks = replica.layout.dp / enginesIn(replica),
                    .stages = replica.layout.pp,
                    .draftTokens = runtime.draftTokens,
                    .yield = engine.speculation.yield(),
                    .longestSequence = replica.maxModelLength};
    const int each =
        std::min(replica.maxSequences, replica.maxBatchedTokens / (1 + runtime.draftTokens));
    rules.mostRunning = floorToCount(1.0 * std::max(each, 1) * rules.ranks);
    if (engine.server == Server::Sglang) {
        rules.mixesPhases = false;
        rules.reservesOutput = stream.hasFixedOutputs;
        const int mostOutput =
            std::min(stream.outputCap.value_or(sglangReserveClip), sglangReserveClip);
        rules.spareTokens =
            stream.hasFixedOutputs ? 0 : static_cast<int>(sglangReserveShare * mostOutput);
    } else if (engine.server == Server::Trtllm) {
        rules.splitsPrompts = false;
        rules.reservesOutput = true;
        rules.reservedOutput = stream.outputCap.value_or(0);
    } else if (runtime.isOld) {
        // vLLM's V0 chunked prompts only where its budget was below the longest sequence.
        rules.mixesPhases = rules.splitsPrompts =
            engine.server == Server::Vllm && replica.maxBatchedTokens < replica.maxModelLength;
    }
    return rules;
}

/// Returns the bytes of a block on the fullest GPU.
double blockBytesOf(const Replica& replica) {
    // A model without attention needs only a unit in which to count its states.
    constexpr double nominalTokenBytes = 1024;
    const KvCache cache = kvCacheOf(replica);
    const double token =
        cache.full.tokenBytes() > 0 ? cache.full.tokenBytes() : cache.window.tokenBytes();
    return replica.blockSize * (token > 0 ? token : nominalTokenBytes) * largestStageShare(replica);
}

PagedCache cacheOf(const Replica& replica, const EngineSettings& engine, double bytes) {
    const Shape& shape = replica.model.shape;
    const KvCache cache = kvCacheOf(replica);
    const double blocksPerByte = largestStageShare(replica) / blockBytesOf(replica);
    return {.blocks = static_cast<std::int64_t>(std::max(bytes, 0.0) / blockBytesOf(replica)) *
                      (replica.layout.dp / enginesIn(replica)),
            .blockTokens = replica.blockSize,
            .hasFullLayers = cache.full.tokenBytes() > 0,
            .stateBlocks = recurrentStateBytes(shape) / replica.layout.tp * blocksPerByte,
            .windowBlocks = cache.window.tokenBytes() * blocksPerByte,
            .window = replica.groupsLayers() || cache.full.tokenBytes() == 0
                          ? shape.window + replica.blockSize
                          : replica.maxModelLength,
            .keepsFreedBlocks = engine.cachesPrefixes};
}

double transferBytesPerSecond(const Replica& replica, const FleetSize& size) {
    const bool isInOneNode = size.replicas * replica.layout.gpus() <= replica.gpusPerNode();
    const double inNode = replica.usesNvLink() ? replica.gpu.nvlinkGbPerS : replica.gpu.pcieGbPerS;
    return 1e9 * transferEfficiency *
           (isInOneNode ? inNode : std::min(inNode, replica.fabric.networkGbitPerS / 8));
}

std::int64_t blocksFor(const Program& program, double prompt, double output) {
    const Request request{.prompt = floorToCount(prompt), .output = floorToCount(output)};
    return std::max<std::int64_t>(
        1, BlockPool::neededBy(program, request, request.prompt + request.output, true));
}

} // namespace

Tally meanOf(const std::vector<ensemble::Row>& rows) {
    Tally tally;
    for (const ensemble::Row& row : rows) {
        for (int column = 0; column < ColumnCount; ++column) {
            tally.row[column] += row.numbers[column] / countOf(rows);
        }
    }
    return tally;
}

Simulator::Simulator(const Stream& stream, const Replica& replica, const EngineSettings& engine,
                     double kvCacheBytes, const StepConstants& constants,
                     const Adjustment& adjustment)
    : m_model(std::make_shared<const StepModel>(replica, runtimeOf(replica, engine))),
      m_draft(stream.draft),
      m_lengths(stream.lengths) {
    Program& root = m_draft.root;
    root.scheduler = schedulerOf(stream, replica, engine, m_model->runtime());
    root.cache = cacheOf(replica, engine, kvCacheBytes);
    root.routing = engine.routing;
    if (!root.cache.hasFullLayers && root.source.prefixes.size > 0) {
        // Windows and states are not shared here, so such a model is given no hits.
        root.source.prefixes.size = 0;
        m_lengths.meanUnshared = m_lengths.meanPrompt;
    }
    const std::int64_t fewest =
        root.cache.hasFullLayers ? m_lengths.shortestUnshared / root.cache.blockTokens : 1;
    root.scheduler.mostRunning = static_cast<int>(std::clamp<std::int64_t>(
        fewest > 0 ? root.cache.blocks / fewest : root.scheduler.mostRunning, 1,
        root.scheduler.mostRunning));
    resize({engine.replicaCount(), engine.prefillReplicas.value_or(0)});
    price(constants, adjustment);
}

int Simulator::enginesEach() const {
    return enginesIn(m_model->replica());
}

bool Simulator::holdsARequest() const {
    const double share = std::min(1.0, program().scheduler.longestSequence /
                                           (m_lengths.meanPrompt + m_lengths.meanOutput));
    return blocksFor(program(), share * m_lengths.meanPrompt, share * m_lengths.meanOutput) <=
           program().cache.blocks / program().scheduler.ranks;
}

int Simulator::fullBatch() const {
    const std::int64_t each =
        blocksFor(program(), m_lengths.meanUnshared, m_lengths.meanOutput / 2);
    return static_cast<int>(std::clamp<std::int64_t>(program().cache.blocks / each, 1,
                                                     program().scheduler.mostRunning));
}

void Simulator::price(const StepConstants& constants, const Adjustment& adjustment) {
    Prices& prices = m_draft.root.prices;
    prices.rates = m_model->rates(constants);
    prices.decodeFactor = adjustment.decode;
    prices.prefillFactor = adjustment.prefill;
    const double unit = microsecond * adjustment.frontEnd;
    prices.requestSeconds = unit * constants.requestUs;
    prices.promptTokenSeconds = unit * constants.promptTokenUs;
    prices.delay = unit * constants.delayUs;
    prices.jitter = unit * constants.jitterUs;

    using Grid = LogGrid<tokenBits>;
    const Scheduler& rules = program().scheduler;
    // The decodes of ranks and micro batches may all fall to one of them beside a whole chunk.
    const double mostTokens = rules.chunkTokens + (2.0 + rules.draftTokens) * rules.mostRunning;
    std::vector<double> seconds;
    for (int cell = Grid::cellOf(1); cell <= Grid::cellOf(mostTokens) + 1; ++cell) {
        seconds.push_back(m_model->layers(Grid::startOf(cell), constants).parts.total());
    }
    m_draft.keep(prices.tokenSeconds, std::move(seconds));
}

void Simulator::resize(const FleetSize& size) {
    Program& root = m_draft.root;
    root.replicas = size.replicas * enginesEach();
    root.prefillReplicas = size.prefillReplicas * enginesEach();
    root.prices.transferSeconds = transferSetUpSeconds;
    root.prices.transferSecondsPerBlock =
        blockBytesOf(m_model->replica()) / transferBytesPerSecond(m_model->replica(), size);
}

void Simulator::scaleLoad(double factor) {
    Source& source = m_draft.root.source;
    source.gap /= factor;
    source.traceStretch /= factor;
}

void Simulator::measureSteadily(int requests, int turnovers) {
    Window& window = m_draft.root.window;
    window.seconds = never;
    window.steadyRequests = requests;
    window.turnovers = turnovers;
}

void Simulator::judgeBy(const Latencies& slo) {
    const auto loosest = [&](Latency latency) {
        std::optional<double> limit;
        for (const Statistic statistic : everyStatistic) {
            limit = std::max(limit, slo.at(latency, statistic));
        }
        return limit.value_or(never);
    };
    Window& window = m_draft.root.window;
    window.ttftLimit = loosest(Latency::Ttft);
    window.tpotLimit = loosest(Latency::Tpot);
    window.e2eLimit = loosest(Latency::E2e);
}

Result<void> Simulator::checkSize() const {
    constexpr int mostEngines = 4 * mostReplicas;
    if (program().replicas > mostEngines) {
        return failure(fieldError(
            "replicas", phrase("The fleet has over %1 data-parallel ranks.", grouped(mostEngines)),
            phrase("Simulate a part of it.")));
    }
    const double prefixes = program().source.prefixes.size;
    if (prefixes * program().replicas > mostPrefixStates) {
        return failure(fieldError(
            "replicas",
            phrase("%1 shared prefixes on %2 replicas are over the limit of %3 in all.",
                   grouped(prefixes), program().replicas, grouped(mostPrefixStates)),
            phrase("Use fewer replicas or fewer prefixes, or turn prefix caching off.")));
    }
    return {};
}

Draft Simulator::finished() const {
    Draft draft = m_draft;
    Program& root = draft.root;
    Window& window = root.window;
    const bool isSteady = window.steadyRequests > 0;
    // A fleet that keeps up has a short queue. In a run with an end, it may be long for a while.
    const double queue = isSteady ? 64 : 2048;
    double slots = root.source.concurrency > 0
                       ? root.source.concurrency
                       : root.replicas * (1.5 * root.scheduler.mostRunning + queue);
    slots = std::min(
        {slots, isSteady ? slots : window.mostRequests, (1 << FinishHeap::slotBits) - 2.0});
    root.slotCount = std::max(1, floorToCount(slots));
    root.scheduler.mostRunning = std::min(root.scheduler.mostRunning, root.slotCount);
    if (isSteady) {
        // The warm-up, the measured requests and those in flight at the end all fit in this.
        const double progress =
            6.0 * root.slotCount + 100 +
            std::max<double>(window.steadyRequests, 1.0 * window.turnovers * root.slotCount);
        const bool mayReject = m_lengths.longest > root.scheduler.longestSequence ||
                               blocksFor(root, m_lengths.longest, root.scheduler.draftTokens) >
                                   root.cache.blocks / root.scheduler.ranks;
        window.mostRequests =
            floorToCount(std::min(1e9, progress * (mayReject ? rejectionsForOne : 1)));
    }
    return draft;
}

ensemble::Tables Simulator::tables() const {
    return finished().tables();
}

Tally Simulator::run(int trial, const std::stop_token& stop) const {
    return {ensemble::rowOnThisThread(trafficKernel(), tables(), trial, stop).numbers};
}

double Simulator::sustainedRate(const std::stop_token& stop, int turnovers) const {
    Simulator full = *this;
    Program& root = full.program();
    // Replicas that share neither prefixes nor requests all sustain the same.
    const bool areAlike = root.prefillReplicas == 0 &&
                          (root.source.prefixes.size == 0 || root.routing != Routing::PrefixAware);
    const auto saturating = [&](int replicas) {
        return floorToCount(
            std::min(8 * replicas + 1.25 * fullBatch() * (replicas - root.prefillReplicas), 1e6));
    };
    // Clients that have a rate to keep may be held below it by their own cap.
    const int cap = root.source.gap > 0 ? root.source.concurrency : 0;
    const bool isCapped = cap > 0 && cap < saturating(root.replicas);
    const int copies = areAlike && !isCapped ? root.replicas : 1;
    root.replicas /= copies;
    root.routing = root.routing == Routing::PrefixAware ? root.routing : Routing::LeastLoad;
    root.source.gap = 0;
    root.source.traceStretch = 0;
    root.source.concurrency = isCapped ? cap : saturating(root.replicas);
    root.window = {};
    // A trace's lengths may change over time, so all of it counts, or a sample from all over it.
    constexpr int mostOfTrace = 100 * traceChunk;
    const int traced = root.source.trace.size;
    root.source.traceSkip =
        traced > mostOfTrace ? traced / (mostOfTrace / traceChunk) - traceChunk : 0;
    full.measureSteadily(std::max(25 * turnovers, std::min(traced, mostOfTrace)),
                         std::max(4, turnovers / root.replicas));
    const Tally tally = full.run(0, stop);
    return copies * (tally.rate(Completed) + tally.rate(Rejected));
}

} // namespace loadline::traffic
