#include "engine/loss/level.h"

#include "engine/fitting/statistics.h"

#include <algorithm>
#include <cmath>

namespace loadline::loss {
namespace {

/// A loss is averaged until its standard error is this share of it.
constexpr double wantedNoise = 0.002;
/// A deviation of this many standard deviations does not occur by chance in a log.
constexpr double beyondChance = 4;
constexpr std::size_t mostSampled = 1000;

/// Returns the median of a measure of each point and its two neighbours. The steep start of a long
/// curve is left out.
template <class Measure>
double typical(std::size_t count, const Measure& measureAt) {
    std::vector<double> sample;
    for (std::size_t i = count < 16 ? 1 : count / 2; i + 1 < count; i += count / mostSampled + 1) {
        sample.push_back(measureAt(i));
    }
    return median(std::move(sample));
}

/// Returns the standard deviation of one point. Second differences cancel the trend and have six
/// times the variance, and their median ignores spikes.
double scatterOf(const SharedNumbers& y) {
    constexpr double medianDeviation = 0.6745;
    return typical(y.size(),
                   [&y](std::size_t i) { return std::abs(y[i - 1] - 2 * y[i] + y[i + 1]); }) /
           (medianDeviation * std::sqrt(6.0));
}

/// Where the loss seldom rises, its bends are its trend, and a mean would only lag behind it.
bool oftenRises(const SharedNumbers& y) {
    const std::size_t from = y.size() < 16 ? 1 : y.size() / 2;
    std::size_t rises = 0;
    for (std::size_t i = from; i < y.size(); ++i) {
        rises += y[i] > y[i - 1] ? 1 : 0;
    }
    return rises > 1 && 5 * rises >= y.size() - from;
}

/// Replaces a lone point that is far from both its neighbours with the nearer of them.
std::vector<double> withoutSpikes(const SharedNumbers& y, double scatter) {
    std::vector<double> kept(y.begin(), y.end());
    const auto tame = [&](std::size_t i, double one, double other) {
        const double between = std::clamp(y[i], std::min(one, other), std::max(one, other));
        kept[i] = std::abs(y[i] - between) > beyondChance * scatter ? between : y[i];
    };
    const std::size_t last = y.size() - 1;
    for (std::size_t i = 1; i < last; ++i) {
        tame(i, y[i - 1], y[i + 1]);
    }
    // The ends have one neighbour, so the trend stands in for the other, as in Tukey's end rule.
    tame(last, kept[last - 1], 3 * kept[last - 1] - 2 * kept[last - 2]);
    tame(0, kept[1], INFINITY);
    return kept;
}

double intervalOf(const SharedNumbers& steps) {
    if (steps.size() < 3) {
        return steps.back() - steps.front();
    }
    return typical(steps.size(), [&steps](std::size_t i) { return steps[i + 1] - steps[i]; });
}

/// Returns the number of points on either side that a mean needs to reach the wanted noise.
std::size_t reachFor(const std::vector<double>& y, double scatter) {
    const double size = typical(y.size(), [&y](std::size_t i) { return std::abs(y[i]); });
    const double points = std::pow(scatter / (wantedNoise * size), 2);
    return static_cast<std::size_t>(std::min(static_cast<double>(y.size()) / 8, points / 2));
}

} // namespace

std::optional<double> Level::stepToReach(double target, bool isInterpolated) const {
    const auto i = static_cast<std::size_t>(
        std::ranges::find_if(lows.y, [target](double loss) { return loss <= target; }) -
        lows.y.begin());
    if (i == lows.y.size()) {
        return std::nullopt;
    }
    return isInterpolated && i > 0
               ? std::lerp(lows.x[i - 1], lows.x[i],
                           (lows.y[i - 1] - target) / (lows.y[i - 1] - lows.y[i]))
               : lows.x[i];
}

Level levelOf(const Curve& curve, SeriesKind kind) {
    const std::size_t count = curve.y.size();
    Level level{curve.line(), curve.y.back(), 0, intervalOf(curve.x)};
    // Each validation loss is a mean already, and a few points cannot show what is noise.
    const bool mayBeNoisy = count >= (kind == SeriesKind::Validation ? 100 : 8);
    if (count < 20 && std::ranges::adjacent_find(curve.y, std::less_equal()) == curve.y.end()) {
        return level;
    }
    const double scatter = mayBeNoisy ? scatterOf(curve.y) : 0;
    const std::vector<double> y =
        mayBeNoisy ? withoutSpikes(curve.y, scatter) : std::vector(curve.y.begin(), curve.y.end());
    const std::size_t reach = scatter > 0 && oftenRises(curve.y) ? reachFor(y, scatter) : 0;
    const auto errorOf = [scatter](std::size_t half) {
        return scatter / std::sqrt(static_cast<double>(2 * half + 1));
    };
    level.noise = reach > 0 ? errorOf(reach) : 0;

    // A loss that explodes and recovers would swamp a running sum of doubles.
    std::vector<long double> sums(reach > 0 ? count + 1 : 0);
    for (std::size_t i = 1; i < sums.size(); ++i) {
        sums[i] = sums[i - 1] + std::clamp(y[i - 1], -1e9, 1e9);
    }
    const auto meanAround = [&](std::size_t i, std::size_t half) {
        return half == 0 ? y[i]
                         : static_cast<double>((sums[i + half + 1] - sums[i - half]) /
                                               static_cast<long double>(2 * half + 1));
    };
    level.last = meanAround(count - 1 - reach, reach);
    std::vector<double> steps;
    std::vector<double> lows;
    double before = 0;
    for (std::size_t i = 0; i < count; ++i) {
        // Near the ends there are fewer points, and their mean must be lower by its extra error.
        const std::size_t half = std::min({reach, i / 3, count - 1 - i});
        const double here =
            meanAround(i, half) + (half < reach ? beyondChance * (errorOf(half) - level.noise) : 0);
        if (i == 0 || here < lows.back()) {
            if (i > 0 && steps.back() != curve.x[i - 1]) {
                steps.push_back(curve.x[i - 1]);
                lows.push_back(before);
            }
            steps.push_back(curve.x[i]);
            lows.push_back(here);
        }
        before = here;
    }
    // A curve that only falls is its own lows, and keeps sharing its numbers.
    if (!std::ranges::equal(lows, curve.y)) {
        level.lows = {std::move(steps), std::move(lows)};
    }
    return level;
}

Curve validationOf(const LossRun& run) {
    const LoggedSeries* series = lossOf(run, Shown::Validation);
    if (series == nullptr || series->kind != SeriesKind::Validation) {
        return {};
    }
    const SharedNumbers& steps = lossOf(run)->steps;
    const Curve curve = curveOf(run, *series);
    return !curve.empty() && 2 * curve.x.back() >= steps.front() + steps.back() ? curve : Curve();
}

} // namespace loadline::loss
