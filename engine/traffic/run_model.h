#pragma once

#include "engine/traffic/benchmark.h"
#include "engine/traffic/simulator.h"

namespace loadline::traffic {

/// A figure of a run.
struct Metric {
    /// Without a latency, the figure is the output tokens a second.
    std::optional<Latency> latency;
    Statistic statistic = Statistic::Mean;

    double of(const Tally& tally) const;
    std::optional<double> of(const Benchmark& benchmark) const;
};

/// Stands in for the simulation of one benchmark while constants or an adjustment are fitted.
///
/// A simulation is too slow and too rough for a least-squares solver. But the constants reach it
/// only through five times: of its usual step without and with a prefill, and of the API server's
/// three parts. Each figure is taken as a product of powers of those, with exponents that are found
/// by simulating.
class RunModel {
public:
    /// The benchmark must outlive the model.
    explicit RunModel(const Benchmark& benchmark);

    /// Simulates the run as `loadline-cli traffic` would, but with fewer trials.
    Tally simulate(const StepConstants& constants, const Adjustment& adjustment = {}) const;
    /// Finds the exponents, which then hold near these constants and this adjustment.
    void settle(const StepConstants& constants, const Adjustment& adjustment = {});
    /// Appends a weighted error for each fitted figure that the run has.
    void addResiduals(const StepConstants& constants, const Adjustment& adjustment, double weight,
                      std::vector<double>& residuals) const;

private:
    static constexpr int timeCount = 5;
    using Times = std::array<double, timeCount>;

    struct Figure {
        Metric metric;
        double weight = 1;
        /// Log errors beyond this count as outliers.
        double scale = 0.1;
        double logError = 0;
        Times exponents{};
    };

    Times logTimes(const StepConstants& constants, const Adjustment& adjustment) const;

    const Benchmark* m_benchmark;
    Simulator m_simulator;
    StepShape m_decodeStep;
    StepShape m_prefillStep;
    Times m_settled{};
    std::vector<Figure> m_figures;
};

} // namespace loadline::traffic
