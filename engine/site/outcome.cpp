#include "engine/site/outcome.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"
#include "engine/fitting/statistics.h"
#include "engine/site/compile.h"
#include "engine/site/site_network.h"

#include <limits>

namespace loadline {
namespace {

using namespace kernel;

template <Metric Which>
double raw(const TrialResult& trial, int /*seconds*/) {
    return trial.metrics[Which];
}

template <Metric Which>
double inSeconds(const TrialResult& trial, int /*seconds*/) {
    return 1.0 * trial.metrics[Which] / ticksPerSecond;
}

Estimate spreadOfSorted(const std::vector<double>& sorted) {
    return {sortedQuantile(sorted, 0.5), sortedQuantile(sorted, 0.05),
            sortedQuantile(sorted, 0.95)};
}

template <class Read>
Estimate spreadOver(const std::vector<const TrialResult*>& trials, const Read& read) {
    std::vector<double> values(trials.size());
    std::ranges::transform(trials, values.begin(),
                           [&](const TrialResult* trial) { return read(trial->detail); });
    std::ranges::sort(values);
    return spreadOfSorted(values);
}

template <Metric Which>
double inWatts(const TrialResult& trial, int /*seconds*/) {
    return 1e3 * trial.metrics[Which];
}

bool always(const ResolvedSite& /*scenario*/) {
    return true;
}

bool hasFeeder(const ResolvedSite& scenario) {
    return scenario.feeder.has_value();
}

bool heedsRatings(const ResolvedSite& scenario) {
    return scenario.heedsRatings();
}

/// The figures that need more than one measure of a trial, or are of a part.
void summariseRows(const ResolvedSite& scenario, const std::vector<TrialResult>& trials,
                   Outcome& outcome) {
    std::vector<std::vector<double>> parts(scenario.parts().metrics() - MetricCount);
    float highestLoading = 0;
    outcome.breachSeconds.clear();
    for (const TrialResult& trial : trials) {
        if (!trial.converged()) {
            continue;
        }
        outcome.breachSeconds.push_back(breaksRampLimit(scenario.site(), trial)
                                            ? std::numeric_limits<double>::infinity()
                                            : inSeconds<TicksBeyondAny>(trial, 0));
        for (std::size_t i = 0; i < parts.size(); ++i) {
            parts[i].push_back(trial.metrics[MetricCount + i]);
        }
        // Trials come in no set order, so a tie goes to the first element.
        const auto element = static_cast<int>(trial.metrics[MostLoaded]);
        if (std::pair(trial.metrics[HighestLoading], outcome.mostLoaded.value_or(0)) >
            std::pair(highestLoading, element)) {
            highestLoading = trial.metrics[HighestLoading];
            outcome.mostLoaded = element;
        }
    }
    std::ranges::sort(outcome.breachSeconds);
    outcome.parts.clear();
    for (std::vector<double>& values : parts) {
        std::ranges::sort(values);
        outcome.parts.push_back(spreadOfSorted(values));
    }
}

void summariseBuses(const ResolvedSite& scenario, const std::vector<const TrialResult*>& recorded,
                    Outcome& outcome) {
    const std::vector<Node> nodes = fedNodes(*scenario.feeder->network).value();
    std::map<std::string, std::vector<int>> slots;
    int slot = scenario.parts().channels() * binsOf(scenario.site());
    for (const int node : watchedNodes(scenario, nodes)) {
        slots[nodes[node].bus].push_back(std::exchange(slot, slot + 2));
    }
    for (const auto& [bus, own] : slots) {
        outcome.lowestAtBus[bus] = spreadOver(recorded, [&own](const std::vector<float>& detail) {
            return detail[std::ranges::min(own, {}, [&](int at) { return detail[at]; })];
        });
        outcome.highestAtBus[bus] = spreadOver(recorded, [&own](const std::vector<float>& detail) {
            return detail[std::ranges::max(own, {}, [&](int at) { return detail[at + 1]; }) + 1];
        });
    }
}

} // namespace

Text Measure::range(const Estimate& spread) const {
    const std::string low = format(spread.low).render();
    const std::string high = format(spread.high).render();
    const auto unitOf = [](const std::string& text) {
        return text.substr(text.find_last_of("0123456789") + 1);
    };
    if (unitOf(low) != unitOf(high)) {
        return phrase("%1–%2", format(spread.low), format(spread.high));
    }
    return phrase("%1–%2", Numeral(low.substr(0, low.size() - unitOf(low).size())),
                  format(spread.high));
}

const std::vector<Measure>& measures() {
    const auto count = [](double value) { return Text(grouped(value)); };
    static const std::vector<Measure> all{
        {"violation_time_s", phrase("Time outside the band"), hasFeeder, inSeconds<TicksOutside>,
         duration},
        {"overvoltage_time_s", phrase("… of that, above it"), hasFeeder, inSeconds<TicksAbove>,
         duration},
        {"violation_pu_s", phrase("Excursion, summed over nodes"), hasFeeder,
         raw<ViolationIntegral>,
         [](double value) { return phrase("%1 pu·s", significant(value)); }},
        {"min_voltage_pu", phrase("Lowest voltage"), hasFeeder, raw<LowestVoltage>, perUnit},
        {"max_voltage_pu", phrase("Highest voltage"), hasFeeder, raw<HighestVoltage>, perUnit},
        {"over_cap_time_s", phrase("Time over the power cap"),
         [](const ResolvedSite& site) { return site.hasCap(); }, inSeconds<TicksOverCap>, duration},
        {"beyond_either_time_s", phrase("Time beyond either limit"),
         [](const ResolvedSite& site) { return site.feeder && site.hasCap(); },
         inSeconds<TicksBeyondEither>, duration},
        {"overload_time_s", phrase("Time over a rating"), heedsRatings, inSeconds<TicksOverloaded>,
         duration},
        {"max_loading", phrase("Highest loading"), heedsRatings, raw<HighestLoading>, percent},
        {"beyond_any_time_s", phrase("Time beyond any limit"), heedsRatings,
         inSeconds<TicksBeyondAny>, duration},
        {"peak_power_w", phrase("Peak power"), always, inWatts<PeakKw>, watts},
        {"mean_power_w", phrase("Mean power"), always,
         [](const TrialResult& trial, int seconds) {
             return 1e3 * trial.metrics[Kilojoules] / seconds;
         },
         watts},
        {"tokens_per_s", phrase("Tokens/s"), always,
         [](const TrialResult& trial, int seconds) {
             return 1.0 * trial.metrics[Tokens] / seconds;
         },
         [](double value) { return Text(compact(value)); }},
        {"deadline_miss_share", phrase("TPOT SLO misses"), always,
         [](const TrialResult& trial, int) {
             return 1.0 * trial.metrics[LateSamples] /
                    std::max(1.0F, trial.metrics[LatencySamples]);
         },
         percent},
        {"batch_changes", phrase("Batch changes"), always, raw<BatchChanges>, count},
        {"tap_changes", phrase("Automatic tap steps"), hasFeeder, raw<TapChanges>, count},
        {"shifts", phrase("Load shifts"),
         [](const ResolvedSite& site) { return site.shiftsLoad(); }, raw<Shifts>, count},
        {"power_limited_time_s", phrase("Time under a lowered power limit"),
         [](const ResolvedSite& site) { return site.site().levers.lowestPowerLimit.has_value(); },
         raw<SecondsLimited>, duration},
        {"largest_ramp_w", phrase("Largest ramp"), always, inWatts<LargestRampKw>, watts},
        {"demand_w", phrase("Billed demand"), always, inWatts<DemandKw>, watts},
        {"energy_cost", phrase("Energy cost of a run"),
         [](const ResolvedSite& site) { return priceAt(site.site(), 0).has_value(); },
         [](const TrialResult& trial, int) { return trial.metrics[PricedKilojoules] / 3600.0; },
         [](double value) { return Text(significant(value)); }}};
    return all;
}

Estimate Outcome::spread(std::string_view key) const {
    return spreadOfSorted(samples.at(key));
}

double Outcome::shareOver(std::string_view key, double limit) const {
    const std::vector<double>& sorted = samples.at(key);
    return static_cast<double>(sorted.end() - std::ranges::upper_bound(sorted, limit)) /
           std::max(1, countOf(sorted));
}

double Outcome::risk(const Site& site) const {
    const auto over =
        std::ranges::upper_bound(breachSeconds, site.toleratedShare * site.seconds + 1e-6);
    return static_cast<double>(breachSeconds.end() - over + diverged) / std::max(1, trials);
}

int recordedTrials(const ResolvedSite& scenario) {
    constexpr int mostFloats = 4000000;
    return std::min(512, mostFloats / (scenario.parts().channels() * binsOf(scenario.site())));
}

void summarise(const ResolvedSite& scenario, const std::vector<TrialResult>& trials,
               const std::stop_token& stop, Outcome& outcome) {
    outcome.trials = countOf(trials);
    outcome.diverged = outcome.trials -
                       static_cast<int>(std::ranges::count(trials, true, &TrialResult::converged));
    for (const Measure& measure : measures()) {
        std::vector<double>& sample = outcome.samples[measure.key] = {};
        for (const TrialResult& trial : trials) {
            if (trial.converged()) {
                sample.push_back(measure.of(trial, scenario.site().seconds));
            }
        }
        if (!stop.stop_requested()) {
            std::ranges::sort(sample);
        }
    }
    if (!stop.stop_requested()) {
        summariseRows(scenario, trials, outcome);
    }
    std::vector<const TrialResult*> recorded;
    for (const TrialResult& trial : trials) {
        if (!trial.detail.empty()) {
            recorded.push_back(&trial);
        }
    }
    if (std::exchange(outcome.recorded, countOf(recorded)) == countOf(recorded)) {
        return;
    }
    const int bins = binsOf(scenario.site());
    outcome.channels.assign(scenario.parts().channels(), std::vector<Estimate>(bins));
    for (int at = 0; at < scenario.parts().channels() * bins && !stop.stop_requested(); ++at) {
        outcome.channels[at / bins][at % bins] =
            spreadOver(recorded, [at](const std::vector<float>& detail) { return detail[at]; });
    }
    if (scenario.feeder) {
        summariseBuses(scenario, recorded, outcome);
    }
}

} // namespace loadline
