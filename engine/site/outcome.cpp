#include "engine/site/outcome.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/feeder/topology.h"
#include "engine/fitting/statistics.h"
#include "engine/site/compile.h"
#include "engine/site/site_network.h"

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

int channelsOf(const ResolvedSite& scenario) {
    return FirstModelChannel + 2 * countOf(scenario.models);
}

void summariseBuses(const ResolvedSite& scenario, const std::vector<const TrialResult*>& recorded,
                    Outcome& outcome) {
    const std::vector<Node> nodes = fedNodes(*scenario.feeder->network).value();
    std::map<std::string, std::vector<int>> slots;
    int slot = channelsOf(scenario) * binsOf(scenario.site());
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

bool Measure::appliesTo(const ResolvedSite& scenario) const {
    const bool lacksFeeder = !scenario.feeder && (needs == Needs::Feeder || needs == Needs::Both);
    const bool lacksCap = !scenario.powerCap() && (needs == Needs::Cap || needs == Needs::Both);
    return !lacksFeeder && !lacksCap;
}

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
    using enum Measure::Needs;
    const auto count = [](double value) { return Text(grouped(value)); };
    static const std::vector<Measure> all{
        {"violation_time_s", phrase("Time outside the band"), Feeder, inSeconds<TicksOutside>,
         duration},
        {"overvoltage_time_s", phrase("… of that, above it"), Feeder, inSeconds<TicksAbove>,
         duration},
        {"violation_pu_s", phrase("Excursion, summed over nodes"), Feeder, raw<ViolationIntegral>,
         [](double value) { return phrase("%1 pu·s", significant(value)); }},
        {"min_voltage_pu", phrase("Lowest voltage"), Feeder, raw<LowestVoltage>, perUnit},
        {"max_voltage_pu", phrase("Highest voltage"), Feeder, raw<HighestVoltage>, perUnit},
        {"over_cap_time_s", phrase("Time over the power cap"), Cap, inSeconds<TicksOverCap>,
         duration},
        {"beyond_either_time_s", phrase("Time beyond either limit"), Both,
         inSeconds<TicksBeyondEither>, duration},
        {"peak_power_w", phrase("Peak power"), Nothing,
         [](const TrialResult& trial, int) { return 1e3 * trial.metrics[PeakKw]; }, watts},
        {"mean_power_w", phrase("Mean power"), Nothing,
         [](const TrialResult& trial, int seconds) {
             return 1e3 * trial.metrics[Kilojoules] / seconds;
         },
         watts},
        {"tokens_per_s", phrase("Tokens a second"), Nothing,
         [](const TrialResult& trial, int seconds) {
             return 1.0 * trial.metrics[Tokens] / seconds;
         },
         [](double value) { return Text(compact(value)); }},
        {"deadline_miss_share", phrase("Deadlines missed"), Nothing,
         [](const TrialResult& trial, int) {
             return 1.0 * trial.metrics[LateSamples] /
                    std::max(1.0F, trial.metrics[LatencySamples]);
         },
         percent},
        {"batch_changes", phrase("Batch changes"), Nothing, raw<BatchChanges>, count},
        {"tap_changes", phrase("Automatic tap steps"), Feeder, raw<TapChanges>, count}};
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

int recordedTrials(const ResolvedSite& scenario) {
    constexpr int mostFloats = 4000000;
    return std::min(512, mostFloats / (channelsOf(scenario) * binsOf(scenario.site())));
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
    outcome.channels.assign(channelsOf(scenario), std::vector<Estimate>(bins));
    for (int at = 0; at < channelsOf(scenario) * bins && !stop.stop_requested(); ++at) {
        outcome.channels[at / bins][at % bins] =
            spreadOver(recorded, [at](const std::vector<float>& detail) { return detail[at]; });
    }
    if (scenario.feeder) {
        summariseBuses(scenario, recorded, outcome);
    }
}

} // namespace loadline
