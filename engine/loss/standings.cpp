#include "engine/loss/standings.h"

#include "engine/catalog/catalog.h"
#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/core/parallel.h"

#include <cmath>

namespace loadline::loss {
namespace {

/// Runs are judged alike: on validation only if all that have not diverged have one.
void addLevels(Standings& standings) {
    std::vector<Standing>& runs = standings.runs;
    std::vector<Curve> validations(runs.size());
    bool allValidate = standings.set.shown == Shown::Automatic;
    for (std::size_t i = 0; allValidate && i < runs.size(); ++i) {
        validations[i] = validationOf(*runs[i].run);
        allValidate = !validations[i].empty() || runs[i].curve.hasDiverged;
    }
    forEachInParallel(countOf(runs), 0, [&](int index, int) {
        Standing& standing = runs[index];
        const bool validates = allValidate && !validations[index].empty();
        const SeriesKind own = lossOf(*standing.run, standings.set.shown)->kind;
        standing.judgedOn =
            validates || own == SeriesKind::Validation ? SeriesKind::Validation : SeriesKind::Train;
        standing.level =
            levelOf(validates ? validations[index] : standing.curve, standing.judgedOn);
    });
    standings.isInterpolated = std::ranges::any_of(runs, [&runs](const Standing& one) {
        return std::abs(one.level.interval - runs[0].level.interval) > 0.01 * one.level.interval;
    });
}

/// Returns how far the judged loss stood above the forecast one at its last logged step.
double gapToForecast(const Standing& standing, Shown shown) {
    if (standing.judgedOn != SeriesKind::Validation ||
        lossOf(*standing.run, shown)->kind == SeriesKind::Validation) {
        return 0;
    }
    return standing.level.last -
           levelOf(standing.curve, SeriesKind::Train).lows.at(validationOf(*standing.run).x.back());
}

void reach(Standing& standing, const Standings& standings) {
    standing.step = standing.level.stepToReach(*standings.target, standings.isInterpolated);
    if (standing.step && standings.isInterpolated && !standing.run->countsEpochs) {
        standing.step = std::round(*standing.step);
    }
    if (!standing.step && standing.forecast) {
        standing.step = standing.forecast->stepToReach(
            *standings.target - gapToForecast(standing, standings.set.shown));
        standing.isForecast = standing.step.has_value();
    }
}

} // namespace

std::optional<Meter> Standings::meterOf(const LossRun& run, Measure measure) const {
    return Meter::of(run, measure, price ? std::optional(price->perGpuHour) : std::nullopt);
}

std::optional<double> Standings::toTarget(const Standing& standing, Measure measure) const {
    const std::optional<Meter> meter = meterOf(*standing.run, measure);
    return meter && standing.step ? std::optional(meter->at(*standing.step)) : std::nullopt;
}

const Standing* Standings::leaderIn(Measure measure) const {
    const Standing* leader = nullptr;
    for (const Standing& standing : runs) {
        const std::optional<double> amount = toTarget(standing, measure);
        if (standing.curve.hasDiverged && runs.size() > 1) {
            continue;
        }
        const bool isOtherUnit = measure == Measure::Step && leader != nullptr &&
                                 leader->run->countsEpochs != standing.run->countsEpochs;
        if (standing.step && (!amount || isOtherUnit)) {
            return nullptr;
        }
        leader = amount && (!leader || amount < toTarget(*leader, measure)) ? &standing : leader;
    }
    return leader;
}

const Standing* Standings::tiedWith(const Standing& leader, Measure measure) const {
    const auto tied = std::ranges::find_if(runs, [&](const Standing& other) {
        const double doubt = 2 * std::hypot(leader.level.noise, other.level.noise);
        const std::optional<double> step = other.level.stepToReach(*target + doubt, isInterpolated);
        const std::optional<Meter> meter = meterOf(*other.run, measure);
        return &other != &leader && !other.curve.hasDiverged && doubt > 0 && step && meter &&
               meter->at(*step) <= toTarget(leader, measure);
    });
    return tied == runs.end() ? nullptr : &*tied;
}

Measure Standings::spending() const {
    return price && !price->placeholder ? Measure::Money : Measure::GpuHours;
}

bool Standings::allCountEpochs() const {
    return std::ranges::all_of(runs, [](const Standing& one) { return one.run->countsEpochs; });
}

bool Standings::allJudgedOn(SeriesKind kind) const {
    const auto isSo = [kind](const Standing& one) { return one.judgedOn == kind; };
    return std::ranges::any_of(runs, isSo) && std::ranges::all_of(runs, [&](const Standing& one) {
               return isSo(one) || one.curve.hasDiverged;
           });
}

Result<CriticalBatch> Standings::criticalBatch() const {
    std::vector<std::pair<double, double>> points;
    for (const Standing& standing : runs) {
        if (const std::optional<double> tokens = toTarget(standing, Measure::Tokens);
            tokens > 0 && standing.step > 0 && !standing.run->countsEpochs) {
            points.emplace_back(*tokens / *standing.step, *tokens);
        }
    }
    return fitCriticalBatch(points);
}

std::vector<ScalingPoint> Standings::scalingPoints() const {
    std::vector<ScalingPoint> points;
    for (const Standing& standing : runs) {
        const std::optional<Meter> tokens = meterOf(*standing.run, Measure::Tokens);
        const Curve& curve = standing.curve;
        if (standing.run->parameters && tokens && !standing.forecast && !curve.hasDiverged &&
            curve.x.back() > 0 && standing.level.last > 0) {
            points.push_back(
                {*standing.run->parameters, tokens->at(curve.x.back()), standing.level.last});
        }
    }
    return points;
}

std::optional<Price> priceOf(const Project& project, const LossSet& set) {
    const Allocation* allocation = findNamed(project.allocations, set.allocation);
    if (allocation == nullptr) {
        return std::nullopt;
    }
    return priceOf(*allocation, findGpu(allocation->gpu, project.gpus).value());
}

Standings standingsOf(const LossSet& set, const std::optional<Price>& price) {
    Standings standings{set, price, std::vector<Standing>(set.runs.size()), set.target};
    forEachInParallel(countOf(set.runs), 0, [&](int index, int) {
        const LossRun& run = set.runs[index];
        if (passesFilter(run, set.filter)) {
            Standing& standing = standings.runs[index] = {&run, index, curveOf(run, set.shown)};
            if (const auto forecast = forecastOf(set, run); forecast && *forecast) {
                standing.forecast = **forecast;
            }
        }
    });
    std::erase_if(standings.runs, [](const Standing& standing) { return standing.curve.empty(); });
    addLevels(standings);
    for (const Standing& standing : standings.runs) {
        if (!set.target && !standing.curve.hasDiverged) {
            standings.target = std::max(standings.target, std::optional(standing.level.lowest()));
        }
    }
    for (Standing& standing : standings.runs) {
        if (standings.target) {
            reach(standing, standings);
        }
    }
    return standings;
}

} // namespace loadline::loss
