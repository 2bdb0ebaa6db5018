#include "engine/site/trial_draws.h"

#include "engine/core/names.h"
#include "engine/core/parallel.h"
#include "engine/ensemble/draws.h"
#include "engine/site/kernel/site_kernel.h"

namespace loadline {

/// The settings of a site that its trials' draws depend on.
struct DrawSettings {
    Variations variations;
    TrainingTrace trace;
    double trainingStart = 0;
    int trainingGpus = 0;
    double peakWatts = 0;
    std::optional<double> meanWatts;
};

namespace {

/// Above the kernel's own streams.
constexpr std::uint32_t variationStream = 3U << 16;

/// Every draw is made whether it is used or not, so that one switch does not change the others.
kernel::Variation variationOf(const DrawSettings& site, int trial) {
    const Variations& vary = site.variations;
    const auto key = static_cast<std::uint32_t>(trial);
    ensemble::Draws draws(vary.seed, key, variationStream);
    const auto within = [&draws](bool varies, double spread) {
        return draws.within(varies ? spread : 0);
    };
    kernel::Variation variation{vary.layout ? key : 0, vary.noise ? key : 0};
    variation.baseShare = static_cast<float>(1 + within(vary.baseLoad, vary.baseSpread));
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
        std::round((site.trainingStart + within(vary.trainingStart, vary.startSpread)) *
                   kernel::ticksPerSecond));
    return variation;
}

/// Gives the whole job's kW in each tick. `scale` takes the samples to one GPU's watts.
std::vector<float> inJobKw(std::vector<float> samples, double scale, int gpus) {
    for (float& sample : samples) {
        sample = static_cast<float>(sample * (scale * gpus / 1e3));
    }
    return samples;
}

std::vector<float> generatedKw(const DrawSettings& site, std::uint64_t variant) {
    const PowerSamples watts{
        std::make_shared<const std::vector<float>>(generateTrace(site.trace, variant))};
    const double own = site.meanWatts ? watts.mean() : std::ranges::max(*watts.values);
    return inJobKw(*watts.values, own > 0 ? site.meanWatts.value_or(site.peakWatts) / own : 0,
                   site.trainingGpus);
}

} // namespace

void compileDraws(HostProgram& host, const ResolvedSite& scenario) {
    const Site& site = scenario.site();
    const SiteTraining& job = site.training;
    const DrawSettings settings{site.variations, site.trace,    job.start,
                                job.gpus,        job.peakWatts, job.meanWatts};
    host.keep(host.root.drawSettings, {settings});
    if (job.gpus == 0) {
        return;
    }
    if (const std::optional<PowerTrace>& trace = scenario.trainingTrace) {
        host.keep(host.root.sharedTraining,
                  inJobKw(*trace->samples.values, 1.0 / trace->gpus.value_or(1), job.gpus));
    } else if (!site.variations.trainingTrace) {
        host.keep(host.root.sharedTraining, generatedKw(settings, 0));
    }
}

ensemble::Tables SiteKernel::draw(const Program& program, const ensemble::DrawRequest& request) {
    const DrawSettings& site = program.drawSettings[0];
    const int samples = ownTrainingSamples(program);
    std::vector<kernel::Variation> variations;
    variations.reserve(request.trials.size());
    for (const int trial : request.trials) {
        kernel::Variation variation = variationOf(site, trial);
        variation.training = countOf(variations) * samples;
        variations.push_back(variation);
    }
    std::vector<float> training(program.sharedTraining.data,
                                program.sharedTraining.data + program.sharedTraining.size);
    if (samples > 0) {
        training.resize(request.trials.size() * samples);
        forEachInParallel(countOf(variations), request.threads, [&](int index, int /*thread*/) {
            const std::uint64_t variant =
                (std::uint64_t{1} * site.variations.seed << 32) + request.trials[index] + 1;
            if (!request.stop.stop_requested()) {
                std::ranges::copy(generatedKw(site, variant),
                                  training.begin() + variations[index].training);
            }
        });
    }
    ensemble::TablesBuilder<Drawn> drawn;
    drawn.keep(drawn.root.variations, std::move(variations));
    drawn.keep(drawn.root.training, std::move(training));
    return drawn.tables();
}

} // namespace loadline
