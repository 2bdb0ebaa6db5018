#pragma once

#include "engine/loss/forecast.h"

namespace loadline::loss {

/// A run's learning rate: as logged, and from there as planned.
struct Rates {
    Line knots;
    /// Says what had to be assumed; empty if nothing was.
    Text assumption;
};

Rates ratesOf(const LossRun& run);

/// Forecasts a run that is planned to go on, using the set's short runs if it has any. Returns
/// nothing for other runs.
std::optional<Result<Forecast>> forecastOf(const LossSet& set, const LossRun& run);

} // namespace loadline::loss
