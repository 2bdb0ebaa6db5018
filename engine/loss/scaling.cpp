#include "engine/loss/scaling.h"

#include "engine/core/names.h"
#include "engine/fitting/least_squares.h"

#include <cmath>
#include <numeric>

namespace loadline::loss {
namespace {

// The fit measures both sizes from here, which keeps its parameters of order one.
constexpr double usualParameters = 1e9;
constexpr double usualTokens = 1e10;

Chinchilla lawOf(const std::vector<double>& p) {
    const double alpha = std::clamp(p[3], 0.01, 2.0);
    const double beta = std::clamp(p[4], 0.01, 2.0);
    return {std::exp(p[0]), std::exp(p[1]) * std::pow(usualParameters, alpha),
            std::exp(p[2]) * std::pow(usualTokens, beta), alpha, beta};
}

/// Returns a residual whose square is twice the Huber loss.
double huber(double residual) {
    constexpr double delta = 1e-3;
    const double size = std::abs(residual);
    return size <= delta ? residual
                         : std::copysign(std::sqrt(delta * (2 * size - delta)), residual);
}

} // namespace

double Chinchilla::loss(double parameters, double tokens) const {
    return e + a / std::pow(parameters, alpha) + b / std::pow(tokens, beta);
}

ScalingPoint Chinchilla::bestFor(double flop) const {
    const double parameters = std::pow(alpha * a / (beta * b), 1 / (alpha + beta)) *
                              std::pow(flop / 6, beta / (alpha + beta));
    const double tokens = flop / (6 * parameters);
    return {parameters, tokens, loss(parameters, tokens)};
}

std::optional<double> Chinchilla::tokensFor(double parameters, double target) const {
    const double room = target - e - a / std::pow(parameters, alpha);
    return room > 0 ? std::optional(std::pow(b / room, 1 / beta)) : std::nullopt;
}

Result<Chinchilla> fitChinchilla(const std::vector<ScalingPoint>& points) {
    const auto varies = [&points](double ScalingPoint::* size) {
        const auto [least, most] = std::ranges::minmax(points, {}, size);
        return most.*size > 1.2 * least.*size;
    };
    if (points.size() < 6 || !varies(&ScalingPoint::parameters) || !varies(&ScalingPoint::tokens)) {
        return failure(
            errorAt({}, phrase("A scaling law needs six runs that differ in size and in tokens."),
                    phrase("Add more runs.")));
    }
    const Residuals residuals = [&points](const std::vector<double>& parameters) {
        const Chinchilla law = lawOf(parameters);
        std::vector<double> misses(points.size());
        std::ranges::transform(points, misses.begin(), [&law](const ScalingPoint& point) {
            return 100 * huber(std::log(law.loss(point.parameters, point.tokens) / point.loss));
        });
        return misses;
    };
    const double lowest = std::ranges::min(points, {}, &ScalingPoint::loss).loss;
    std::pair<double, Chinchilla> best{INFINITY, {}};
    for (const double exponent : {0.25, 0.5}) {
        for (const double floor : {0.4, 0.75}) {
            const double rest = std::log(lowest * (1 - floor) / 2);
            const std::vector<double> fitted =
                leastSquares(residuals, {std::log(lowest * floor), rest, rest, exponent, exponent});
            const std::vector<double> misses = residuals(fitted);
            if (const double cost =
                    std::inner_product(misses.begin(), misses.end(), misses.begin(), 0.0);
                cost < best.first) {
                best = {cost, lawOf(fitted)};
            }
        }
    }
    return best.second;
}

std::vector<double> leftOutErrors(const std::vector<ScalingPoint>& points) {
    const int folds = points.size() < 10 ? countOf(points) : 5;
    std::vector<double> errors;
    for (int fold = 0; fold < folds; ++fold) {
        std::vector<ScalingPoint> kept;
        std::vector<ScalingPoint> left;
        for (int i = 0; i < countOf(points); ++i) {
            (i % folds == fold ? left : kept).push_back(points[i]);
        }
        const Result<Chinchilla> law = fitChinchilla(kept);
        for (const ScalingPoint& point : law ? left : std::vector<ScalingPoint>()) {
            errors.push_back(point.loss / law->loss(point.parameters, point.tokens) - 1);
        }
    }
    return errors;
}

Result<CriticalBatch> fitCriticalBatch(const std::vector<std::pair<double, double>>& runs) {
    // Each run counts by its relative error, as the batches may differ a hundredfold.
    double ones = 0;
    double batches = 0;
    double squares = 0;
    double tokens = 0;
    double products = 0;
    for (const auto& [batch, total] : runs) {
        const double weight = 1 / (total * total);
        ones += weight;
        batches += weight * batch;
        squares += weight * batch * batch;
        tokens += weight * total;
        products += weight * batch * total;
    }
    const double spread = ones * squares - batches * batches;
    if (!(spread > 1e-4 * ones * squares)) {
        return failure(errorAt(
            {}, phrase("This needs two runs with different batch sizes that reach the target."),
            phrase("Enter each run's tokens a step.")));
    }
    const double slope = (ones * products - batches * tokens) / spread;
    const CriticalBatch fit{slope, (tokens - slope * batches) / ones};
    if (fit.fewestSteps <= 0 || fit.fewestTokens <= 0) {
        return failure(errorAt({}, fit.fewestSteps <= 0
                                       ? phrase("The larger batches took no more tokens, so the "
                                                "critical size lies above them all.")
                                       : phrase("The larger batches took no fewer steps, so the "
                                                "critical size lies below them all.")));
    }
    return fit;
}

} // namespace loadline::loss
