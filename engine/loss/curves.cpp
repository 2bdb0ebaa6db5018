#include "engine/loss/curves.h"

#include "engine/core/names.h"
#include "engine/fitting/statistics.h"

#include <cmath>
#include <re2/re2.h>
#include <set>

namespace loadline::loss {
namespace {

/// A loss that is logged to four decimals can truly reach zero, but not from above this.
constexpr double farFromZero = 0.02;

/// Returns the number, such as -1, that a log writes where it has no loss, or else NaN. A loss that
/// is truly negative takes other values too.
double negativePlaceholderOf(const LoggedSeries& series) {
    double placeholder = NAN;
    for (const double value : series.values) {
        if (value < 0 && std::isfinite(value)) {
            if (value != std::floor(value) || std::islessgreater(value, placeholder)) {
                return NAN;
            }
            placeholder = value;
        }
    }
    return placeholder;
}

/// Returns the count of points, from the first, among which a zero stands for no loss.
std::size_t reachOfPlaceholderZeros(const LoggedSeries& series) {
    const SharedNumbers& values = series.values;
    if (series.kind == SeriesKind::Validation) {
        const auto dropsToZero = [](double one, double next) {
            return next == 0 && std::abs(one) > farFromZero;
        };
        const bool hasPlaceholders =
            !values.empty() && (values.front() == 0 ||
                                std::ranges::adjacent_find(values, dropsToZero) != values.end());
        return hasPlaceholders ? values.size() : 0;
    }
    const double* first = std::ranges::find_if(values, [](double value) { return value != 0; });
    return first != values.end() && *first > farFromZero ? first - values.begin() : 0;
}

/// Returns the first step at which any series, such as the gradient's norm, is not finite.
double firstBreak(const LossRun& run) {
    double first = INFINITY;
    for (const LoggedSeries& series : run.series) {
        const double* bad = std::ranges::find_if_not(
            series.values, [](double value) { return std::isfinite(value); });
        if (bad != series.values.end()) {
            first = std::min(first, series.steps[bad - series.values.begin()]);
        }
    }
    return first;
}

} // namespace

double Line::at(double where) const {
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(x, where) - x.begin());
    if (after == 0 || after == x.size()) {
        return after == 0 ? y.front() : y.back();
    }
    return std::lerp(y[after - 1], y[after], (where - x[after - 1]) / (x[after] - x[after - 1]));
}

const LoggedSeries* seriesNamed(const LossRun& run, std::string_view name) {
    return findNamed(run.series, name);
}

const LoggedSeries* lossOf(const LossRun& run, Shown shown) {
    if (const LoggedSeries* own = seriesNamed(run, run.lossSeries)) {
        return own;
    }
    const auto found = std::ranges::find_if(run.series, [shown](const LoggedSeries& series) {
        return (series.kind == SeriesKind::Train && shown != Shown::Validation) ||
               (series.kind == SeriesKind::Validation && shown != Shown::Train);
    });
    return found == run.series.end() ? nullptr : &*found;
}

Curve curveOf(const LossRun& run, const LoggedSeries& series) {
    const bool isLoss = series.kind != SeriesKind::Other || series.name == run.lossSeries;
    const double placeholder = isLoss ? negativePlaceholderOf(series) : NAN;
    const auto isPlain = [isLoss, placeholder](double value) {
        return std::isfinite(value) && (!isLoss || value != 0) && value != placeholder;
    };
    if (std::ranges::all_of(series.values, isPlain)) {
        return {{series.steps, series.values}};
    }
    const std::size_t reach = isLoss ? reachOfPlaceholderZeros(series) : 0;
    const double broken = firstBreak(run);
    std::vector<double> steps;
    std::vector<double> values;
    Curve curve;
    for (std::size_t i = 0; i < series.values.size(); ++i) {
        const double value = series.values[i];
        if (value == placeholder || (value == 0 && i < reach && series.steps[i] < broken)) {
            continue;
        }
        curve.hasDiverged = !isPlain(value) && (value != 0 || series.steps[i] >= broken ||
                                                (!values.empty() && values.back() > farFromZero));
        if (curve.hasDiverged) {
            curve.marked.push_back(series.steps[i]);
        } else {
            steps.push_back(series.steps[i]);
            values.push_back(value);
        }
    }
    curve.x = std::move(steps);
    curve.y = std::move(values);
    return curve;
}

Curve curveOf(const LossRun& run, Shown shown) {
    const LoggedSeries* series = lossOf(run, shown);
    return series ? curveOf(run, *series) : Curve();
}

SharedNumbers smoothed(const SharedNumbers& values, double weight) {
    std::vector<double> smooth(values.size());
    double mean = 0;
    double seen = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        mean = weight * mean + (1 - weight) * values[i];
        seen = weight * seen + (1 - weight);
        smooth[i] = mean / seen;
    }
    return smooth;
}

