#include "engine/loss/run_forecast.h"

#include "engine/core/numbers.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace loadline::loss {
namespace {

struct Shape {
    Decay decay = Decay::Constant;
    double finalShare = 0;
    double warmUp = 0;
    double start = 0;
    double end = 1;

    /// Returns the learning rate as a share of the peak.
    double at(double step) const {
        if (step < warmUp) {
            return step / warmUp;
        }
        const double done = std::clamp((step - start) / std::max(1.0, end - start), 0.0, 1.0);
        const double left =
            decay == Decay::Cosine ? (1 + std::cos(std::numbers::pi * done)) / 2 : 1 - done;
        return decay == Decay::Constant ? 1 : std::lerp(finalShare, 1.0, left);
    }
};

/// Returns the usual schedule that the plan allows and that is nearest to the logged rates.
Shape likeliest(Shape shape, const RatePlan& plan, const Line& logged, double peak) {
    std::vector<Shape> shapes;
    for (const Decay decay : {Decay::Constant, Decay::Cosine, Decay::Linear}) {
        for (const double share : {0.0, 0.1}) {
            shape.decay = plan.decay.value_or(decay);
            shape.finalShare = plan.finalShare.value_or(share);
            // To say where a decay starts is to say that there is one.
            if (shape.decay != Decay::Constant || plan.decay || !plan.decayStart) {
                shapes.push_back(shape);
            }
        }
    }
    return std::ranges::min(shapes, {}, [&](const Shape& one) {
        double misfit = 0;
        for (int eighth = 1; !logged.empty() && eighth <= 8; ++eighth) {
            const double step = std::lerp(logged.x.front(), logged.x.back(), eighth / 8.0);
            misfit += std::abs(logged.at(step) / peak - one.at(step));
        }
        return misfit;
    });
}

Text describe(const Shape& shape) {
    if (shape.decay == Decay::Constant) {
        return phrase("The learning rate is taken to stay constant.");
    }
    return shape.decay == Decay::Cosine
               ? phrase("The learning rate is taken to fall by a cosine to %1 of its peak.",
                        percent(shape.finalShare))
               : phrase("The learning rate is taken to fall linearly to %1 of its peak.",
                        percent(shape.finalShare));
}

} // namespace

Rates ratesOf(const LossRun& run) {
    const RatePlan& plan = run.plan;
    const LoggedSeries* series = seriesNamed(run, rateSeries);
    Line logged = series ? curveOf(run, *series).line() : Line();
    if (!logged.empty() && std::ranges::max(logged.y) <= 0) {
        logged = {};
    }
    const LoggedSeries* loss = lossOf(run);
    const double total = plan.totalSteps.value_or(loss ? loss->steps.back() : 1);
    const double* top = std::ranges::max_element(logged.y);
    Shape shape{
        .warmUp = plan.warmUpSteps.value_or(logged.empty() ? 0 : logged.x[top - logged.y.begin()])};
    shape.start = plan.decayStart.value_or(shape.warmUp);
    shape.end = plan.decayEnd.value_or(total);
    // A run that is still warming up has not shown its peak.
    const double last = logged.empty() ? -1 : logged.x.back();
    const double peak =
        logged.empty() ? 1 : *top * (last > 0 && last < shape.warmUp ? shape.warmUp / last : 1);
    shape = likeliest(shape, plan, logged, peak);

    std::vector<double> steps(logged.x.begin(), logged.x.end());
    std::vector<double> rates(logged.y.begin(), logged.y.end());
    if (!steps.empty() && steps.front() > 0) {
        steps.insert(steps.begin(), 0);
        rates.insert(rates.begin(), 0);
    }
    std::vector<double> later{0, shape.warmUp, shape.start};
    for (int part = 1; part <= 200; ++part) {
        later.push_back(std::lerp(shape.start, std::max(shape.start, shape.end), part / 200.0));
    }
    std::ranges::sort(later);
    const double level =
        shape.decay == Decay::Constant && last >= shape.warmUp && !plan.decay ? rates.back() : peak;
    for (const double step : later) {
        if (last < total && (steps.empty() || step > steps.back())) {
            steps.push_back(step);
            rates.push_back(level * shape.at(step));
        }
    }
    return {{std::move(steps), std::move(rates)}, last < total ? describe(shape) : Text()};
}

std::optional<Result<Forecast>> forecastOf(const LossSet& set, const LossRun& run) {
    const Curve curve = curveOf(run, set.shown);
    // The last step is seldom one that is logged.
    const double interval = curve.x.size() > 1 ? curve.x.back() - curve.x[curve.x.size() - 2] : 0;
    if (!run.plan.totalSteps || curve.empty() || curve.hasDiverged ||
        curve.x.back() + interval >= *run.plan.totalSteps) {
        return std::nullopt;
    }
    const bool logsRate = seriesNamed(run, rateSeries) != nullptr;
    const Line rates = ratesOf(run).knots;
    std::vector<History> references;
    for (const LossRun& other : set.runs) {
        if (other.isReference && &other != &run) {
            Line& knots =
                references
                    .emplace_back(History{curveOf(other, set.shown).line(), ratesOf(other).knots})
                    .rates;
            // A rate that is only planned has no scale, so the peaks are taken to be equal.
            if (logsRate != (seriesNamed(other, rateSeries) != nullptr)) {
                std::vector<double> scaled(knots.y.begin(), knots.y.end());
                for (const double scale = std::ranges::max(rates.y) / std::ranges::max(knots.y);
                     double& rate : scaled) {
                    rate *= scale;
                }
                knots.y = std::move(scaled);
            }
        }
    }
    return Forecast::fit({curve.line(), rates}, references, *run.plan.totalSteps);
}

} // namespace loadline::loss
