#include "engine/traffic/fit/predictions.h"

#include "engine/core/names.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline::traffic {
namespace {

/// The runs of one source err together, and there are only a dozen sources. The 5th and 95th
/// percentiles of the others then hold for just 83% of a new source's runs, so these are taken.
constexpr double tailShare = 0.025;

std::optional<double> over(std::optional<double> measured, double predicted) {
    return measured && predicted > 0 ? std::optional(*measured / predicted) : std::nullopt;
}

Spread spreadOf(const std::vector<Prediction>& predictions, const RatioOf& ratio) {
    const std::vector<double> ratios = ratiosOf(predictions, ratio);
    return {std::min(1.0, quantile(ratios, tailShare)),
            std::max(1.0, quantile(ratios, 1 - tailShare))};
}

} // namespace

RatioOf ratioOf(const Metric& metric) {
    return [metric](const Prediction& prediction) {
        return over(metric.of(prediction.run->benchmark), metric.of(prediction.tally));
    };
}

std::optional<double> capacityRatio(const Prediction& prediction) {
    const Question& question = prediction.run->benchmark.request.question;
    const std::optional<double> offered = question.demand().offeredRate();
    const bool keepsUp = offered && prediction.tally.rate(Completed) > 0.9 * *offered;
    return keepsUp ? std::nullopt : ratioOf({})(prediction);
}

std::optional<double> impliedE2eRatio(const Prediction& prediction) {
    const Benchmark& measured = prediction.run->benchmark;
    const std::optional<double> ttft = Metric{Latency::Ttft}.of(measured);
    const std::optional<double> tpot = Metric{Latency::Tpot}.of(measured);
    if (Metric{Latency::E2e}.of(measured) || !ttft || !tpot) {
        return ratioOf({Latency::E2e})(prediction);
    }
    return over(*ttft + *tpot * (measured.request.replica.workload.outputTokens - 1),
                Metric{Latency::E2e}.of(prediction.tally));
}

std::optional<double> impliedCapacityRatio(const Prediction& prediction) {
    const Benchmark& measured = prediction.run->benchmark;
    const std::optional<double> e2e = impliedE2eRatio(prediction);
    const bool isImplied = !measured.tokensPerSecond && e2e &&
                           measured.request.question.demand().arrivals() == Arrivals::Closed;
    return isImplied ? 1 / *e2e : capacityRatio(prediction);
}

std::optional<double> steadyRatio(const Prediction& prediction) {
    return over(Metric{Latency::Tpot}.of(prediction.run->benchmark),
                prediction.steadyItl.value_or(0));
}

std::optional<double> medianError(const std::vector<Prediction>& predictions,
                                  const RatioOf& ratio) {
    std::vector<double> errors = ratiosOf(predictions, ratio);
    std::ranges::for_each(errors, [](double& one) { one = std::abs(1 / one - 1); });
    return errors.empty() ? std::nullopt : std::optional(median(errors));
}

std::vector<double> ratiosOf(const std::vector<Prediction>& predictions, const RatioOf& ratio) {
    std::vector<double> ratios;
    for (const Prediction& prediction : predictions) {
        if (const std::optional<double> one = ratio(prediction)) {
            ratios.push_back(*one);
        }
    }
    return ratios;
}

Spread spreadFor(Basis basis, const std::vector<Prediction>& predictions, const RatioOf& ratio) {
    const Spread checked = spreadOf(predictions, [&](const Prediction& one) {
        return one.basis == Basis::Extrapolated ? std::nullopt : ratio(one);
    });
    if (basis != Basis::Extrapolated) {
        return checked;
    }
    // The unchecked runs alone are too few, and mostly of one old engine.
    const Spread all = spreadOf(predictions, ratio);
    return {std::min(checked.low, all.low), std::max(checked.high, all.high)};
}

double coverage(const std::vector<Prediction>& predictions, const RatioOf& ratio,
                const RatioOf& spreadRatio) {
    int inside = 0;
    for (const auto& [source, own] : sortedBy(predictions, &ReferenceRun::source)) {
        const RatioOf ofOthers = [&, &left = source](const Prediction& one) {
            return one.run->source == left ? std::nullopt : spreadRatio(one);
        };
        const std::array spreads{spreadFor(Basis::Calibrated, predictions, ofOthers),
                                 spreadFor(Basis::Extrapolated, predictions, ofOthers)};
        for (const Prediction& prediction : own) {
            const Spread& spread = spreads.at(prediction.basis == Basis::Extrapolated ? 1 : 0);
            const std::optional<double> one = ratio(prediction);
            inside += static_cast<int>(one && *one >= spread.low && *one <= spread.high);
        }
    }
    return static_cast<double>(inside) / countOf(ratiosOf(predictions, ratio));
}

std::map<std::string, std::vector<Prediction>>
sortedBy(const std::vector<Prediction>& predictions,
         const std::function<std::string(const ReferenceRun&)>& nameOf) {
    std::map<std::string, std::vector<Prediction>> sorted;
    for (const Prediction& prediction : predictions) {
        sorted[nameOf(*prediction.run)].push_back(prediction);
    }
    return sorted;
}

std::vector<Prediction> wellRecorded(std::vector<Prediction> predictions) {
    std::erase_if(predictions, [](const Prediction& one) { return !one.run->isWellRecorded; });
    return predictions;
}

double medianOfGroups(const std::vector<Prediction>& predictions, const RatioOf& ratio) {
    std::vector<double> errors;
    for (const auto& [group, own] : sortedBy(predictions, &ReferenceRun::group)) {
        if (const std::optional<double> error = medianError(own, ratio)) {
            errors.push_back(*error);
        }
    }
    return median(errors);
}

} // namespace loadline::traffic
