#pragma once

#include "engine/loss/baseline.h"
#include "engine/loss/standings.h"
#include "engine/sheet/sheet.h"

/// What the sheets of a set and of its runs are built from.
namespace loadline::loss {

/// A chart of more runs shows nothing but ink.
inline constexpr std::size_t mostDrawn = 200;
inline constexpr std::size_t manyRuns = 12;

/// Five figures, as runs often differ only in the fourth.
Numeral lossText(double loss);
Cell lossCell(double loss);
/// "at step 100", or "at epoch 0.5".
Text atStep(const LossRun& run, double step);
/// What the run takes to the target, which it must reach.
Text amountText(const Standings& standings, const Standing& standing, Measure measure);
/// Time if all runs can be ranked by it, else tokens, else steps.
Measure tellingMeasure(const Standings& standings);

/// In the units of `lossChart`'s horizontal axis.
std::optional<Meter> chartMeter(const Standings& standings, const LossRun& run);
/// The axes that the set asks for, with no data yet.
Chart lossChart(const Standings& standings);
/// The smoothed line over the raw one, and a ring where it diverged.
void addCurve(Chart& chart, const Series& style, const Curve& curve, const Meter& meter,
              double smoothing, bool isAmongMany = false);
void addForecast(Chart& chart, const Series& style, const Forecast& forecast, const Meter& meter);

/// One for each of the standings' runs.
std::vector<Series> stylesOf(const Standings& standings);
/// Of the runs that can be measured as the set asks.
Chart curvesChart(const Standings& standings, const std::vector<Series>& styles);

/// Each run that passes the filter against the set's baseline; empty without one.
std::vector<std::pair<const Standing*, Comparison>> comparisonsOf(const Standings& standings);

Section speedSection(const Standings& standings, const std::vector<Series>& styles);
Section baselineSection(const Standings& standings, const std::vector<Series>& styles, int index);
Section batchSection(const Standings& standings);

Finding divergence(const LossRun& run, const Curve& curve);
/// Says what the run has instead, and offers each as its loss.
Finding missingLoss(const LossRun& run, const ItemId& item);
Text forecastCaveat();

} // namespace loadline::loss
