#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/parallel.h"
#include "engine/loss/sheets/parts.h"
#include "engine/sheet/dense_line.h"

#include <cmath>
#include <fmt/format.h>

namespace loadline::loss {
namespace {

/// A curve with fewer points is not smoothed, as the average would lag far behind it.
constexpr std::size_t fewestToSmooth = 50;

/// A horizontal axis. Wall time is in hours once that is long.
struct Across {
    Text label;
    double unit = 1;
};

Across acrossOf(const Standings& standings) {
    switch (standings.set.measure) {
    case Measure::Tokens:
        return {phrase("Tokens")};
    case Measure::Time:
        break;
    case Measure::GpuHours:
        return {phrase("GPU-hours")};
    case Measure::Money:
        return {phrase("Cost (%1)", standings.price.value_or(Price()).currency)};
    case Measure::Step:
        return {standings.allCountEpochs() ? phrase("Epoch") : phrase("Step")};
    }
    const bool isLong = std::ranges::any_of(standings.runs, [&](const Standing& standing) {
        const std::optional<Meter> meter = standings.meterOf(*standing.run, Measure::Time);
        return meter && meter->at(standing.curve.x.back()) > 7200;
    });
    return isLong ? Across{phrase("Wall time (h)"), 3600} : Across{phrase("Wall time (s)")};
}

Numeral epochText(double epoch) {
    return plain(std::round(1000 * epoch) / 1000);
}

/// The ranking rests on validation losses, so they are shown beside the training loss.
void addValidation(Chart& chart, const Series& style, const Curve& curve, const Meter& meter) {
    chart.series.push_back(
        lineThrough({phrase("%1, validation", style.name), Mark::DashedLine, style.colour},
                    meter.at(curve.x), curve.y));
}

void addRepeats(Chart& chart, const Standings& standings, const std::vector<Series>& styles) {
    std::map<std::string, std::pair<Series, std::vector<Line>>> groups;
    for (std::size_t i = 0; i < std::min(styles.size(), mostDrawn); ++i) {
        const Standing& standing = standings.runs[i];
        if (const std::optional<Meter> meter = chartMeter(standings, *standing.run)) {
            auto& [style, lines] = groups[groupOf(*standing.run)];
            style = lines.empty() ? styles[i] : style;
            const SharedNumbers& losses = standing.curve.y;
            lines.push_back(
                {meter->at(standing.curve.x), losses.size() < fewestToSmooth
                                                  ? losses
                                                  : smoothed(losses, standings.set.smoothing)});
        }
    }
    for (const auto& [name, group] : groups) {
        Series& series = chart.series.emplace_back(group.first);
        for (const auto& [x, middle, low, high] : meanAndBand(group.second)) {
            series.points.push_back({x, {middle, low, high}});
        }
    }
}

} // namespace

Numeral lossText(double loss) {
    if (!std::isfinite(loss)) {
        return Numeral(std::isnan(loss) ? "NaN" : "∞");
    }
    return Numeral(std::abs(loss) >= 1e5 || (loss != 0 && std::abs(loss) < 1e-4)
                       ? fmt::format("{:.4g}", loss)
                       : fmt::format("{:#.5g}", loss));
}

Cell lossCell(double loss) {
    return {lossText(loss), loss};
}

Text atStep(const LossRun& run, double step) {
    return run.countsEpochs ? phrase("at epoch %1", epochText(step))
                            : phrase("at step %1", grouped(step));
}

Text amountText(const Standings& standings, const Standing& standing, Measure measure) {
    const double amount = standings.toTarget(standing, measure).value();
    switch (measure) {
    case Measure::Tokens:
        return phrase("%1 tokens", compact(amount));
    case Measure::Time:
        return wallTime(amount);
    case Measure::GpuHours:
        return phrase("%1 GPU-h", significant(amount));
    case Measure::Money:
        return money(amount, standings.price->currency);
    case Measure::Step:
        break;
    }
    if (standing.run->countsEpochs ? epochText(amount) == "1" : std::round(amount) == 1) {
        return standing.run->countsEpochs ? phrase("1 epoch") : phrase("1 step");
    }
    return standing.run->countsEpochs ? phrase("%1 epochs", epochText(amount))
                                      : phrase("%1 steps", grouped(amount));
}

Measure tellingMeasure(const Standings& standings) {
    for (const Measure measure : {Measure::Time, Measure::Tokens}) {
        if (standings.leaderIn(measure)) {
            return measure;
        }
    }
    return Measure::Step;
}

std::optional<Meter> chartMeter(const Standings& standings, const LossRun& run) {
    const std::optional<Meter> meter = standings.meterOf(run, standings.set.measure);
    return meter ? std::optional(meter->in(acrossOf(standings).unit)) : std::nullopt;
}

Chart lossChart(const Standings& standings) {
    const LossSet& set = standings.set;
    const auto scaleOf = [](bool isLog) { return isLog ? Scale::Logarithmic : Scale::Linear; };
    Chart chart{.key = "loss",
                .title = phrase("Loss"),
                .x = {acrossOf(standings).label, scaleOf(set.isLogX)},
                .y = {.label = phrase("Loss (nats)"),
                      .scale = scaleOf(set.isLogY),
                      .fromZero = false,
                      .decimals = 4},
                .isTall = true};
    if (set.measure == Measure::Step && !standings.allCountEpochs()) {
        chart.x.decimals = 0;
    }
    // A loss that explodes would flatten all else.
    for (const Standing& standing : standings.runs) {
        if (standing.curve.y.front() > 0 && !set.isLogY) {
            chart.y.ceiling = std::max(chart.y.ceiling.value_or(0), 3 * standing.curve.y.front());
        }
    }
    if (set.target) {
        chart.limits = {{phrase("Target"), *set.target, false, true, true}};
    }
    return chart;
}

void addCurve(Chart& chart, const Series& style, const Curve& curve, const Meter& meter,
              double smoothing, bool isAmongMany) {
    const SharedNumbers across = meter.at(curve.x);
    const bool smooths = smoothing > 0 && curve.y.size() >= fewestToSmooth;
    if (smooths) {
        chart.series.push_back(
            lineThrough({phrase("%1, as logged", style.name), Mark::FaintLine, style.colour},
                        across, curve.y, isAmongMany));
    }
    chart.series.push_back(
        lineThrough(style, across, smooths ? smoothed(curve.y, smoothing) : curve.y, isAmongMany));
    if (!curve.marked.empty() && !curve.empty()) {
        Series& rings = chart.series.emplace_back(
            Series{phrase("NaN or a spurious zero"), Mark::Ring, badColour});
        for (std::size_t i = 0; i < curve.marked.size(); i += curve.marked.size() / 20 + 1) {
            rings.points.push_back(
                {meter.at(curve.marked[i]),
                 exactly(std::min(curve.at(curve.marked[i]), chart.y.ceiling.value_or(INFINITY))),
                 std::nullopt, style.name});
        }
    }
}

void addForecast(Chart& chart, const Series& style, const Forecast& forecast, const Meter& meter) {
    constexpr int parts = 100;
    Series& line =
        chart.series.emplace_back(Series{phrase("Forecast"), Mark::Forecast, style.colour});
    for (int part = 0; part <= parts; ++part) {
        const double step =
            std::round(std::lerp(forecast.seen(), forecast.lastStep(), 1.0 * part / parts));
        line.points.push_back({meter.at(step), forecast.at(step), std::nullopt, style.name});
    }
}

std::vector<Series> stylesOf(const Standings& standings) {
    const LossSet& set = standings.set;
    std::map<std::string, int> colours;
    std::vector<Series> styles;
    for (const Standing& standing : standings.runs) {
        std::string name = set.groupsRepeats ? groupOf(*standing.run) : standing.run->name;
        if (!set.colourBy.empty()) {
            name = set.colourBy + "=" + settingsOf(*standing.run)[set.colourBy];
        }
        // A run keeps its colour while others are filtered out.
        const bool isOwn = set.colourBy.empty() && !set.groupsRepeats;
        styles.push_back(
            {name, Mark::Line,
             isOwn ? standing.index : colours.emplace(name, countOf(colours)).first->second});
    }
    return styles;
}

Chart curvesChart(const Standings& standings, const std::vector<Series>& styles) {
    Chart chart = lossChart(standings);
    if (styles.size() > mostDrawn) {
        chart.title =
            phrase("Loss of the first %1 runs; filter for others", static_cast<int>(mostDrawn));
    }
    if (standings.set.groupsRepeats) {
        addRepeats(chart, standings, styles);
        return chart;
    }
    const double unit = acrossOf(standings).unit;
    std::vector<Chart> parts(std::min(styles.size(), mostDrawn), chart);
    forEachInParallel(countOf(parts), 0, [&](int index, int) {
        const Standing& standing = standings.runs[index];
        if (const std::optional<Meter> meter =
                standings.meterOf(*standing.run, standings.set.measure)) {
            addCurve(parts[index], styles[index], standing.curve, meter->in(unit),
                     standings.set.smoothing, parts.size() > manyRuns);
            if (parts.size() <= manyRuns && standing.judgedOn == SeriesKind::Validation &&
                lossOf(*standing.run, standings.set.shown)->kind != SeriesKind::Validation) {
                addValidation(parts[index], styles[index], validationOf(*standing.run),
                              meter->in(unit));
            }
            if (standing.forecast) {
                addForecast(parts[index], styles[index], *standing.forecast, meter->in(unit));
            }
        }
    });
    for (Chart& part : parts) {
        std::ranges::move(part.series, std::back_inserter(chart.series));
    }
    std::ranges::stable_partition(
        chart.series, [](const Series& series) { return series.mark == Mark::FaintLine; });
    return chart;
}

} // namespace loadline::loss
