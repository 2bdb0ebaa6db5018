#pragma once

#include "engine/loss/forecast.h"

namespace loadline::loss {

/// A run's learning rate: as logged, and from there as planned.
struct Rates {
    Line knots;
    /// What had to be assumed, if anything.
    Text assumption;
};

Rates ratesOf(const LossRun& run);

/// Of a run that is planned to go on, from the set's short runs if it has any. Nothing for others.
std::optional<Result<Forecast>> forecastOf(const LossSet& set, const LossRun& run);

} // namespace loadline::loss
