#include "engine/site/device.h"

#include "engine/core/names.h"

#include <numeric>

namespace loadline {

std::vector<int> firstTrials(int count) {
    std::vector<int> trials(count);
    std::iota(trials.begin(), trials.end(), 0);
    return trials;
}

int trialsIn(const std::vector<TrialRequest>& requests) {
    int count = 0;
    for (const TrialRequest& request : requests) {
        count += countOf(request.trials);
    }
    return count;
}

Result<std::vector<TrialResult>> runTrials(Device& device, const Scenario& scenario,
                                           const TrialRequest& request) {
    std::vector<TrialResult> all;
    const auto keep = [&all](int, std::vector<TrialResult> results) {
        std::ranges::move(results, std::back_inserter(all));
    };
    return device.run(scenario, {request}, {}, keep).map([&all] {
        std::ranges::sort(all, {}, &TrialResult::trial);
        return std::move(all);
    });
}

} // namespace loadline
