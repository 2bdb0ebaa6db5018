#include "engine/study/smoke_test.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/items.h"
#include "engine/study/items.h"

#include <algorithm>

namespace loadline::study {
namespace {

SmokeTest longestLog(const Project& project) {
    SmokeTest longest;
    for (const LossSet& set : project.list<LossSet>()) {
        for (const LossRun& run : set.runs) {
            const loss::LoggedSeries* clock = findNamed(run.series, loss::clockSeries);
            if (clock != nullptr && !clock->values.empty() &&
                clock->values.back() > longest.seconds) {
                longest = {clock->values.back(), run.gpus};
            }
        }
    }
    return longest;
}

SmokeTest longestJob(const Project& project) {
    SmokeTest longest;
    for (const Study& study : project.list<Study>()) {
        for (const AllocationRecord& job : study.results.allocations) {
            if (study.job.empty() && job.state == "COMPLETED" && job.gpus.value_or(0) > 0 &&
                job.seconds > longest.seconds) {
                longest = {job.seconds.value_or(0), job.gpus};
            }
        }
    }
    return longest;
}

} // namespace

std::optional<SmokeTest> smokeTestOf(const Project& project) {
    constexpr double year = 365 * 86400.0;
    const SmokeTest log = longestLog(project);
    SmokeTest times = longestJob(project);
    if (times.seconds <= 0) {
        times = log;
    } else if (log.seconds > 0 && log.seconds <= times.seconds) {
        times.loggedSeconds = log.seconds;
    }
    return times.seconds >= 1 && times.seconds <= year ? std::optional(times) : std::nullopt;
}

Text describe(const SmokeTest& times) {
    return sentences(
        {times.gpus
             ? phrase("Your pilot took %1 on %2.", wallTime(times.seconds), gpuCount(*times.gpus))
             : phrase("Your pilot took %1; its log does not say on how many GPUs.",
                      wallTime(times.seconds)),
         times.loggedSeconds ? phrase("Its log covers %1 of that.", wallTime(*times.loggedSeconds))
                             : Text()});
}

} // namespace loadline::study
