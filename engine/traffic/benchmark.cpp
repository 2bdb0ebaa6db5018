#include "engine/traffic/benchmark.h"

#include "engine/serving/basis.h"

namespace loadline::traffic {

std::vector<Benchmark> benchmarksIn(const MeasuredCurve& measured) {
    std::vector<Benchmark> benchmarks;
    for (const LoadPoint& point : measured.loads) {
        if (!point.load.arrivals) {
            continue;
        }
        Question question{.settings = measured.settings,
                          .fabric = measured.replica.fabric,
                          .engine = {.server = measured.server,
                                     .replicas = std::min(measured.replicas, mostReplicas)},
                          .load = point.load};
        question.settings.workload = point.workload;
        if (const Result<TrafficRequest> request =
                makeTrafficRequest(measured.replica.model, measured.replica.gpu, question)) {
            benchmarks.push_back(
                {*request, point.latencies, point.tokensPerSecond, point.requestsPerSecond});
        }
    }
    return benchmarks;
}

bool isSameSetUp(const TrafficRequest& one, const TrafficRequest& other) {
    return loadsAlike(one.replica, other.replica) && one.replica.kvDtype == other.replica.kvDtype &&
           onOneNvLinkNode(one.replica) == onOneNvLinkNode(other.replica) &&
           one.question.engine.server == other.question.engine.server;
}

} // namespace loadline::traffic
