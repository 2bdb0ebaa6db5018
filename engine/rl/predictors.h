#pragma once

#include "engine/rl/phases.h"
#include "engine/rl/published.h"
#include "engine/rl/rejections.h"

namespace loadline::rl {

enum class Method { Phase, DonorCopy, Regression, Logistic };

inline constexpr std::array allMethods{Method::Phase, Method::DonorCopy, Method::Regression,
                                       Method::Logistic};

std::vector<Choice> methodChoices();
std::string keyOf(Method method);
Text labelOf(Method method);

/// A value for each method.
template <class T>
struct ByMethod : std::array<T, allMethods.size()> {
    T& of(Method method) { return this->at(static_cast<std::size_t>(method)); }
    const T& of(Method method) const { return this->at(static_cast<std::size_t>(method)); }
};

/// A guess is absent if its method does not apply.
using Guesses = ByMethod<std::optional<Guess>>;

/// The ways in which a configuration lies outside what the measured runs cover.
enum class Gap {
    Gpu,
    FullTuning,
    EngineAwake,
    EngineTp,
    Surplus,
    Architecture,
    GpuCount,
    Rank,
    Batch,
    Option
};

Text describe(Gap gap);

struct Prediction : PhasePrediction {
    Guesses guesses;
    /// The regression's label before its start-up check.
    std::optional<Label> uncheckedLabel;
    const Observation* donor = nullptr;
    /// A run of the user's that hit OOM or exceeded the margin, and so suggests that this will not
    /// fit.
    const Observation* failedRun = nullptr;
    std::vector<Gap> gaps;
    /// A rejection makes the verdict `DoesNotFit`, and leaves the memory guesses as they are.
    std::optional<Rejection> rejection;

    Basis basis() const { return gaps.empty() ? Basis::Calibrated : Basis::Extrapolated; }
};

/// All four methods, fitted on some runs. A prediction must not outlive it.
class Predictors {
public:
    /// With `ownAlone`, the published methods see only the user's runs. The phase model needs the
    /// others for its constants, and then moves towards the user's on the same GPU type.
    explicit Predictors(Observations runs, bool ownAlone = false);

    Prediction predict(const Setup& setup) const;

    const Observations& runs() const { return m_runs; }
    bool isOwnAlone() const { return m_ownAlone; }
    const PhaseConstants& constants() const { return m_constants; }
    const std::optional<Regression>& regression() const { return m_regression; }
    const std::optional<Classifier>& classifier() const { return m_classifier; }

private:
    std::vector<Gap> gapsOf(const Setup& setup) const;
    void addPhases(const Setup& setup, Prediction& prediction) const;
    void addPublished(const Setup& setup, Prediction& prediction) const;

    Observations m_runs;
    bool m_ownAlone;
    /// The runs that the published methods are fitted on.
    Observations m_pool;
    PhaseConstants m_constants;
    Spread m_spread;
    /// For each of the user's runs, its index and its peak by the constants alone.
    std::vector<std::pair<std::size_t, double>> m_ownPeaks;
    std::optional<Regression> m_regression;
    std::optional<Classifier> m_classifier;
};

/// Returns the model families among the runs, in alphabetical order.
std::vector<std::string> familiesOf(const Observations& runs);
Observations withoutFamily(Observations runs, const std::string& family);

} // namespace loadline::rl
