#pragma once

#include "engine/core/cache.h"
#include "engine/site/sweeps/battery_search.h"
#include "engine/site/sweeps/curtailment.h"
#include "engine/site/sweeps/siting.h"
#include "engine/site/sweeps/spectrum.h"
#include "engine/site/sweeps/tuning_sweep.h"

namespace loadline {

/// The analyses that run a site's trials again with something changed.
enum class Sweep { Spectrum, Curtailment, Battery, Tuning, Siting };

inline constexpr std::array allSweeps{Sweep::Spectrum, Sweep::Curtailment, Sweep::Battery,
                                      Sweep::Tuning, Sweep::Siting};

/// Each is null until it has been worked out, and at a site that does not ask for it.
struct Sweeps {
    std::shared_ptr<const LoadSpectrum> spectrum;
    std::shared_ptr<const Curtailment> curtailment;
    std::shared_ptr<const BatterySize> batterySize;
    std::shared_ptr<const TuningSweep> tuning;
    std::shared_ptr<const Siting> siting;
};

bool asksFor(const ResolvedSite& scenario, Sweep sweep);

/// Sets one member of `sweeps`, from `cache` or else by running trials. It stays null if that is
/// stopped.
Result<void> runSweep(Sweep sweep, const ResolvedSite& scenario, ensemble::Device& device,
                      Cache& cache, const Monitor& monitor, Sweeps& sweeps);

} // namespace loadline
