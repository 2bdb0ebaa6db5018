#include "engine/ensemble/device.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"

#include <numeric>

namespace loadline::ensemble {

int Device::hostThreads() const {
    return usableThreads();
}

std::vector<int> firstTrials(int count) {
    std::vector<int> trials(count);
    std::iota(trials.begin(), trials.end(), 0);
    return trials;
}

int trialsIn(const std::vector<Request>& requests) {
    int count = 0;
    for (const Request& request : requests) {
        count += countOf(request.trials);
    }
    return count;
}

Problem missingKernel(std::string_view name) {
    return errorAt({}, phrase("The device has no kernel named “%1”.", name));
}

Result<std::vector<Row>> rowsOf(Device& device, const Kernel& kernel, const Request& request) {
    std::vector<Row> all;
    const auto keep = [&all](int, std::vector<Row> rows) {
        std::ranges::move(rows, std::back_inserter(all));
    };
    return device.run(kernel, {request}, {}, keep).map([&all] {
        std::ranges::sort(all, {}, &Row::trial);
        return std::move(all);
    });
}

} // namespace loadline::ensemble
