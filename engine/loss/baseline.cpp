#include "engine/loss/baseline.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/statistics.h"

#include <fmt/format.h>

#include <cmath>

namespace loadline::loss {
namespace {

constexpr double megatronShare = 0.05;

/// Rounds as Python's `round` does, on the exact decimal value.
bool roundsAlike(double one, double other, int decimals) {
    return one == other ||
           fmt::format("{:.{}f}", one, decimals) == fmt::format("{:.{}f}", other, decimals);
}

bool isClose(double loss, double wanted, const Check& check, const std::string& dtype) {
    switch (check.rule) {
    case Rule::Tutel:
        return roundsAlike(loss, wanted, dtype == "float16" || dtype == "float64" ? 1 : 3);
    case Rule::MegatronExact:
        return roundsAlike(loss, wanted, 5);
    case Rule::MegatronApproximate:
        return std::abs(loss - wanted) <= megatronShare * std::abs(wanted);
    default:
        return std::abs(loss - wanted) <= check.absolute + check.relative * std::abs(wanted);
    }
}

std::optional<double> steadyStepSeconds(const LossRun& run) {
    const LoggedSeries* clock = seriesNamed(run, clockSeries);
    std::vector<double> times;
    for (std::size_t i = 1; clock && i < clock->steps.size() && clock->steps[i] <= 45; ++i) {
        if (clock->steps[i] >= 30) {
            times.push_back((clock->values[i] - clock->values[i - 1]) /
                            (clock->steps[i] - clock->steps[i - 1]));
        }
    }
    return median(times) > 0 ? std::optional(median(times)) : std::nullopt;
}

/// Returns the series' value at a logged step, or NaN if the curve marks that step.
double soundValue(const LoggedSeries& series, const Curve& curve, std::size_t index) {
    return std::ranges::binary_search(curve.marked, series.steps[index]) ? NAN
                                                                         : series.values[index];
}

} // namespace

bool Comparison::keepsTime() const {
    return std::abs(timeRatio.value_or(1) - 1) <= megatronShare;
}

Comparison compare(const LossRun& run, const LossRun& reference, const Check& check, Shown shown) {
    const LoggedSeries* ours = lossOf(run, shown);
    const LoggedSeries* theirs = lossOf(reference, shown);
    Comparison found;
    if (ours == nullptr || theirs == nullptr) {
        return found;
    }
    const Curve ourCurve = curveOf(run, *ours);
    const Curve theirCurve = curveOf(reference, *theirs);
    const std::string dtype = settingsOf(reference)["dtype"];
    const std::size_t count = check.rule == Rule::Tutel && dtype == "float16"
                                  ? std::min<std::size_t>(2, theirs->steps.size())
                                  : theirs->steps.size();
    std::vector<double> steps;
    std::vector<double> gaps;
    for (std::size_t i = 0, j = 0; i < ours->steps.size() && j < count;) {
        const double step = ours->steps[i];
        if (step != theirs->steps[j]) {
            ++(step < theirs->steps[j] ? i : j);
            continue;
        }
        const double loss = soundValue(*ours, ourCurve, i++);
        const double wanted = soundValue(*theirs, theirCurve, j++);
        ++found.compared;
        if (std::isfinite(loss - wanted)) {
            steps.push_back(step);
            gaps.push_back(loss - wanted);
            found.largestGap = std::max(found.largestGap, std::abs(gaps.back()));
        }
        if (!(std::isnan(loss) && std::isnan(wanted)) && !isClose(loss, wanted, check, dtype)) {
            ++found.misses;
            found.firstDeparture = found.firstDeparture.value_or(step);
        }
    }
    found.gaps = {std::move(steps), std::move(gaps)};
    found.endsEarly = ours->steps.back() < theirs->steps[count - 1];
    found.allowedMisses =
        check.rule == Rule::MegatronApproximate ? std::clamp(found.compared / 100, 1, 50) : 0;
    const std::optional<double> time = steadyStepSeconds(run);
    const std::optional<double> wantedTime = steadyStepSeconds(reference);
    if (check.rule >= Rule::MegatronExact && time && wantedTime) {
        found.timeRatio = *time / *wantedTime;
    }
    return found;
}

Text describe(const Comparison& comparison) {
    if (comparison.compared == 0) {
        return phrase("It has no step in common with the baseline.");
    }
    const Numeral gap(fmt::format("{:.3g}", comparison.largestGap));
    return sentences({comparison.matches()
                          ? phrase("It matches the baseline over %1; the largest gap is %2.",
                                   counted(comparison.compared, "%1 step", "%1 steps"), gap)
                          : phrase("It differs from the baseline at step %1, and at %2 of %3 steps "
                                   "in all; the largest gap is %4.",
                                   grouped(*comparison.firstDeparture), grouped(comparison.misses),
                                   grouped(comparison.compared), gap),
                      comparison.endsEarly ? phrase("It ends before the baseline does.") : Text(),
                      comparison.keepsTime() ? Text()
                                             : phrase("Its steps take %1 times as long.",
                                                      significant(*comparison.timeRatio))});
}

} // namespace loadline::loss
