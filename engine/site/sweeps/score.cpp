#include "engine/site/sweeps/score.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

namespace loadline {
namespace {

using namespace kernel;

SiteScore scoreOf(const Site& site, std::vector<TrialResult> trials) {
    SiteScore score{countOf(trials)};
    score.diverged = static_cast<int>(
        std::erase_if(trials, [](const TrialResult& trial) { return !trial.converged(); }));
    const auto failed = std::ranges::count_if(trials, [&site](const TrialResult& trial) {
        return trial.metrics[TicksBeyondAny] > static_cast<float>(toleratedTicks(site)) ||
               breaksRampLimit(site, trial);
    });
    score.risk = static_cast<double>(failed + score.diverged) / std::max(1, score.trials);
    const auto typical = [&trials](Metric metric) {
        std::vector<double> values(trials.size());
        std::ranges::transform(trials, values.begin(),
                               [metric](const TrialResult& one) { return one.metrics[metric]; });
        return values.empty() ? 0 : median(values);
    };
    score.secondsBeyond = typical(TicksBeyondAny) / ticksPerSecond;
    score.excursion = typical(ViolationIntegral);
    score.lowestVoltage = typical(LowestVoltage);
    score.tokensPerSecond = typical(Tokens) / site.seconds;
    score.kwh = typical(Kilojoules) / 3600;
    score.energyCost = typical(PricedKilojoules) / 3600;
    score.demandKw = typical(DemandKw);
    return score;
}

} // namespace

bool SiteScore::isBetterThan(const SiteScore& other) const {
    return std::tie(diverged, secondsBeyond, excursion, other.tokensPerSecond,
                    other.lowestVoltage) < std::tie(other.diverged, other.secondsBeyond,
                                                    other.excursion, tokensPerSecond,
                                                    lowestVoltage);
}

int toleratedTicks(const Site& site) {
    return floorToCount(site.toleratedShare * site.seconds * ticksPerSecond + 1e-6);
}

Result<std::vector<SiteScore>> scoreAll(const ResolvedSite& scenario,
                                        const std::vector<TrialRequest>& requests,
                                        ensemble::Device& device, const Monitor& monitor) {
    // Each request holds a reduced feeder of its own while it runs.
    const int atOnce = 2 * device.hostThreads();
    std::vector<SiteScore> scores;
    while (monitor.proceed(countOf(scores), countOf(requests)) && scores.size() < requests.size()) {
        const auto first = requests.begin() + countOf(scores);
        const auto last = first + std::min(atOnce, countOf(requests) - countOf(scores));
        const auto results = runAll(device, scenario, {first, last}, {monitor.stop});
        if (!results) {
            return failure(results.error());
        }
        for (const std::vector<TrialResult>& trials : *results) {
            scores.push_back(scoreOf(scenario.site(), trials));
        }
    }
    scores.resize(requests.size());
    return scores;
}

} // namespace loadline
