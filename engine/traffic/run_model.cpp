#include "engine/traffic/run_model.h"

#include "engine/fitting/least_squares.h"
#include "engine/traffic/anchor.h"

#include <cmath>

namespace loadline::traffic {
namespace {

/// A short run is repeated until about this many requests have finished.
constexpr int leastRequests = 300;
/// The exponents come from this change of each time, which stands out from a run's noise.
constexpr double nudge = 0.08;
/// Near saturation a figure jumps, which says nothing of larger changes.
constexpr double mostExponent = 4;

/// A longer run says no more, so it is cut short.
constexpr int mostRequests = 50'000;

Tally meanOfTrials(const Simulator& simulator) {
    std::vector<ensemble::Row> rows;
    constexpr int mostTrials = 8;
    double requests = 0;
    for (int trial = 0; trial < mostTrials && requests < leastRequests; ++trial) {
        requests += rows.emplace_back(ensemble::Row{trial, simulator.run(trial).row}).numbers[Sent];
    }
    return meanOf(rows);
}

void lengthen(Prices& prices, int time) {
    const double factor = std::exp(nudge);
    const std::array times{&prices.decodeFactor, &prices.prefillFactor, &prices.requestSeconds,
                           &prices.delay, &prices.jitter};
    *times.at(time) *= factor;
    prices.promptTokenSeconds *= times.at(time) == &prices.requestSeconds ? factor : 1;
}

} // namespace

double Metric::of(const Tally& tally) const {
    return latency ? tally.latency(*latency, statistic) : tally.rate(OutputTokens);
}

std::optional<double> Metric::of(const Benchmark& benchmark) const {
    return latency ? benchmark.latencies.at(*latency, statistic) : benchmark.tokensPerSecond;
}

RunModel::RunModel(const Benchmark& benchmark)
    : m_benchmark(&benchmark), m_simulator(simulatorOf(benchmark.request)) {
    int& requests = m_simulator.program().window.mostRequests;
    requests = std::min(requests, mostRequests);
}

Tally RunModel::simulate(const StepConstants& constants, const Adjustment& adjustment) const {
    Simulator simulator = m_simulator;
    simulator.price(constants, adjustment);
    return meanOfTrials(simulator);
}

RunModel::Times RunModel::logTimes(const StepConstants& constants,
                                   const Adjustment& adjustment) const {
    const StepModel& model = m_simulator.model();
    const double serial =
        constants.requestUs + constants.promptTokenUs * m_simulator.lengths().meanPrompt;
    return {std::log(adjustment.decode * model.step(m_decodeStep, constants).parts.total()),
            std::log(adjustment.prefill * model.step(m_prefillStep, constants).parts.total()),
            std::log(adjustment.frontEnd * serial),
            std::log(adjustment.frontEnd * constants.delayUs),
            std::log(adjustment.frontEnd * constants.jitterUs)};
}

void RunModel::settle(const StepConstants& constants, const Adjustment& adjustment) {
    m_simulator.price(constants, adjustment);
    const Tally base = meanOfTrials(m_simulator);
    const Scheduler& rules = m_simulator.program().scheduler;
    const double decodes = std::max(base[DecodeWeight], 1.0);
    const double prefills = std::max(base[PrefillWeight], 1.0);
    const double prompt = m_simulator.lengths().meanPrompt;
    m_decodeStep = {std::max(1.0, base[DecodeSequences] / decodes / (rules.ranks * rules.stages)),
                    base[DecodeContext] / decodes};
    m_prefillStep = {base[PrefillSequences] / prefills, m_decodeStep.context,
                     base[PrefillTokens] / prefills, (prompt + base.mean(CachedTokens)) / 2};
    m_settled = logTimes(constants, adjustment);

    using enum Latency;
    using enum Statistic;
    m_figures.clear();
    for (Figure figure : {Figure{{Tpot, Mean}, 1, 0.1},
                          {{Ttft, Mean}, 0.5, 0.2},
                          {{Ttft, P99}, 0.35, 0.25},
                          {{Ttft, P50}, 0.2, 0.2},
                          {{E2e, Mean}, 0.5, 0.1},
                          {{Itl, P50}, 0.3, 0.1},
                          {{}, 0.4, 0.1}}) {
        if (const double measured = figure.metric.of(*m_benchmark).value_or(0);
            measured > 0 && figure.metric.of(base) > 0) {
            figure.logError = std::log(figure.metric.of(base) / measured);
            m_figures.push_back(figure);
        }
    }
    for (int time = 0; time < timeCount; ++time) {
        Simulator slower = m_simulator;
        lengthen(slower.program().prices, time);
        const Tally tally = meanOfTrials(slower);
        for (Figure& figure : m_figures) {
            const double exponent =
                std::log(figure.metric.of(tally) / figure.metric.of(base)) / nudge;
            figure.exponents.at(time) = std::clamp(exponent, -mostExponent, mostExponent);
        }
    }
}

void RunModel::addResiduals(const StepConstants& constants, const Adjustment& adjustment,
                            double weight, std::vector<double>& residuals) const {
    const Times times = logTimes(constants, adjustment);
    for (const Figure& figure : m_figures) {
        double error = figure.logError;
        for (int time = 0; time < timeCount; ++time) {
            error += figure.exponents.at(time) * (times.at(time) - m_settled.at(time));
        }
        residuals.push_back(weight * figure.weight * cauchy(error, figure.scale));
    }
}

} // namespace loadline::traffic
