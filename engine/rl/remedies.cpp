#include "engine/rl/remedies.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <bit>
#include <cmath>
#include <span>

namespace loadline::rl {
namespace {

struct Step {
    Text label;
    std::function<void(Settings&)> apply;
};

/// The steps of one knob, the smallest first.
using Knob = std::vector<Step>;

template <class Member>
Step setting(Text label, Member Settings::* member, Member value) {
    return {std::move(label), [=](Settings& settings) { settings.*member = value; }};
}

Knob fractionKnob(const Setup& setup) {
    const double now = setup.settings.vllmFraction;
    const int direction = now * setup.cudaMib() < leastEngineMib(setup) + leastSpareMib ? 1 : -1;
    Knob knob;
    for (int i = 1; i < 20; ++i) {
        if (const double fraction = (direction > 0 ? i : 20 - i) / 20.0;
            direction * (fraction - now) > 1e-9) {
            knob.push_back(setting(phrase("vLLM fraction %1", plain(fraction)),
                                   &Settings::vllmFraction, fraction));
        }
    }
    return knob;
}

Knob flagKnob(const Settings& now, Text label, bool Settings::* flag) {
    return now.*flag ? Knob() : Knob{setting(std::move(label), flag, true)};
}

/// Returns micro batches that verl accepts, each about half the one before.
std::vector<int> smallerBatches(const Settings& settings, int batch) {
    std::vector<int> batches;
    for (int size = launchedBatch(settings, batch); size > 1; size = batches.back()) {
        batches.push_back(evenBatch(settings, size / 2));
    }
    return batches;
}

/// Returns the knobs in the order in which a user would prefer to turn them.
std::vector<Knob> knobsOf(const Setup& setup) {
    const Settings& now = setup.settings;
    Knob update;
    Knob scoring;
    if (now.tokenBudget) {
        for (int tokens = *now.tokenBudget / 2; tokens >= now.maxPrompt + now.maxResponse;
             tokens /= 2) {
            update.push_back(setting(phrase("a dynamic batch of %1 tokens", grouped(tokens)),
                                     &Settings::tokenBudget, std::optional(tokens)));
        }
    } else {
        for (const int batch : smallerBatches(now.ofOneUpdate(), now.microBatch)) {
            update.push_back(
                setting(phrase("micro batch %1", batch), &Settings::microBatch, batch));
        }
        for (const int batch :
             smallerBatches(now, std::max(now.rolloutScoringBatch, now.referenceScoringBatch))) {
            scoring.push_back(
                {phrase("log-prob batches of %1", batch), [batch](Settings& settings) {
                     settings.rolloutScoringBatch = batch;
                     settings.referenceScoringBatch = batch;
                 }});
        }
    }
    Knob engine;
    for (int tp = 2 * now.rolloutTp; tp <= 8 && splitsOver(setup.model.shape, tp); tp *= 2) {
        engine.push_back(setting(phrase("rollout TP %1", tp), &Settings::rolloutTp, tp));
    }
    return {fractionKnob(setup),
            update,
            scoring,
            now.isLora() ? flagKnob(now, phrase("layered summon"), &Settings::summonsByLayer)
                         : Knob(),
            flagKnob(now, phrase("gradient checkpointing"), &Settings::checkpoints),
            flagKnob(now, phrase("vLLM sleep mode"), &Settings::freesCache),
            flagKnob(now, phrase("offloaded weights"), &Settings::offloadsParameters),
            flagKnob(now, phrase("an offloaded optimizer"), &Settings::offloadsOptimizer),
            engine,
            now.loraRank > 0 ? Knob()
                             : Knob{setting(phrase("LoRA of rank 64"), &Settings::loraRank, 64)}};
}

/// Mends what verl would refuse, and adds each change to `label`. Fails if no setting can.
bool mend(Setup& setup, Text& label) {
    while (const std::optional<Rejection> rejection = rejectionOf(setup)) {
        if (!rejection->mended) {
            return false;
        }
        setup.settings = *rejection->mended;
        label = Text::join({label, rejection->change}, ", ");
    }
    return true;
}

/// Turns all of `knobs` to find the first setting that fits and, before that, the first that is
/// only tight.
class Search {
public:
    Search(const Predictors& predictors, const Setup& setup, const std::vector<const Knob*>& knobs)
        : m_predictors(predictors) {
        turn(setup, knobs, {});
    }

