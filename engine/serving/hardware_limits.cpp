#include "engine/serving/hardware_limits.h"

#include "engine/core/numbers.h"
#include "engine/serving/footprint.h"
#include "engine/serving/start_ups.h"

namespace loadline {
namespace {

// FP8 and FP16 accumulation can be twice as fast as the rates that the step model uses.
constexpr double fastestFormat = 2;
// Owners may raise a GPU's power limit a little.
constexpr double mostPowerShare = 1.35;
// Padding and repacking move the weights by less; another precision or split moves them by more.
constexpr double weightsFactor = 1.4;

/// Returns a lower bound on the step time: all tokens may visit the same experts and share their
/// prompt.
double fastestStep(const Replica& replica, const Footprint& footprint, double batch) {
    const Shape& shape = replica.model.shape;
    const double visited = shape.experts > 0 ? 1.0 * shape.expertsPerToken / shape.experts : 0;
    const double sequences = std::max(1.0, batch / (replica.layout.dp * replica.layout.pp));
    const double bytes = footprint.dense.bytes + footprint.head.bytes +
                         visited * footprint.routedExperts.bytes +
                         sequences * kvBytesRead(replica, replica.workload.outputTokens / 4);
    const double arithmetic = footprint.dense.secondsPerToken + footprint.head.secondsPerToken +
                              visited * footprint.routedExperts.secondsPerToken;
    return std::max(bytes / (1e9 * replica.gpu.memoryGbPerS),
                    sequences * arithmetic / fastestFormat);
}

/// Returns a lower bound on the prefill time in each step, which yields `tokens` of output.
double fastestPrefill(const Replica& replica, const Footprint& footprint, double tokens) {
    const Workload& workload = replica.workload;
    const double prompts = tokens / (replica.layout.dp * replica.layout.pp) / workload.outputTokens;
    return prompts * workload.prefillTokens() * footprint.dense.secondsPerToken / fastestFormat;
}

std::optional<Text> checkRuns(const MeasuredCurve& measured) {
    const Replica& replica = measured.replica;
    const Footprint footprint = footprintOf(replica);
    const double weights = loadedWeights(replica);
    if (!measured.points.empty() && weights > replica.gpu.memoryGib * bytesPerGib) {
        return phrase("The weights alone take %1 on each GPU, which is more than the %2 has.",
                      gibibytes(weights), replica.gpu.name);
    }
    const double limit = replica.gpu.tdpWatts * replica.layout.gpus();
    for (const MeasuredPoint& point : measured.points) {
        const double least = std::max(fastestStep(replica, footprint, point.running()),
                                      fastestPrefill(replica, footprint, point.running()));
        if (point.meanItl < least) {
            return phrase(
                "Batch %1 took %2 per token, but %3 needs at least %4 even at its peak rates.",
                grouped(point.batch), milliseconds(point.meanItl), describeReplica(replica),
                milliseconds(least));
        }
        if (point.power > mostPowerShare * limit) {
            return phrase("Batch %1 drew %2, but the limit of %3 is %4.", grouped(point.batch),
                          watts(*point.power), describeReplica(replica), watts(limit));
        }
    }
    return std::nullopt;
}

std::optional<Text> checkStartUp(const MeasuredCurve& measured) {
    const Replica& replica = measured.replica;
    const double expected = loadedWeights(replica);
    const double weights =
        measured.startUp.weightsGib.value_or(expected / bytesPerGib) * bytesPerGib;
    if (!replica.model.guessed &&
        (weights > weightsFactor * expected || weights < expected / weightsFactor)) {
        return phrase("The log has %1 of weights on each GPU, where %2 would have %3.",
                      gibibytes(weights), describeReplica(replica), gibibytes(expected));
    }
    const double share = replica.memoryUtilization * replica.gpu.memoryGib * bytesPerGib;
    if (const std::optional<double> cache = loggedCacheBytes(measured);
        cache && weights + *cache > share) {
        return phrase("The log has %1 of weights and cache, but vLLM's share of the %2 is %3.",
                      gibibytes(weights + *cache), replica.gpu.name, gibibytes(share));
    }
    return std::nullopt;
}

} // namespace

double fastestStep(const Replica& replica, double batch) {
    return fastestStep(replica, footprintOf(replica), batch);
}

std::optional<Text> beyondHardware(const MeasuredCurve& measured) {
    const std::optional<Text> excess = checkRuns(measured);
    return excess ? excess : checkStartUp(measured);
}

} // namespace loadline
