#pragma once

#include "engine/core/problem.h"
#include "engine/loss/items.h"

namespace loadline::logs {

/// This series has the seconds at which a run's losses were logged, from any origin.
inline constexpr std::string_view stampSeries = "logged_at";

/// Turns the log's best clock, and its count of tokens, into totals that never fall, under the
/// names `clockSeries` and `tokenSeries`. What is said of them has no place yet.
void addRunningTotals(LossRun& run, Problems& remarks);

} // namespace loadline::logs
