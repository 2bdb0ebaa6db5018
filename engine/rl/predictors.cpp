#include "engine/rl/predictors.h"

#include "engine/core/names.h"
#include "engine/fitting/statistics.h"

#include <set>

namespace loadline::rl {
namespace {

// No run measures how wrong the model is outside its evidence; this is a judgement.
constexpr double extrapolatedWidening = 3;

/// Returns the prediction interval from holding out one model family at a time.
Spread spreadOf(const Observations& runs) {
    std::vector<double> misses;
    for (const std::string& family : familiesOf(runs)) {
        const PhaseConstants constants = fitPhases(withoutFamily(runs, family));
        for (const Observation& run : runs) {
            if (run.peakMib && run.setup.model.family == family) {
                misses.push_back(*run.peakMib -
                                 predictPhases(run.setup, constants, {}).peakMib.value);
            }
        }
    }
    return misses.empty() ? Spread()
                          : Spread{std::min(0.0, quantile(misses, 0.05)),
                                   std::max(0.0, quantile(misses, 0.95))};
}

Observations selected(Observations runs, bool isOwn) {
    std::erase_if(runs, [isOwn](const Observation& run) { return run.isOwn != isOwn; });
    return runs;
}

bool isPlain(const Shape& shape) {
    return shape.experts == 0 && shape.recurrentLayers == 0 && !shape.hasLatentAttention();
}

/// Returns whether a run on the same model and GPU type means that `setup` may pass its margin.
/// `heavier` is how much more than that run it should need.
bool speaksAgainst(const Observation& run, const Setup& setup, double heavier, double doubt) {
    if (!run.peakMib) {
        return run.label != Label::WithinMargin && heavier + doubt >= 0;
    }
    const double excess = *run.peakMib - setup.limitMib;
    const bool wasMarked = run.label == Label::AboveMargin && setup.limitMib <= run.setup.limitMib;
    // A MiB covers the rounding between equal configurations.
    return (excess > 0 || wasMarked) && heavier + std::max(excess, 1.0) > 0;
}

} // namespace

std::vector<Choice> methodChoices() {
    return {{"phase", phrase("Phase model")},
            {"donor_copy", phrase("Donor copy")},
            {"component_regression", phrase("Regression")},
            {"logistic", phrase("Logistic")}};
}

std::string keyOf(Method method) {
    return methodChoices().at(static_cast<std::size_t>(method)).key;
}

Text labelOf(Method method) {
    return methodChoices().at(static_cast<std::size_t>(method)).label;
}

Text describe(Gap gap) {
    return std::array{phrase("this GPU type"),
                      phrase("full fine-tuning"),
                      phrase("vLLM without sleep mode"),
                      phrase("a rollout TP above 1"),
                      phrase("a model this large or with an untied head"),
                      phrase("this architecture"),
                      phrase("this GPU count"),
                      phrase("adapters of this rank"),
                      phrase("this many sequences per step"),
                      phrase("these options of the update or the sync")}
        .at(static_cast<std::size_t>(gap));
}

std::vector<std::string> familiesOf(const Observations& runs) {
    std::set<std::string> families;
    for (const Observation& run : runs) {
        families.insert(run.setup.model.family);
    }
    return {families.begin(), families.end()};
}

Observations withoutFamily(Observations runs, const std::string& family) {
    std::erase_if(runs, [&](const Observation& run) { return run.setup.model.family == family; });
    return runs;
}

Predictors::Predictors(Observations runs, bool ownAlone)
    : m_runs(std::move(runs)),
      m_ownAlone(ownAlone),
      m_pool(ownAlone ? selected(m_runs, true) : m_runs),
      m_constants(fitPhases(selected(m_runs, false))),
      m_spread(spreadOf(selected(m_runs, false))),
      m_regression(fitRegression(m_pool)),
      m_classifier(fitClassifier(m_pool)) {
    for (std::size_t index = 0; index < m_runs.size(); ++index) {
        if (m_runs[index].isOwn) {
            const PhasePrediction own = predictPhases(m_runs[index].setup, m_constants, {});
            // A failure that was foreseen teaches nothing.
            if (m_runs[index].peakMib || own.label != Label::MemoryFailure) {
                m_ownPeaks.emplace_back(index, own.peakMib.value);
            }
        }
    }
}

std::vector<Gap> Predictors::gapsOf(const Setup& setup) const {
    const Settings& settings = setup.settings;
    std::vector<Gap> gaps;
    const auto need = [&](Gap gap, bool applies, const auto& covers) {
        if (applies && std::ranges::none_of(m_runs, [&](const Observation& run) {
                return run.peakMib && covers(run.setup);
            })) {
            gaps.push_back(gap);
        }
    };
    const auto isSameModel = [&](const Setup& run) { return run.model.shape == setup.model.shape; };
    need(Gap::Gpu, true, [&](const Setup& run) { return run.gpu.name == setup.gpu.name; });
    need(Gap::FullTuning, settings.loraRank == 0,
         [](const Setup& run) { return run.settings.loraRank == 0; });
    need(Gap::EngineAwake, !settings.freesCache,
         [](const Setup& run) { return !run.settings.freesCache; });
    need(Gap::EngineTp, settings.rolloutTp > 1,
         [](const Setup& run) { return run.settings.rolloutTp > 1; });
    need(Gap::Surplus, holdsSurplus(setup.model), isSameModel);
    need(Gap::Architecture, !isPlain(setup.model.shape), isSameModel);
    need(Gap::GpuCount, true, [&](const Setup& run) { return run.settings.gpus == settings.gpus; });
    need(Gap::Rank, true,
         [&](const Setup& run) { return 2 * run.settings.loraRank >= settings.loraRank; });
    need(Gap::Batch, true, [&](const Setup& run) {
        return 2 * run.settings.sequencesPerGpu() >= settings.sequencesPerGpu();
    });
    const auto optionsOf = [](const Settings& one) {
        return std::tuple(one.summonsByLayer, one.hasEntropyBonus, one.checkpoints, one.sharding,
                          one.tokenBudget.has_value());
    };
    need(Gap::Option, true,
         [&](const Setup& run) { return optionsOf(run.settings) == optionsOf(settings); });
    return gaps;
}

void Predictors::addPhases(const Setup& setup, Prediction& prediction) const {
    std::vector<double> misses;
    for (const auto& [index, peak] : m_ownPeaks) {
        if (const Observation& run = m_runs[index];
            run.peakMib && run.setup.gpu.name == setup.gpu.name) {
            misses.push_back(*run.peakMib - peak);
        }
    }
    const double widening = prediction.gaps.empty() ? 1 : extrapolatedWidening;
    Spread spread{widening * m_spread.low, widening * m_spread.high, !prediction.gaps.empty()};
    PhaseConstants constants = m_constants;
    if (!misses.empty()) {
        // A single run shifts the prediction by half its error.
        constants.shift = median(misses) * countOf(misses) / (countOf(misses) + 1);
        spread.low = std::min(spread.low, quantile(misses, 0.05) - constants.shift);
        spread.high = std::max(spread.high, quantile(misses, 0.95) - constants.shift);
    }
    static_cast<PhasePrediction&>(prediction) = predictPhases(setup, constants, spread);
    for (const auto& [index, peak] : m_ownPeaks) {
        const Observation& run = m_runs[index];
        if (prediction.label == Label::WithinMargin && prediction.failedRun == nullptr &&
            run.setup.gpu.name == setup.gpu.name && run.setup.model.shape == setup.model.shape &&
            speaksAgainst(run, setup, prediction.peakMib.value - constants.shift - peak,
                          prediction.peakMib.high - prediction.peakMib.value)) {
            prediction.verdict = Verdict::Tight;
            prediction.failedRun = &run;
        }
    }
    prediction.guesses.of(Method::Phase) = {prediction.label, prediction.peakMib.value};
}

void Predictors::addPublished(const Setup& setup, Prediction& prediction) const {
    prediction.donor = donorFor(setup, m_pool);
    if (const Observation* donor = prediction.donor) {
        prediction.guesses.of(Method::DonorCopy) = {donor->label, donor->peakMib};
    }
    // The published features ignore full fine-tuning, and the classifier ignores the GPU's
    // capacity.
    const auto isSameKind = [&setup](const Observation& run) {
        return (run.setup.settings.loraRank > 0) == (setup.settings.loraRank > 0);
    };
    const Features features = featuresOf(setup);
    if (m_regression && std::ranges::any_of(m_pool, isSameKind)) {
        const double peak = m_regression->peakMib(features);
        prediction.uncheckedLabel = setup.labelOf(peak);
        prediction.guesses.of(Method::Regression) = {
            failsStartUpCheck(setup, features) ? Label::MemoryFailure : setup.labelOf(peak), peak};
    }
    if (m_classifier && std::ranges::any_of(m_pool, [&](const Observation& run) {
            return isSameKind(run) && run.setup.capacityMib == setup.capacityMib;
        })) {
        prediction.guesses.of(Method::Logistic) = Guess{m_classifier->labelOf(features)};
    }
}

Prediction Predictors::predict(const Setup& setup) const {
    Prediction prediction;
    prediction.gaps = gapsOf(setup);
    addPhases(setup, prediction);
    addPublished(setup, prediction);
    prediction.rejection = rejectionOf(setup);
    if (prediction.rejection) {
        prediction.verdict = Verdict::DoesNotFit;
    }
    return prediction;
}

} // namespace loadline::rl
