#include "engine/site/sweeps/sweeps.h"

#include "engine/site/cache_keys.h"

namespace loadline {
namespace {

template <class Found>
struct SweepKey {
    using Answer = Found;
    static constexpr std::size_t spareAnswers = 16;

    ResolvedSite scenario;

    bool operator==(const SweepKey&) const = default;
};

/// Keeps only what this sweep reads, so that no other edit runs it again.
ResolvedSite inputsOf(const ResolvedSite& scenario, Sweep sweep) {
    const Site& original = scenario.site();
    ResolvedSite inputs = withoutLabels(scenario);
    Site& site = inputs.settings;
    site.controller = original.controller;
    site.trials = 0;
    if (sweep != Sweep::Spectrum) {
        site.toleratedShare = original.toleratedShare;
        site.sweeps.trials = original.sweeps.trials;
    }
    if (sweep == Sweep::Curtailment || sweep == Sweep::Battery) {
        site.hosting = {sweep == Sweep::Curtailment && original.hosting.wanted,
                        original.hosting.risk, original.hosting.trials};
    }
    if (sweep == Sweep::Siting) {
        site.sweeps.zone = original.sweeps.zone;
        for (std::size_t i = 0; i < site.dataCentres.size(); ++i) {
            site.dataCentres[i].zone = original.dataCentres[i].zone;
        }
    }
    return inputs;
}

} // namespace

bool asksFor(const ResolvedSite& scenario, Sweep sweep) {
    const Site& site = scenario.site();
    switch (sweep) {
    case Sweep::Spectrum:
        return true;
    case Sweep::Curtailment:
        return lowestTimetableCap(site).has_value();
    case Sweep::Battery:
        return site.sweeps.battery && !site.batteries.empty();
    case Sweep::Tuning:
        return site.sweeps.tuning;
    case Sweep::Siting:
        break;
    }
    return site.sweeps.siting && scenario.feeder;
}

Result<void> runSweep(Sweep sweep, const ResolvedSite& scenario, ensemble::Device& device,
                      Cache& cache, const Monitor& monitor, Sweeps& sweeps) {
    const auto fill = [&]<class Found>(std::shared_ptr<const Found>& slot) -> Result<void> {
        const SweepKey<Found> key{inputsOf(scenario, sweep)};
        slot = cache.find(key);
        if (slot) {
            return {};
        }
        return Found::find(key.scenario, device, monitor).map([&](Found found) {
            if (!monitor.stop.stop_requested()) {
                slot = std::make_shared<const Found>(std::move(found));
                cache.store(key, slot);
            }
        });
    };
    switch (sweep) {
    case Sweep::Spectrum:
        return fill(sweeps.spectrum);
    case Sweep::Curtailment:
        return fill(sweeps.curtailment);
    case Sweep::Battery:
        return fill(sweeps.batterySize);
    case Sweep::Tuning:
        return fill(sweeps.tuning);
    case Sweep::Siting:
        break;
    }
    return fill(sweeps.siting);
}

} // namespace loadline
