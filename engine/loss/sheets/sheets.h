#pragma once

#include "engine/io/exports.h"
#include "engine/io/json_output.h"
#include "engine/loss/baseline.h"
#include "engine/loss/forecast.h"
#include "engine/project/project.h"
#include "engine/sheet/sheet.h"

namespace loadline::loss {

/// `index` is the place of the set in its project, for links and fixes.
Sheet setSheet(const LossSet& set, int index, const std::optional<Price>& price);
Sheet runSheet(const Project& project, const ItemId& run);
Sheet scalingSheet(const ScalingLaw& law);
Sheet forecastSheet(const Forecast& forecast, double step);

/// Reports runs that have no loss, have diverged, or depart from their baseline.
std::vector<Finding> setProblems(const LossSet& set, int index);

/// With `withPoints`, each run has all its series.
Json setJson(const Project& project, const LossSet& set, bool withPoints = false);
Json scalingJson(const ScalingLaw& law);
Json forecastJson(const Forecast& forecast, double step);

/// Returns CSV with a row for each step of each run, and a column for each series. Loadline can
/// import it again.
std::string runsCsv(const LossSet& set);
/// People's own logs have the same headings, so no run, step or first value may go missing.
inline constexpr ExportRule runsCsvRule{.keptCells = 3};

} // namespace loadline::loss
