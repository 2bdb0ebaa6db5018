#include "engine/fleet/power_plan.h"

#include "engine/core/names.h"

namespace loadline {
namespace {

constexpr int mostKept = 2000;

/// A partial combination, which extends one from the groups before by one choice.
struct Partial {
    double power = 0;
    double tokensPerSecond = 0;
    int parent = 0;
    int choice = 0;
};

std::vector<Partial> undominated(std::vector<Partial> all) {
    std::ranges::sort(all, [](const Partial& a, const Partial& b) {
        return a.power != b.power ? a.power < b.power : a.tokensPerSecond > b.tokensPerSecond;
    });
    std::vector<Partial> front;
    for (const Partial& partial : all) {
        if (front.empty() || partial.tokensPerSecond > front.back().tokensPerSecond) {
            front.push_back(partial);
        }
    }
    if (countOf(front) <= mostKept) {
        return front;
    }
    const double spacing = (front.back().power - front.front().power) / mostKept;
    std::vector<Partial> thinned;
    for (const Partial& partial : front) {
        if (thinned.empty() || &partial == &front.back() ||
            partial.power >= thinned.back().power + spacing) {
            thinned.push_back(partial);
        }
    }
    return thinned;
}

} // namespace

std::vector<Combination> powerFrontier(const std::vector<std::vector<PowerOption>>& groups,
                                       const Monitor& monitor) {
    std::vector<std::vector<Partial>> stages{{Partial()}};
    for (const std::vector<PowerOption>& options : groups) {
        // A stopped search takes the first option of each group that is left, to end at once.
        const int tried = monitor.stop.stop_requested() ? 1 : countOf(options);
        std::vector<Partial> extended;
        for (int parent = 0; parent < countOf(stages.back()); ++parent) {
            const Partial& before = stages.back()[parent];
            for (int choice = 0; choice < tried; ++choice) {
                extended.push_back({before.power + options[choice].power,
                                    before.tokensPerSecond + options[choice].tokensPerSecond,
                                    parent, choice});
            }
        }
        stages.push_back(undominated(std::move(extended)));
    }
    std::vector<Combination> frontier;
    for (Partial partial : stages.back()) {
        Combination combination{partial.power, partial.tokensPerSecond,
                                std::vector<int>(groups.size())};
        for (int group = countOf(groups) - 1; group >= 0; --group) {
            combination.choices[group] = partial.choice;
            partial = stages[group][partial.parent];
        }
        frontier.push_back(std::move(combination));
    }
    return frontier;
}

const Combination& bestWithin(const std::vector<Combination>& frontier, double cap) {
    const auto beyond = std::ranges::upper_bound(frontier, cap, {}, &Combination::power);
    return beyond == frontier.begin() ? frontier.front() : *std::prev(beyond);
}

} // namespace loadline
