#include "engine/core/names.h"
#include "engine/loss/sheets/parts.h"
#include "engine/loss/sheets/sheets.h"
#include "engine/sheet/plain_text.h"

#include <cmath>
#include <fmt/format.h>

namespace loadline::loss {
namespace {

Json numbersJson(const SharedNumbers& numbers) {
    return Json::numbers({numbers.begin(), numbers.end()});
}

Json seriesJson(const LossRun& run) {
    Json all = Json::array();
    for (const LoggedSeries& series : run.series) {
        const bool isChosen = series.name == run.lossSeries && series.kind == SeriesKind::Other;
        all.push(Json::object()
                     .add("name", series.name)
                     .add("kind", keyOf(isChosen ? SeriesKind::Train : series.kind))
                     .add("step", numbersJson(series.steps))
                     .add("value", numbersJson(series.values))
                     .add("marked_steps", Json::numbers(curveOf(run, series).marked)));
    }
    return all;
}

Json comparisonJson(const Comparison& comparison) {
    return Json::object()
        .add("matches", comparison.passes())
        .add("steps_compared", comparison.compared)
        .add("steps_departing", comparison.misses)
        .add("first_departure", comparison.firstDeparture)
        .add("largest_gap", comparison.largestGap)
        .add("ends_early", comparison.endsEarly)
        .add("time_ratio", comparison.timeRatio);
}

void addStanding(Json& json, const Standings& standings, const Standing& standing) {
    Json reached = Json::object();
    for (const auto& [key, measure] : {std::pair{"steps", Measure::Step},
                                       {"tokens", Measure::Tokens},
                                       {"seconds", Measure::Time},
                                       {"gpu_hours", Measure::GpuHours},
                                       {"cost", Measure::Money}}) {
        reached.add(key, standings.toTarget(standing, measure));
    }
    const Curve validation = validationOf(*standing.run);
    json.add("last_loss", standing.curve.y.back())
        .add("best_loss",
             levelOf(standing.curve, lossOf(*standing.run, standings.set.shown)->kind).lowest())
        .add("best_validation_loss",
             validation.empty() ? Json()
                                : Json(levelOf(validation, SeriesKind::Validation).lowest()))
        .add("judged_on", keyOf(standing.judgedOn))
        .add("diverged", standing.curve.hasDiverged)
        .add("to_target",
             standing.step ? reached.add("is_forecast", standing.isForecast).onOneLine() : Json())
        .add("forecast", standing.forecast
                             ? forecastJson(*standing.forecast, standing.forecast->lastStep())
                             : Json());
}

/// `columns` holds the run's series, or null, for each column.
void addRows(std::string& text, const std::string& name,
             const std::vector<const LoggedSeries*>& columns) {
    std::vector<std::size_t> next(columns.size());
    const auto stepOf = [&](std::size_t i) {
        return columns[i] && next[i] < columns[i]->steps.size() ? columns[i]->steps[next[i]]
                                                                : INFINITY;
    };
    for (;;) {
        double step = INFINITY;
        for (std::size_t i = 0; i < columns.size(); ++i) {
            step = std::min(step, stepOf(i));
        }
        if (std::isinf(step)) {
            return;
        }
        fmt::format_to(std::back_inserter(text), "{},{}", name, step);
        for (std::size_t i = 0; i < columns.size(); ++i) {
            text += stepOf(i) == step ? fmt::format(",{}", columns[i]->values[next[i]++]) : ",";
        }
        text += '\n';
    }
}

} // namespace

Json forecastJson(const Forecast& forecast, double step) {
    const Estimate loss = forecast.at(step);
    Json priors = Json::array();
    if (forecast.hasPriorGain()) {
        priors.push("decay_gain");
    }
    if (forecast.hasPriorExponent()) {
        priors.push("exponent");
    }
    return Json::object()
        .add("at_step", step)
        .add("loss", loss.value)
        .add("basis", keyOf(forecast.basisAt(step)))
        .add("ranges", Json::object().add("loss", rangeJson(loss)))
        .add("exponent", forecast.exponent())
        .add("decay_gain", forecast.gain())
        .add("from_priors", priors);
}

Json setJson(const Project& project, const LossSet& set, bool withPoints) {
    const Standings standings = standingsOf(set, priceOf(project, set));
    std::vector<Json> runs;
    for (const LossRun& run : set.runs) {
        Json settings = Json::object();
        for (const auto& [key, value] : settingsOf(run)) {
            settings.add(key, value);
        }
        const std::optional<Meter> clock = Meter::of(run, Measure::Time);
        runs.push_back(Json::object()
                           .add("name", run.name)
                           .add("settings", settings.onOneLine())
                           .add("num_gpus", run.gpus ? Json(*run.gpus) : Json())
                           .add("step_unit", run.countsEpochs ? "epoch" : "step")
                           .add("step_time_s", clock ? Json(clock->perStep()) : Json())
                           .add("gpu_times", rowsJson(gpuTimeSchema(), run.gpuTimes)));
        if (withPoints) {
            runs.back().add("series", seriesJson(run));
        }
    }
    for (const Standing& standing : standings.runs) {
        addStanding(runs[standing.index], standings, standing);
    }
    for (const auto& [standing, comparison] : comparisonsOf(standings)) {
        runs[standing->index].add("baseline", comparisonJson(comparison));
    }
    const Result<CriticalBatch> batch = standings.criticalBatch();
    return Json::object()
        .add("name", set.name)
        .add("target_loss", standings.target)
        .add("critical_batch_tokens", batch ? Json(batch->batch()) : Json())
        .add("runs", Json::arrayOf(runs));
}

std::string runsCsv(const LossSet& set) {
    std::vector<std::string> names;
    const bool countsEpochs =
        !set.runs.empty() && std::ranges::all_of(set.runs, &LossRun::countsEpochs);
    std::string text = countsEpochs ? "run,epoch" : "run,step";
    for (const LossRun& run : set.runs) {
        for (const LoggedSeries& series : run.series) {
            if (!holds(names, series.name)) {
                text += "," + csvText(names.emplace_back(series.name));
            }
        }
    }
    text += '\n';
    for (const LossRun& run : set.runs) {
        std::vector<const LoggedSeries*> columns(names.size());
        std::ranges::transform(names, columns.begin(),
                               [&run](const std::string& name) { return seriesNamed(run, name); });
        addRows(text, csvText(run.name), columns);
    }
    return text;
}

} // namespace loadline::loss
