#include "engine/campaign/work.h"

#include "engine/core/numbers.h"

#include <cmath>
#include <set>

namespace loadline::campaign {
namespace {

// Meta assumes 5 to 20 minutes for a restart. BLOOM's saves took 40 s, and Meta assumes 5 minutes.
constexpr double usualRestartSeconds = 300;
constexpr double usualSaveSeconds = 60;
/// Even a small checkpoint stops all ranks for a moment.
constexpr double leastSaveSeconds = 5;

} // namespace

double Work::reservedOf(const CapUse& use) const {
    const auto found = reserved.find({use.item, use.field});
    return found == reserved.end() ? 0 : found->second;
}

bool Work::isOnSpot(const Job& job) const {
    return conditions.usesSpot && job.nature == Nature::Job && taskOf(job).recovery.resumes;
}

double Work::costPerHour(const Job& job, const Option& option) const {
    const auto price = option.holds.costPerHour.find(currency);
    return price == option.holds.costPerHour.end()
               ? 0
               : price->second * (isOnSpot(job) ? conditions.spotPriceShare : 1);
}

Exposure Work::exposureOf(const Job& job, const Option& option) const {
    // A job that has outlasted its estimate still has some way to go.
    const double whole = option.seconds.value;
    Exposure exposure{.work = std::max(0.02 * whole, whole - job.progress.saved),
                      .wait = conditions.queueWaitSeconds};
    if (job.nature != Nature::Job) {
        return exposure;
    }
    const Recovery& recovery = taskOf(job).recovery;
    const double transfer = option.checkpointBytes / (1e9 * storageGbPerS * option.nodes());
    exposure.restart = recovery.restartSeconds.value_or(usualRestartSeconds + transfer);
    const double rate =
        (conditions.gpuMtbfHours ? option.gpus / *conditions.gpuMtbfHours : 0) +
        (isOnSpot(job) && option.gpus > 0 ? option.nodes() / conditions.spotLifeHours : 0);
    exposure.meanUptime = rate > 0 ? 3600 / rate : never;
    if (!recovery.resumes) {
        return exposure;
    }
    exposure.save = recovery.saveSeconds.value_or(
        option.checkpointBytes > 0 ? leastSaveSeconds + transfer : usualSaveSeconds);
    const double limit = 3600 * conditions.longestJobHours.value_or(never);
    // Twice the range's reach leaves hardly a trial that meets the limit unprepared.
    const bool mayBeCut = exposure.work * std::pow(option.seconds.high / whole, 2) > limit;
    // A cut loses half an interval, as a failure does, so the same formula serves both.
    const double anyRate = rate / 3600 + (mayBeCut ? 1 / limit : 0);
    double best = bestInterval(exposure.save, anyRate > 0 ? 1 / anyRate : never);
    if (mayBeCut) {
        best = std::clamp((limit - exposure.restart) / 4, 1.0, best);
    } else if (best >= exposure.work) {
        best = never;
    }
    exposure.interval = recovery.intervalSeconds.value_or(best);
    const bool isCut = mayBeCut || exposure.work * (1 + exposure.save / exposure.interval) > limit;
    exposure.longestRun = isCut ? limit : never;
    return exposure;
}

void Work::settleCurrency(const std::string& wanted) {
    std::set<std::string> currencies;
    bool areAllPriced = true;
    for (const Job& job : jobs) {
        for (const Option& option : job.options) {
            areAllPriced = areAllPriced && (option.gpus == 0 || !option.holds.costPerHour.empty());
            for (const auto& [code, amount] : option.holds.costPerHour) {
                currencies.insert(code);
            }
        }
    }
    if (!wanted.empty()) {
        currencies.insert(wanted);
    }
    currency = areAllPriced && currencies.size() == 1 ? *currencies.begin() : "";
}

double Work::usualPrice() const {
    for (const Job& job : jobs) {
        if (!job.options.empty() && job.options.front().gpus > 0) {
            return costPerHour(job, job.options.front()) / job.options.front().gpus;
        }
    }
    return 0;
}

Text tooLargeText() {
    return phrase("A campaign has at most %1 jobs and %2 dependencies between them.",
                  grouped(mostJobs), grouped(mostDependencies));
}

} // namespace loadline::campaign