std::vector<std::array<double, 4>> meanAndBand(const std::vector<Line>& lines) {
    constexpr std::size_t mostPoints = 600;
    const Line& first = lines.front();
    const std::size_t stride = first.x.size() / mostPoints + 1;
    std::vector<std::array<double, 4>> points;
    for (std::size_t i = 0; i < first.x.size(); i += stride) {
        const double from = first.x[i];
        const double to = first.x[std::min(i + stride, first.x.size()) - 1];
        std::vector<double> means;
        double low = INFINITY;
        double high = -HUGE_VAL;
        for (const Line& line : lines) {
            if (from < line.x.front() || from > line.x.back()) {
                break;
            }
            std::vector<double> values{line.at(from)};
            values.insert(values.end(),
                          line.y.begin() +
                              (std::ranges::upper_bound(line.x, from) - line.x.begin()),
                          line.y.begin() + (std::ranges::upper_bound(line.x, to) - line.x.begin()));
            means.push_back(mean(values));
            low = std::min(low, std::ranges::min(values));
            high = std::max(high, std::ranges::max(values));
        }
        if (means.size() == lines.size()) {
            points.push_back({(from + to) / 2, mean(means), low, high});
        }
    }
    return points;
}

std::optional<Meter> Meter::of(const LossRun& run, Measure measure,
                               const std::optional<double>& price) {
    Meter meter;
    if (measure == Measure::Step) {
        return meter;
    }
    const bool isTokens = measure == Measure::Tokens;
    const LoggedSeries* logged = seriesNamed(run, isTokens ? tokenSeries : clockSeries);
    if (const std::optional<double>& rate = isTokens ? run.tokensPerStep : run.stepSeconds) {
        meter.m_rate = *rate;
    } else if (logged && logged->steps.size() > 1) {
        meter.m_logged = {logged->steps, logged->values};
        meter.m_rate = (logged->values.back() - logged->values.front()) /
                       (logged->steps.back() - logged->steps.front());
    } else if (!isTokens && !run.gpuTimes.empty()) {
        meter.m_rate = run.gpuTimes.front().seconds;
    } else {
        return std::nullopt;
    }
    meter.m_factor = measure >= Measure::GpuHours ? run.gpus.value_or(0) / 3600.0 : 1;
    meter.m_factor *= measure == Measure::Money ? price.value_or(0) : 1;
    return meter.perStep() > 0 && std::isfinite(meter.perStep()) ? std::optional(meter)
                                                                 : std::nullopt;
}

double Meter::at(double step) const {
    if (m_logged.empty()) {
        return perStep() * step;
    }
    const double inside = std::clamp(step, m_logged.x.front(), m_logged.x.back());
    return m_factor * std::max(0.0, m_logged.at(inside) + m_rate * (step - inside));
}

SharedNumbers Meter::at(const SharedNumbers& steps) const {
    if (m_logged.empty() && perStep() == 1) {
        return steps;
    }
    const bool isLoggedAlike = steps == m_logged.x;
    std::vector<double> amounts(steps.size());
    for (std::size_t i = 0; i < steps.size(); ++i) {
        amounts[i] = isLoggedAlike ? m_factor * m_logged.y[i] : at(steps[i]);
    }
    return amounts;
}

std::map<std::string, std::string> settingsOf(const LossRun& run) {
    std::map<std::string, std::string> settings;
    for (const std::string& entry :
         contains(run.settings, ";") || std::ranges::count(run.settings, '=') == 1
             ? splitAt(run.settings, ';')
             : wordsOf(run.settings)) {
        if (const std::size_t sign = entry.find('='); sign != std::string::npos) {
            settings[trimmed(entry.substr(0, sign))] = trimmed(entry.substr(sign + 1));
        }
    }
    if (!run.gpuTimes.empty()) {
        settings.emplace("gpu", run.gpuTimes.front().gpu);
    }
    return settings;
}

std::vector<std::string> settingKeys(const LossSet& set) {
    std::set<std::string> keys;
    for (const LossRun& run : set.runs) {
        for (const auto& [key, value] : settingsOf(run)) {
            keys.insert(key);
        }
    }
    return {keys.begin(), keys.end()};
}

bool passesFilter(const LossRun& run, const std::string& filter) {
    std::set<std::pair<std::string, std::string>> own;
    for (const auto& [key, value] : settingsOf(run)) {
        own.emplace(lowered(key), lowered(replaced(value, " ", "")));
    }
    for (const GpuTime& time : run.gpuTimes) {
        own.emplace("gpu", lowered(replaced(time.gpu, " ", "")));
    }
    std::map<std::string, bool> isMet;
    for (const std::string& term :
         wordsOf(lowered(replaced(replaced(filter, " =", "="), "= ", "=")))) {
        const std::size_t sign = term.find('=');
        const std::string key = term.substr(0, sign);
        isMet[key] =
            isMet[key] || (sign == std::string::npos ? contains(lowered(run.name), term)
                                                     : own.contains({key, term.substr(sign + 1)}));
    }
    return std::ranges::all_of(isMet, [](const auto& term) { return term.second; });
}

std::string groupOf(const LossRun& run) {
    std::vector<std::string> entries;
    for (const auto& [key, value] : settingsOf(run)) {
        if (!contains(lowered(key), "seed")) {
            entries.push_back((key + "=").append(value));
        }
    }
    static const RE2 repeat(R"((?i)[-_ ./]*((seed|run|rep)[-_ =]?|[-_ .][sr]?)\d+$)");
    std::string stem = run.name;
    RE2::Replace(&stem, repeat, "");
    if (entries.empty()) {
        return stem.empty() ? "Repeats" : stem;
    }
    return joined(entries, " ");
}

} // namespace loadline::loss
