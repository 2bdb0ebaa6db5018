#include "engine/traffic/question.h"

namespace loadline::traffic {

Result<TrafficRequest> makeTrafficRequest(const Model& model, const Gpu& gpu,
                                          const Question& question) {
    Problems problems = checkEngine(question.engine);
    append(problems, checkDemand(question.demand()));
    if (!problems.empty()) {
        return failure(problems);
    }
    ServingSettings settings = question.settings;
    settings.workload = meanWorkload(question.demand());
    return makeReplica(model, gpu, question.fabric, settings, question.engine)
        .map([&](const Replica& replica) { return TrafficRequest{question, replica}; });
}

} // namespace loadline::traffic
