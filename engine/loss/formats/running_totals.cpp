#include "engine/loss/formats/running_totals.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"
#include "engine/io/clock.h"
#include "engine/loss/formats/series_names.h"

#include <cmath>

namespace loadline::logs {
namespace {

using namespace loss;

/// A series counts time in one of these ways, of which the most telling is first. Dates count
/// waiting too.
enum class Count { Total, EachStep, SinceLastRow, Date, Unclear };

struct Reading {
    Count count = Count::Unclear;
    double unit = 1;
};

/// Takes a unit of time off the end of the words.
double takeUnit(std::vector<std::string>& words) {
    for (const auto& [names, unit] : {std::pair{" s sec secs seconds ", 1.0},
                                      {" ms msec millis milliseconds ", 1e-3},
                                      {" us microseconds ", 1e-6},
                                      {" ns nanoseconds ", 1e-9},
                                      {" min mins minutes ", 60.0},
                                      {" h hr hrs hours ", 3600.0}}) {
        if (!words.empty() && isAmong(words.back(), names)) {
            words.pop_back();
            return unit;
        }
    }
    return 1;
}

/// The share of its changes that are rises.
double risingShare(const SharedNumbers& values) {
    double rises = 0;
    double changes = 0;
    for (std::size_t i = 1; i < values.size(); ++i) {
        rises += values[i] > values[i - 1] ? 1 : 0;
        changes += values[i] != values[i - 1] ? 1 : 0;
    }
    return changes > 0 ? rises / changes : 0;
}

/// A bare "time" may be any of them, so its values must show which.
Count countOfBareTime(const LoggedSeries& series, double unit, const LossRun& run) {
    const SharedNumbers& values = series.values;
    if (risingShare(values) > 0.9 && (values.back() > 1.4 * values.front() || values.size() > 10)) {
        return Count::Total;
    }
    const bool hasEveryStep =
        series.steps.back() - series.steps.front() < static_cast<double>(values.size());
    const LoggedSeries* epochs = findNamed(run.series, "epoch");
    if (unit < 1 || hasEveryStep ||
        std::ranges::any_of(
            run.series,
            [](const LoggedSeries& one) { return isAmong(one.name, " data datatime "); })) {
        return Count::EachStep;
    }
    const bool isByEpoch =
        epochs != nullptr &&
        epochs->values.back() - epochs->values.front() + 1 == static_cast<double>(values.size());
    return run.countsEpochs || isByEpoch ? Count::SinceLastRow : Count::Unclear;
}

/// Returns nothing if the series is not a clock.
std::optional<Reading> readingOf(const LoggedSeries& series, const LossRun& run) {
    if (series.name == stampSeries) {
        return Reading{Count::Date};
    }
    if (isAmong(series.name, " msbatch msstep msiter msperstep msperiter msperbatch ")) {
        return Reading{Count::EachStep, 1e-3};
    }
    std::vector<std::string> words = wordsInName(series.name);
    const double unit = takeUnit(words);
    const std::string stem = joined(words, "");
    if (isAmong(stem, " iterationtime itertime steptime batchtime elapsedtimeperiteration dt "
                      "timeperstep timeperiter timeperiteration secperstep secstep sstep sit "
                      "secondsperstep timingsstep trainsteptimingin ")) {
        return Reading{Count::EachStep, unit};
    }
    if (isAmong(stem, " epochtime timeperepoch epochduration ")) {
        return Reading{Count::SinceLastRow, unit};
    }
    const bool isTotal =
        isAmong(stem, " elapsed elapsedtime timeelapsed runtime trainruntime traintime "
                      "trainingtime totaltime timetotal walltime wall wallclock "
                      "wallclocktime relativetime cumulativetime ");
    if (!isTotal && !namesStamp(stem) && !isAmong(stem, " unixtime duration ") &&
        !isAmong(series.name, " seconds minutes hours ")) {
        return std::nullopt;
    }
    if (const std::optional<double> own = unixTimeUnit(series.values.front())) {
        return Reading{Count::Date, *own};
    }
    // A spreadsheet saves a date as days since 1900; these are the years 2000 to 2099.
    if (isAmong(series.name, " timestamp date datetime ") && series.values.front() >= 36526 &&
        series.values.back() < std::min(73051.0, series.values.front() + 400)) {
        return Reading{Count::Date, 86400};
    }
    if (isTotal || stem == "timestamp") {
        // Some scripts reset their stopwatch at each line.
        const bool isReset = series.values.size() > 3 && series.values.front() > 0 &&
                             risingShare(series.values) < 0.6;
        return Reading{isReset ? Count::SinceLastRow : Count::Total, unit};
    }
    return Reading{countOfBareTime(series, unit, run), unit};
}

/// Where the count restarts or is missing, the steps take their usual amount. So they do where a
/// job stood still, which is added to `idle`.
SharedNumbers accumulated(const LoggedSeries& series, const Reading& reading, double& idle) {
    const SharedNumbers& steps = series.steps;
    const SharedNumbers& values = series.values;
    const auto rateAt = [&](std::size_t i) {
        if (reading.count == Count::EachStep) {
            return reading.unit * values[i];
        }
        const double before = reading.count == Count::SinceLastRow ? 0 : values[i - 1];
        return reading.unit * (values[i] - before) / (steps[i] - steps[i - 1]);
    };
    std::vector<double> rates;
    for (std::size_t i = 1; i < steps.size(); i += steps.size() / 500 + 1) {
        if (rateAt(i) >= 0 && std::isfinite(rateAt(i))) {
            rates.push_back(rateAt(i));
        }
    }
    const double usual = rates.empty() ? 0 : median(rates);
    const double first =
        reading.unit * values[0] * (reading.count == Count::EachStep ? std::max(1.0, steps[0]) : 1);
    // A date says nothing of how long the run had gone on.
    const bool isKnown = first >= 0 && std::isfinite(first) && reading.count != Count::Date;
    std::vector<double> totals{isKnown ? first : usual * steps[0]};
    totals.reserve(steps.size());
    for (std::size_t i = 1; i < steps.size(); ++i) {
        const double span = steps[i] - steps[i - 1];
        double rate = rateAt(i);
        if (reading.count == Count::Date && rate > 50 * usual && (rate - usual) * span >= 3000) {
            idle += (std::exchange(rate, usual) - usual) * span;
        }
        totals.push_back(totals.back() + (rate >= 0 && rate < 1e30 ? rate : usual) * span);
    }
    return totals;
}

void addTokens(std::vector<LoggedSeries>& all) {
    LoggedSeries* tokens = findNamed(all, tokenSeries);
    for (LoggedSeries& series : all) {
        if (tokens == nullptr &&
            isAmong(series.name, " consumedtokens numinputtokensseen trainnuminputtokensseen "
                                 "tokensseen totaltokens tokenstotal throughputtotaltokens ")) {
            tokens = &series;
        }
    }
    if (double idle = 0; tokens) {
        tokens->name = tokenSeries;
        tokens->values = accumulated(*tokens, {Count::Total}, idle);
    }
}

} // namespace

void addRunningTotals(LossRun& run, Problems& remarks) {
    addTokens(run.series);
    LoggedSeries* clock = findNamed(run.series, clockSeries);
    Reading best = clock ? readingOf(*clock, run).value() : Reading();
    for (LoggedSeries& series : std::span(run.series).first(clock ? 0 : run.series.size())) {
        const std::optional<Reading> reading =
            series.steps.size() > 1 ? readingOf(series, run) : std::nullopt;
        if (reading && (clock == nullptr || reading->count < best.count)) {
            clock = &series;
            best = *reading;
        }
    }
    double idle = 0;
    if (clock && best.count == Count::Unclear) {
        remarks.push_back(noteAt({},
                                 phrase("“%1” could be the time of one step or of all since the "
                                        "last row, so it is not used.",
                                        clock->name),
                                 phrase("Call it step_time, or enter the run's step time.")));
    } else if (clock) {
        *clock = {std::string(clockSeries), SeriesKind::Other, clock->steps,
                  accumulated(*clock, best, idle)};
    }
    if (idle > 0) {
        remarks.push_back(noteAt({}, phrase("The log pauses for %1, as it would between two jobs. "
                                            "That is not counted as training time.",
                                            wallTime(idle))));
    }
    std::erase_if(run.series,
                  [](const LoggedSeries& series) { return series.name == stampSeries; });
}

} // namespace loadline::logs