    const std::optional<Remedy>& fit() const { return m_fit; }
    const std::optional<Remedy>& tight() const { return m_tight; }

private:
    /// The last knob is the one that is turned least.
    void turn(const Setup& setup, std::span<const Knob* const> knobs, const Text& label) {
        if (knobs.empty()) {
            judge(setup, label);
            return;
        }
        Setup changed = setup;
        for (const Step& step : *knobs.back()) {
            step.apply(changed.settings);
            turn(changed, knobs.first(knobs.size() - 1), Text::join({step.label, label}, ", "));
            if (m_fit) {
                return;
            }
        }
    }

    void judge(Setup setup, Text label) {
        if (!checkSettings(setup.settings).empty() || !mend(setup, label)) {
            return;
        }
        const Prediction found = m_predictors.predict(setup);
        std::optional<Remedy>& first = found.verdict == Verdict::Fits ? m_fit : m_tight;
        if (!first && found.label == Label::WithinMargin && found.failedRun == nullptr) {
            first = {label, setup, found.peakMib.value, found.verdict};
        }
    }

    const Predictors& m_predictors;
    std::optional<Remedy> m_fit;
    std::optional<Remedy> m_tight;
};

std::vector<const Knob*> chosenFrom(const std::vector<Knob>& knobs, unsigned set) {
    std::vector<const Knob*> chosen;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
        if ((set >> i & 1U) != 0) {
            chosen.push_back(&knobs[i]);
        }
    }
    return chosen;
}

/// Returns a few remedies that fit on the GPUs of `setup`, and the mildest that is tight.
std::vector<Remedy> remediesOn(const Setup& setup, const Predictors& predictors) {
    constexpr int mostKnobs = 4;
    constexpr int mostFits = 3;
    std::vector<Knob> knobs = knobsOf(setup);
    std::erase_if(knobs, [](const Knob& knob) { return knob.empty(); });
    std::vector<unsigned> mended;
    std::vector<Remedy> remedies;
    std::optional<Remedy> tight;
    // Counting upwards tries the mild knobs first, and each set after all its subsets.
    for (unsigned set = 0; set < 1U << knobs.size() && countOf(remedies) < mostFits; ++set) {
        if (std::popcount(set) > mostKnobs ||
            std::ranges::any_of(mended, [set](unsigned part) { return (set & part) == part; })) {
            continue;
        }
        const Search search(predictors, setup, chosenFrom(knobs, set));
        tight = tight || !remedies.empty() ? tight : search.tight();
        if (search.fit()) {
            mended.push_back(set);
            remedies.push_back(*search.fit());
        }
    }
    if (tight) {
        remedies.push_back(*tight);
    }
    return remedies;
}

} // namespace

std::vector<Remedy> remediesFor(const Setup& setup, const Predictors& predictors) {
    const int own = setup.settings.gpus;
    std::vector<Remedy> remedies;
    int countsThatFit = 0;
    Setup wider = setup;
    for (int gpus = own; gpus <= std::min(4096, 16 * own) && countsThatFit < 2; gpus *= 2) {
        wider.settings.gpus = gpus;
        const std::vector<Remedy> found = remediesOn(wider, predictors);
        countsThatFit += !found.empty() && found.front().verdict == Verdict::Fits ? 1 : 0;
        for (Remedy remedy : found) {
            if (remedy.setup.settings != setup.settings) {
                remedies.push_back(std::move(remedy));
            }
        }
    }
    return remedies;
}

} // namespace loadline::rl
