#include "engine/campaign/dependencies.h"

#include "engine/core/names.h"

namespace loadline::campaign {

tl::expected<std::vector<int>, std::vector<int>> inOrder(const Dependencies& after) {
    std::vector<int> order;
    std::vector<int> unmet(after.size());
    Dependencies followers(after.size());
    for (int job = 0; job < countOf(after); ++job) {
        unmet[job] = countOf(after[job]);
        for (const int earlier : after[job]) {
            followers[earlier].push_back(job);
        }
        if (after[job].empty()) {
            order.push_back(job);
        }
    }
    for (int next = 0; next < countOf(order); ++next) {
        for (const int job : followers[order[next]]) {
            if (--unmet[job] == 0) {
                order.push_back(job);
            }
        }
    }
    if (order.size() == after.size()) {
        return order;
    }
    // Each job that is left follows another that is left, so a walk through them comes round.
    const auto isLeft = [&unmet](int job) { return unmet[job] > 0; };
    std::vector<int> walk;
    int job = 0;
    while (!isLeft(job)) {
        ++job;
    }
    while (!holds(walk, job)) {
        walk.push_back(job);
        job = *std::ranges::find_if(after[job], isLeft);
    }
    return tl::unexpected(std::vector(std::ranges::find(walk, job), walk.end()));
}

Text cycleText(const std::vector<int>& cycle, const std::vector<std::string>& names) {
    std::vector<Text> steps;
    steps.reserve(cycle.size());
    for (std::size_t at = 0; at < cycle.size(); ++at) {
        steps.push_back(
            phrase("“%1” waits for “%2”", names[cycle[at]], names[cycle[(at + 1) % cycle.size()]]));
    }
    return phrase("The dependencies form a cycle: %1.", Text::join(steps, ", "));
}

} // namespace loadline::campaign
