#include "engine/site/benchmark.h"

#include "engine/site/outcome.h"

#include <chrono>
#include <thread>

namespace loadline {
namespace {

using Clock = std::chrono::steady_clock;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

Result<double> timeToCancel(ensemble::Device& device, const ResolvedSite& scenario,
                            std::chrono::milliseconds delay) {
    constexpr int moreThanCanFinish = 100000;
    std::stop_source source;
    Clock::time_point stopped;
    std::jthread user([&] {
        std::this_thread::sleep_for(delay);
        stopped = Clock::now();
        source.request_stop();
    });
    const Result<void> ran =
        runTrials(device, scenario, {{Controller::Ofo, ensemble::firstTrials(moreThanCanFinish)}},
                  {source.get_token()}, [](int, const std::vector<TrialResult>&) {});
    user.join();
    return ran.map([&] { return secondsSince(stopped); });
}

} // namespace

Result<Timing> timeTrials(ensemble::Device& device, const ResolvedSite& scenario, int trials) {
    const Clock::time_point start = Clock::now();
    const Result<std::vector<TrialResult>> results =
        runTrials(device, scenario, {Controller::Ofo, ensemble::firstTrials(trials)});
    Timing timing{trials, secondsSince(start)};
    if (!results) {
        return failure(results.error());
    }
    Outcome outcome;
    summarise(scenario, *results, {}, outcome);
    timing.violationSeconds = outcome.spread("violation_time_s").value;
    for (const int delay : {1, 10, 50, 120, 300}) {
        const Result<double> took =
            timeToCancel(device, scenario, std::chrono::milliseconds(delay));
        if (!took) {
            return failure(took.error());
        }
        timing.cancelSeconds = std::max(timing.cancelSeconds, *took);
    }
    return timing;
}

} // namespace loadline
