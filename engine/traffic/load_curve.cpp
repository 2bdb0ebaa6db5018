#include "engine/traffic/load_curve.h"

#include "engine/core/names.h"
#include "engine/traffic/kernel/registration.h"

#include <cmath>

namespace loadline::traffic {

std::optional<double> LoadCurve::rateWithin(const Latencies& slo) const {
    const auto missed = std::ranges::find_if(
        steps, [&](const LoadStep& step) { return sloUse(step.tally, slo) > 1; });
    if (missed == steps.begin() || missed == steps.end()) {
        return missed == steps.begin() ? std::nullopt : std::optional(steps.back().rate);
    }
    const LoadStep& kept = *std::prev(missed);
    const double below = std::log(sloUse(kept.tally, slo));
    return std::lerp(kept.rate, missed->rate,
                     below / (below - std::log(sloUse(missed->tally, slo))));
}

std::optional<double> LoadCurve::knee() const {
    const auto ttft = [](const LoadStep& step) {
        return step.tally.latency(Latency::Ttft, Statistic::P99);
    };
    if (steps.empty() || ttft(steps.back()) < 2 * ttft(steps.front())) {
        return std::nullopt;
    }
    // The knee lies furthest below the line between the ends (Satopää and others, 2011).
    const double slope =
        (ttft(steps.back()) - ttft(steps.front())) / (steps.back().rate - steps.front().rate);
    return std::ranges::min(steps, {},
                            [&](const LoadStep& step) { return ttft(step) - slope * step.rate; })
        .rate;
}

Result<LoadCurve> loadCurveOf(const TrafficRequest& request, const Anchor& anchor,
                              ensemble::Device& device, const Monitor& monitor) {
    Simulator simulator = simulatorOf(request, anchor);

    LoadCurve curve{.sustainedRate = simulator.sustainedRate(monitor.stop)};
    const double offered = request.question.demand().offeredRate().value_or(1);
    // The peak is one of the loads, so that the curve passes through the page's own figures.
    std::vector<double> rates{offered};
    for (const double share :
         {0.05, 0.12, 0.2, 0.3, 0.4, 0.5, 0.58, 0.65, 0.72, 0.78, 0.83, 0.87, 0.91, 0.94, 0.97}) {
        if (const double rate = share * curve.sustainedRate;
            rate > 0 && std::abs(rate - offered) > 0.015 * curve.sustainedRate) {
            rates.push_back(rate);
        }
    }
    std::ranges::sort(rates);
    const int trials = request.question.trace ? 1 : 4;
    std::vector<ensemble::Request> runs;
    for (const double rate : rates) {
        Simulator loaded = simulator;
        loaded.scaleLoad(rate / offered);
        int& turnovers = loaded.program().window.turnovers;
        turnovers = rate == offered ? turnovers : std::min(turnovers, 3);
        runs.push_back({loaded.tables(), ensemble::firstTrials(trials)});
    }
    std::vector rows(runs.size(), std::vector<ensemble::Row>(trials, {0, Tally().row}));
    const auto keep = [&](int run, std::vector<ensemble::Row> some) {
        for (ensemble::Row& row : some) {
            rows[run][row.trial] = std::move(row);
        }
    };
    return device.run(trafficKernel(), runs, monitor, keep).map([&] {
        for (int run = 0; run < countOf(runs); ++run) {
            curve.steps.push_back({rates[run], meanOf(rows[run])});
        }
        return curve;
    });
}

} // namespace loadline::traffic
