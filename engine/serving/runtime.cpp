#include "engine/serving/runtime.h"

#include "engine/serving/vllm_releases.h"

namespace loadline {

Runtime vllmRuntime(const Replica& replica) {
    return {.isOld = replica.era == EngineEra::V0,
            .plansAhead = replica.version >= since::asyncScheduling,
            .isSynthetic = replica.workload.outputCv == 0};
}

} // namespace loadline
