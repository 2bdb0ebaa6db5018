#include "engine/core/numbers.h"
#include "engine/decision/decision_edits.h"
#include "engine/decision/sheets/sheets.h"

namespace loadline::decision {
namespace {

Text costText(const Option& option) {
    return money(option.cost.value, option.price.currency);
}

Text withFigures(const Option& option) {
    return phrase("%1 (%2, %3)", describe(option), wallTime(option.seconds.value),
                  costText(option));
}

Text aimOf(const Limits& limits) {
    const Text deadline = wallTime(3600 * limits.deadlineHours.value_or(0));
    const Text budget = money(limits.budget.value_or(0), limits.currency);
    if (limits.deadlineHours) {
        return limits.budget
                   ? phrase("the cheapest way to finish within %1 and %2", deadline, budget)
                   : phrase("the cheapest way to finish within %1", deadline);
    }
    return limits.budget ? phrase("the fastest way to finish for %1", budget)
                         : phrase("the cheapest way to run it");
}

Finding rentFinding(const Options& options, const Recommendation& found) {
    const Option& chosen = *found.chosen;
    const Standing standing = standingOf(chosen, options.limits);
    Text doubt;
    if (standing == Standing::Close) {
        doubt = phrase("Its 90% range exceeds your limit, and no option is safely within it.");
    } else if (standing == Standing::Tight) {
        doubt = phrase("Its memory is tight, so try a few steps first.");
    }
    return {standing == Standing::Safe ? Tone::Good : Tone::Warning,
            sentences({hasRealPrice(chosen, options.limits)
                           ? phrase("Rent %1: it takes %2 and costs %3.", describe(chosen),
                                    wallTime(chosen.seconds.value), costText(chosen))
                           : phrase("Rent %1: it takes %2.", describe(chosen),
                                    wallTime(chosen.seconds.value)),
                       found.leader == &chosen ? phrase("That is %1.", aimOf(options.limits))
                                               : phrase("Within the prediction error, that is %1.",
                                                        aimOf(options.limits)),
                       doubt})};
}

/// Names the option that a reader would otherwise think better.
Text rivalText(const Options& options, const Recommendation& found) {
    const Limits& limits = options.limits;
    const auto aim = aimsAtTime(limits) ? &Option::seconds : &Option::cost;
    const Option* risky = found.leader;
    for (const Option& option : options.all) {
        if (hasRealPrice(option, limits) && standingOf(option, limits) < Standing::Over &&
            (option.*aim).value < (risky->*aim).value) {
            risky = &option;
        }
    }
    if (risky != found.leader && found.chosen == found.leader) {
        return standingOf(*risky, limits) == Standing::Tight
                   ? phrase("%1 looks better, but may run out of memory.", withFigures(*risky))
                   : phrase("%1 looks better, but its 90% range exceeds your limit.",
                            withFigures(*risky));
    }
    if (found.ties.empty()) {
        return {};
    }
    return aimsAtTime(limits)
               ? phrase("The time difference from %1 is within the prediction error.",
                        withFigures(*found.ties.front()))
               : phrase("The cost difference from %1 is within the prediction error.",
                        withFigures(*found.ties.front()));
}

/// Compares four GPUs with two or, if either does not run, the chosen count with its neighbour.
Text scalingText(const Options& options, const Option& chosen) {
    const Option* larger = nullptr;
    for (const Option& option : options.all) {
        const Option* smaller = option.isLikely() ? options.smallerThan(option) : nullptr;
        if (option.scalesTo(chosen) && smaller != nullptr) {
            const bool isTwoToFour = option.setup.gpus == 4 && smaller->setup.gpus == 2;
            larger = larger == nullptr || isTwoToFour || &option == &chosen ? &option : larger;
            if (isTwoToFour) {
                break;
            }
        }
    }
    if (larger == nullptr) {
        return {};
    }
    const Option& smaller = *options.smallerThan(*larger);
    const Estimate speedUp = speedUpOf(smaller, *larger, options.tokens);
    const double dearer = larger->setup.gpus / (speedUp.value * smaller.setup.gpus) - 1;
    return sentences({phrase("%1 × %2 is %3 times as fast as %4 (%5).", larger->setup.gpus,
                             larger->setup.gpu.name, significant(speedUp.value), smaller.setup.gpus,
                             rangeText(speedUp)),
                      dearer >= 0 ? phrase("It costs %1 more.", percent(dearer))
                                  : phrase("It costs %1 less.", percent(-dearer)),
                      whyAboveLinear(smaller, *larger)});
}

template <class Measure>
const Option* leastOf(const Options& options, bool needsPrice, const Measure& measure) {
    const Option* least = nullptr;
    for (const Option& option : options.all) {
        if (option.isLikely() && (!needsPrice || hasRealPrice(option, options.limits)) &&
            (least == nullptr || measure(option) < measure(*least))) {
            least = &option;
        }
    }
    return least;
}

Finding nothingFinding(const Options& options, const Recommendation& found) {
    if (options.all.empty()) {
        return {Tone::Warning,
                phrase("There is no GPU type to compare. Add one under “%1”.", offersTitle())};
    }
    if (!found.unpriced.empty()) {
        return {Tone::Warning,
                phrase("Enter your price for %1 in %2, and one option is recommended.",
                       joined(found.unpriced, ", "), currencyCode(options.limits.currency))};
    }
    const Option* fastest =
        leastOf(options, false, [](const Option& one) { return one.seconds.value; });
    if (fastest == nullptr) {
        const bool hasLayout = std::ranges::any_of(
            options.all, [](const Option& one) { return one.best.has_value(); });
        return {Tone::Bad,
                hasLayout
                    ? phrase("Every option runs out of memory (OOM). Try QLoRA, a shorter sequence "
                             "length, more GPUs or a larger GPU type.")
                    : sentences({phrase("No option can run."), options.all.front().obstacle})};
    }
    const Option* cheapest =
        leastOf(options, true, [](const Option& one) { return one.cost.value; });
    const Limits& limits = options.limits;
    const Text missed = limits.deadlineHours ? phrase("No option meets your deadline.")
                                             : phrase("No option meets your budget.");
    return {Tone::Bad, sentences({limits.deadlineHours && limits.budget
                                      ? phrase("No option meets your deadline and budget.")
                                      : missed,
                                  phrase("The fastest is %1.", withFigures(*fastest)),
                                  options.limits.budget && cheapest != nullptr
                                      ? phrase("The cheapest is %1.", withFigures(*cheapest))
                                      : Text()})};
}

Text priceText(const Options& options, const Recommendation& found) {
    std::vector<std::string> listed;
    for (const Option& option : options.all) {
        if (option.price.list && hasRealPrice(option, options.limits) &&
            !holds(listed, option.setup.gpu.name)) {
            listed.push_back(option.setup.gpu.name);
        }
    }
    return sentences(
        {found.unpriced.empty()
             ? Text()
             : phrase("These have no price in %1, and are left out: %2.",
                      currencyCode(options.limits.currency), joined(found.unpriced, ", ")),
         listed.empty()
             ? Text()
             : phrase("These use list prices, which vary widely: %1. Enter your own prices.",
                      joined(listed, ", "))});
}

} // namespace

Text shortLabelOf(training::Task task) {
    return task == training::Task::Sft ? phrase("Full") : labelOf(task);
}

Text describe(const Option& option) {
    const training::Setup& setup = option.setup;
    return setup.method.isLora()
               ? phrase("%1 × %2 with %3", grouped(setup.gpus), setup.gpu.name,
                        labelOf(option.task()))
               : phrase("%1 × %2 for full training", grouped(setup.gpus), setup.gpu.name);
}

Fix Owner::fixToUse(const Option& option) const {
    return {phrase("Use %1", describe(option)),
            editsToUse(project, jobOf(project, decision()), option)};
}

std::vector<Finding> findingsOf(const Options& options, const Recommendation& found,
                                const Owner* owner) {
    if (found.chosen == nullptr) {
        return {nothingFinding(options, found)};
    }
    std::vector<Finding> findings{rentFinding(options, found)};
    if (owner != nullptr) {
        if (Fix use = owner->fixToUse(*found.chosen); !areInEffect(owner->project, use.edits)) {
            use.label = phrase("Use for the job");
            findings.front().fixes = {std::move(use)};
        }
    }
    for (const Text& text :
         {sentences({scalingText(options, *found.chosen), rivalText(options, found)}),
          priceText(options, found)}) {
        if (!text.empty()) {
            findings.push_back({Tone::Plain, text});
        }
    }
    return findings;
}

} // namespace loadline::decision
