#include "engine/site/sweeps/tuning_sweep.h"

#include "engine/site/hosting.h"

namespace loadline {
namespace {

std::vector<std::pair<const char*, std::vector<double>>> factorsFor(Controller controller) {
    const std::vector<double> usual{0.2, 0.5, 2, 5};
    if (controller == Controller::Rule) {
        return {{"rule_gain", usual}, {"rule_deadband", {0, 10}}};
    }
    return {{"ofo_step", usual},
            {"ofo_voltage_dual_step", usual},
            {"ofo_switching_weight", usual},
            {"ofo_latency_dual_step", {0.1, 10, 100}},
            {"ofo_throughput_weight", {0, 0.1, 10}}};
}

} // namespace

Result<TuningSweep> TuningSweep::find(const ResolvedSite& scenario, ensemble::Device& device,
                                      const Monitor& monitor) {
    const Site& site = scenario.site();
    const Schema<Site>& schema = siteSchema();
    const TrialRequest asItIs{hostingControllers(site).back(),
                              ensemble::firstTrials(site.sweeps.trials)};
    TuningSweep sweep{{Entry()}};
    std::vector<TrialRequest> requests{asItIs};
    for (const auto& [key, factors] : factorsFor(asItIs.controller)) {
        const int field = indexOfField(schema.specs(), key);
        const double present = std::get<double>(schema.get(site, field));
        for (const double factor : factors) {
            if (const double value = present * factor;
                value != present && value <= schema.spec(key).maximum) {
                sweep.ranking.push_back({key, value});
                requests.emplace_back(asItIs).change = [&schema, field, value](Site& tuned) {
                    schema.set(tuned, field, value);
                };
            }
        }
    }
    return scoreAll(scenario, requests, device, monitor).map([&](const auto& scores) {
        for (std::size_t i = 0; i < scores.size(); ++i) {
            sweep.ranking[i].score = scores[i];
        }
        std::ranges::stable_sort(sweep.ranking, &SiteScore::isBetterThan, &Entry::score);
        return sweep;
    });
}

} // namespace loadline
