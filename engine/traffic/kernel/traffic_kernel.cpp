#include "engine/traffic/kernel/traffic_kernel.h"

#include "engine/catalog/catalog.h"
#include "engine/ensemble/agreement.h"
#include "engine/traffic/kernel/registration.h"
#include "engine/traffic/simulator.h"

namespace loadline {

const ensemble::Kernel& traffic::trafficKernel() {
    static const ensemble::Kernel kernel = ensemble::kernelOf<TrafficKernel>();
    return kernel;
}

/// The check uses bursts, shared prefixes, routing, speculation, transfers and a cache that is
/// small enough to preempt.
Result<void> TrafficKernel::verify(ensemble::Device& device) {
    using namespace traffic;
    const Demand demand{{.requestRate = 40,
                         .burstiness = 0.5,
                         .requests = 300,
                         .promptCv = 0.5,
                         .distinctPrompts = 9},
                        {600, 200, 200, 1}};
    const EngineSettings engine{.routing = Routing::PrefixAware,
                                .prefillReplicas = 2,
                                .decodeReplicas = 2,
                                .speculation = {.draftTokens = 2}};
    const Replica replica =
        makeReplica(findModel("Qwen3-8B").value(), findGpu("H100").value(), {}, {}, engine).value();
    constexpr double kvCacheBytes = 1.5e9;
    Simulator simulator(streamOf(demand, true), replica, engine, kvCacheBytes, {});
    simulator.program().window.samples = 50;
    return compareWithCpu(device, trafficKernel(),
                          {simulator.tables(), ensemble::firstTrials(34), 2}, 1e-6);
}

} // namespace loadline
