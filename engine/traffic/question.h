#pragma once

#include "engine/traffic/demand.h"
#include "engine/traffic/engine_settings.h"

namespace loadline::traffic {

/// What a simulation and a capacity plan are both asked, apart from the model and the GPU.
struct Question {
    ServingSettings settings;
    Fabric fabric;
    EngineSettings engine;
    TrafficLoad load;
    std::shared_ptr<const Trace> trace;
    /// The limits that the latencies must keep.
    Latencies slo;
    std::optional<int> trials;
    int seed = 1;

    Demand demand() const { return {load, settings.workload, trace}; }
    bool hasSlo() const { return slo != Latencies(); }

    bool operator==(const Question&) const = default;
};

/// A question about one kind of replica.
struct TrafficRequest {
    Question question;
    /// Its workload has the mean lengths of the question's ranges or trace.
    Replica replica;

    bool operator==(const TrafficRequest&) const = default;
};

/// A problem's place is a key of the question.
Result<TrafficRequest> makeTrafficRequest(const Model& model, const Gpu& gpu,
                                          const Question& question);

} // namespace loadline::traffic
