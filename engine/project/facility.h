#pragma once

#include "engine/core/schema.h"

namespace loadline {

/// What a data centre draws beside its GPUs and in step with them.
struct FacilityPower {
    /// Files from before this setting leave it off, so that they keep their meaning.
    bool isCounted = false;
    std::optional<double> serverWatts;
    double pue = 1.54;

    /// What the rest of a server draws for each GPU of this rating.
    double serverWattsFor(double ratedWatts) const;
    /// Returns the whole draw for this much power in the servers, their GPUs included.
    double withCooling(double watts) const { return isCounted ? pue * watts : watts; }
    bool operator==(const FacilityPower&) const = default;
};

const Schema<FacilityPower>& facilitySchema();

} // namespace loadline
