#include "engine/loss/forecast.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"
#include "engine/fitting/linear_models.h"
#include "engine/fitting/statistics.h"

#include <cmath>

namespace loadline::loss {
namespace {

// The share of the lagged sum that is kept from one step to the next. The paper has 0.999, with
// which short cooldowns come out too high.
constexpr double lag = 0.997;
// The law's smallest error on any curve, as a share of the loss.
constexpr double misfit = 3e-4;
// The priors' spreads: of the exponent's logarithm, and of the gain as a share of itself.
constexpr double exponentSpread = 0.3;
constexpr double gainSpread = 0.3;
// The half-widths that hold 90% of the errors on left-out families: see docs/accuracy.md.
constexpr double ownHalfWidth = 0.021;
constexpr double referenceHalfWidth = 0.02;
constexpr std::size_t fewestPoints = 3;

struct Sample {
    double area = 0;
    double fall = 0;
    double loss = 0;
};

/// Returns the points from `from` on, averaged into a few hundred.
std::vector<Sample> samplesOf(const Line& loss, const Schedule& schedule, double from) {
    auto first = static_cast<std::size_t>(std::ranges::upper_bound(loss.x, from) - loss.x.begin());
    first = std::min(first, loss.x.size() - std::min(loss.x.size(), fewestPoints));
    const std::size_t stride = (loss.x.size() - first) / 300 + 1;
    std::vector<Sample> samples;
    for (std::size_t i = first; i < loss.x.size(); i += stride) {
        const std::size_t end = std::min(i + stride, loss.x.size());
        const double step = (loss.x[i] + loss.x[end - 1]) / 2;
        if (schedule.area(step) > 0) {
            samples.push_back({schedule.area(step), schedule.fall(step),
                               mean({loss.y.begin() + i, loss.y.begin() + end})});
        }
    }
    return samples;
}

struct Candidate {
    double exponent = 0;
    /// The floor, the height and the gain.
    std::vector<double> weights;
    double meanSquare = 0;
};

/// For one exponent the law is linear. `pull` is how firmly the gain is held to `priorGain`.
Candidate solve(const std::vector<Sample>& samples, double exponent, double priorGain,
                double pull) {
    Rows rows{{0, 0, pull}};
    std::vector<double> losses{pull * priorGain};
    for (const Sample& sample : samples) {
        rows.push_back({1, std::pow(sample.area, -exponent), -sample.fall});
        losses.push_back(sample.loss);
    }
    Candidate found{exponent, nonNegativeLeastSquares(rows, losses)};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const double miss = losses[i] - found.weights[0] * rows[i][0] -
                            found.weights[1] * rows[i][1] - found.weights[2] * rows[i][2];
        found.meanSquare += miss * miss / countOf(samples);
    }
    return found;
}

/// Returns the most likely exponent given the points and its prior, and whether the prior had much
/// influence.
std::pair<Candidate, bool> scan(const std::vector<Sample>& samples, const Priors& priors,
                                double pull) {
    const double level = samples.back().loss;
    std::vector<Candidate> all;
    for (int hundredths = 5; hundredths <= 150; ++hundredths) {
        all.push_back(solve(samples, hundredths / 100.0, priors.gain * level, pull));
    }
    const Candidate closest = std::ranges::min(all, {}, &Candidate::meanSquare);
    const double variance = std::pow(misfit * level, 2) + closest.meanSquare / countOf(samples);
    const Candidate best = std::ranges::min(all, {}, [&](const Candidate& one) {
        return one.meanSquare / variance +
               std::pow(std::log(one.exponent / priors.exponent) / exponentSpread, 2);
    });
    return {best, std::abs(best.exponent - closest.exponent) > 0.05};
}

Problems checkHistory(const History& history, bool needsPoints) {
    if (history.rates.empty() || std::ranges::max(history.rates.y) <= 0 ||
        std::ranges::min(history.rates.y) < 0) {
        return {fieldError(
            "lr_knots", phrase("The learning rate must be above zero somewhere, and never below."),
            phrase("Give the schedule as [step, rate] pairs."))};
    }
    if (needsPoints && history.loss.x.size() <= fewestPoints) {
        return {fieldError(
            "loss",
            phrase("A forecast needs at least four loss values, or short runs to learn from."),
            phrase("Let the run go on for a while."))};
    }
    if (!history.loss.empty() && std::ranges::min(history.loss.y) <= 0) {
        return {fieldError("loss", phrase("The law holds only for a loss above zero."),
                           phrase("Choose a cross-entropy loss."))};
    }
    return {};
}

} // namespace

Schedule::Schedule(const Line& knots, double lastStep) {
    constexpr double mostRows = 20000;
    const double* top = std::ranges::max_element(knots.y);
    m_peak = *top;
    m_warmUp = knots.x[top - knots.y.begin()];
    const double stride = std::ceil(std::max(1.0, lastStep) / mostRows);
    const double kept = std::pow(lag, stride);
    std::vector<double> steps{0};
    std::vector<double> areas{0};
    std::vector<double> falls{0};
    while (steps.back() < lastStep) {
        const double rate = knots.at(steps.back() + (stride + 1) / 2);
        steps.push_back(steps.back() + stride);
        areas.push_back(areas.back() + stride * rate);
        // The warm-up counts as time at the peak.
        falls.push_back(kept * falls.back() +
                        (1 - kept) * (steps.back() <= m_warmUp ? 0 : m_peak - rate));
    }
    m_area = {steps, std::move(areas)};
    m_fall = {m_area.x, std::move(falls)};
}

