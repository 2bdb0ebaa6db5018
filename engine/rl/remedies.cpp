#include "engine/rl/remedies.h"

#include "engine/core/names.h"
#include "engine/core/numbers.h"

#include <bit>
#include <cmath>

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

/// In the order in which a user would rather turn them.
std::vector<Knob> knobsOf(const Setup& setup) {
    const Settings& now = setup.settings;
    Knob update;
    for (int batch = now.microBatch / 2; batch >= 1; batch /= 2) {
        update.push_back(setting(phrase("micro batch %1", batch), &Settings::microBatch, batch));
    }
    Knob scoring;
    for (int batch = std::max(now.rolloutScoringBatch, now.referenceScoringBatch) / 2; batch >= 1;
         batch /= 2) {
        scoring.push_back({phrase("scoring batches of %1", batch), [batch](Settings& settings) {
                               settings.rolloutScoringBatch = batch;
                               settings.referenceScoringBatch = batch;
                           }});
    }
    Knob engine;
    for (int tp = 2 * now.rolloutTp; tp <= 8 && setup.model.shape.heads % tp == 0; tp *= 2) {
        engine.push_back(setting(phrase("engine TP %1", tp), &Settings::rolloutTp, tp));
    }
    Knob gpus;
    for (int count = 2 * now.gpus; count <= std::min(4096, 16 * now.gpus); count *= 2) {
        gpus.push_back(setting(gpuCount(count), &Settings::gpus, count));
    }
    return {fractionKnob(setup),
            update,
            scoring,
            flagKnob(now, phrase("a sleeping engine"), &Settings::freesCache),
            flagKnob(now, phrase("offloaded weights"), &Settings::offloadsParameters),
            flagKnob(now, phrase("an offloaded optimizer"), &Settings::offloadsOptimizer),
            engine,
            gpus,
            now.loraRank > 0 ? Knob()
                             : Knob{setting(phrase("LoRA of rank 64"), &Settings::loraRank, 64)}};
}

/// Turns every one of `knobs`; the last is the one that is turned least.
std::optional<Remedy> turn(const Setup& setup, std::vector<const Knob*> knobs,
                           const Predictors& predictors) {
    if (knobs.empty()) {
        if (!checkSettings(setup.settings).empty()) {
            return std::nullopt;
        }
        const Prediction prediction = predictors.predict(setup);
        return prediction.verdict == Verdict::Fits
                   ? std::optional(Remedy{{}, setup, prediction.peakMib.value})
                   : std::nullopt;
    }
    const Knob& knob = *knobs.back();
    knobs.pop_back();
    Setup changed = setup;
    for (const Step& step : knob) {
        step.apply(changed.settings);
        if (std::optional<Remedy> remedy = turn(changed, knobs, predictors)) {
            remedy->label = Text::join({remedy->label, step.label}, ", ");
            return remedy;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Remedy> remediesFor(const Setup& setup, const Predictors& predictors) {
    constexpr int mostKnobs = 4;
    constexpr int mostRemedies = 8;
    const std::vector<Knob> knobs = knobsOf(setup);
    std::vector<unsigned> cured;
    std::vector<Remedy> remedies;
    // Counting upwards tries the mild knobs first, and each set after all its subsets.
    for (unsigned set = 1; set < 1U << knobs.size() && countOf(remedies) < mostRemedies; ++set) {
        if (std::popcount(set) > mostKnobs ||
            std::ranges::any_of(cured, [set](unsigned part) { return (set & part) == part; })) {
            continue;
        }
        std::vector<const Knob*> chosen;
        for (std::size_t i = 0; i < knobs.size(); ++i) {
            if ((set >> i & 1U) != 0) {
                chosen.push_back(&knobs[i]);
            }
        }
        if (const std::optional<Remedy> remedy = turn(setup, chosen, predictors)) {
            cured.push_back(set);
            remedies.push_back(*remedy);
        }
    }
    return remedies;
}

} // namespace loadline::rl
