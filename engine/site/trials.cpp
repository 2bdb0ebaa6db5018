#include "engine/site/trials.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/site/compile.h"
#include "engine/site/kernel/site_kernel.h"

namespace loadline {
namespace {

/// The kernel computes in floats, so the narrowing loses nothing.
TrialResult resultOf(const ensemble::Row& row) {
    TrialResult result{row.trial, std::vector<float>(row.numbers.size())};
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

bool breaksRampLimit(const Site& site, const TrialResult& trial) {
    return site.contract.rampLimit &&
           1e3 * trial.metrics[kernel::LargestRampKw] > *site.contract.rampLimit;
}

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

Result<std::vector<std::vector<TrialResult>>> runAll(ensemble::Device& device,
                                                     const ResolvedSite& scenario,
                                                     const std::vector<TrialRequest>& requests,
                                                     const Monitor& monitor) {
    std::vector<std::vector<TrialResult>> all(requests.size());
    const auto keep = [&all](int request, std::vector<TrialResult> results) {
        std::ranges::move(results, std::back_inserter(all[request]));
    };
    return runTrials(device, scenario, requests, monitor, keep).map([&all] {
        for (std::vector<TrialResult>& own : all) {
            std::ranges::sort(own, {}, &TrialResult::trial);
        }
        return std::move(all);
    });
}

Result<std::vector<TrialResult>> runTrials(ensemble::Device& device, const ResolvedSite& scenario,
                                           const TrialRequest& request) {
    return runAll(device, scenario, {request}, {}).map([](auto all) {
        return std::move(all.front());
    });
}

} // namespace loadline
