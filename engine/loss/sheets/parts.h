#pragma once

#include "engine/loss/baseline.h"
#include "engine/loss/standings.h"
#include "engine/sheet/sheet.h"

/// These helpers build the sheets of a set and of its runs.
namespace loadline::loss {

/// A chart of more runs than this is unreadable.
inline constexpr std::size_t mostDrawn = 200;
inline constexpr std::size_t manyRuns = 12;

/// Formats a loss to five figures, as runs often differ only in the fourth.
Numeral lossText(double loss);
Cell lossCell(double loss);
/// Returns text such as "at step 100" or "at epoch 0.5".
Text atStep(const LossRun& run, double step);
/// Formats the amount that the run takes to reach the target. The run must reach it.
Text amountText(const Standings& standings, const Standing& standing, Measure measure);
/// Returns time if all runs can be ranked by it, else tokens, else steps.
Measure tellingMeasure(const Standings& standings);

/// Returns a meter in the units of `lossChart`'s horizontal axis.
std::optional<Meter> chartMeter(const Standings& standings, const LossRun& run);
/// Returns a chart with the axes that the set asks for, and no data yet.
Chart lossChart(const Standings& standings);
/// Draws the smoothed line over the raw one, and a ring where the run diverged.
void addCurve(Chart& chart, const Series& style, const Curve& curve, const Meter& meter,
              double smoothing, bool isAmongMany = false);
void addForecast(Chart& chart, const Series& style, const Forecast& forecast, const Meter& meter);

/// Returns one style for each run in the standings.
std::vector<Series> stylesOf(const Standings& standings);
/// Charts the runs that can be measured on the axis that the set asks for.
Chart curvesChart(const Standings& standings, const std::vector<Series>& styles);

/// Compares each run that passes the filter with the set's baseline. Returns an empty list if there
/// is no baseline.
std::vector<std::pair<const Standing*, Comparison>> comparisonsOf(const Standings& standings);

Section speedSection(const Standings& standings, const std::vector<Series>& styles);
Section baselineSection(const Standings& standings, const std::vector<Series>& styles, int index);
Section batchSection(const Standings& standings);

Finding divergence(const LossRun& run, const Curve& curve);
/// Says which series a run without a loss has instead, and offers each as its loss.
Finding missingLoss(const LossRun& run, const ItemId& item);
Text forecastCaveat();

} // namespace loadline::loss
