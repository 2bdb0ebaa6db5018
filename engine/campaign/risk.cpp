#include "engine/campaign/risk.h"

#include "engine/core/names.h"
#include "engine/ensemble/agreement.h"
#include "engine/fitting/statistics.h"

namespace loadline::campaign {
namespace {

using K = CampaignKernel;
using Records = std::vector<std::vector<double>>;

constexpr int recordedTrials = 200;
constexpr int burnSteps = 60;

ensemble::Request requestOf(const RiskRequest& request) {
    ensemble::TablesBuilder<K::Program> program;
    program.root.seed = request.seed;
    program.keep(program.root.jobs, request.jobs);
    program.keep(program.root.waits, request.waits);
    return {program.tables(), ensemble::firstTrials(request.trials), recordedTrials};
}

Burn burnAt(double seconds, const std::vector<TrialJob>& jobs, const Records& records) {
    std::vector<double> gpuHours(records.size());
    std::vector<double> cost(records.size());
    for (std::size_t trial = 0; trial < records.size(); ++trial) {
        for (std::size_t job = 0; job < jobs.size(); ++job) {
            const double* moments = &records[trial][K::MomentCount * job];
            const double length = std::max(1e-9, moments[K::End] - moments[K::Start]);
            const double hours = moments[K::Busy] / 3600 *
                                 std::clamp((seconds - moments[K::Start]) / length, 0.0, 1.0);
            gpuHours[trial] += hours * jobs[job].gpus;
            cost[trial] += hours * jobs[job].costPerHour;
        }
    }
    return {seconds, spreadOf(gpuHours), spreadOf(cost)};
}

void addCourse(Risk& risk, const std::vector<TrialJob>& jobs, const Records& records) {
    const double last = quantile(risk.finish, 0.99);
    for (int step = 0; step <= burnSteps; ++step) {
        risk.burn.push_back(burnAt(last * step / burnSteps, jobs, records));
    }
    for (std::size_t job = 0; job < jobs.size(); ++job) {
        std::vector<double> ends;
        for (const std::vector<double>& record : records) {
            ends.push_back(record[K::MomentCount * job + K::End]);
        }
        risk.ends.push_back(spreadOf(std::move(ends)));
    }
}

} // namespace

Result<void> CampaignKernel::verify(ensemble::Device& device) {
    RiskRequest request{.trials = 40};
    for (int index = 0; index < 20; ++index) {
        const int first = countOf(request.waits);
        if (index > 2) {
            request.waits.insert(request.waits.end(), {index - 3, index / 2});
        }
        const Exposure exposure{2e4 + 1e3 * index,
                                index % 4 == 0 ? never : 1500,
                                30,
                                200,
                                100,
                                3e4,
                                index % 4 == 1 ? 9000 : never};
        request.jobs.push_back({exposure, 0.1, 0.2, 0.7, 500, 8, 20, index % 2, index / 3, first,
                                countOf(request.waits)});
    }
    return compareWithCpu(device, ensemble::kernelOf<K>(), requestOf(request), 1e-9);
}

Estimate spreadOf(std::vector<double> sample) {
    std::ranges::sort(sample);
    return {sortedQuantile(sample, 0.5), sortedQuantile(sample, 0.05),
            sortedQuantile(sample, 0.95)};
}

Result<std::shared_ptr<const Risk>> riskOf(RiskRequest request, Cache& cache,
                                           ensemble::Device& device, const Monitor& monitor) {
    if (std::shared_ptr<const Risk> known = cache.find(request)) {
        return known;
    }
    const std::vector<double> zeros(request.trials);
    Risk risk{zeros, zeros, zeros, zeros};
    Records records(std::min(request.trials, recordedTrials),
                    std::vector<double>(K::MomentCount * request.jobs.size()));
    const auto keep = [&](int /*request*/, std::vector<ensemble::Row> rows) {
        for (ensemble::Row& row : rows) {
            risk.finish[row.trial] = row.numbers[K::Finish];
            risk.gpuHours[row.trial] = row.numbers[K::GpuHours];
            risk.cost[row.trial] = row.numbers[K::Cost];
            risk.interruptions[row.trial] = row.numbers[K::Interruptions];
            if (!row.record.empty()) {
                records[row.trial] = std::move(row.record);
            }
        }
    };
    const Result<void> ran = request.jobs.empty() ? Result<void>()
                                                  : device.run(ensemble::kernelOf<K>(),
                                                               {requestOf(request)}, monitor, keep);
    return ran.map([&] {
        risk.device = device.kind();
        addCourse(risk, request.jobs, records);
        auto answer = std::make_shared<const Risk>(std::move(risk));
        if (!monitor.stop.stop_requested()) {
            cache.store(std::move(request), answer);
        }
        return answer;
    });
}

} // namespace loadline::campaign
