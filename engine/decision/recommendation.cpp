#include "engine/decision/recommendation.h"

#include <cmath>

namespace loadline::decision {
namespace {

using Pointers = std::vector<const Option*>;
using Measure = Estimate Option::*;

const Option* leastIn(Measure measure, const Pointers& options) {
    return std::ranges::min(options, {},
                            [measure](const Option* one) { return (one->*measure).value; });
}

/// Keeps the options that are not clearly worse than the best.
Pointers tiedIn(Measure measure, Pointers options, double tokens) {
    const Option* best = leastIn(measure, options);
    std::erase_if(options, [&](const Option* one) {
        return (one->*measure).value >
               (best->*measure).value * leastClearRatio(*best, *one, tokens);
    });
    return options;
}

/// Takes out the options whose price would decide for them, and returns their GPU types.
std::vector<std::string> takeUnpriced(Pointers& options, const Limits& limits) {
    // Within one GPU type the price cancels out, unless there is a budget to keep.
    const bool isOneType = std::ranges::all_of(
        options, [&options](const Option* one) { return one->offer == options.front()->offer; });
    std::vector<std::string> names;
    std::erase_if(options, [&](const Option* one) {
        const bool isUnpriced = !hasRealPrice(*one, limits) && (limits.budget || !isOneType);
        if (isUnpriced && !holds(names, one->setup.gpu.name)) {
            names.push_back(one->setup.gpu.name);
        }
        return isUnpriced;
    });
    return names;
}

} // namespace

bool hasRealPrice(const Option& option, const Limits& limits) {
    return !option.price.placeholder && option.price.currency == currencyCode(limits.currency);
}

Standing standingOf(const Option& option, const Limits& limits) {
    const auto keeps = [&](double Estimate::* end) {
        return option.seconds.*end <= 3600 * limits.deadlineHours.value_or(INFINITY) &&
               (!hasRealPrice(option, limits) ||
                option.cost.*end <= limits.budget.value_or(INFINITY));
    };
    if (!option.isLikely()) {
        return Standing::DoesNotRun;
    }
    if (!keeps(&Estimate::value)) {
        return Standing::Over;
    }
    if (option.best->verdict != Verdict::Fits) {
        return Standing::Tight;
    }
    return keeps(&Estimate::high) ? Standing::Safe : Standing::Close;
}

bool aimsAtTime(const Limits& limits) {
    return limits.budget && !limits.deadlineHours;
}

double leastClearRatio(const Option& one, const Option& other, double tokens) {
    const auto reach = [](const Estimate& estimate) {
        return std::sqrt(estimate.high / estimate.low);
    };
    if (one.scalesTo(other)) {
        return reach(speedUpOf(one, other, tokens));
    }
    // Two options of one job share some of their error. In published pairs of runs, 90% of ratios
    // were within a factor of 1.13 across methods and 1.19 across GPU types; the usual reach
    // is 1.14.
    constexpr double acrossTypes = 1.5;
    return std::pow(std::max(reach(one.seconds), reach(other.seconds)),
                    one.offer == other.offer ? 1 : acrossTypes);
}

Recommendation recommend(const Options& options) {
    const Limits& limits = options.limits;
    Pointers running;
    for (const Option& option : options.all) {
        if (standingOf(option, limits) < Standing::Over) {
            running.push_back(&option);
        }
    }
    Recommendation found{.unpriced = takeUnpriced(running, limits)};
    if (running.empty()) {
        return found;
    }
    const auto standing = [&limits](const Option* one) { return standingOf(*one, limits); };
    const Standing safest = standing(std::ranges::min(running, {}, standing));
    std::erase_if(running, [&](const Option* one) { return standing(one) != safest; });

    const Measure aim = aimsAtTime(limits) ? &Option::seconds : &Option::cost;
    const Measure other = aimsAtTime(limits) ? &Option::cost : &Option::seconds;
    found.leader = leastIn(aim, running);
    found.ties = tiedIn(aim, running, options.tokens);
    std::ranges::stable_sort(found.ties, {},
                             [aim](const Option* one) { return (one->*aim).value; });
    Pointers preferred = found.ties;
    const auto isOtherMethod = [&options](const Option* one) {
        return one->task() != options.task;
    };
    if (!std::ranges::all_of(preferred, isOtherMethod)) {
        std::erase_if(preferred, isOtherMethod);
    }
    found.chosen = std::ranges::min(tiedIn(other, preferred, options.tokens), {},
                                    [](const Option* one) { return one->setup.gpus; });
    std::erase(found.ties, found.chosen);
    return found;
}

} // namespace loadline::decision
