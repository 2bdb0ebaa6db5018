#include "engine/serving/accuracy.h"

#include "engine/core/names.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline {
namespace {

ErrorSummary summaryOf(const std::vector<double>& errors) {
    return {median(errors), quantile(errors, 0.9)};
}

} // namespace

Accuracy accuracyOf(const std::vector<RunRatio>& ratios) {
    const auto errors = [&](double (*predictedOverMeasured)(const RunRatio&)) {
        std::vector<double> all;
        all.reserve(ratios.size());
        for (const RunRatio& ratio : ratios) {
            all.push_back(std::abs(predictedOverMeasured(ratio) - 1));
        }
        return summaryOf(all);
    };
    return {countOf(ratios), errors([](const RunRatio& ratio) { return 1 / ratio.medianItl; }),
            errors([](const RunRatio& ratio) { return ratio.meanItl; }),
            errors([](const RunRatio& ratio) { return 1 / ratio.power; })};
}

MemoryAccuracy memoryAccuracy(const std::vector<StartUp>& startUps) {
    const std::vector<MemoryPlan> plans = crossValidateMemory(startUps);
    MemoryAccuracy accuracy;
    std::vector<double> errors;
    for (std::size_t i = 0; i < plans.size(); ++i) {
        const StartUp& startUp = startUps[i];
        if (startUp.kvTokens) {
            errors.push_back(std::abs(plans[i].kvTokens.value / *startUp.kvTokens - 1));
        }
        accuracy.failures += static_cast<int>(!startUp.started);
        accuracy.failuresCalledFits +=
            static_cast<int>(!startUp.started && plans[i].verdict == Verdict::Fits);
        accuracy.startsCalledDoesNotFit +=
            static_cast<int>(startUp.started && plans[i].verdict == Verdict::DoesNotFit);
    }
    accuracy.printedTokens = countOf(errors);
    accuracy.tokens = summaryOf(errors);
    accuracy.worstTokens = quantile(errors, 1);
    return accuracy;
}

} // namespace loadline