Result<Forecast> Forecast::fit(const History& run, const std::vector<History>& references,
                               double lastStep, const Priors& priors) {
    Problems problems = checkHistory(run, references.empty());
    for (int index = 0; index < countOf(references); ++index) {
        append(problems, within(Place().member("reference_runs").item(index),
                                checkHistory(references[index], true)));
    }
    if (!problems.empty()) {
        return failure(problems);
    }
    const double seen = run.loss.empty() ? 0 : run.loss.x.back();
    Forecast found(run.rates, std::max(lastStep, seen));
    found.m_seen = seen;
    const std::vector<Sample> own =
        samplesOf(run.loss, found.m_schedule, std::max(found.m_schedule.warmUpSteps(), seen / 2));
    std::vector<Sample> samples = references.empty() ? own : std::vector<Sample>();
    for (const History& reference : references) {
        const double end = reference.loss.x.back();
        const Schedule schedule(reference.rates, end);
        std::ranges::copy(
            samplesOf(reference.loss, schedule, std::lerp(schedule.warmUpSteps(), end, 0.25)),
            std::back_inserter(samples));
        found.m_referenceSteps = std::max(found.m_referenceSteps, end);
    }
    if (samples.size() < fewestPoints || !(found.m_schedule.area(lastStep) > 0)) {
        return failure(
            fieldError("lr_knots", phrase("The learning rate is zero over these steps."),
                       phrase("Check that the LR schedule counts the same steps as the losses.")));
    }
    const double peak = found.m_schedule.peak();
    found.m_unitArea = samples.back().area;
    for (Sample& sample : samples) {
        sample = {sample.area / found.m_unitArea, sample.fall / peak, sample.loss};
    }
    // Until the rate has fallen a good way, the gain cannot be told from the power law.
    const auto [least, most] = std::ranges::minmax(samples, {}, &Sample::fall);
    found.m_hasPriorGain = most.fall - least.fall < 0.4;
    const auto [best, leans] = scan(samples, priors,
                                    found.m_hasPriorGain ? 100
                                                         : std::sqrt(samples.size()) * misfit /
                                                               (gainSpread * priors.gain));
    found.m_hasPriorExponent = leans;
    found.m_exponent = best.exponent;
    found.m_floor = best.weights[0];
    found.m_height = best.weights[1];
    found.m_gain = best.weights[2] / peak;
    found.m_noise =
        std::sqrt(best.meanSquare * std::min(1.0, 25.0 / countOf(samples))) / samples.back().loss;
    if (!references.empty() && seen > 2 * found.m_schedule.warmUpSteps() && !own.empty()) {
        // The short runs give the shape, and the run's own latest points its level.
        std::vector<double> misses;
        for (const Sample& sample : std::span(own).last((own.size() + 3) / 4)) {
            misses.push_back(sample.loss - found.m_floor + found.m_gain * sample.fall -
                             found.m_height *
                                 std::pow(sample.area / found.m_unitArea, -found.m_exponent));
        }
        found.m_floor += mean(misses);
    }
    return found;
}

double Forecast::lawAt(double step) const {
    return m_floor + m_height * std::pow(m_schedule.area(step) / m_unitArea, -m_exponent) -
           m_gain * m_schedule.fall(step);
}

Estimate Forecast::at(double step) const {
    const double loss = std::max(0.0, lawAt(step));
    // The widths were measured from 30% of a run, and on runs up to three times the short ones.
    const double reach =
        m_seen > 0 ? std::log(std::max(1.0, step / m_seen)) / std::log(1 / 0.3) : INFINITY;
    const double undecayed =
        m_hasPriorGain ? m_gain * std::abs(m_schedule.fall(step) - m_schedule.fall(m_seen)) : 0;
    const double trend =
        usesReferences()
            ? referenceHalfWidth *
                  std::min(reach, std::max(1.0, std::log(step / m_referenceSteps) / std::log(3)))
            : ownHalfWidth * reach;
    const double half =
        std::hypot(std::max(trend * loss, gainSpread * undecayed), 1.645 * m_noise * loss);
    return {loss, std::max(0.0, loss - half), loss + half};
}

Basis Forecast::basisAt(double step) const {
    const double known = std::max(m_seen, m_referenceSteps);
    const bool isLikePreTraining = m_noise < 0.01 && known >= 1000 &&
                                   (usesReferences() || m_seen > 1.5 * m_schedule.warmUpSteps());
    return isLikePreTraining && step <= 4 * known ? Basis::Calibrated : Basis::Extrapolated;
}

std::optional<double> Forecast::stepToReach(double target) const {
    constexpr int tries = 2000;
    for (int i = 1; i <= tries; ++i) {
        if (const double step = std::ceil(std::lerp(m_seen, m_lastStep, 1.0 * i / tries));
            lawAt(step) <= target) {
            return step;
        }
    }
    return std::nullopt;
}

Text provenanceOf(const Forecast& forecast) {
    return sentences(
        {forecast.usesReferences() ? phrase("It is fitted on the short runs.")
                                   : phrase("It is fitted on the later half of the run so far."),
         forecast.hasPriorGain()
             ? phrase("A full LR decay is taken to lower the loss by %1. That comes from a prior, "
                      "as the learning rate has not fallen far yet.",
                      significant(forecast.gain()))
             : phrase("A full LR decay lowers the loss by %1, which is fitted.",
                      significant(forecast.gain())),
         forecast.hasPriorExponent()
             ? phrase("Its exponent of %1 comes partly from a prior.", plain(forecast.exponent()))
             : phrase("Its exponent of %1 is fitted.", plain(forecast.exponent()))});
}

} // namespace loadline::loss
