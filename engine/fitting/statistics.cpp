#include "engine/fitting/statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace loadline {

double quantile(std::vector<double> sample, double share) {
    std::ranges::sort(sample);
    return sortedQuantile(sample, share);
}

double sortedQuantile(const std::vector<double>& sample, double share) {
    if (sample.empty()) {
        return std::numeric_limits<double>::quiet_NaN();
    }

    const double position = share * static_cast<double>(sample.size() - 1);
    const auto below = static_cast<std::size_t>(position);
    return std::lerp(sample[below], sample[std::min(below + 1, sample.size() - 1)],
                     position - std::floor(position));
}

} // namespace loadline
