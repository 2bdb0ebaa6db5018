#include "engine/site/trials.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/site/compile.h"
#include "engine/site/kernel/site_kernel.h"

namespace loadline {
namespace {

/// The kernel computes in floats, so the narrowing loses nothing.
TrialResult resultOf(const ensemble::Row& row) {
    TrialResult result{row.trial};
    if (row.numbers.at(kernel::Diverged) != 0) {
        // The other sums of a failed trial mean nothing, and need not be finite.
        result.metrics[kernel::Diverged] = 1;
        return result;
    }
    for (std::size_t i = 0; i < result.metrics.size(); ++i) {
        result.metrics.at(i) = static_cast<float>(row.numbers.at(i));
    }
    result.detail.assign(row.record.begin(), row.record.end());
    return result;
}

} // namespace

Result<void> runTrials(ensemble::Device& device, const ResolvedSite& scenario,
                       const std::vector<TrialRequest>& requests, const Monitor& monitor,
                       const TrialSink& sink) {
    std::vector<ensemble::Request> compiled(requests.size());
    forEachInParallel(countOf(requests), device.hostThreads(), [&](int index, int /*thread*/) {
        if (const TrialRequest& request = requests[index]; !monitor.stop.stop_requested()) {
            compiled[index] = {compileProgram(scenario, request), request.trials, request.recorded};
        }
    });
    if (monitor.stop.stop_requested()) {
        return {};
    }
    return device.run(ensemble::kernelOf<SiteKernel>(), compiled, monitor,
                      [&sink](int request, const std::vector<ensemble::Row>& rows) {
                          std::vector<TrialResult> results(rows.size());
                          std::ranges::transform(rows, results.begin(), resultOf);
                          sink(request, std::move(results));
                      });
}

Result<std::vector<TrialResult>> runTrials(ensemble::Device& device, const ResolvedSite& scenario,
                                           const TrialRequest& request) {
    std::vector<TrialResult> all;
    const auto keep = [&all](int, std::vector<TrialResult> results) {
        std::ranges::move(results, std::back_inserter(all));
    };
    return runTrials(device, scenario, {request}, {}, keep).map([&all] {
        std::ranges::sort(all, {}, &TrialResult::trial);
        return std::move(all);
    });
}

} // namespace loadline
