#pragma once

#include "engine/core/monitor.h"

#include <vector>

namespace loadline {

struct PowerOption {
    double power = 0;
    double tokensPerSecond = 0;

    bool operator==(const PowerOption&) const = default;
};

/// One option from each group, and their sums.
struct Combination {
    double power = 0;
    double tokensPerSecond = 0;
    std::vector<int> choices;
};

/// Returns the combinations that no other beats on both power and throughput, in rising order of
/// both. Every group needs an option. The result is exact while there are at most 2,000 such
/// combinations; beyond that, those within 1/2,000 of the span of power are merged.
std::vector<Combination> powerFrontier(const std::vector<std::vector<PowerOption>>& groups,
                                       const Monitor& monitor = {});

/// Returns the combination with the highest throughput within `cap`, or the one with the least
/// power if none is within it.
const Combination& bestWithin(const std::vector<Combination>& frontier, double cap);

} // namespace loadline
