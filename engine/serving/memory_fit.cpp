#include "engine/serving/memory_fit.h"

#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline {
namespace {

/// Solves each start-up for `constant`, on which `predicted` depends linearly or not at all.
void fitByMedian(const std::vector<StartUp>& startUps, MemoryConstants& constants,
                 double MemoryConstants::* constant, double MemoryPlan::* predicted,
                 std::optional<double> StartUp::* printed) {
    MemoryConstants raised = constants;
    raised.*constant += 1;
    std::vector<double> implied;
    for (const StartUp& startUp : startUps) {
        const double here = planMemory(startUp.replica, constants).*predicted;
        const double slope = planMemory(startUp.replica, raised).*predicted - here;
        if (startUp.*printed && slope > 0) {
            implied.push_back(constants.*constant + (*(startUp.*printed) - here) / slope);
        }
    }
    if (!implied.empty()) {
        constants.*constant = median(implied);
    }
}

MemoryConstants fitOverheads(const std::vector<StartUp>& startUps) {
    using C = MemoryConstants;
    C constants;
    for (double C::* constant : {&C::samplerBytes, &C::earlySamplerBytes}) {
        fitByMedian(startUps, constants, constant, &MemoryPlan::activations, &StartUp::activations);
    }
    for (double C::* constant :
         {&C::runtimeGib, &C::parallelRuntimeGib, &C::earlyParallelRuntimeGib}) {
        fitByMedian(startUps, constants, constant, &MemoryPlan::runtime, &StartUp::runtime);
    }
    return constants;
}

} // namespace

MemoryConstants fitMemoryConstants(const std::vector<StartUp>& startUps) {
    const std::vector<MemoryPlan> plans = crossValidateMemory(startUps);
    std::vector<double> errors;
    for (std::size_t i = 0; i < startUps.size(); ++i) {
        if (startUps[i].kvCache) {
            errors.push_back(std::abs(plans[i].kvCache - *startUps[i].kvCache) / bytesPerGib);
        }
    }
    MemoryConstants constants = fitOverheads(startUps);
    if (!errors.empty()) {
        constants.errorGib = quantile(errors, 0.9);
    }
    return constants;
}

std::vector<MemoryPlan> crossValidateMemory(const std::vector<StartUp>& startUps) {
    std::vector<MemoryPlan> plans;
    for (const StartUp& startUp : startUps) {
        std::vector<StartUp> others = startUps;
        std::erase_if(others, [&](const StartUp& other) {
            return other.replica.model.shape == startUp.replica.model.shape;
        });
        plans.push_back(planMemory(startUp.replica, fitOverheads(others)));
    }
    return plans;
}

} // namespace loadline
