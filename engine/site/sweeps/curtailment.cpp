#include "engine/site/sweeps/curtailment.h"

#include "engine/site/hosting.h"

namespace loadline {

std::optional<double> lowestTimetableCap(const Site& site) {
    std::optional<double> lowest;
    for (const TariffPeriod& period : site.periods) {
        const int first = static_cast<int>(std::ceil(period.start));
        if (period.powerCap && first < site.seconds && period.holdsAt(first) &&
            (!site.powerCap || *period.powerCap < *site.powerCap)) {
            lowest = std::min(*period.powerCap, lowest.value_or(*period.powerCap));
        }
    }
    return lowest;
}

double Curtailment::lostTokens(const Site& site) const {
    return (lifted.tokensPerSecond - kept.tokensPerSecond) * site.seconds;
}

std::optional<double> Curtailment::cost(const Site& site) const {
    if (!site.contract.tokenValue || !priceAt(site, 0)) {
        return std::nullopt;
    }
    return lostTokens(site) / 1e6 * *site.contract.tokenValue -
           (lifted.energyCost - kept.energyCost);
}

Result<Curtailment> Curtailment::find(const ResolvedSite& scenario, ensemble::Device& device,
                                      const Monitor& monitor) {
    const Site& site = scenario.site();
    std::vector<TrialRequest> requests(
        2, {hostingControllers(site).back(), ensemble::firstTrials(site.sweeps.trials)});
    requests.back().change = [](Site& lifted) {
        for (TariffPeriod& period : lifted.periods) {
            period.powerCap.reset();
        }
    };
    const auto scores = scoreAll(scenario, requests, device, monitor);
    if (!scores) {
        return failure(scores.error());
    }
    Curtailment found{scores->front(), scores->back()};
    if (!site.hosting.wanted || scenario.gpusAt(1) == 0) {
        return found;
    }
    ResolvedSite firm = scenario;
    firm.settings.powerCap = lowestTimetableCap(site);
    const auto keep = [&found](const Capacity& capacity) { found.firmGpus = capacity.gpus; };
    return findCapacities(firm, {Placement()}, device, monitor, keep).map([&] { return found; });
}

} // namespace loadline
