#include "engine/serving/start_ups.h"

#include "engine/core/numbers.h"
#include "engine/serving/cache_layout.h"

#include <cmath>

namespace loadline {

const MeasuredCurve* startUpOf(const Replica& replica, const std::vector<MeasuredCurve>& measured) {
    const auto distance = [&](const Replica& logged) {
        const auto apart = [&](int Replica::* setting) {
            return std::abs(std::log(1.0 * logged.*setting / replica.*setting));
        };
        return std::pair(!logged.version.isOfSeries(replica.version),
                         apart(&Replica::maxSequences) + apart(&Replica::maxBatchedTokens) +
                             apart(&Replica::maxModelLength));
    };
    const MeasuredCurve* nearest = nullptr;
    for (const MeasuredCurve& candidate : measured) {
        const Replica& logged = candidate.replica;
        if (candidate.startUp.isGiven() && loadsAlike(logged, replica) &&
            logged.loadsTowers() == replica.loadsTowers() &&
            (nearest == nullptr || distance(logged) < distance(nearest->replica))) {
            nearest = &candidate;
        }
    }
    return nearest;
}

MemoryCorrection correctionFor(const Replica& replica, const std::vector<MeasuredCurve>& measured,
                               const MemoryConstants& constants) {
    const MeasuredCurve* logged = startUpOf(replica, measured);
    if (logged == nullptr) {
        return {};
    }
    const MemoryPlan predicted = planMemory(logged->replica, constants);
    MemoryCorrection correction{.source = logged->name};
    if (const std::optional<double> weights = logged->startUp.weightsGib) {
        correction.weights = *weights * bytesPerGib - predicted.weights;
    }
    const std::optional<double> cache = loggedCacheBytes(*logged);
    if (cache && logged->replica.version.isOfSeries(replica.version)) {
        correction.overhead = predicted.kvCache - correction.weights - *cache;
        correction.loggedActivations = predicted.activations;
    }
    return correction;
}

std::optional<double> loggedCacheBytes(const MeasuredCurve& startUp) {
    const LoggedMemory& logged = startUp.startUp;
    const std::optional<double> implied =
        logged.kvTokens ? std::optional(CacheLayout(startUp.replica).bytesBehind(*logged.kvTokens))
                        : std::nullopt;
    if (!logged.kvCacheGib) {
        return implied;
    }
    // The logged tokens have more digits, but they are used only if they agree with the logged
    // size.
    const double printed = *logged.kvCacheGib * bytesPerGib;
    return implied && std::abs(*implied - printed) < 0.01 * bytesPerGib ? implied : printed;
}

} // namespace loadline
