#include "engine/decision/formats/trainer_log.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/loss/curves.h"

#include <re2/re2.h>

#include <cmath>
#include <numeric>

namespace loadline::decision {
namespace {

/// Fewer steps than this are mostly warm-up.
constexpr int leastSteps = 5;

/// Returns the last number that follows `name` and an equals sign or a colon. The Trainer writes
/// the same names in its banner, its printed dictionaries, its table of metrics and its JSON.
std::optional<double> lastNumber(std::string_view text, const std::string& name) {
    const RE2 pattern(
        R"((?i)(?:^|[^\w]))" + name +
        R"(["']?\s*[=:]\s*["']?(\d{1,3}(?:,\d{3})+\b|\d+(?:\.\d+)?(?:e[-+]?\d+)?)(:?))");
    re2::StringPiece rest(text.data(), text.size());
    std::optional<double> last;
    std::string digits;
    std::string colon;
    while (RE2::FindAndConsume(&rest, pattern, &digits, &colon)) {
        // The table of metrics repeats the summary's time as hours, minutes and seconds.
        last = colon.empty() ? parseNumber(digits) : last;
    }
    return last > 0 && last < 1e12 ? last : std::nullopt;
}

std::optional<int> countIn(const std::optional<double>& number) {
    return number >= 1 && number <= 1e7 ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

/// Returns the seconds of the evaluations that began at these steps, the last excluded.
double evaluationSeconds(const LossRun& run, double first, double last) {
    double seconds = 0;
    for (const loss::LoggedSeries& series : run.series) {
        const bool isRuntime = series.name.starts_with("eval") && series.name.ends_with("runtime");
        for (std::size_t i = 0; isRuntime && i < series.steps.size(); ++i) {
            const bool counts =
                series.steps[i] >= first && series.steps[i] < last && series.values[i] > 0;
            seconds += counts ? series.values[i] : 0;
        }
    }
    return seconds;
}

std::optional<double> largestOf(const LossRun& run, std::string_view foldedName) {
    for (const loss::LoggedSeries& series : run.series) {
        if (contains(folded(series.name), foldedName) && !series.values.empty()) {
            const double largest = std::ranges::max(series.values);
            return largest > 1e-3 && largest < 1e4 ? std::optional(largest) : std::nullopt;
        }
    }
    return std::nullopt;
}

/// The summary of a resumed run has only its own time, and its own losses over all the steps.
bool wasResumed(const loss::Curve& losses, std::string_view text) {
    const double mean = std::accumulate(losses.y.begin(), losses.y.end(), 0.0) / countOf(losses.y);
    return lastNumber(text, "train_loss").value_or(mean) < 0.8 * mean;
}

Result<double> stepSecondsOf(const LossRun& run, const loss::Curve& losses, std::string_view text,
                             double steps) {
    const loss::LoggedSeries* clock = loss::seriesNamed(run, loss::clockSeries);
    if (clock != nullptr && losses.x.size() > 1) {
        const loss::Line line{clock->steps, clock->values};
        const double first = losses.x.front();
        const double last = losses.x.back();
        return (line.at(last) - line.at(first) - evaluationSeconds(run, first, last)) /
               (last - first);
    }
    const std::optional<double> runtime = lastNumber(text, "train_runtime");
    if (!runtime) {
        return failure(errorAt({}, phrase("It holds no times."),
                               phrase("Use the console's output, or the trainer_state.json that is "
                                      "saved when training ends, not a checkpoint's.")));
    }
    if (wasResumed(losses, text)) {
        return failure(
            errorAt({}, phrase("The run was resumed, so its time is not that of all its steps."),
                    phrase("Use the console's output.")));
    }
    return (*runtime - evaluationSeconds(run, 0, steps + 1)) / steps;
}

} // namespace

Result<PilotLog> readPilotLog(const LossRun& run, const Source& source) {
    const std::string_view text = source.text() ? std::string_view(source.text()->text) : "";
    const loss::Curve losses = loss::curveOf(run, loss::Shown::Train);
    const double steps =
        losses.empty() ? 0 : std::max(losses.x.back(), lastNumber(text, "global_step").value_or(0));
    if (run.countsEpochs || steps < leastSteps) {
        return failure(
            errorAt({}, phrase("It does not show %1 numbered steps of training.", leastSteps),
                    phrase("Run some 30 steps, and use its trainer_state.json.")));
    }
    const Result<double> seconds = stepSecondsOf(run, losses, text, steps);
    if (!seconds) {
        return failure(seconds.error());
    }
    if (std::isnan(*seconds) || *seconds < 1e-4 || *seconds >= 1e7) {
        return failure(errorAt({}, phrase("Its times do not give a step time."),
                               phrase("Run some 30 steps, and use its trainer_state.json.")));
    }
    PilotLog log{.steps = floorToCount(steps),
                 .stepSeconds = *seconds,
                 .gpus = run.gpus,
                 .microBatch = countIn(lastNumber(
                     text, "(?:\"train_batch_size|Instantaneous batch size per device)")),
                 .globalBatch = lastNumber(text, R"(Total train batch size \([^)\n]*\))"),
                 .allocatedGib = largestOf(run, "maxallocatedgib"),
                 .reservedGib = largestOf(run, "devicereservedgib")};
    const std::optional<double> accumulation = lastNumber(text, "Gradient Accumulation steps");
    if (log.globalBatch && log.microBatch && accumulation) {
        log.gpus = countIn(*log.globalBatch / *log.microBatch / *accumulation);
    }
    const std::optional<double> rate = lastNumber(text, "train_samples_per_second");
    const std::optional<double> runtime = lastNumber(text, "train_runtime");
    // The speed has three decimals, and counts the planned steps.
    if (!log.globalBatch && rate >= 0.05 && runtime) {
        log.globalBatch = *rate * *runtime / std::max(steps, run.plan.totalSteps.value_or(0));
    }
    return log;
}

} // namespace loadline::decision
