#include "engine/site/host_batch.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/site/draws.h"

namespace loadline {
namespace {

/// Above the kernel's own streams.
constexpr std::uint32_t variationStream = 3U << 16;

bool variesTrace(const Scenario& scenario) {
    return scenario.site().variations.trainingTrace && !scenario.trainingTrace;
}

/// Every draw is made whether it is used or not, so that one switch does not change the others.
kernel::Variation variationOf(const Site& site, int trial) {
    const Variations& vary = site.variations;
    const auto key = static_cast<std::uint32_t>(trial);
    Draws draws(vary.seed, key, variationStream);
    const auto within = [&draws](bool varies, double spread) {
        return draws.within(varies ? spread : 0);
    };
    kernel::Variation variation{vary.layout ? key : 0, vary.noise ? key : 0};
    variation.baseKw =
        static_cast<float>(site.baseKw * (1 + within(vary.baseLoad, vary.baseSpread)));
    std::array<double, kernel::phases> shares{};
    for (double& share : shares) {
        share = 1 + within(vary.phaseBalance, vary.phaseSpread);
    }
    for (int phase = 0; phase < kernel::phases; ++phase) {
        variation.phaseShares.at(phase) = static_cast<float>(kernel::phases * shares.at(phase) /
                                                             (shares[0] + shares[1] + shares[2]));
    }
    variation.solarShare = static_cast<float>(1 + within(vary.solar, vary.solarSpread));
    variation.powerError = static_cast<float>(draws.normal() * (vary.prediction ? 1 : 0));
    variation.trainingStartTick = static_cast<int>(
        std::round((site.training.start + within(vary.trainingStart, vary.startSpread)) *
                   kernel::ticksPerSecond));
    return variation;
}

/// The whole job's kW in each tick.
void writeTraining(const Scenario& scenario, int trial, float* target) {
    const Site& site = scenario.site();
    const SiteTraining& job = site.training;
    PowerSamples watts;
    double scale = 0;
    if (scenario.trainingTrace) {
        watts = scenario.trainingTrace->samples;
        scale = 1.0 / scenario.trainingTrace->gpus.value_or(1);
    } else {
        const std::uint64_t variant =
            variesTrace(scenario) ? (std::uint64_t{1} * site.variations.seed << 32) + trial + 1 : 0;
        watts.values =
            std::make_shared<const std::vector<float>>(generateTrace(site.trace, variant));
        const double own = job.meanWatts ? watts.mean() : std::ranges::max(*watts.values);
        scale = own > 0 ? job.meanWatts.value_or(job.peakWatts) / own : 0;
    }
    std::ranges::transform(*watts.values, target, [kw = scale * job.gpus / 1e3](float value) {
        return static_cast<float>(value * kw);
    });
}

template <class T>
kernel::Table<T> tableOf(T* data, std::size_t size) {
    return {data, static_cast<int>(size)};
}

} // namespace

kernel::Batch HostBatch::view() {
    return {tableOf<const kernel::Variation>(variations.data(), variations.size()),
            tableOf<const float>(training.data(), training.size()),
            tableOf(metrics.data(), metrics.size()), tableOf(details.data(), details.size())};
}

std::vector<TrialResult> HostBatch::results(const kernel::Program& program) const {
    std::vector<TrialResult> all;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        TrialResult& result = all.emplace_back(TrialResult{trials[i]});
        std::copy_n(&metrics[i * kernel::MetricCount], kernel::MetricCount, result.metrics.begin());
        if (!result.converged()) {
            // What a failed trial went on to add up means nothing, and need not be finite.
            result.metrics = {};
            result.metrics[kernel::Diverged] = 1;
        } else if (const int start = variations[i].detail; start >= 0) {
            result.detail.assign(details.begin() + start,
                                 details.begin() + start + program.detailSize());
        }
    }
    return all;
}

HostBatch drawBatch(const Scenario& scenario, const kernel::Program& program, int recorded,
                    std::span<const int> trials, int threads, const std::stop_token& stop) {
    HostBatch batch{{trials.begin(), trials.end()}};
    const int samples = program.fleet.trainingSamples;
    const int traces = variesTrace(scenario) ? countOf(trials) : 1;
    int details = 0;
    for (const int trial : trials) {
        kernel::Variation variation = variationOf(scenario.site(), trial);
        variation.training = countOf(batch.variations) % traces * samples;
        variation.detail = trial < recorded ? program.detailSize() * details++ : -1;
        batch.variations.push_back(variation);
    }
    batch.metrics.resize(trials.size() * kernel::MetricCount);
    batch.details.resize(static_cast<std::size_t>(details) * program.detailSize());
    batch.training.resize(static_cast<std::size_t>(traces) * samples);
    forEachInParallel(samples > 0 ? traces : 0, threads, [&](int index, int /*thread*/) {
        if (!stop.stop_requested()) {
            writeTraining(scenario, trials[index],
                          &batch.training[batch.variations[index].training]);
        }
    });
    return batch;
}

std::size_t floatsPerTrial(const Scenario& scenario, const kernel::Program& program) {
    return kernel::MetricCount + sizeof(kernel::Variation) / sizeof(float) +
           (variesTrace(scenario) ? program.fleet.trainingSamples : 0);
}

} // namespace loadline
