#include "engine/rl/generation.h"

#include "engine/core/numbers.h"
#include "engine/rl/phases.h"
#include "engine/traffic/burst.h"

#include <cmath>

namespace loadline::rl {
namespace {

// The standard deviation of the log of a response's length. A published step with a mean of 269
// tokens had 749 as the longest of 320.
constexpr double lengthSigma = 0.4;

/// Returns about the expected largest of so many standard normal draws.
double largestOf(double draws) {
    return 0.85 * std::sqrt(2 * std::log(std::max(1.0, draws)));
}

/// Returns a spread of lengths with which one engine's responses reach the step's longest.
double spreadToReach(double longestOverMean, double responses) {
    // Lengths are cut at the longest, so a wider spread than is needed only makes sure of it.
    constexpr double surely = 1.5;
    const double largest = largestOf(responses);
    const double sigma =
        largest - std::sqrt(std::max(0.0, largest * largest - 2 * std::log(longestOverMean)));
    return std::sqrt(std::expm1(std::pow(std::clamp(surely * sigma, lengthSigma, 1.5), 2)));
}

} // namespace

double longestResponseOf(const Settings& settings) {
    const double largest = largestOf(1.0 * settings.prompts * settings.responsesPerPrompt);
    const double mean = settings.responseTokens();
    const double expected = mean * std::exp(lengthSigma * (largest - lengthSigma / 2));
    return std::max(mean, 1.0 * std::min({settings.longestResponse.value_or(floorToCount(expected)),
                                          settings.maxResponse, settings.longestSequence()}));
}

std::optional<double> burstSeconds(const Setup& setup) {
    const Settings& settings = setup.settings;
    const double response = settings.responseTokens();
    const double prompt = std::max(1.0, settings.tokensPerSequence() - response);
    Result<Replica> replica = makeReplica(
        setup.model, setup.gpu, setup.fabric,
        {.tp = settings.rolloutTp,
         .weightPrecision = setup.gpu.hasBfloat16 ? Precision::Bfloat16 : Precision::Float16});
    if (!replica) {
        return std::nullopt;
    }
    replica->maxModelLength = settings.longestSequence();
    replica->maxSequences = settings.maxSequences;
    replica->maxBatchedTokens = std::max(usualBatchedTokens, settings.maxSequences);
    const double requests = std::max(1.0, settings.sequencesPerGpu() * settings.rolloutTp);
    const double longest = longestResponseOf(settings);
    const double cacheMib = settings.vllmFraction * setup.cudaMib() - leastEngineMib(setup);
    return loadline::burstSeconds(
        *replica, std::max(0.0, cacheMib) * bytesPerMib,
        {.requests = floorToCount(requests),
         .distinctPrompts = floorToCount(std::ceil(requests / settings.responsesPerPrompt)),
         .promptTokens = prompt,
         .outputTokens = requests > 1 ? response : longest,
         .outputCv = spreadToReach(longest / response, requests),
         .outputCap = floorToCount(std::ceil(longest)),
         .eager = settings.isEager});
}

} // namespace loadline::rl
