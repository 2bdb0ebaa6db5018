#include "engine/rl/generation.h"

#include "engine/catalog/model_size.h"
#include "engine/core/numbers.h"
#include "engine/rl/phases.h"
#include "engine/serving/curve.h"

#include <cmath>

namespace loadline::rl {
namespace {

// The standard deviation of the log of a response's length. A published step with a mean of 269
// tokens had 749 as the longest of 320.
constexpr double lengthSigma = 0.4;

} // namespace

double longestResponseOf(const Settings& settings) {
    const double responses = 1.0 * settings.prompts * settings.responsesPerPrompt;
    // This is within 5% of the expected largest of so many standard normal draws.
    const double largest = 0.85 * std::sqrt(2 * std::log(responses));
    const double mean = settings.responseTokens();
    const double expected = mean * std::exp(lengthSigma * (largest - lengthSigma / 2));
    return std::max(mean,
                    std::min<double>(settings.longestResponse.value_or(floorToCount(expected)),
                                     std::min(settings.maxResponse, settings.longestSequence())));
}

std::optional<double> burstSeconds(const Setup& setup) {
    const Settings& settings = setup.settings;
    const Shape& shape = setup.model.shape;
    const double tokens = settings.tokensPerSequence();
    const double response = settings.responseTokens();
    const Result<Replica> replica = makeReplica(
        setup.model, setup.gpu, setup.fabric,
        {.tp = settings.rolloutTp,
         .weightPrecision = setup.gpu.hasBfloat16 ? Precision::Bfloat16 : Precision::Float16,
         .workload = {std::max(1.0, tokens - response), {}, response, 0.5}});
    if (!replica) {
        return std::nullopt;
    }
    const double cacheMib = settings.vllmFraction * setup.cudaMib() - leastEngineMib(setup);
    const double sequenceBytes = 2 * kvValuesPerLayer(shape, settings.rolloutTp) *
                                 std::max(1, shape.attentionLayers()) * tokens;
    const double sequences = settings.sequencesPerGpu() * settings.rolloutTp;
    const double batch = std::clamp(cacheMib * bytesPerMib / sequenceBytes, 1.0,
                                    std::min<double>(sequences, settings.maxSequences));
    const Curve curve(*replica, {});
    return sequences * response / curve.at(batch).tokensPerSecond.value +
           (longestResponseOf(settings) - response) * curve.at(1).medianItl.value;
}

} // namespace loadline::rl
