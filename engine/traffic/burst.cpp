#include "engine/traffic/burst.h"

#include "engine/serving/calibration.h"
#include "engine/traffic/simulator.h"

namespace loadline {

double burstSeconds(const Replica& replica, double kvCacheBytes, const Burst& burst) {
    using namespace traffic;
    // A burst beyond this size takes as long for each further request as for those before.
    constexpr int mostSimulated = 20'000;
    constexpr int requestsInAllTrials = 1000;
    const int requests = std::clamp(burst.requests, 1, mostSimulated);
    const double scale = std::max(1.0, 1.0 * burst.requests / requests);
    const Demand demand{
        {.arrivals = Arrivals::Burst,
         .requests = requests,
         .outputCap = std::max(burst.outputCap, 1),
         .distinctPrompts = std::max(1, static_cast<int>(burst.distinctPrompts / scale))},
        {burst.promptTokens,
         {},
         std::clamp(burst.outputTokens, 1.0, std::max(1.0, 1.0 * burst.outputCap)),
         burst.outputCv}};
    const Stream stream = streamOf(demand, true);
    Replica served = replica;
    served.workload = demand.workload;
    served.maxModelLength = std::max(served.maxModelLength, stream.lengths.longest);
    const double longest = kvBytesPerSequence(
        served, stream.lengths.longest + 4.0 * served.blockSize, served.maxModelLength);
    Simulator simulator(stream, served, {.isEager = burst.eager},
                        std::max(kvCacheBytes, longest + recurrentStateBytes(served.model.shape)),
                        servingCalibration().constants);
    const int trials = std::clamp(requestsInAllTrials / requests, 1, 16);
    double seconds = 0;
    for (int trial = 0; trial < trials; ++trial) {
        seconds += simulator.run(trial)[Seconds];
    }
    return scale * seconds / trials;
}

} // namespace loadline
